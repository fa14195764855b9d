"""The robot's touchscreen and keyboard: events put on SDL's own queue, where a driver puts them."""

import ctypes
import struct
from enum import IntEnum

from kiosk.errors import KioskError
from kiosk.ui.system.sdl import sdl

EVENT_BYTES = 56
KEY_DOWN, KEY_UP = 0x300, 0x301
MOUSE_MOTION, MOUSE_DOWN, MOUSE_UP, MOUSE_WHEEL = range(0x400, 0x404)


class FingerEvent(IntEnum):
    DOWN = 0x700
    UP = 0x701
    MOTION = 0x702


def push_finger(event: FingerEvent, finger: int, across: float, down: float) -> None:
    """An SDL_TouchFingerEvent. The place is in shares of the window, from its top left."""
    _push(struct.pack("IIqq5f", event, 0, 1, finger, across, down, 0, 0, 1))


def push_key(scancode: int) -> None:
    """Two SDL_KeyboardEvents."""
    for kind in (KEY_DOWN, KEY_UP):
        _push(struct.pack("IIIB3xi", kind, 0, 0, kind == KEY_DOWN, scancode))


def ignore_real_input() -> None:
    """SDL then drops what the devices send, but still takes what is pushed."""
    for kind in (KEY_DOWN, KEY_UP, MOUSE_MOTION, MOUSE_DOWN, MOUSE_UP, MOUSE_WHEEL, *FingerEvent):
        sdl().SDL_EventState(kind, 0)


def _push(event: bytes) -> None:
    if sdl().SDL_PushEvent(ctypes.create_string_buffer(event, EVENT_BYTES)) != 1:
        raise KioskError("SDL did not take the robot's event.")
