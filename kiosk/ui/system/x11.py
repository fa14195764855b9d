"""Queries the X11 display and the input devices, before Kivy has a window."""

import ctypes
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from kiosk.machine.touchscreens import INPUT_DEVICES, touchscreens_in


def screen_size() -> tuple[int, int] | None:
    """Of the X display, if one answers. With no window manager, fullscreen is only the size asked for."""
    if not (connection := _connect()):
        return None
    x11, display, screen = connection
    return x11.XDisplayWidth(display, screen), x11.XDisplayHeight(display, screen)


@contextmanager
def loading_graphics() -> Iterator[None]:
    """Meanwhile, another core loads the display's OpenGL driver, which the window would have to wait for."""

    def load() -> None:
        if connection := _connect():
            with suppress(OSError):
                ctypes.CDLL("libGL.so.1").glXQueryExtensionsString(*connection[1:])

    thread = Thread(target=load, name="graphics")
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _connect() -> tuple[ctypes.CDLL, ctypes.c_void_p, int] | None:
    """Left open: an X server resets when its last client leaves, and would refuse the window meanwhile."""
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return None
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    return (x11, display, x11.XDefaultScreen(display)) if display else None


def needs_pointer(devices: Path = INPUT_DEVICES) -> bool:
    """Only where there is a mouse and no touchscreen, as when the kiosk is tried on a laptop."""
    try:
        listing = devices.read_text(errors="replace")
    except OSError:
        return sys.platform != "linux"
    return not touchscreens_in(listing) and re.search(r"Handlers=.*\bmouse\d", listing) is not None
