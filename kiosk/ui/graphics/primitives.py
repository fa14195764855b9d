"""Drawing primitives: plain values in screen pixels, which can be compared before anything is drawn.

Those that differ only in their boxes can be drawn in one call: any of them gives the `instruction` for all.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, floor
from typing import Any, NamedTuple, Self

from kivy.graphics import Mesh, SmoothLine

from kiosk.geometry import Point
from kiosk.ui.graphics.texture import Bitmap
from kiosk.ui.kit.theme import Colour

PixelBox = tuple[int, int, int, int]  # left, bottom, width and height, as Kivy counts them
Vertex = tuple[float, float, float, float]  # on the screen, then in the texture

_TWO_TRIANGLES = (0, 1, 2, 0, 2, 3)
_UPRIGHT = (0, 1), (1, 1), (1, 0), (0, 0)  # a texture holds its top row first
_TURNED = (0, 0), (0, 1), (1, 1), (1, 0)


class Fill(NamedTuple):
    box: PixelBox
    colour: Colour

    def instruction(self, boxes: Sequence[PixelBox]) -> Any:
        return _mesh([_corners(box, _UPRIGHT) for box in boxes], _TWO_TRIANGLES, None)


class Blit(NamedTuple):
    box: PixelBox
    colour: Colour
    bitmap: Bitmap
    turned: bool = False  # by a quarter

    def instruction(self, boxes: Sequence[PixelBox]) -> Any:
        if any(box[2:] != (self.bitmap.size[::-1] if self.turned else self.bitmap.size) for box in boxes):
            self.bitmap.use_linear_filter()
        across, down = self.bitmap.uv_extent
        uvs = [(u * across, v * down) for u, v in (_TURNED if self.turned else _UPRIGHT)]
        return _mesh([_corners(box, uvs) for box in boxes], _TWO_TRIANGLES, self.bitmap.texture)


class NinePatch(NamedTuple):
    """A square shape whose corners keep their size. The middle of a `hollow` one is not drawn."""

    box: PixelBox
    colour: Colour
    hollow: bool
    shape: Bitmap

    def instruction(self, boxes: Sequence[PixelBox]) -> Any:
        self.shape.use_linear_filter()
        cells = [cell for cell in product(range(3), range(3)) if not (self.hollow and cell == (1, 1))]
        triangles = [4 * row + column + step for row, column in cells for step in (0, 1, 5, 0, 5, 4)]
        grids = [
            [(along, up, u, v) for (up, v), (along, u) in product(self._cuts(y, h), self._cuts(x, w))]
            for x, y, w, h in boxes
        ]
        return _mesh(grids, triangles, self.shape.texture)

    def _cuts(self, start: int, length: int) -> tuple[tuple[float, float], ...]:
        """Where the corners begin and end along one side: on the screen, and in the shape."""
        side = self.shape.size[0]
        share = (side // 2 - 1) / side
        corner = share * min(side, length)
        return (start, 0), (start + corner, share), (start + length - corner, 1 - share), (start + length, 1)


class Polyline(NamedTuple):
    box: PixelBox
    colour: Colour
    points: tuple[Point, ...]
    radius: float

    @classmethod
    def through(cls, points: Sequence[Point], colour: Colour, radius: float) -> Self:
        margin = 2 * radius + 3  # with its joints and its soft edge
        xs, ys = zip(*points, strict=True)
        x, y = floor(min(xs) - margin), floor(min(ys) - margin)
        box = x, y, ceil(max(xs) + margin) - x, ceil(max(ys) + margin) - y
        return cls(box, colour, tuple(points), radius)

    def instruction(self, _boxes: Sequence[PixelBox]) -> Any:
        return SmoothLine(points=[value for point in self.points for value in point], width=self.radius)


Primitive = Fill | Blit | NinePatch | Polyline


def is_solid(primitive: Primitive) -> bool:
    """Whether it hides all that lies under its box."""
    has_no_holes = isinstance(primitive, Fill) or (isinstance(primitive, Blit) and primitive.bitmap.is_solid)
    return has_no_holes and primitive.colour[3] == 1


def bounding_box(boxes: Sequence[PixelBox]) -> PixelBox:
    left, bottom = min(box[0] for box in boxes), min(box[1] for box in boxes)
    right, top = max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes)
    return left, bottom, right - left, top - bottom


def _corners(box: PixelBox, in_texture: Iterable[Point]) -> list[Vertex]:
    x, y, w, h = box
    on_screen = (x, y), (x + w, y), (x + w, y + h), (x, y + h)
    return [(*here, *there) for here, there in zip(on_screen, in_texture, strict=True)]


def _mesh(shapes: Sequence[Sequence[Vertex]], triangles: Sequence[int], texture: Any) -> Any:
    """`triangles` joins the vertices of one shape, and is repeated for the others."""
    vertices = [value for shape in shapes for vertex in shape for value in vertex]
    indices = [number * len(shape) + index for number, shape in enumerate(shapes) for index in triangles]
    return Mesh(vertices=vertices, indices=indices, mode="triangles", texture=texture)
