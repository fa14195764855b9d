"""An off-screen framebuffer that knows what is painted in it, and the quickest way to copy it."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

from kivy.graphics import Callback, Color, Fbo, InstructionGroup, Rectangle, ScissorPop, ScissorPush
from kivy.graphics import opengl as gl
from kivy.graphics.texture import Texture

from kiosk.ui.graphics.primitives import PixelBox, Primitive
from kiosk.ui.kit.theme import WHITE
from kiosk.ui.render.batching import add_unblended, paint
from kiosk.ui.render.damage import damage, seen_in
from kiosk.ui.system.sdl import sdl

_READ_FRAMEBUFFER, _FLIP_Y = 0x8CA8, 0x8BBB  # Kivy offers OpenGL ES 2 only, which has neither


class Framebuffer(Fbo):  # type: ignore[misc]
    """To a graphics chip, copying it is nothing. Mesa's software renderer would spend half a frame on that,
    but simply moves the bytes if they lie as the window's do: blue first, and from the top row down.
    """

    def __init__(self, pixels: tuple[int, int]) -> None:
        in_software = _is_mesa_in_software()
        texture = Texture.create(size=pixels, colorfmt="bgra" if in_software else "rgba")
        texture.mag_filter = texture.min_filter = "nearest"
        super().__init__(size=pixels, texture=texture)
        self.primitives: list[Primitive] = []  # what it holds; none if that is not known
        self._framebuffer_id: int | None = None
        if in_software:
            self.bind()
            self._framebuffer_id = _bound()
            _function("glFramebufferParameteri")(gl.GL_FRAMEBUFFER, _FLIP_Y, 1)
            self.release()
            texture.flip_vertical()

    def damage(self, primitives: list[Primitive]) -> list[PixelBox]:
        """Where these differ from what it holds."""
        return damage(self.primitives, primitives, (0, 0, self.size[0], self.size[1]))

    def paint(self, primitives: list[Primitive]) -> list[PixelBox]:
        """Only their `damage` costs anything. Returns that."""
        boxes = self.damage(primitives)
        instructions = InstructionGroup()
        for box in boxes:
            instructions.add(ScissorPush(x=box[0], y=box[1], width=box[2], height=box[3]))
            paint(seen_in(box, primitives), instructions)
            instructions.add(ScissorPop())
        self.add(instructions)
        self._flush(primitives)
        return boxes

    def copy_from(self, other: "Framebuffer") -> None:
        other.copy_into(self)
        self._flush(other.primitives)

    def _flush(self, primitives: list[Primitive]) -> None:
        self.draw()
        self.clear()
        self.primitives = primitives

    def copy_into(self, group: Any) -> None:
        """Add instructions that put all of it on the window, or in another buffer."""
        framebuffer_id, pixels = self._framebuffer_id, self.size
        if framebuffer_id:
            group.add(Callback(lambda _: _blit(framebuffer_id, pixels)))
        else:
            # A tiling graphics chip would otherwise load what was there. In software that costs a copy.
            group.add(Callback(lambda _: gl.glClear(gl.GL_COLOR_BUFFER_BIT)))
            group.add(Color(*WHITE))
            add_unblended(Rectangle(texture=self.texture, size=pixels), group)


def _is_mesa_in_software() -> bool:
    renderer, extensions = gl.glGetString(gl.GL_RENDERER), gl.glGetString(gl.GL_EXTENSIONS)
    return b"llvmpipe" in renderer and b"MESA_framebuffer_flip_y" in extensions


def _blit(source: int, pixels: tuple[int, int]) -> None:
    gl.glBindFramebuffer(_READ_FRAMEBUFFER, source)
    _function("glBlitFramebuffer")(0, 0, *pixels, 0, 0, *pixels, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    gl.glBindFramebuffer(_READ_FRAMEBUFFER, _bound())


def _bound() -> int:
    return int(gl.glGetIntegerv(gl.GL_FRAMEBUFFER_BINDING)[0])


@cache
def _function(name: str) -> Callable[..., None]:
    find = sdl().SDL_GL_GetProcAddress
    find.restype = ctypes.CFUNCTYPE(None)
    function: Callable[..., None] = find(name.encode())
    return function
