"""Leaves out two parts of Kivy's start for which it has no setting."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from kiosk.ui.system.sdl import sdl

_DEPTH_SIZE, _STENCIL_SIZE = 6, 7  # from SDL_video.h


def skip_stock_styles() -> None:
    """Kivy spends a tenth of our start on the style.kv of its stock widgets. We use none, so it gets ours."""
    import kivy.resources  # notes the real folder first

    usual = kivy.kivy_data_dir
    kivy.kivy_data_dir = str(Path(__file__).parent)
    try:
        import_module("kivy.lang")
    finally:
        kivy.kivy_data_dir = usual


@contextmanager
def without_depth() -> Iterator[None]:
    """Kivy asks for a depth and a stencil buffer: 8 MiB that we never use.

    It reads `multisamples` between asking and making the window, and that is the moment to take it back.
    """
    from kivy.config import Config

    def getint(section: str, option: str) -> Any:
        if option == "multisamples":
            for attribute in (_DEPTH_SIZE, _STENCIL_SIZE):
                sdl().SDL_GL_SetAttribute(attribute, 0)
        return usual(section, option)

    usual, Config.getint = Config.getint, getint
    try:
        yield
    finally:
        del Config.getint
