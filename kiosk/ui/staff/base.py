"""The base classes of staff pages, and the navigator that stacks them."""

from collections.abc import Callable
from copy import copy
from typing import Any

from kiosk.app.exhibit import Exhibit
from kiosk.content import Words
from kiosk.geometry import Point, Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.staff.widgets import detail
from kiosk.visit.state import Screen

LOCK_SECONDS = 120
POLL_SECONDS = 0.25


class StaffNavigator:
    """The stack of open pages, and what they can do to the exhibit."""

    def __init__(self, exhibit: Exhibit, play_sound: Callable[[str], object]) -> None:
        self.exhibit = exhibit
        self.services = exhibit.services
        self.play_sound = play_sound
        self.stack: list[StaffPage] = []
        self.last_activity = exhibit.clock()
        self._has_warned = False

    @property
    def has_paused_game(self) -> bool:
        return self.exhibit.table.party is not None

    def note_activity(self) -> None:
        self.last_activity = self.exhibit.clock()

    def open(self, staff_page: "StaffPage") -> None:
        self.stack.append(staff_page)

    def back(self) -> None:
        self.stack.pop().close()

    def swap(self, staff_page: "StaffPage") -> None:
        self.back()
        self.open(staff_page)

    def leave(self) -> None:
        self.exhibit.visit.leave_staff()

    def end_game(self) -> None:
        """Forget a game that waits under the panel."""
        visit = self.exhibit.visit
        if self.has_paused_game and visit.screen is Screen.STAFF:
            visit.leave_staff()
            visit.end()
            visit.enter_staff()

    def change(self, **settings: Any) -> None:
        """Put settings in force. If they cannot be saved, say so once."""
        saved = self.services.store.change(**settings)
        self.exhibit.do_housekeeping()
        if not saved and not self._has_warned:
            self._has_warned = True
            self.open(NoticePage(self, "unsaved"))


class StaffPage:
    """`name` tells it from other pages. It is also the group of its texts, under `staff`."""

    name: str
    lock_after: float = LOCK_SECONDS  # how long it may be left alone before the panel locks
    has_bar = True

    def __init__(self, navigator: StaffNavigator) -> None:
        self.navigator = navigator
        self.exhibit, self.services = navigator.exhibit, navigator.services

    def draw(self, page: Page, room: Rect) -> None:
        raise NotImplementedError

    def actions(self, words: Words) -> list[Button]:
        """The buttons in the bar, for a page that lies on top of a tab."""
        return [Button("close", words("staff.back"), self.navigator.back, primary=True)]

    def link_to(self, kind: type["StaffPage"], words: Words) -> Button:
        title = words(f"staff.{kind.name}.title")
        return Button(kind.name, title, lambda: self.navigator.open(kind(self.navigator)))

    def layout_key(self) -> object:
        """Changes when the page is due to be laid out again: with its own attributes, and now and then for
        whatever else it reads. If the page then looks the same, no frame is drawn."""
        own = [
            copy(value) if isinstance(value, list | set | dict) else value for value in vars(self).values()
        ]
        return own, self.exhibit.clock() // POLL_SECONDS

    def tick(self) -> None:
        """Called on every frame while it is on top."""

    def key(self, scancode: int) -> bool:
        """True to keep a key from the keypad."""
        return False

    def touched(self, point: Point) -> None:
        """A finger has come down."""

    def close(self) -> None:
        """Called once, however the page goes."""


class FormPage(StaffPage):
    """A page whose choices change nothing until they are saved."""

    def settings(self) -> dict[str, Any]:
        raise NotImplementedError

    def actions(self, words: Words) -> list[Button]:
        return [
            Button("close", words("staff.cancel"), self.navigator.back),
            Button("save", words("staff.save"), self._save, primary=True),
        ]

    def _save(self) -> None:
        self.navigator.back()
        self.navigator.change(**self.settings())


class NoticePage(StaffPage):
    """The title and text of `staff.<name>`, with any technical detail beneath."""

    def __init__(self, navigator: StaffNavigator, name: str, technical: str = "") -> None:
        super().__init__(navigator)
        self.name = name
        self._technical = technical

    def draw(self, page: Page, room: Rect) -> None:
        sheet(detail(self.flow(page).gap(), self._technical), room)

    def flow(self, page: Page) -> Flow:
        title, text = (page.words(f"staff.{self.name}.{part}") for part in ("title", "text"))
        return Flow(page, align=0.5).title(title).rule().text(text)


class ConfirmPage(NoticePage):
    """Asks before `action` is run. The obvious button is the one that does nothing."""

    def __init__(
        self, navigator: StaffNavigator, name: str, action: Action, *, ends_game: bool = False
    ) -> None:
        super().__init__(navigator, f"confirm.{name}")
        self._action = action
        self._ends_game = ends_game

    def actions(self, words: Words) -> list[Button]:
        return [Button("close", words("staff.cancel"), self.navigator.back, primary=True)]

    def draw(self, page: Page, room: Rect) -> None:
        flow = self.flow(page)
        if self._ends_game and self.navigator.has_paused_game:
            flow.gap().text(page.words("staff.ends_game"), colour=flow.surface.accent)
        agree = Button("confirm", page.words(f"staff.{self.name}.agree"), self._agree)
        sheet(flow.gap(32).buttons([agree], fill=True), room, 1000)

    def _agree(self) -> None:
        self.navigator.back()
        self._action()
