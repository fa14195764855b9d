"""One place at the kiosk: its visitor's screen, language and comfort, from the first touch to the last."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, Any

from kiosk.content import Words
from kiosk.content.model import SECTIONS
from kiosk.visit.activity import BANKER_SECONDS, OliveDraw
from kiosk.visit.arranging import Arranging
from kiosk.visit.idle_timeout import countdown
from kiosk.visit.milestones import Milestones
from kiosk.visit.state import Hint, Overlay, PlaceState, Screen, Tool
from kiosk.visit.zoom import WHOLE, Zoom, ZoomTarget

if TYPE_CHECKING:
    from kiosk.visit.visit import Visit

HINT_SECONDS = 4
READING_SECONDS = 3  # a chapter that is open this long counts as read


class Place:
    """The upright screen is one, from which all the people at the table play. A flat table has six."""

    def __init__(self, visit: "Visit") -> None:
        self.visit = visit
        self.arranging = Arranging(self)
        self.milestones = Milestones()  # a new one for each visitor
        self.last_activity = self._began = self._page_opened = visit.clock()
        self.last_arranged = -inf
        self._is_false_visit = False  # all its activity came from a faulty box or glass
        self._state = PlaceState(visit.offer.language)
        self._chapters_read: set[int] = set()

    @property
    def state(self) -> PlaceState:
        """Under the staff panel the visitor's own state waits unseen."""
        blocking = self.visit.blocking_screen
        return PlaceState(self._state.language, blocking) if blocking else self._state

    @property
    def words(self) -> Words:
        return self.visit.offer.content.languages[self._state.language]

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that people here play in the present round."""
        party = self.visit.table.state.party
        return party.playing if party else ()

    @property
    def plays(self) -> bool:
        return bool(self.seats)

    def update(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)

    def check_language(self) -> None:
        """After the offer has changed. A visitor keeps their choice if it is still there."""
        if not (self._state.has_visitor and self._state.language in self.visit.offer.languages):
            self.update(language=self.visit.offer.language)

    # Coming and going

    def wake(self) -> None:
        """The first touch or key."""
        self.begin(PlaceState(self.visit.offer.language, Screen.HOME))

    def begin(self, state: PlaceState) -> None:
        self.last_activity = self._began = self.visit.clock()
        self.last_arranged, self._is_false_visit = -inf, False
        self.milestones, self._chapters_read, self._state = Milestones(), set(), state

    def end(self) -> None:
        """Count the visit, and forget the visitor's choices and seat."""
        was_false = self._is_false_visit and self._state.has_visitor
        self._forget_visitor()
        self._give_up_seats()
        self.visit.count_group(self._began, is_real=not self._is_false_visit)
        if was_false and not self.visit.has_visitor:
            self.visit.table.recent_counts.take_back(self._began)

    def _forget_visitor(self) -> None:
        if self._state.has_visitor and not self._is_false_visit:
            seconds = self.last_activity - self._began
            counts = self.visit.statistics.visit(seconds, self._state.language, self.milestones.reached)
            self.visit.table.recent_counts.add(self._began, counts)
        self._state = PlaceState(self.visit.offer.language)

    def _give_up_seats(self) -> None:
        self.visit.table.seat(())

    def start_afresh(self) -> None:
        """Someone new takes over a place that was left in mid-visit."""
        self.end()
        self.wake()

    def note_activity(self) -> None:
        self.last_activity, self._is_false_visit = self.visit.clock(), False
        if self._state.countdown is not None:
            self.update(countdown=None)

    def disregard_activity(self, since: float) -> None:
        """No person has done anything from `since` on. A visit that began that late is not counted."""
        self._is_false_visit |= self._state.has_visitor and since <= self._began

    def note_listening(self) -> None:
        """Speech is speaking to someone."""
        self.note_activity()

    def add_paused_time(self, seconds: float) -> None:
        """The staff had the kiosk for this long, which is no part of the visit."""
        self._began += seconds
        self.note_activity()

    # Following the table

    def follow_table(self) -> None:
        """The game has moved on: close whatever is open, and show it."""
        self.go(self.visit.table.state.screen)

    def prepare_for_round(self) -> None:
        self.update(seat=0, tool=Tool.SWAP, is_arranging=False, held=())

    def look_at(self, seat: int) -> None:
        self.update(seat=seat, asked=None)

    def add_to_album(self, tableaus: Iterable[int]) -> None:
        self.update(album=self._state.album.union(tableaus))

    def ask_forecast(self, seat: int, tableau: int) -> None:
        self.update(asked=(seat, tableau))

    def show_sums(self, *, is_on: bool) -> None:
        self.update(sums=is_on)

    # Moving about

    def offers(self, screen: Screen) -> bool:
        return screen not in SECTIONS or screen in self.visit.offer.content.sections

    def go(self, screen: Screen, step: int = 0, chapter_page: int = 0) -> None:
        """Nothing leads to a section that the curator has left out."""
        if not self.offers(screen):
            return
        if (screen, step) != (self._state.screen, self._state.step):
            self._page_opened = self.visit.clock()
        self.update(screen=screen, step=step, chapter_page=chapter_page, olive_draw=OliveDraw())
        self.update(overlays=(), zoom=None, held=(), asked=None, hint=None)

    def open(self, overlay: Overlay) -> None:
        self.update(overlays=(*(other for other in self._state.overlays if other is not overlay), overlay))

    def close(self) -> None:
        self.update(overlays=self._state.overlays[:-1])

    def open_tableau(self, tableau: int) -> None:
        self.update(tableau=tableau, tableau_opened_at=self.visit.clock())
        self.open(Overlay.TABLEAU)

    def stake_at_court(self, number: int) -> None:
        self.update(olive_draw=OliveDraw(stake=number))

    def advance_olive_draw(self) -> None:
        self.update(olive_draw=self._state.olive_draw.advanced(self.visit.random, self.visit.clock()))

    def zoom_into(self, picture: str, target: ZoomTarget = WHOLE, hotspot: str = "") -> None:
        """Open a picture for zooming, and glide from the whole of it to `target`."""
        self.visit.table.recent_counts.add(self.visit.clock(), self.visit.statistics.picture_zoomed(picture))
        self.update(zoom=Zoom(picture))
        self.open(Overlay.ZOOM)
        self.move_zoom(target, hotspot)

    def move_zoom(self, target: ZoomTarget, hotspot: str = "", *, glide: bool = True) -> None:
        if zoom := self._state.zoom:
            now = self.visit.clock()
            start = zoom.at(now) if glide and not self._state.comfort.still else target
            self.update(zoom=Zoom(zoom.picture, target, hotspot, start, now))

    def home(self) -> None:
        """Go home, but ask first if that would lose a round or an evening."""
        if self.visit.table.state.has_game_to_lose:
            self.open(Overlay.LEAVE)
        else:
            self.leave_table()

    def leave_table(self, screen: Screen = Screen.HOME) -> None:
        self._give_up_seats()
        self.go(screen if self.offers(screen) else Screen.HOME)

    def choose_language(self, language: str) -> None:
        self.update(language=language)
        if self._state.overlay is Overlay.LANGUAGES:
            self.close()

    def adjust(self, **comfort: Any) -> None:
        self.update(comfort=replace(self._state.comfort, **comfort))

    def set_desk(self, **switches: Any) -> None:
        self.update(desk=replace(self._state.desk, **switches))

    def hint(self, key: str, ball: int = 0) -> None:
        self.update(hint=Hint(key, ball, self.visit.clock() + HINT_SECONDS))

    # Time

    def _idle_seconds(self, now: float) -> float:
        return now - self.last_activity

    def tick(self) -> None:
        visit, now, state = self.visit, self.visit.clock(), self.state
        if not state.has_visitor:
            return
        if state.hint and now >= state.hint.until:
            self.update(hint=None)
        self.arranging.tick()
        olive = state.olive_draw
        if not olive.is_told and (state.comfort.still or now >= olive.since + BANKER_SECONDS):
            self.update(olive_draw=replace(olive, is_told=True))
        is_reading = state.screen is Screen.HISTORY and now - self._page_opened >= READING_SECONDS
        if is_reading and state.step not in self._chapters_read:
            self._chapters_read.add(state.step)
            counts = visit.statistics.chapter_read(
                visit.offer.content.chapters[state.step].id, state.language
            )
            visit.table.recent_counts.add(self._page_opened, counts)
        lesson = visit.table.state.lesson
        is_class = lesson is not None and lesson.has_begun
        left = countdown(self._idle_seconds(now), visit.offer.settings.idle, is_class=is_class)
        if left is not None and left <= 0:
            self.end()
        elif left != state.countdown:
            self.update(countdown=left)
