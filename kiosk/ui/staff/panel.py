"""The frame of the staff panel: the tabs, the bar, and locking when idle."""

from collections.abc import Callable
from functools import partial

from kiosk.app.exhibit import Exhibit
from kiosk.geometry import Point, Rect
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import MARGIN, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.background import draw_background
from kiosk.ui.parts.chrome import bar
from kiosk.ui.staff.base import StaffNavigator, StaffPage
from kiosk.ui.staff.closed_dates import ClosedDatesPage
from kiosk.ui.staff.draw_box import DrawBoxPage
from kiosk.ui.staff.formatting import language_name
from kiosk.ui.staff.health import HealthPage
from kiosk.ui.staff.maintenance import MaintenancePage
from kiosk.ui.staff.opening_hours import WeekPage
from kiosk.ui.staff.pin import NoPinPage, UnlockPage
from kiosk.ui.staff.statistics import UsagePage
from kiosk.ui.staff.usb import UsbPage
from kiosk.ui.staff.visitor_settings import GamesPage, VisitorsPage

TABS: tuple[type[StaffPage], ...] = (
    HealthPage,
    VisitorsPage,
    GamesPage,
    WeekPage,
    ClosedDatesPage,
    DrawBoxPage,
    UsagePage,
    UsbPage,
    MaintenancePage,
)
SIDEBAR_WIDTH = 300
LANGUAGES_AT_ONCE = 5  # more would take a second row from the page above
TABS_ACROSS = 3  # in portrait


class StaffPanel:
    """It has a language of its own, which need not be one that visitors are offered."""

    def __init__(self, exhibit: Exhibit, play_sound: Callable[[str], object]) -> None:
        self._exhibit = exhibit
        self._language = exhibit.visit.language
        self._first_language = 0  # of those in the bar
        self._navigator = navigator = StaffNavigator(exhibit, play_sound)
        if exhibit.services.pin.is_set:
            navigator.open(UnlockPage(navigator, self.unlock))
        else:
            navigator.open(NoPinPage(navigator))

    @property
    def _top(self) -> StaffPage:
        return self._navigator.stack[-1]

    @property
    def screen_id(self) -> str:
        return self._top.name

    def layout_key(self) -> object:
        languages = self._language, self._first_language
        return self._top, self._top.layout_key(), languages, self._exhibit.services.faults.current

    def tick(self) -> None:
        self._top.tick()
        if self._exhibit.clock() - self._navigator.last_activity >= self._top.lock_after:
            self._navigator.leave()

    def unlock(self) -> None:
        """The right PIN has been given, here or at the side of a flat table."""
        self.show(HealthPage)

    def show(self, make: Callable[[StaffNavigator], StaffPage]) -> None:
        """This page takes the place of the one that is open."""
        self._navigator.swap(make(self._navigator))

    def note_activity(self) -> None:
        self._navigator.note_activity()

    def key(self, scancode: int) -> bool:
        return self._top.key(scancode)

    def touched(self, point: Point) -> None:
        self._top.touched(point)

    def close(self) -> None:
        while self._navigator.stack:
            self._navigator.back()

    def draw(self, page: Page) -> None:
        staff_page, room = self._top, page.rect
        page.words = words = page.content.languages.get(self._language, page.words)
        page.is_for_staff = True
        draw_background(page)
        is_tab = isinstance(staff_page, TABS)
        if staff_page.has_bar:
            leave = Button("close", words("staff.close"), self._navigator.leave, primary=True)
            actions = [leave] if is_tab else staff_page.actions(words)
            room = bar(page, self._languages(page), actions).inset(MARGIN, 20)
        staff_page.draw(page, self._draw_tabs(page, room) if is_tab else room)

    def _languages(self, page: Page) -> list[Button]:
        buttons = [
            Button(
                f"language.{code}",
                code.upper(),
                partial(setattr, self, "_language", code),
                language_name(words),
                chosen=words is page.words,
            )
            for code, words in page.content.languages.items()
        ]
        if len(buttons) <= LANGUAGES_AT_ONCE + 1:
            return buttons
        first = self._first_language % len(buttons)
        turn = partial(setattr, self, "_first_language", first + LANGUAGES_AT_ONCE)
        more = Button("languages", page.words("leaf.more_buttons"), turn, icon="right")
        return [*(buttons * 2)[first : first + LANGUAGES_AT_ONCE], more]

    def _draw_tabs(self, page: Page, room: Rect) -> Rect:
        """Returns the room that is left."""
        buttons, surface = [self._tab_button(page, tab) for tab in TABS], page.theme.panel
        page.default = f"tab.{self.screen_id}"
        if page.portrait:
            rows = len(TABS) // TABS_ACROSS
            strip, room = room.cut_bottom(rows * (TARGET + BETWEEN) - BETWEEN, 20)
            for button, cell in zip(buttons, strip.grid(TABS_ACROSS, rows, BETWEEN), strict=True):
                draw_button(page, button, cell, surface)
            return room
        sidebar, room = room.cut_left(SIDEBAR_WIDTH, MARGIN)
        flow = Flow(page, surface)
        for button in buttons:
            flow.buttons([button], fill=True).gap()
        flow.place(sidebar, "tabs", down=0)
        return room

    def _tab_button(self, page: Page, tab: type[StaffPage]) -> Button:
        label = page.words(f"staff.{tab.name}.title")
        if tab is HealthPage and (faults := len(self._exhibit.services.faults.current)):
            label = f"{label} ({faults})"
        return Button(f"tab.{tab.name}", label, partial(self.show, tab), chosen=isinstance(self._top, tab))
