"""What the keys of a keypad do. Keys are SDL scancodes, which do not depend on the keyboard's layout."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType


class Key(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    SELECT = "select"
    BACK = "back"
    SPEECH = "speech"
    REPEAT = "repeat"
    LOUDER = "louder"
    SOFTER = "softer"


LAST_SCANCODE = 511
RESERVED = {41: "Esc", 58: "F1"}  # Kivy has its own uses for these

DEFAULT_KEYS: Mapping[int, Key] = MappingProxyType(
    {
        82: Key.UP,
        81: Key.DOWN,
        80: Key.LEFT,
        79: Key.RIGHT,
        40: Key.SELECT,  # Enter
        88: Key.SELECT,  # keypad Enter
        42: Key.BACK,  # Backspace
        59: Key.SPEECH,  # F2
        261: Key.SPEECH,  # play/pause
        60: Key.REPEAT,  # F3
        259: Key.REPEAT,  # previous track
        62: Key.SOFTER,  # F5
        129: Key.SOFTER,  # volume down
        63: Key.LOUDER,  # F6
        128: Key.LOUDER,  # volume up
    }
)
