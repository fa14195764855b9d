"""A test driver that acts as a visitor, for the tour, the audit, the tests and the benchmarks.

It touches the real window of the real exhibit, but the clock is its own.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from PIL import Image

from kiosk.app.exhibit import Exhibit
from kiosk.app.services import Launch, Services
from kiosk.errors import KioskError
from kiosk.geometry import Point
from kiosk.machine.clock import ClockSetter, SystemClock
from kiosk.settings.keypad_keys import Key
from kiosk.tour.sdl_events import FingerEvent, push_finger, push_key
from kiosk.ui.input.pointer import DOUBLE_TAP_SECONDS, LONG_PRESS_SECONDS
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Control
from kiosk.ui.loop import Loop
from kiosk.ui.system.window import Size, open_window
from kiosk.visit.state import PlaceState, Screen
from kiosk.visit.table.state import TableState
from kiosk.visit.table.timeline import BALL_AT_TWELVE

FIRST_DAY = datetime(2026, 6, 2, 14)  # a Tuesday afternoon
MOST_TEXT_PAGES = 60


class Finger:
    """One finger on the screen, from `press` to `lift`. It enters through SDL, as a touchscreen's does."""

    _numbers = count(1)

    def __init__(self, robot: "Robot", point: Point) -> None:
        self._robot = robot
        self._number = next(self._numbers)
        self._place_at(point)
        self._report(FingerEvent.DOWN)

    def _place_at(self, point: Point) -> None:
        """Take `point` as the finger's place, in a touchscreen's terms."""
        page = self._robot.page
        (x, y), (width, height) = page.to_pixels(point), page.draw_context.pixels
        self.sx, self.sy = x / (width - 1), 1 - y / (height - 1)

    def slide(self, point: Point) -> None:
        self._place_at(point)
        self._report(FingerEvent.MOTION)

    def lift(self) -> None:
        self._report(FingerEvent.UP)

    def _report(self, event: FingerEvent) -> None:
        push_finger(event, self._number, self.sx, self.sy)
        self._robot.loop.read_input()


class RobotClock(SystemClock):
    """Setting it moves the robot's calendar, and never the computer's."""

    def __init__(self, robot: "Robot") -> None:
        super().__init__()
        self._robot = robot

    def setter(self) -> ClockSetter:
        return ClockSetter.STAFF

    def set(self, moment: datetime) -> bool:
        self._robot.first_day += moment.replace(tzinfo=None) - self._robot.calendar()
        return True


class Robot:
    """Open the window first: see `open_window`. Frames are drawn only by `draw` and `screenshot`."""

    def __init__(
        self,
        content: Path,
        state: Path,
        size: Size,
        flags: Mapping[str, Any] | None = None,
        seed: int = 1,
        loop_class: type[Loop] = Loop,
    ) -> None:
        self.now = 1000.0
        self.first_day = FIRST_DAY
        launch = Launch(
            content, state, flags or {}, seed, lambda: self.now, self.calendar, system_clock=RobotClock(self)
        )
        self.exhibit = Exhibit(Services(launch))
        self.loop = loop_class(open_window(size), self.exhibit)
        self.root = self.loop.root

    def calendar(self) -> datetime:
        return self.first_day + timedelta(seconds=self.now - 1000)

    @property
    def page(self) -> Page:
        return self.root.page

    @property
    def state(self) -> PlaceState:
        return self.exhibit.place.state

    @property
    def table(self) -> TableState:
        return self.exhibit.table

    @property
    def screen(self) -> Screen:
        return self.exhibit.visit.screen

    @property
    def text(self) -> str:
        """All that can be read on the page."""
        return " ".join(text.text for text in self.page.texts)

    def wait(self, seconds: float = 0) -> None:
        self.now += seconds
        self.root.step()
        Clock.tick()  # Kivy frees old textures on its own clock

    def settle(self) -> None:
        """Let the latest ball be shown to its end, and the background analysis finish."""
        timeline = self.table.timeline
        self.wait(max(timeline.seconds if timeline else 0, BALL_AT_TWELVE) + 0.01)
        self.wait_for_analysis()

    def wait_for_analysis(self) -> None:
        self.wait()
        for _ in range(2):  # the desk asks for a second result once it has the first
            self.exhibit.analysis.wait()
            self.wait()

    def press(self, point: Point) -> Finger:
        return Finger(self, point)

    def tap_at(self, point: Point) -> None:
        self.wait(DOUBLE_TAP_SECONDS + 0.01)
        self.press(point).lift()

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.tap_at(self.find_control(key).rect.centre)

    def find_control(self, key: str) -> Control:
        """The control with this key, turning text pages until it shows."""
        for _ in range(MOST_TEXT_PAGES):
            if control := self.page.find(key):
                return control
            for more in [control.key for control in self.page.controls if control.key.endswith(".more")]:
                if not self.page.find(key) and (button := self.page.find(more)):
                    self.tap_at(button.rect.centre)
        known = ", ".join(control.key for control in self.page.controls)
        raise KioskError(f"The {self.screen} screen has no control '{key}', only {known}.")

    def drag(self, start: Point, end: Point) -> None:
        self.wait(DOUBLE_TAP_SECONDS + 0.01)
        finger = self.press(start)
        finger.slide(end)
        self.wait(0.1)
        finger.lift()

    def hold_corner(self) -> None:
        """Call the staff. A flat table asks for two corners."""
        self.wait(DOUBLE_TAP_SECONDS + 0.01)
        corners = [(30, 30), (30, self.page.rect.h - 30)] if self.exhibit.layout == "flat" else [(30, 30)]
        fingers = [self.press(corner) for corner in corners]
        self.wait(LONG_PRESS_SECONDS + 0.01)
        for finger in fingers:
            finger.lift()

    def type(self, *keys: Key | int) -> None:
        """Press keys, by meaning or by scancode."""
        meanings = self.exhibit.offer.settings.keys
        for key in keys:
            code = key if isinstance(key, int) else next(code for code in meanings if meanings[code] is key)
            push_key(code)
            self.loop.read_input()

    def draw(self) -> None:
        self.loop.frame()

    def screenshot(self) -> Image.Image:
        """The window as it is now, but with any change of page completed."""
        self.root.step()
        self.root.renderer.cut()
        return self.capture_frame()

    def capture_frame(self) -> Image.Image:
        """The window at this very moment, in the middle of a transition too."""
        self.root.step()
        return self.loop.capture().convert("RGB")

    def close(self) -> None:
        self.loop.close()
        self.exhibit.close()
