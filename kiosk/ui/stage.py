"""Shows a page. It lies painted in a buffer; a frame copies that and adds what moves."""

from typing import Any

from kivy.graphics import Color, Fbo, InstructionGroup, Rectangle, ScissorPop, ScissorPush

from kiosk.ui.kit.damage import damage, seen_in
from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.painting import add_unblended, paint
from kiosk.ui.kit.patches import Patch
from kiosk.ui.kit.theme import BLACK, WHITE, faded
from kiosk.ui.kit.widgets import Control

GHOST = 170


class Stage:
    def __init__(self, canvas: Any, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.page: Page | None = None
        self.buffer = Fbo(size=pixels)
        self.buffer.texture.mag_filter = self.buffer.texture.min_filter = "nearest"
        self._sprites, self._marks = InstructionGroup(), InstructionGroup()
        self._marked: object = None
        self._painted: list[Patch] = []
        self._canvas = canvas
        canvas.clear()
        canvas.add(Color(*WHITE))
        add_unblended(Rectangle(texture=self.buffer.texture, size=pixels), canvas)
        canvas.add(self._sprites)
        canvas.add(self._marks)

    def show(self, page: Page) -> None:
        self._sprites.clear()
        for sprite in page.sprites:
            self._sprites.add(sprite.instructions)
        if self.page:
            self.page.release()
        self.page = page
        self._canvas.ask_update()

    def paint(self, patches: list[Patch]) -> None:
        """Put these in the buffer. Only where they differ from what is there already costs anything."""
        if patches is self._painted:
            return
        for box in damage(self._painted, patches, (0, 0, *self.pixels)):
            self.buffer.add(ScissorPush(x=box[0], y=box[1], width=box[2], height=box[3]))
            paint(seen_in(box, patches), self.buffer)
            self.buffer.add(ScissorPop())
        self.buffer.draw()
        self.buffer.clear()
        self._painted = patches

    def move(self, now: float) -> None:
        for sprite in self.page.sprites if self.page else ():
            sprite.move(now)

    def mark(self, focus: Control | None, pressed: Control | None, drag: tuple[str, Point] | None) -> None:
        """The focus ring, the button under a finger, and the picture that a finger drags along."""
        page = self.page
        marked = (focus and focus.rect, pressed and pressed.rect, drag)
        if page is None or marked == self._marked:
            return
        self._marked = marked
        self._marks.clear()
        with page.aside() as marks:
            if pressed and pressed.rect != page.rect:
                page.box(pressed.rect, faded(WHITE, 0.22), 10)
                page.box(pressed.rect.inset(-3), page.theme.glow, 12, 5)
            if focus and focus.rect != page.rect:
                # Black and white together stand out against any ground.
                page.box(focus.rect.inset(-11), BLACK, 20, 13)
                page.box(focus.rect.inset(-8), WHITE, 17, 7)
            if drag:
                page.picture(drag[0], Rect.around(drag[1], GHOST), faded(WHITE, 0.92))
        paint(marks, self._marks)
