"""The touchscreens that are plugged in, as the system lists them."""

import ctypes
import re
import sys
from pathlib import Path
from typing import NamedTuple

INPUT_DEVICES = Path("/proc/bus/input/devices")
_DIRECT = 0b10  # the kernel's mark on a device that points by touching the screen itself
_SM_MAXIMUMTOUCHES = 95


class Touchscreen(NamedTuple):
    name: str
    is_multi_touch: bool


def touchscreens() -> list[Touchscreen] | None:
    """None if the system does not say."""
    if sys.platform == "win32":
        most = ctypes.windll.user32.GetSystemMetrics(_SM_MAXIMUMTOUCHES)
        return [Touchscreen(f"one with {most} touch points", most > 1)] if most else []
    try:
        return touchscreens_in(INPUT_DEVICES.read_text(errors="replace"))
    except OSError:
        return None


def touchscreens_in(listing: str) -> list[Touchscreen]:
    """In the text of `INPUT_DEVICES`. The axes of several fingers are those from bit 47 up."""
    found = []
    for device in listing.split("\n\n"):
        fields = dict(re.findall(r"(Name|PROP|ABS)=(.*)", device))
        if int(fields.get("PROP", "0"), 16) & _DIRECT:
            axes = fields.get("ABS", "0").split()  # two words on a 32-bit kernel, the higher first
            highest = int(axes[0], 16).bit_length() + 32 * (len(axes) - 1)
            found.append(Touchscreen(fields.get("Name", "").strip('"'), highest > 47))
    return found
