"""The staff panel as the exhibit sees it: the tabs, the bar, and locking when left alone."""

from collections.abc import Callable
from functools import partial

from kiosk.app.exhibit import House
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import MARGIN, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.background import draw_ground
from kiosk.ui.parts.chrome import bar
from kiosk.ui.staff.base import Office, View
from kiosk.ui.staff.closed_dates import Dates
from kiosk.ui.staff.draw_box import Box
from kiosk.ui.staff.formatting import language_name
from kiosk.ui.staff.health import Health
from kiosk.ui.staff.maintenance import Upkeep
from kiosk.ui.staff.opening_hours import Week
from kiosk.ui.staff.pin import NoPin, Unlock
from kiosk.ui.staff.statistics import Usage
from kiosk.ui.staff.usb import Stick
from kiosk.ui.staff.visitor_settings import Games, Visitors

TABS: tuple[type[View], ...] = (Health, Visitors, Games, Week, Dates, Box, Usage, Stick, Upkeep)
RAIL_WIDTH = 300
LANGUAGES_AT_ONCE = 5  # more would take a second row from the page above
TABS_ACROSS = 3  # in portrait


class Panel:
    """It has a language of its own, which need not be one that visitors are offered."""

    def __init__(self, house: House, play_sound: Callable[[str], object]) -> None:
        self._house = house
        self._language = house.visit.state.language
        self._first_language = 0  # of those in the bar
        self._office = office = Office(house, play_sound)
        office.open(
            Unlock(office, partial(self._turn_to, Health)) if house.services.pin.is_set else NoPin(office)
        )

    @property
    def _view(self) -> View:
        return self._office.views[-1]

    @property
    def scene(self) -> str:
        return self._view.name

    def showing(self) -> object:
        languages = self._language, self._first_language
        return self._view, self._view.showing(), languages, self._house.services.faults.current

    def tick(self) -> None:
        self._view.tick()
        if self._house.clock() - self._office.stirred >= self._view.patience:
            self._office.leave()

    def unlock(self) -> None:
        """The PIN has been given already, at the side of a flat table."""
        self._turn_to(Health)

    def stir(self) -> None:
        self._office.stir()

    def key(self, scancode: int) -> bool:
        return self._view.key(scancode)

    def touched(self, point: Point) -> None:
        self._view.touched(point)

    def close(self) -> None:
        while self._office.views:
            self._office.back()

    def draw(self, page: Page) -> None:
        view, room = self._view, page.rect
        page.words = words = page.pack.languages.get(self._language, page.words)
        draw_ground(page)
        is_tab = isinstance(view, TABS)
        if view.has_bar:
            leave = Button("close", words("staff.close"), self._office.leave, primary=True)
            actions = [leave] if is_tab else view.actions(words)
            room = bar(page, self._languages(page), actions).inset(MARGIN, 20)
        view.draw(page, self._draw_tabs(page, room) if is_tab else room)

    def _languages(self, page: Page) -> list[Button]:
        buttons = [
            Button(
                f"language.{code}",
                code.upper(),
                partial(setattr, self, "_language", code),
                language_name(words),
                chosen=words is page.words,
            )
            for code, words in page.pack.languages.items()
        ]
        if len(buttons) <= LANGUAGES_AT_ONCE + 1:
            return buttons
        first = self._first_language % len(buttons)
        turn = partial(setattr, self, "_first_language", first + LANGUAGES_AT_ONCE)
        more = Button("languages", page.words("leaf.more_buttons"), turn, icon="right")
        return [*(buttons * 2)[first : first + LANGUAGES_AT_ONCE], more]

    def _draw_tabs(self, page: Page, room: Rect) -> Rect:
        """Returns the room that is left."""
        buttons, surface = [self._tab_button(page, tab) for tab in TABS], page.theme.wood
        page.default = f"tab.{self.scene}"
        if page.portrait:
            rows = len(TABS) // TABS_ACROSS
            strip, room = room.cut_bottom(rows * (TARGET + BETWEEN) - BETWEEN, 20)
            for button, cell in zip(buttons, strip.grid(TABS_ACROSS, rows, BETWEEN), strict=True):
                draw_button(page, button, cell, surface)
            return room
        rail, room = room.cut_left(RAIL_WIDTH, MARGIN)
        flow = Flow(page, surface)
        for button in buttons:
            flow.buttons([button], fill=True).gap()
        flow.place(rail, "tabs", down=0)
        return room

    def _tab_button(self, page: Page, tab: type[View]) -> Button:
        label = page.words(f"staff.{tab.name}.title")
        if tab is Health and (faults := len(self._house.services.faults.current)):
            label = f"{label} ({faults})"
        return Button(
            f"tab.{tab.name}", label, partial(self._turn_to, tab), chosen=isinstance(self._view, tab)
        )

    def _turn_to(self, tab: type[View]) -> None:
        self._office.swap(tab(self._office))
