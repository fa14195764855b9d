"""Staff pages to set the clock, test the touch screen and the keypad, change the PIN, restart and quit."""

from functools import partial

from kiosk.app.exhibit import Exit
from kiosk.geometry import Point, Rect
from kiosk.machine import process
from kiosk.settings.keypad_keys import Key
from kiosk.ui.kit.buttons import draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import BODY, HEADING, STRONG
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import ConfirmPage, StaffNavigator, StaffPage
from kiosk.ui.staff.clock import ClockPage
from kiosk.ui.staff.pin import NewPinPage
from kiosk.ui.staff.widgets import button_with_help, draw_sheets, fixed_size_sheet, tab_flow

CORNERS = {"top_left": (0, 0), "top_right": (1, 0), "bottom_left": (0, 1), "bottom_right": (1, 1)}
CORNER_SIDE = 130
TOUCHES_KEPT = 30
KEYS_KEPT = 6


class MaintenancePage(StaffPage):
    name = "upkeep"

    def draw(self, page: Page, room: Rect) -> None:
        words, flow = page.words, tab_flow(page, self.name)
        buttons = [self.link_to(kind, words) for kind in (ClockPage, TouchTestPage, KeyCodesPage, NewPinPage)]
        buttons.append(Button("restart", words("staff.restart.title"), partial(self._ask, Exit.RESTART)))
        if not process.is_installed():
            buttons.append(Button("quit", words("staff.quit.title"), partial(self._ask, Exit.QUIT)))
        for button in buttons:
            button_with_help(flow, button, words(f"staff.{button.key}.help"))
            flow.gap()
        draw_sheets(room, flow)

    def _ask(self, exit_kind: Exit) -> None:
        def stop() -> None:
            self.navigator.leave()  # so that a game under the panel is what the next start resumes
            self.exhibit.exit = exit_kind

        self.navigator.open(ConfirmPage(self.navigator, exit_kind.name.lower(), stop))


class TouchTestPage(StaffPage):
    name = "touch"
    has_bar = False

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._touches: tuple[Point, ...] = ()
        self._reached: frozenset[str] = frozenset()

    def touched(self, point: Point) -> None:
        self._touches = (*self._touches, point)[-TOUCHES_KEPT:]

    def draw(self, page: Page, room: Rect) -> None:
        words, flow = page.words, Flow(page, align=0.5)
        flow.title(words("staff.touch.title")).rule().text(words("staff.touch.text")).gap()
        flow.text(words("staff.touch.reached", count=len(self._reached), total=len(CORNERS)), STRONG).gap(26)
        sheet(flow.buttons(self.actions(words), fill=True), room.inset(CORNER_SIDE), 820)
        for corner, alignment in CORNERS.items():
            is_reached = corner in self._reached
            button = Button(
                f"corner.{corner}",
                words(f"staff.touch.{corner}"),
                partial(self._reach, corner),
                icon="tick" if is_reached else "plus",
                chosen=is_reached,
            )
            draw_button(page, button, room.aligned(CORNER_SIDE, CORNER_SIDE, *alignment), page.theme.panel)
        for point in self._touches[:-1]:
            if not page.control_at(point):
                _draw_mark(page, point, 16)
        for point in self._touches[-1:]:
            _draw_mark(page, point, 120, 5)  # wider than the finger
            _draw_mark(page, point, 8)

    def _reach(self, corner: str) -> None:
        self._reached |= {corner}


def _draw_mark(page: Page, point: Point, side: float, stroke: float = 0) -> None:
    """Light with a dark edge, to show on cloth and on paper."""
    page.disc(Rect.around(point, side + 6), page.theme.bar.ground, stroke + 6 if stroke else 0)
    page.disc(Rect.around(point, side), page.theme.glow, stroke)


class KeyCodesPage(StaffPage):
    name = "keys"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._codes: tuple[int, ...] = ()

    def key(self, scancode: int) -> bool:
        """Arrows still move the focus, and Select or Back acts when repeated, so that keys can leave."""
        meaning, is_repeat = self.services.settings.keys.get(scancode), self._codes[:1] == (scancode,)
        self._codes = (scancode, *self._codes)[:KEYS_KEPT]
        self.navigator.note_activity()
        if meaning in (Key.SELECT, Key.BACK):
            return not is_repeat
        return meaning not in (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)

    def draw(self, page: Page, room: Rect) -> None:
        words, keys = page.words, self.services.settings.keys
        flow = tab_flow(page, self.name).text(words("staff.keys.text")).gap(6)
        flow.note(words("staff.keys.note")).gap(22)
        for index, code in enumerate(self._codes):
            line = words("staff.keys.line", code=code, meaning=words(f"staff.key.{keys.get(code, 'unused')}"))
            flow.text(line, BODY if index else HEADING).gap(4)
        fixed_size_sheet(flow, room, 1100, 720)
