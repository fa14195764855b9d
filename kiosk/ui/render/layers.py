"""From cels to what is painted: those at rest go into the buffer, those on the move are drawn over it."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any, NamedTuple, cast

from kivy.graphics import Canvas, InstructionGroup, MatrixInstruction, PopMatrix, PushMatrix
from kivy.graphics import ScissorPop as Unclip
from kivy.graphics import ScissorPush as Clip
from kivy.graphics.transformation import Matrix

from kiosk.ui.graphics.primitives import Box, Patch, Stamp
from kiosk.ui.graphics.scene_graph import Cel, Run
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page_tree import Scenery
from kiosk.ui.kit.theme import WHITE, Colour
from kiosk.ui.kit.transform import UPRIGHT, Affine, Bearing
from kiosk.ui.render.batching import paint_blended


class Stance(NamedTuple):
    """A bearing in screen pixels."""

    matrix: Affine
    opacity: float
    clip: Box | None

    @classmethod
    def of(cls, bearing: Bearing, page: Scenery) -> "Stance":
        a, b, c, d = bearing.matrix[:4]
        x, y = page.to_pixels(bearing.matrix.point(page.from_pixels((0, 0))))
        matrix = Affine(a, -b, -c, d, *((round(x), round(y)) if _is_exact(bearing.matrix) else (x, y)))
        return cls(matrix, bearing.opacity, page.placed(bearing.clip) if bearing.clip else None)

    def around(self, box: Box) -> Box:
        x, y, w, h = self.matrix.bounds(Rect(*box))
        left, bottom, right, top = floor(x), floor(y), ceil(x + w), ceil(y + h)
        if self.clip:
            x, y, w, h = self.clip
            left, bottom, right, top = max(left, x), max(bottom, y), min(right, x + w), min(top, y + h)
        return left, bottom, max(right - left, 0), max(top - bottom, 0)


class Mount:
    """The instructions for some patches, which can be stood elsewhere without being made again."""

    def __init__(self, patches: Sequence[Patch]) -> None:
        self.instructions = Canvas()
        self._patches = patches
        self._matrix, self._painted = MatrixInstruction(), InstructionGroup()
        self._stance: Stance | None = None
        self._is_soft = False
        paint_blended(patches, self._painted)

    def stand(self, stance: Stance) -> Any:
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

    def _assemble(self, clip: Box | None) -> None:
        steps = [PushMatrix(), self._matrix, self._painted, PopMatrix()]
        if clip:
            steps = [Clip(x=clip[0], y=clip[1], width=clip[2], height=clip[3]), *steps, Unclip()]
        self.instructions.clear()
        for step in steps:
            self.instructions.add(step)

    def _soften(self) -> None:
        self._is_soft = True
        for patch in self._patches:
            if isinstance(patch, Stamp):
                patch.made.soften()


class Mounted(NamedTuple):
    """A cel at rest that is turned, scaled, faded or clipped. To the buffer it is one patch."""

    box: Box
    colour: Colour
    stance: Stance
    patches: tuple[Patch, ...]

    def instruction(self, boxes: Sequence[Box]) -> Any:
        group = InstructionGroup()
        for _ in boxes:
            group.add(Mount(self.patches).stand(self.stance))
        return group


def flattened(cels: Sequence[Cel], page: Scenery) -> list[Patch]:
    patches: list[Patch] = []
    for run, bearing, *_ in cels:
        if bearing == UPRIGHT:
            patches += run.patches
        else:
            stance = Stance.of(bearing, page)
            patches.append(cast(Patch, Mounted(stance.around(run.box), WHITE, stance, run.patches)))
    return patches


def parted(cels: Sequence[Cel], page: Scenery) -> tuple[list[Cel], list[Cel]]:
    """The cels for the buffer, and those to draw over it: what moves, and whatever lies on top of that."""
    lying: list[Cel] = []
    lifted: list[Cel] = []
    under: list[Box] = []  # of the lifted ones, worked out only when something at rest follows them
    for cel in cels:
        if lifted and not cel.is_moving:
            under += [Stance.of(each.bearing, page).around(each.run.box) for each in lifted[len(under) :]]
        is_lifted = cel.is_moving or (lifted and _lies_on(cel.run, Stance.of(cel.bearing, page), under))
        (lifted if is_lifted else lying).append(cel)
    return lying, lifted


def _lies_on(run: Run, stance: Stance, boxes: Sequence[Box]) -> bool:
    around = Rect(*stance.around(run.box))
    near = [Rect(*box) for box in boxes if around.overlaps(Rect(*box))]
    return any(rect.overlaps(Rect(*stance.around(patch.box))) for rect in near for patch in run.patches)


def _is_exact(matrix: Affine) -> bool:
    """Whether pixels fall on pixels: it only shifts, mirrors, or turns by quarters."""
    return all(part in (-1, 0, 1) for part in matrix[:4])
