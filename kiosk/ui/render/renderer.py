"""Shows a page. What is at rest is painted in a buffer; a frame copies that and adds what moves."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from kivy.graphics import Color, InstructionGroup, Rectangle
from kivy.graphics import opengl as gl

from kiosk.geometry import Point, Rect
from kiosk.ui.graphics.primitives import PixelBox, Primitive
from kiosk.ui.graphics.scene_graph import DrawItem, Group, PrimitiveRun
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLACK, WHITE, faded
from kiosk.ui.kit.widgets import Control
from kiosk.ui.render.batching import paint
from kiosk.ui.render.framebuffer import Framebuffer
from kiosk.ui.render.layers import Layer, PixelTransform, flattened, split_moving
from kiosk.ui.render.transitions import CUT, Transition, TransitionFrame, moved_elements

DRAG_PICTURE_SIDE = 170


@dataclass
class _ActiveTransition:
    """A transition under way. `picture` is the old page, until it has been copied aside."""

    transition: Transition
    old: Page
    began: float
    picture: list[Primitive] | None
    boxes: list[PixelBox] = field(default_factory=list)  # where the two pages differ


class Renderer:
    """`show` a page, `move` it to a moment, and `render` that when the window asks for a frame."""

    def __init__(self, canvas: Any, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.page: Page | None = None
        self.buffer = Framebuffer(pixels)
        self._fading, self._moving, self._marks = InstructionGroup(), InstructionGroup(), InstructionGroup()
        self._marked: object = None
        self._draw_items: list[DrawItem] | None = None
        self._transition: _ActiveTransition | None = None
        self._frame: TransitionFrame | None = None
        self._resting: list[DrawItem] | None = None  # the items that are painted in the buffer
        self._is_prepared = False  # the spare buffer holds a page that may come next
        self._layers: dict[PrimitiveRun, Layer] = {}
        self._canvas = canvas
        canvas.clear()
        self._shown = InstructionGroup()
        self.buffer.copy_into(self._shown)
        for layer in (self._shown, self._fading, self._moving, self._marks):
            canvas.add(layer)

    @property
    def visible_pages(self) -> list[Page]:
        """The page, and the one before it for as long as that is still fading out."""
        return [page for page in (self.page, self._transition and self._transition.old) if page]

    @cached_property
    def _spare(self) -> Framebuffer:
        """It holds the old page during a transition, and between two the page that may come next."""
        return Framebuffer(self.pixels)

    @property
    def is_in_transition(self) -> bool:
        return self._transition is not None

    def prepare(self, page: Page) -> None:
        """Paint a page that may be shown next. Only what then differs from it will cost anything."""
        assert self.page is not None and not self.is_in_transition
        resting, _ = _split(page.draw_items(page.now), moved_elements(self.page, page), page)
        primitives = flattened(resting, page)
        if _area(self.buffer.damage(primitives)) < _area(self._spare.damage(primitives)):
            self._spare.copy_from(self.buffer)
        self._spare.paint(primitives)
        gl.glFlush()  # or the driver would leave the work until the next frame
        self._is_prepared = True

    def show(self, page: Page, transition: Transition | None = None) -> None:
        """The page takes input at once. With no transition given, one that is under way goes on."""
        old = self.page
        if transition == CUT:
            self.cut()
        elif transition and old and self._draw_items is not None:
            moved = moved_elements(old, page)
            picture = flattened([item for item in self._draw_items if item.shared_as not in moved], old)
            self._transition = _ActiveTransition(transition, old, page.now, picture)
        looks_the_same = (
            old is not None and self._draw_items is not None and old.primitives == page.primitives
        )
        if old:
            old.release()
        self.page = page
        if looks_the_same:
            self._draw_items = page.draw_items(page.now)
        else:
            self._draw_items = None
            self._canvas.ask_update()

    def cut(self) -> None:
        """End any transition now."""
        if self._transition:
            self._transition = self._frame = None
            self._canvas.ask_update()

    def move(self, now: float) -> None:
        """Asks for a frame only if this moment looks different from the last."""
        page, active = self.page, self._transition
        if page is None:
            return
        page.now = now
        if self._draw_items is None or page.is_timed:
            draw_items = page.draw_items(now)
            if draw_items != self._draw_items:
                self._draw_items = draw_items
                self._canvas.ask_update()
        frame = active.transition(active.old, page, now - active.began) if active else None
        if frame is None:
            self.cut()
        elif frame != self._frame:
            self._frame = frame
            self._canvas.ask_update()

    def render(self) -> None:
        page, active, frame = self.page, self._transition, self._frame
        if page is None:
            return
        if self._draw_items is None:
            self._draw_items = page.draw_items(page.now)
        transforms = frame.shared_transforms if frame else {}
        resting, moving = _split(self._draw_items, transforms, page)
        for item in self._draw_items:
            if item.shared_as in transforms:
                matrix = transforms[item.shared_as].after(item.world.matrix)
                moving.append(item._replace(world=item.world._replace(matrix=matrix)))
        if active and active.picture is not None:
            active.boxes = self._paint_both(active.picture, flattened(resting, page))
            active.picture = None
        elif resting != self._resting:
            self._paint(flattened(resting, page))
        self._resting = resting
        self._show_moving(moving, page)
        self._fading.clear()
        if active and frame:
            self._fade(active.boxes, frame, page)

    def paint(self, primitives: Sequence[Primitive | Group]) -> None:
        """Put all of a tree that is at rest in the buffer. The next frame puts the page back."""
        if self.page:
            draw_items = Group(nodes=list(primitives)).draw_items(self.page.now)
            self._paint(flattened([item for item in draw_items if not item.is_moving], self.page))

    def _paint(self, primitives: list[Primitive]) -> None:
        if self._is_prepared and _area(self._spare.damage(primitives)) < _area(
            self.buffer.damage(primitives)
        ):
            self._swap_buffers()
            self._forget_spare()
        self.buffer.paint(primitives)
        self._resting = None

    def _paint_both(self, old: list[Primitive], new: list[Primitive]) -> list[PixelBox]:
        """Leaves `old` in the spare buffer and `new` in the other. Returns where they differ."""
        self.buffer.paint(old)
        boxes = self.buffer.damage(new)
        if _area(self._spare.damage(new)) <= _area(boxes):  # it was prepared, or nothing is worth copying
            self._swap_buffers()
        else:
            self._spare.copy_from(self.buffer)
        self._forget_spare()
        self.buffer.paint(new)
        return boxes

    def _swap_buffers(self) -> None:
        self.buffer, self._spare = self._spare, self.buffer
        self._shown.clear()
        self.buffer.copy_into(self._shown)

    def _forget_spare(self) -> None:
        """Its pixels stay, but it lets go of the textures that they came from."""
        self._spare.primitives, self._is_prepared = [], False

    def _fade(self, boxes: Sequence[PixelBox], frame: TransitionFrame, page: Page) -> None:
        across, up = round(frame.shift[0] * page.unit), -round(frame.shift[1] * page.unit)
        self._fading.add(Color(*faded(WHITE, frame.opacity)))
        for x, y, w, h in boxes:
            part = self._spare.texture.get_region(x, y, w, h)
            self._fading.add(Rectangle(texture=part, pos=(x + across, y + up), size=(w, h)))

    def _show_moving(self, draw_items: Sequence[DrawItem], page: Page) -> None:
        layers = {item.run: self._layers.get(item.run) or Layer(item.run.primitives) for item in draw_items}
        placed = [layers[item.run].place(PixelTransform.of(item.world, page)) for item in draw_items]
        if list(layers) != list(self._layers):
            self._moving.clear()
            for instructions in placed:
                self._moving.add(instructions)
        self._layers = layers

    def mark(
        self, focus: Control | None, pressed: Sequence[Control], drags: Sequence[tuple[str, Point]]
    ) -> None:
        """The focus ring, the buttons under fingers, and the pictures that fingers drag along."""
        page = self.page
        marked = (focus.rect if focus else None, [control.rect for control in pressed], list(drags))
        if page is None or marked == self._marked:
            return
        self._marked = marked
        self._marks.clear()
        with page.detached() as marks:
            for rect in (control.rect for control in pressed if control.rect != page.rect):
                page.box(rect, faded(WHITE, 0.22), 10)
                page.box(rect.inset(-3), page.theme.glow, 12, 5)
            if focus and focus.rect != page.rect:
                # Black and white together stand out against any ground.
                page.box(focus.rect.inset(-11), BLACK, 20, 13)
                page.box(focus.rect.inset(-8), WHITE, 17, 7)
            for picture, point in drags:
                page.picture(picture, Rect.around(point, DRAG_PICTURE_SIDE), faded(WHITE, 0.92))
        paint(marks, self._marks)


def _split(
    draw_items: Sequence[DrawItem], travelling: Collection[str], page: Page
) -> tuple[list[DrawItem], list[DrawItem]]:
    """Those at rest and those that move, without the shared elements that travel between pages."""
    return split_moving([item for item in draw_items if item.shared_as not in travelling], page)


def _area(boxes: Sequence[PixelBox]) -> int:
    return sum(width * height for _, _, width, height in boxes)
