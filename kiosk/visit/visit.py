"""A visit from the first touch to the last: moving between screens, and noticing that the visitor left."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from kiosk.content import Words
from kiosk.content.model import SECTIONS
from kiosk.stats.recorder import Statistics
from kiosk.visit.milestones import Milestones
from kiosk.visit.offer import Offer
from kiosk.visit.state import Hint, Overlay, Screen, State
from kiosk.visit.table.lesson import CLASS_IDLE
from kiosk.visit.zoom import WHOLE, Zoom, ZoomTarget

WARNING_SECONDS = 20
HINT_SECONDS = 4
READING_SECONDS = 3  # a chapter that is open this long counts as read


class Visit:
    """Holds the state. `Play`, `Arranging` and `BoxInput` add the verbs of the game."""

    def __init__(
        self, offer: Offer, statistics: Statistics, clock: Callable[[], float], random: Random
    ) -> None:
        self.offer = offer
        self.statistics = statistics
        self.clock = clock
        self.random = random
        self.state = State(offer.language)
        self.milestones = Milestones()
        self.box_only_draws = False  # kept by `BoxOnlyRule`
        self._began = self._last_activity = self._page_opened = self._staff_came = clock()
        self._read: set[int] = set()
        self._under_staff = self.state

    @property
    def words(self) -> Words:
        return self.offer.content.languages[self.state.language]

    @property
    def last_activity(self) -> float:
        return self._last_activity

    @property
    def is_setting_up(self) -> bool:
        """A round is dealt but not started. The how-to can be opened from there."""
        return self.state.party is not None and self.state.screen in (Screen.SETUP, Screen.HOWTO)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that people play in this round."""
        return tuple(range(self.state.party.visitors if self.state.party else 0))

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        self.milestones.follow(self.state)

    def adopt(self, offer: Offer) -> None:
        """Take new content or settings. A round in progress keeps the rules it was dealt under."""
        self.offer = offer
        self.update(language=self._language_after(self.state))

    # Coming and going

    def wake(self, state: State | None = None) -> None:
        """A visit begins: at home, or where a restart interrupted it."""
        self._began = self._last_activity = self.clock()
        self._read.clear()
        self.state = state or State(self.offer.language, Screen.HOME)
        self.milestones = Milestones()
        self.milestones.follow(self.state)

    def note_activity(self) -> None:
        """Someone is there."""
        self._last_activity = self.clock()
        if self.state.countdown is not None:
            self.update(countdown=None)

    def listen(self) -> None:
        """Speech is speaking to someone."""
        self.note_activity()

    def end(self, screen: Screen = Screen.ATTRACT) -> None:
        """Forget the visitor's round and choices."""
        if self.state.has_visitor:
            self.milestones.count(self.statistics, self._last_activity - self._began, self.state.language)
        self.state = State(self.offer.language, screen)

    def enter_staff(self) -> None:
        """A round or evening waits under the panel; any other visit is over."""
        if self.state.party is None:
            self.end()
        self._staff_came = self.clock()
        self._under_staff = replace(self.state, countdown=None)
        self.state = State(self.state.language, Screen.STAFF, party=self.state.party)

    def leave_staff(self) -> None:
        """The visitors' game goes on, unless staff have imported content that lacks its rules."""
        self.state = replace(self._under_staff, language=self._language_after(self._under_staff))
        self._began += self.clock() - self._staff_came
        self.note_activity()
        if self.state.party and not self.offer.can_show(self.state.party.variant):
            self.end()

    def _language_after(self, state: State) -> str:
        keeps_choice = state.screen not in (Screen.ATTRACT, Screen.CLOSED)
        return (
            state.language if keeps_choice and state.language in self.offer.languages else self.offer.language
        )

    # Moving about

    def offers(self, screen: Screen) -> bool:
        return screen not in SECTIONS or screen in self.offer.content.sections

    def go(self, screen: Screen, step: int = 0, chapter_page: int = 0) -> None:
        """Nothing leads to a section that the curator has left out."""
        if not self.offers(screen):
            return
        if (screen, step) != (self.state.screen, self.state.step):
            self._page_opened = self.clock()
        self.update(
            screen=screen, overlays=(), step=step, chapter_page=chapter_page, zoom=None, held=None, hint=None
        )

    def open(self, overlay: Overlay) -> None:
        self.update(overlays=(*(other for other in self.state.overlays if other is not overlay), overlay))

    def close(self) -> None:
        self.update(overlays=self.state.overlays[:-1])

    def open_tableau(self, tableau: int) -> None:
        self.update(tableau=tableau)
        self.open(Overlay.TABLEAU)

    def zoom_into(self, picture: str, target: ZoomTarget = WHOLE, hotspot: str = "") -> None:
        """Open a picture for zooming, and glide from the whole of it to `target`."""
        self.statistics.picture_zoomed(picture)
        self.update(zoom=Zoom(picture))
        self.open(Overlay.ZOOM)
        self.move_zoom(target, hotspot)

    def move_zoom(self, target: ZoomTarget, hotspot: str = "", *, glide: bool = True) -> None:
        if zoom := self.state.zoom:
            now = self.clock()
            start = zoom.at(now) if glide and not self.state.comfort.still else target
            self.update(zoom=Zoom(zoom.picture, target, hotspot, start, now))

    def home(self) -> None:
        """Go home, but ask first if that would lose a round or an evening."""
        if self.state.has_game_to_lose and self.state.overlay is not Overlay.LEAVE:
            self.open(Overlay.LEAVE)
        else:
            self.leave_table()

    def leave_table(self, screen: Screen = Screen.HOME) -> None:
        self.update(party=None, comparison=None, lesson=None)
        self.go(screen if self.offers(screen) else Screen.HOME)

    def choose_language(self, language: str) -> None:
        self.update(language=language)
        if self.state.overlay is Overlay.LANGUAGES:
            self.close()

    def adjust(self, **comfort: Any) -> None:
        self.update(comfort=replace(self.state.comfort, **comfort))

    def look_at(self, seat: int) -> None:
        self.update(seat=seat)

    def set_desk(self, **switches: Any) -> None:
        self.update(desk=replace(self.state.desk, **switches))

    def hint(self, key: str, ball: int = 0) -> None:
        self.update(hint=Hint(key, ball, self.clock() + HINT_SECONDS))

    # Time

    def tick(self) -> None:
        now, state = self.clock(), self.state
        if not state.has_visitor:
            return
        if state.hint and now >= state.hint.until:
            self.update(hint=None)
        reading = state.screen is Screen.HISTORY and now - self._page_opened >= READING_SECONDS
        if reading and state.step not in self._read:
            self._read.add(state.step)
            self.statistics.chapter_read(self.offer.content.chapters[state.step].id, state.language)
        idle = max(self.offer.settings.idle, CLASS_IDLE if state.lesson else 0)
        left = ceil(self._last_activity + idle + WARNING_SECONDS - now)
        if left <= 0:
            self.end()
        elif left <= WARNING_SECONDS and left != state.countdown:
            self.update(countdown=left)
