"""The PIN pad of a table that is in use. It lies between the stations, and the game goes on around it."""

from collections.abc import Callable
from functools import partial

from kiosk.app.exhibit import Exhibit
from kiosk.geometry import Rect
from kiosk.machine.pin import MAX_DIGITS, MIN_DIGITS
from kiosk.ui.flat.context import draw_small_button
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.staff.base import StaffNavigator
from kiosk.ui.staff.formatting import duration
from kiosk.ui.staff.pin import UnlockPage

PAD_WIDTH, PAD_HEIGHT = 600, 246


class _PadNavigator(StaffNavigator):
    """The staff panel is not open yet, so leaving has nothing to close."""

    has_left = False

    def leave(self) -> None:
        self.has_left = True


class TablePinPad(UnlockPage):
    def __init__(
        self, exhibit: Exhibit, play_sound: Callable[[str], object], admit: Action, *, angle: int
    ) -> None:
        self._pad_navigator = _PadNavigator(exhibit, play_sound)
        super().__init__(self._pad_navigator, admit)
        self.angle = angle

    @property
    def is_over(self) -> bool:
        self.tick()
        return self._pad_navigator.has_left or self.exhibit.clock() - self.navigator.stirred >= self.patience

    def draw(self, page: Page, room: Rect) -> None:
        words, surface = page.words, page.theme.paper
        page.box(room, surface.ground, 8)
        line, keys = room.inset(5).cut_top(62, 4)
        message = words(
            f"staff.pin.{'wait' if self.wait else self.message}",
            time=duration(words, self.wait),
            least=MIN_DIGITS,
            most=MAX_DIGITS,
        )
        if not self.services.pin.is_set:
            side, rest = room.inset(12).cut_right(84, 12)
            page.fitted(words("staff.no_pin.text"), rest, page.fixed(32, bold=False), surface.text)
            draw_small_button(page, self._close_button(page), side.holding(84, 84), surface)
            return
        if self._digits:
            for cell in line.holding(36 * len(self._digits), 20).grid(len(self._digits), 1):
                page.disc(cell.fit(1), surface.text)
        else:
            page.fitted(message, line, page.fixed(30, bold=False), surface.text)
        digits = [Button(f"digit.{each}", each, partial(self._press, each)) for each in "1234567890"]
        erase = Button("erase", words("staff.pin.erase"), self._erase, icon="left")
        enter = Button("enter", words("staff.pin.enter"), self._enter, primary=True)
        cells = keys.grid(7, 2, 3)
        cells[12:] = [cells[12]._replace(w=cells[13].right - cells[12].x)]
        with page.unmirrored(keys):
            for button, cell in zip(
                (*digits[:5], erase, self._close_button(page), *digits[5:], enter), cells, strict=True
            ):
                draw_small_button(page, button, cell, surface)

    def _close_button(self, page: Page) -> Button:
        return Button("close", page.words("staff.close"), self.navigator.leave, icon="cross")
