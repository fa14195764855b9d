"""From cels to what is painted: those at rest go into the buffer, those on the move are drawn over it."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any, NamedTuple, cast

from kivy.graphics import Canvas, InstructionGroup, MatrixInstruction, PopMatrix, PushMatrix
from kivy.graphics import ScissorPop as Unclip
from kivy.graphics import ScissorPush as Clip
from kivy.graphics.transformation import Matrix

from kiosk.ui.graphics.primitives import Blit, PixelBox, Primitive
from kiosk.ui.graphics.scene_graph import DrawItem, PrimitiveRun
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page_tree import PageTree
from kiosk.ui.kit.theme import WHITE, Colour
from kiosk.ui.kit.transform import UPRIGHT, Affine, WorldTransform
from kiosk.ui.render.batching import paint_blended


class PixelTransform(NamedTuple):
    """A bearing in screen pixels."""

    matrix: Affine
    opacity: float
    clip: PixelBox | None

    @classmethod
    def of(cls, world: WorldTransform, page: PageTree) -> "PixelTransform":
        a, b, c, d = world.matrix[:4]
        x, y = page.to_pixels(world.matrix.point(page.from_pixels((0, 0))))
        matrix = Affine(a, -b, -c, d, *((round(x), round(y)) if _is_exact(world.matrix) else (x, y)))
        return cls(matrix, world.opacity, page.placed(world.clip) if world.clip else None)

    def around(self, box: PixelBox) -> PixelBox:
        x, y, w, h = self.matrix.bounds(Rect(*box))
        left, bottom, right, top = floor(x), floor(y), ceil(x + w), ceil(y + h)
        if self.clip:
            x, y, w, h = self.clip
            left, bottom, right, top = max(left, x), max(bottom, y), min(right, x + w), min(top, y + h)
        return left, bottom, max(right - left, 0), max(top - bottom, 0)


class Layer:
    """The instructions for some patches, which can be stood elsewhere without being made again."""

    def __init__(self, primitives: Sequence[Primitive]) -> None:
        self.instructions = Canvas()
        self._patches = primitives
        self._matrix, self._painted = MatrixInstruction(), InstructionGroup()
        self._stance: PixelTransform | None = None
        self._is_soft = False
        paint_blended(primitives, self._painted)

    def stand(self, stance: PixelTransform) -> Any:
        """Touches the canvas only for what has changed: any change redraws the window."""
        old, self._stance = self._stance, stance
        if old is None or old.clip != stance.clip:
            self._assemble(stance.clip)
        if old is None or old.opacity != stance.opacity:
            self.instructions.opacity = stance.opacity
        if old is None or old.matrix != stance.matrix:
            a, b, c, d, x, y = stance.matrix
            matrix = Matrix()
            matrix.set(flat=[a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1])
            self._matrix.matrix = matrix
            if not (self._is_soft or _is_exact(stance.matrix)):
                self._soften()
        return self.instructions

    def _assemble(self, clip: PixelBox | None) -> None:
        steps = [PushMatrix(), self._matrix, self._painted, PopMatrix()]
        if clip:
            steps = [Clip(x=clip[0], y=clip[1], width=clip[2], height=clip[3]), *steps, Unclip()]
        self.instructions.clear()
        for step in steps:
            self.instructions.add(step)

    def _soften(self) -> None:
        self._is_soft = True
        for primitive in self._patches:
            if isinstance(primitive, Blit):
                primitive.made.soften()


class TransformedItem(NamedTuple):
    """A cel at rest that is turned, scaled, faded or clipped. To the buffer it is one patch."""

    box: PixelBox
    colour: Colour
    stance: PixelTransform
    primitives: tuple[Primitive, ...]

    def instruction(self, boxes: Sequence[PixelBox]) -> Any:
        group = InstructionGroup()
        for _ in boxes:
            group.add(Layer(self.primitives).stand(self.stance))
        return group


def flattened(draw_items: Sequence[DrawItem], page: PageTree) -> list[Primitive]:
    primitives: list[Primitive] = []
    for run, world, *_ in draw_items:
        if world == UPRIGHT:
            primitives += run.primitives
        else:
            stance = PixelTransform.of(world, page)
            primitives.append(
                cast(Primitive, TransformedItem(stance.around(run.box), WHITE, stance, run.primitives))
            )
    return primitives


def parted(draw_items: Sequence[DrawItem], page: PageTree) -> tuple[list[DrawItem], list[DrawItem]]:
    """The cels for the buffer, and those to draw over it: what moves, and whatever lies on top of that."""
    lying: list[DrawItem] = []
    lifted: list[DrawItem] = []
    under: list[PixelBox] = []  # of the lifted ones, worked out only when something at rest follows them
    for item in draw_items:
        if lifted and not item.is_moving:
            under += [
                PixelTransform.of(each.world, page).around(each.run.box) for each in lifted[len(under) :]
            ]
        is_lifted = item.is_moving or (
            lifted and _lies_on(item.run, PixelTransform.of(item.world, page), under)
        )
        (lifted if is_lifted else lying).append(item)
    return lying, lifted


def _lies_on(run: PrimitiveRun, stance: PixelTransform, boxes: Sequence[PixelBox]) -> bool:
    around = Rect(*stance.around(run.box))
    near = [Rect(*box) for box in boxes if around.overlaps(Rect(*box))]
    return any(
        rect.overlaps(Rect(*stance.around(primitive.box))) for rect in near for primitive in run.primitives
    )


def _is_exact(matrix: Affine) -> bool:
    """Whether pixels fall on pixels: it only shifts, mirrors, or turns by quarters."""
    return all(part in (-1, 0, 1) for part in matrix[:4])
