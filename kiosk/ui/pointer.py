"""Taps, drags, swipes and the staff's long press. One finger counts at a time, and acts on release."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from math import dist, inf

from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Action, Control

DRAG_FROM = 24
SWIPE_FROM = 150
CORNER = 140
LONG_PRESS_SECONDS = 3
DOUBLE_TAP_SECONDS = 0.35  # the second half of a double tap must not press what the first half brought up
DOUBLE_TAP_REACH = 80


@dataclass
class _Finger:
    name: Hashable
    scene: Hashable
    key: str | None
    start: Point
    now: Point
    since: float
    is_dragging: bool = False


class Pointer:
    """`scene` is anything that tells one screen from another: a finger never acts across a change of it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._finger: _Finger | None = None
        self._last: _Finger | None = None
        self._lifted_at = -inf

    def press(self, name: Hashable, point: Point, page: Page, scene: Hashable) -> None:
        """The newest finger takes over, so a hand that rests on the screen blocks nothing."""
        last, now, control = self._last, self._clock(), page.control_at(point)
        is_echo = (
            last is not None
            and last.scene != scene
            and now - self._lifted_at < DOUBLE_TAP_SECONDS
            and dist(last.now, point) < DOUBLE_TAP_REACH
        )
        self._finger = (
            None if is_echo else _Finger(name, scene, control.key if control else None, point, point, now)
        )

    def move(self, name: Hashable, point: Point) -> None:
        if (finger := self._finger) and finger.name == name:
            finger.now = point
            finger.is_dragging |= dist(finger.start, point) > DRAG_FROM

    def release(self, name: Hashable, point: Point, page: Page, scene: Hashable) -> Action | None:
        """What the finger asked for. Sliding off a button asks for nothing."""
        self.move(name, point)
        finger = self._finger
        if finger is None or finger.name != name:
            return None
        self._finger, self._last, self._lifted_at = None, finger, self._clock()
        if finger.scene != scene:
            return None
        origin, target = page.find(finger.key or ""), page.control_at(point)
        across, down = point[0] - finger.start[0], point[1] - finger.start[1]
        if page.swipe and abs(across) > max(SWIPE_FROM, abs(down)) and not (origin and origin is target):
            return partial(page.swipe, 1 if across < 0 else -1)
        if origin is None:
            return page.anywhere
        if origin is target:
            return origin.button.action
        if origin.button.drop and target and target.button.drop:
            return partial(origin.button.drop, target.button)
        return None

    def pressed(self, page: Page, scene: Hashable) -> Control | None:
        """The control that would take the finger if it were lifted now."""
        finger = self._finger
        if finger is None or finger.scene != scene:
            return None
        under = page.control_at(finger.now)
        takes_it = under and (under.key == finger.key or (self.dragged(page) and under.button.drop))
        return under if takes_it else None

    def dragged(self, page: Page) -> tuple[str, Point] | None:
        finger = self._finger
        origin = page.find(finger.key or "") if finger and finger.is_dragging else None
        return (origin.button.ghost, finger.now) if finger and origin and origin.button.ghost else None

    def take_long_press(self, page: Page) -> bool:
        """Whether a finger has rested in a top corner for long enough. It then does nothing else."""
        finger = self._finger
        if finger is None or self._clock() - finger.since < LONG_PRESS_SECONDS:
            return False
        if all(y < CORNER and min(x, page.rect.w - x) < CORNER for x, y in (finger.start, finger.now)):
            self._finger = None
            return True
        return False
