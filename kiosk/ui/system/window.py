"""Opening the window. Kivy makes it on import, so everything is set here first."""

import logging
import os
import sys
from typing import Any

from kiosk.errors import KioskError
from kiosk.ui.system.patches import libc_malloc
from kiosk.ui.system.patches.kivy_startup import skip_stock_styles
from kiosk.ui.system.x11 import needs_pointer, screen_size

Size = tuple[int, int]

NO_DISPLAY = (
    "There is no display to show the kiosk on. Start it from a graphical session, "
    "or see every screen without one: cavagnole tour --out DIR (in a copy of the project, ./run tour)"
)
NO_GRAPHICS = (
    "No window can be opened. OpenGL is needed; on Debian and Ubuntu: "
    "apt-get install libegl1 libgl1 libgl1-mesa-dri"
)
NO_DIRECT3D = (
    "No window can be opened. Update the graphics driver, or try its own OpenGL: set KIVY_GL_BACKEND=glew"
)


def open_window(size: Size | None, *, offscreen: bool = False) -> Any:
    """A window of `size`, or one that fills the screen. A process has one: a second call resizes it."""
    if "kivy.core.window" in sys.modules:
        return _resized(sys.modules["kivy.core.window"].Window, size)
    libc_malloc.share_among_threads()
    is_hidden = offscreen and sys.platform != "linux"  # only Linux has an off-screen surface
    if offscreen and not is_hidden:
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    elif sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        os.environ["SDL_VIDEODRIVER"] = "x11"  # left to itself, SDL would fall back on running off-screen
    is_x11 = os.environ.get("SDL_VIDEODRIVER") == "x11"
    screen = screen_size() if is_x11 else None
    if is_x11 and screen is None:
        raise KioskError(NO_DISPLAY)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "cavagnole"
    os.environ["XCOMPOSEFILE"] = os.devnull  # keys count by their place, so X need not read its accents
    # A finger is never the mouse as well, nor the mouse a finger: either would arrive twice.
    os.environ["SDL_TOUCH_MOUSE_EVENTS"] = os.environ["SDL_MOUSE_TOUCH_EVENTS"] = "0"
    fills_later = screen is not None and not size
    # An off-screen surface can shrink but never grow, so it starts with room for either orientation.
    first_size = size
    if offscreen and size:
        side = max(*size, 1920)
        first_size = side, side
    _configure(first_size, screen, fills_later=fills_later, is_hidden=is_hidden)
    window = _create_window()
    if window is None and sys.platform == "win32":
        raise KioskError(NO_DIRECT3D)
    if window is None:
        raise KioskError(NO_GRAPHICS if offscreen or is_x11 else NO_DISPLAY)
    from kiosk.ui.system.patches.kivy_fingers import FingerRelay

    window._win = FingerRelay(window._win)
    window.set_title("Cavagnole")
    if fills_later:
        _fill_screen_after_a_frame(window)
    return _resized(window, size) if offscreen else window


def _create_window() -> Any:
    """None if Kivy fails. Its tracebacks go to the log file, but not to the terminal."""

    def demote(record: logging.LogRecord) -> bool:
        record.levelno = min(record.levelno, logging.INFO)
        return True

    kivy_log = logging.getLogger("kivy")
    kivy_log.addFilter(demote)
    try:
        skip_stock_styles()
        from kivy.core.window import Window
    except (Exception, SystemExit):
        kivy_log.exception("The window could not be made.")
        return None
    finally:
        kivy_log.removeFilter(demote)
    return Window


def _fill_screen_after_a_frame(window: Any) -> None:
    """It has the screen's size already, and SDL would wait a tenth of a second for that to change."""

    def fill(*_: object) -> None:
        window.unbind(on_flip=fill)
        window.fullscreen = "auto"  # Kivy acts on it in the next frame

    window.bind(on_flip=fill)


def _resized(window: Any, size: Size | None) -> Any:
    if size and tuple(window.size) != size:
        window.size = size
        if sys.platform == "win32":  # where `size` would stay as it was until the next frame
            window.create_window()
            window.flip()  # only now does ANGLE resize its surface
    return window


def _configure(size: Size | None, screen: Size | None, *, fills_later: bool, is_hidden: bool) -> None:
    from kivy.config import Config

    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    # Fingers come from SDL alone. Kivy's own providers for the kernel's devices would bring them again.
    Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")
    Config.set("kivy", "exit_on_escape", 0)
    Config.set("kivy", "window_icon", "")
    width, height = size or screen or (1920, 1080)
    graphics = {
        "width": width,
        "height": height,
        "fullscreen": 0 if size or fills_later else "auto",
        "borderless": int(fills_later),
        "show_cursor": int(size is not None or needs_pointer()),
        "allow_screensaver": int(size is not None),
        "multisamples": 0,
        "maxfps": 0,  # our own loop sets the pace
    }
    if is_hidden:  # with a frame, it could not be larger than the screen
        graphics |= {"window_state": "hidden", "borderless": 1, "resizable": 0}
    for option, value in graphics.items():
        Config.set("graphics", option, value)
