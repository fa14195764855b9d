"""Things that move over a page. Each is a function of the clock, so there is nothing to cancel or leak."""

from typing import NamedTuple

from kiosk.retired import keep_released
from kiosk.ui.kit.geometry import Point


class Pose(NamedTuple):
    centre: Point
    scale: float = 1
    angle: float = 0


def progress(now: float, start: float, seconds: float) -> float:
    """From 0 at `start` to 1 after `seconds`."""
    return min(max((now - start) / seconds, 0), 1)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def eased_out(share: float) -> float:
    """Quick at first, as an answer to a touch should be."""
    return 1 - (1 - share) ** 2


keep_released(__name__, "kiosk.released.sprite")
