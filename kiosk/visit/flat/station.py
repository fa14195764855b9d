"""One station: a visit with its own language, comfort and patience, which may hold a seat."""

from math import inf
from typing import TYPE_CHECKING, NamedTuple

from kiosk.game.board import Board, shuffled
from kiosk.game.variant import CAPITAL
from kiosk.visit.state import Screen, State, Tool
from kiosk.visit.visit import Visit

if TYPE_CHECKING:
    from kiosk.visit.flat.visit import SharedVisit

LISTENING_SECONDS = 120


class Presence(NamedTuple):
    """A station at one moment. Its screen is attract while it is free, and home while it shows the game."""

    state: State
    seat: int | None
    is_seated: bool
    waits: bool  # seated, but the character there was out already

    @property
    def plays(self) -> bool:
        return self.is_seated and not self.waits


class Guest(Visit):
    def __init__(self, table: "SharedVisit", station: int) -> None:
        super().__init__(table.offer, table.statistics, table.clock, table.random)
        self.station = station
        self.is_seated = self.waits = False
        self.arranged_at = self._listens_until = -inf
        self._table = table

    @property
    def seat(self) -> int | None:
        return self._table.seating.stations[self.station]

    @property
    def presence(self) -> Presence:
        return Presence(self.state, self.seat, self.is_seated, self.waits)

    @property
    def can_read(self) -> bool:
        return bool(self.offer.content.chapters) and self.offers(Screen.HISTORY)

    # Coming and going

    def wake(self, state: State | None = None) -> None:
        """A touch or key on a free station takes its seat, if it has one."""
        super().wake(state)
        self.sit()

    def sit(self) -> None:
        if self.seat is None:
            self.read()
            return
        if not self.state.has_visitor:
            super().wake()
        self.go(Screen.HOME)
        if not self.is_seated:
            self.is_seated = True
            self._table.welcome(self)

    def read(self) -> None:
        if not self.can_read:
            return
        if not self.state.has_visitor:
            super().wake()
        self.go(Screen.HISTORY)

    def home(self) -> None:
        """Back to the game; for someone who only read, the end of the visit."""
        if self.is_seated:
            self.go(Screen.HOME)
        else:
            self.end()

    def end(self, screen: Screen = Screen.ATTRACT) -> None:
        super().end()
        self.is_seated = self.waits = False
        self.arranged_at = -inf

    def note_activity(self) -> None:
        super().note_activity()
        self._listens_until = self.clock() + LISTENING_SECONDS

    def listen(self) -> None:
        """The others' draws keep speech going, so it vouches for a listener only so long."""
        if self.clock() < self._listens_until:
            super().note_activity()

    def start_afresh(self) -> None:
        """Someone new takes over a station that was left."""
        self.end()
        self.sit()

    def excuse(self, seconds: float) -> None:
        """The staff had the table for this long."""
        self._began += seconds
        self.note_activity()

    # Arranging

    @property
    def board(self) -> Board:
        return self._table.state.seated.round.dealt[self.seat or 0]

    def take(self, tool: Tool) -> None:
        self.update(tool=tool, held=None)

    def tap(self, tableau: int) -> None:
        if self.state.tool is Tool.SWAP:
            if self.state.held is None:
                self.arranged_at = self.clock()
                self.update(held=tableau)
            else:
                self.drag(self.state.held, tableau)
        elif tableau in self.board.stakes or len(self.board.stakes) < CAPITAL:
            self._lay(self.board.toggled(tableau))
        else:
            self.hint("hint.no_jetons")

    def drag(self, origin: int, target: int) -> None:
        if self.state.tool is Tool.SWAP:
            self._lay(self.board.swapped(origin, target))
        elif origin in self.board.stakes and target not in self.board.stakes:
            self._lay(self.board.toggled(origin).toggled(target))

    def shuffle(self) -> None:
        self._lay(self.board.rearranged(shuffled(self.random)))
        self.go(Screen.HOME)

    def _lay(self, board: Board) -> None:
        table = self._table
        if table.is_setting_up and self.seat is not None:
            table.update(party=table.state.seated.with_board(self.seat, board))
            self.arranged_at = self.clock()
        self.update(held=None, hint=None)
