"""The PIN pad of a table that is in use. It lies between the stations, and the game goes on around it."""

from collections.abc import Callable

from kiosk.app.exhibit import Exhibit
from kiosk.geometry import Rect
from kiosk.ui.flat.context import draw_small_button
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.staff.base import StaffNavigator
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
        return (
            self._pad_navigator.has_left
            or self.exhibit.clock() - self.navigator.last_activity >= self.lock_after
        )

    def draw(self, page: Page, room: Rect) -> None:
        words, surface = page.words, page.theme.paper
        page.box(room, surface.ground, 8)
        line, keys = room.inset(5).cut_top(62, 4)
        if not self.services.pin.is_set:
            side, rest = room.inset(12).cut_right(84, 12)
            page.fitted(words("staff.no_pin.text"), rest, page.fixed(32, bold=False), surface.text)
            draw_small_button(page, self._close_button(page), side.aligned(84, 84), surface)
            return
        if self._digits:
            for cell in line.aligned(36 * len(self._digits), 20).grid(len(self._digits), 1):
                page.disc(cell.fit(1), surface.text)
        else:
            page.fitted(self._prompt(words), line, page.fixed(30, bold=False), surface.text)
        *digits, erase, enter = self._keys(words)
        close = self._close_button(page)
        cells = keys.grid(7, 2, 3)
        cells[12:] = [cells[12]._replace(w=cells[13].right - cells[12].x)]
        with page.unmirrored(keys):
            for button, cell in zip((*digits[:5], erase, close, *digits[5:], enter), cells, strict=True):
                draw_small_button(page, button, cell, surface)

    def _close_button(self, page: Page) -> Button:
        return Button("close", page.words("staff.close"), self.navigator.leave, icon="cross")
