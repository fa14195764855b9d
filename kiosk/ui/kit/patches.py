"""What a page is made of: plain values in screen pixels, which can be compared before anything is drawn."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, floor
from typing import Any, NamedTuple, Self

from kivy.graphics import Color, Mesh, Rectangle, SmoothLine

from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.textures import Print
from kiosk.ui.kit.theme import Colour

Box = tuple[int, int, int, int]  # left, bottom, width and height, as Kivy counts them


class Fill(NamedTuple):
    box: Box
    colour: Colour

    def instruction(self) -> Any:
        return Rectangle(pos=self.box[:2], size=self.box[2:])


class Stamp(NamedTuple):
    box: Box
    colour: Colour
    made: Print
    turned: bool = False  # by a quarter

    def instruction(self) -> Any:
        size = self.box[2:]
        if (size[::-1] if self.turned else size) != self.made.size:
            self.made.soften()
        corners = {"tex_coords": (0, 0, 0, 1, 1, 1, 1, 0)} if self.turned else {}
        return Rectangle(texture=self.made.texture, pos=self.box[:2], size=size, **corners)


def _triangles(cells: Iterable[tuple[int, int]]) -> list[int]:
    """For these cells of a grid with four by four corners."""
    return [row * 4 + column + step for row, column in cells for step in (0, 1, 5, 0, 5, 4)]


_WHOLE = _triangles(product(range(3), range(3)))
_RIM = _triangles(cell for cell in product(range(3), range(3)) if cell != (1, 1))


class Stretch(NamedTuple):
    """A square shape whose corners keep their size. A `hollow` one is spared its middle."""

    box: Box
    colour: Colour
    hollow: bool
    shape: Print

    def instruction(self) -> Any:
        self.shape.soften()
        x, y, w, h = self.box
        vertices = [
            value
            for up, v in self._cuts(y, h)
            for along, u in self._cuts(x, w)
            for value in (along, up, u, v)
        ]
        indices = _RIM if self.hollow else _WHOLE
        return Mesh(vertices=vertices, indices=indices, mode="triangles", texture=self.shape.texture)

    def _cuts(self, start: int, length: int) -> tuple[tuple[float, float], ...]:
        """Where the corners begin and end along one side: on the screen, and in the shape."""
        side = self.shape.size[0]
        share = (side // 2 - 1) / side
        corner = share * min(side, length)
        return (start, 0), (start + corner, share), (start + length - corner, 1 - share), (start + length, 1)


class Cord(NamedTuple):
    box: Box
    colour: Colour
    points: tuple[Point, ...]
    radius: float

    @classmethod
    def through(cls, points: Sequence[Point], colour: Colour, radius: float) -> Self:
        reach = 2 * radius + 3  # with its joints and its soft edge
        xs, ys = zip(*points, strict=True)
        x, y = floor(min(xs) - reach), floor(min(ys) - reach)
        return cls(
            (x, y, ceil(max(xs) + reach) - x, ceil(max(ys) + reach) - y), colour, tuple(points), radius
        )

    def instruction(self) -> Any:
        return SmoothLine(points=[value for point in self.points for value in point], width=self.radius)


Patch = Fill | Stamp | Stretch | Cord


def paint(patches: Iterable[Patch], group: Any) -> None:
    """Add Kivy's instructions for these patches to `group`."""
    colour = None
    for patch in patches:
        if patch.colour != colour:
            colour = patch.colour
            group.add(Color(*colour))
        group.add(patch.instruction())
