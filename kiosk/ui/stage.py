"""Shows a page. It is drawn once into a buffer; a frame copies that and adds what moves."""

from typing import Any

from kivy.graphics import Callback, ClearBuffers, ClearColor, Color, Fbo, InstructionGroup, Rectangle
from kivy.graphics import opengl as gl

from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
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
        canvas.clear()
        for instruction in (
            self.buffer,
            Color(*WHITE),
            Callback(lambda _: gl.glDisable(gl.GL_BLEND)),  # the page is opaque, and copying is cheaper
            Rectangle(texture=self.buffer.texture, size=pixels),
            Callback(lambda _: gl.glEnable(gl.GL_BLEND)),
            self._sprites,
            self._marks,
        ):
            canvas.add(instruction)

    def show(self, page: Page) -> None:
        self.buffer.clear()
        self._sprites.clear()
        for instruction in (ClearColor(*BLACK), ClearBuffers(), page.canvas):
            self.buffer.add(instruction)
        for sprite in page.sprites:
            self._sprites.add(sprite.instructions)
        if self.page:
            self.page.release()
        self.page = page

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
        with page.drawing_on(self._marks):
            if pressed and pressed.rect != page.rect:
                page.box(pressed.rect, faded(WHITE, 0.22), 10)
                page.box(pressed.rect.inset(-3), page.theme.glow, 12, 5)
            if focus and focus.rect != page.rect:
                # Black and white together stand out against any ground.
                page.box(focus.rect.inset(-11), BLACK, 20, 13)
                page.box(focus.rect.inset(-8), WHITE, 17, 7)
            if drag:
                page.picture(drag[0], Rect.around(drag[1], GHOST), faded(WHITE, 0.92))
