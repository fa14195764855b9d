"""SDL itself, for the few calls that Kivy does not pass on."""

import ctypes
import sys
from functools import cache

_PROVIDER = "kivy.core.window._window_sdl2"


@cache
def sdl() -> ctypes.CDLL:
    """Either name finds the very one that Kivy has loaded. Call it once Kivy is making its window."""
    return ctypes.CDLL("SDL2" if sys.platform == "win32" else sys.modules[_PROVIDER].__file__)
