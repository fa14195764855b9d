"""The PIN pad. Only its buttons enter digits: a keyboard reader types digits too."""

from functools import partial
from math import ceil

from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.machine.pin import MAX_DIGITS, MIN_DIGITS
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import BODY
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.staff.base import NoticePage, StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import duration

PAD_SECONDS = 15  # a child may find the corner
MOST_OPEN_SECONDS = 90  # and may go on pressing
ERROR_MESSAGES = ("wrong", "short", "differs")
DOT = 26


class PinPad(StaffPage):
    """`message` names the line above the dots, a text under `staff.pin`."""

    def __init__(self, navigator: StaffNavigator, message: str) -> None:
        super().__init__(navigator)
        self.message = message
        self._digits = ""

    @property
    def wait(self) -> int:
        """Seconds for which the pad takes no digits."""
        return 0

    def submit(self, pin: str) -> None:
        raise NotImplementedError

    def draw(self, page: Page, room: Rect) -> None:
        words, flow = page.words, Flow(page, align=0.5)
        message = self._prompt(words)
        flow.title(words(f"staff.{self.name}.title"))
        colour = flow.surface.accent if self.wait or self.message in ERROR_MESSAGES else flow.surface.text
        flow.figure(100, lambda rect: page.fitted(message, rect, BODY, colour))
        page.say(message)
        flow.figure(DOT, partial(self._draw_dots, flow)).gap(30)
        sheet(flow.figure(4 * 116 + 3 * BETWEEN, partial(self._draw_keys, flow)), room, 700)

    def _prompt(self, words: Words) -> str:
        key = "staff.pin.wait" if self.wait else f"staff.pin.{self.message}"
        return words(key, time=duration(words, self.wait), least=MIN_DIGITS, most=MAX_DIGITS)

    def _keys(self, words: Words) -> list[Button]:
        return [
            *(Button(f"digit.{each}", each, partial(self._press, each)) for each in "1234567890"),
            Button("erase", words("staff.pin.erase"), self._erase, icon="left"),
            Button("enter", words("staff.pin.enter"), self._enter, primary=True),
        ]

    def _draw_dots(self, flow: Flow, rect: Rect) -> None:
        count = max(len(self._digits), MIN_DIGITS)
        for index, cell in enumerate(rect.aligned(count * DOT * 1.8, DOT).grid(count, 1)):
            flow.page.disc(cell.fit(1), flow.surface.text, 0 if index < len(self._digits) else 2)

    def _draw_keys(self, flow: Flow, rect: Rect) -> None:
        *digits, zero, erase, enter = self._keys(flow.page.words)
        cells = rect.aligned(500, rect.h).grid(3, 4, BETWEEN)
        with flow.page.unmirrored(rect):
            for button, cell in zip((*digits, erase, zero, enter), cells, strict=True):
                draw_button(flow.page, button, cell, flow.surface)

    def _press(self, digit: str) -> None:
        if not self.wait:
            self._digits = (self._digits + digit)[:MAX_DIGITS]

    def _erase(self) -> None:
        self._digits = self._digits[:-1]

    def _enter(self) -> None:
        if len(self._digits) < MIN_DIGITS:
            self.message = "short"
        else:
            pin, self._digits = self._digits, ""
            self.submit(pin)


class UnlockPage(PinPad):
    name = "pin"
    lock_after = PAD_SECONDS

    def __init__(self, navigator: StaffNavigator, on_unlock: Action) -> None:
        super().__init__(navigator, "ask")
        self._on_unlock = on_unlock
        self._opened = self.exhibit.clock()

    @property
    def wait(self) -> int:
        return ceil(self.services.pin.wait)

    def actions(self, words: Words) -> list[Button]:
        return [Button("close", words("staff.close"), self.navigator.leave)]

    def tick(self) -> None:
        if self.exhibit.clock() - self._opened >= MOST_OPEN_SECONDS:
            self.navigator.leave()

    def submit(self, pin: str) -> None:
        if self.services.pin.attempt(pin):
            self._on_unlock()
        else:
            self.message = "wrong"


class NoPinPage(NoticePage):
    lock_after = PAD_SECONDS

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator, "no_pin")

    def actions(self, words: Words) -> list[Button]:
        return [Button("close", words("staff.close"), self.navigator.leave, primary=True)]


class NewPinPage(PinPad):
    name = "new_pin"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator, "choose")
        self._first = ""

    def actions(self, words: Words) -> list[Button]:
        return [Button("close", words("staff.cancel"), self.navigator.back)]

    def submit(self, pin: str) -> None:
        if not self._first:
            self._first, self.message = pin, "again"
        elif pin != self._first:
            self._first, self.message = "", "differs"
        else:
            self.navigator.swap(
                NoticePage(self.navigator, "pin_changed" if self.services.pin.set(pin) else "unsaved")
            )
