"""Splits draw items: those at rest are painted into the buffer, and moving ones are layers over it."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any, NamedTuple, cast

from kivy.graphics import Canvas, InstructionGroup, MatrixInstruction, PopMatrix, PushMatrix
from kivy.graphics import ScissorPop as Unclip
from kivy.graphics import ScissorPush as Clip
from kivy.graphics.transformation import Matrix

from kiosk.geometry import Rect
from kiosk.ui.graphics.primitives import Blit, PixelBox, Primitive
from kiosk.ui.graphics.scene_graph import DrawItem, PrimitiveRun
from kiosk.ui.kit.page_tree import PageTree
from kiosk.ui.kit.theme import WHITE, Colour
from kiosk.ui.kit.transform import WORLD_IDENTITY, Affine, WorldTransform
from kiosk.ui.render.batching import paint


class PixelTransform(NamedTuple):
    """A world transform in screen pixels."""

    matrix: Affine
    opacity: float
    clip: PixelBox | None

    @classmethod
    def of(cls, world: WorldTransform, page: PageTree) -> "PixelTransform":
        a, b, c, d = world.matrix[:4]
        x, y = page.to_pixels(world.matrix.point(page.from_pixels((0, 0))))
        if _is_exact(world.matrix):
            x, y = round(x), round(y)
        return cls(
            Affine(a, -b, -c, d, x, y), world.opacity, page.pixel_box(world.clip) if world.clip else None
        )

    def around(self, box: PixelBox) -> PixelBox:
        x, y, w, h = self.matrix.bounds(Rect(*box))
        left, bottom, right, top = floor(x), floor(y), ceil(x + w), ceil(y + h)
        if self.clip:
            x, y, w, h = self.clip
            left, bottom, right, top = max(left, x), max(bottom, y), min(right, x + w), min(top, y + h)
        return left, bottom, max(right - left, 0), max(top - bottom, 0)


class Layer:
    """The instructions for some primitives, which can be transformed without being made again."""

    def __init__(self, primitives: Sequence[Primitive]) -> None:
        self.instructions = Canvas()
        self._primitives = primitives
        self._matrix, self._painted = MatrixInstruction(), InstructionGroup()
        self._transform: PixelTransform | None = None
        self._is_linear = False
        paint(primitives, self._painted, may_fade=True)

    def place(self, transform: PixelTransform) -> Any:
        """Touches the canvas only for what has changed: any change redraws the window."""
        old, self._transform = self._transform, transform
        if old is None or old.clip != transform.clip:
            self._assemble(transform.clip)
        if old is None or old.opacity != transform.opacity:
            self.instructions.opacity = transform.opacity
        if old is None or old.matrix != transform.matrix:
            a, b, c, d, x, y = transform.matrix
            matrix = Matrix()
            matrix.set(flat=[a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1])
            self._matrix.matrix = matrix
            if not (self._is_linear or _is_exact(transform.matrix)):
                self._use_linear_filter()
        return self.instructions

    def _assemble(self, clip: PixelBox | None) -> None:
        steps = [PushMatrix(), self._matrix, self._painted, PopMatrix()]
        if clip:
            steps = [Clip(x=clip[0], y=clip[1], width=clip[2], height=clip[3]), *steps, Unclip()]
        self.instructions.clear()
        for step in steps:
            self.instructions.add(step)

    def _use_linear_filter(self) -> None:
        self._is_linear = True
        for primitive in self._primitives:
            if isinstance(primitive, Blit):
                primitive.bitmap.use_linear_filter()


class TransformedItem(NamedTuple):
    """A draw item at rest that is turned, scaled, faded or clipped. To the buffer it is one primitive."""

    box: PixelBox
    colour: Colour
    transform: PixelTransform
    primitives: tuple[Primitive, ...]

    def instruction(self, boxes: Sequence[PixelBox]) -> Any:
        group = InstructionGroup()
        for _ in boxes:
            group.add(Layer(self.primitives).place(self.transform))
        return group


def flattened(draw_items: Sequence[DrawItem], page: PageTree) -> list[Primitive]:
    primitives: list[Primitive] = []
    for run, world, *_ in draw_items:
        if world == WORLD_IDENTITY:
            primitives += run.primitives
        else:
            transform = PixelTransform.of(world, page)
            primitives.append(
                cast(Primitive, TransformedItem(transform.around(run.box), WHITE, transform, run.primitives))
            )
    return primitives


def split_moving(draw_items: Sequence[DrawItem], page: PageTree) -> tuple[list[DrawItem], list[DrawItem]]:
    """The items for the buffer, and those to draw over it: what moves, and whatever lies on top of that."""
    resting: list[DrawItem] = []
    moving: list[DrawItem] = []
    under: list[PixelBox] = []  # of the moving ones, worked out only when something at rest follows them
    for item in draw_items:
        if moving and not item.is_moving:
            under += [
                PixelTransform.of(each.world, page).around(each.run.box) for each in moving[len(under) :]
            ]
        if item.is_moving or (moving and _overlaps(item.run, PixelTransform.of(item.world, page), under)):
            moving.append(item)
        else:
            resting.append(item)
    return resting, moving


def _overlaps(run: PrimitiveRun, transform: PixelTransform, boxes: Sequence[PixelBox]) -> bool:
    around = Rect(*transform.around(run.box))
    near = [Rect(*box) for box in boxes if around.overlaps(Rect(*box))]
    return any(
        rect.overlaps(Rect(*transform.around(primitive.box))) for rect in near for primitive in run.primitives
    )


def _is_exact(matrix: Affine) -> bool:
    """Whether pixels fall on pixels: it only shifts, mirrors, or turns by quarters."""
    return all(part in (-1, 0, 1) for part in matrix[:4])
