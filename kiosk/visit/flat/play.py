"""The verbs of a shared round. Anyone may move it on; nobody can rush it past the others, or stop it."""

from math import inf

from kiosk.drawbox import Event
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Variant
from kiosk.visit.box.input import BoxInput
from kiosk.visit.flat.visit import SharedVisit
from kiosk.visit.play import READING_PAUSE, Play
from kiosk.visit.state import Phase, Screen
from kiosk.visit.table.timeline import timeline_of

BUSY_SECONDS = 3  # whoever has moved a tile this lately is still arranging
GRACE_SECONDS = 5  # and has this long, once, when another calls for the first ball
RESULT_SECONDS = 4  # that a result stays, whoever asks for another round
STILL_SECONDS = 2  # likewise a ball, when nobody wants it to move


class SharedPlay(Play):
    def __init__(self, table: SharedVisit) -> None:
        super().__init__(table)
        self._table = table
        self._called_for: tuple[str, float] | None = None  # the round whose first ball is due, and when
        self._held_until = -inf

    @property
    def is_called(self) -> bool:
        """The first ball has been asked for, and waits for those who were arranging."""
        table = self._table
        return table.is_setting_up and (self._called_for or ("",))[0] == table.state.seated.round_id

    @property
    def is_held(self) -> bool:
        """What is on the table must be seen by all first. Someone alone is never kept waiting."""
        table = self._table
        is_showing = table.state.phase is not Phase.SETTLED or table.clock() < self._held_until
        return self.is_called or (is_showing and len(table.seated) > 1)

    def deal(self, variant: Variant | None = None, players: int | None = None) -> None:
        """Staff choose the rules of a flat table, so that no visitor chooses them for five others."""
        self._table.deal()

    def another_round(self) -> None:
        table, party = self._table, self._table.state.party
        if table.state.in_round and len(table.seated) > 1:
            table.hint("flat.no_new")
        else:
            table.deal(party.evening if party and not party.evening.is_over else None)

    def start(self) -> None:
        super().start()
        for guest in self._table.seated:
            guest.update(held=None)

    def proceed(self, station: int | None = None) -> None:
        """The one obvious action: of a station, or of the bag."""
        table, state = self._table, self._table.state
        if state.party is None or self.is_held:
            return
        if state.phase is not Phase.SETTLED:
            self.skip()
        elif state.screen is Screen.RESULT:
            self.another_round()
        elif state.party.round.is_over:
            self._show_result()
        elif table.is_setting_up and self._others_arrange(station):
            self._called_for = state.party.round_id, table.clock() + GRACE_SECONDS
        else:
            self.draw()

    def _others_arrange(self, station: int | None) -> bool:
        seated, now = self._table.seated, self._table.clock()
        return len(seated) > 1 and any(
            now - guest.arranged_at < BUSY_SECONDS for guest in seated if guest.station != station
        )

    def draw(self, ball: int | None = None, *, by_box: bool = False) -> None:
        table = self._table
        if table.box_only_draws and not by_box:
            self._called_for = None
            table.hint("hint.box_only")
            return
        if table.is_setting_up:
            self.start()
        before, now = table.state.seated.round, table.clock()
        position = before.draw(ball or table.random.choice(before.bag))
        self._count(position, "box" if by_box else "touch")
        beats = timeline_of(position.settlements[-1], table.playing, is_last=len(position.balls) == DRAWS)
        table.update(timeline=beats, phase=Phase.DRAWING, drawn_at=now)
        self._held_until = now + STILL_SECONDS
        if all(guest.state.comfort.still for guest in table.seated):
            self.skip()

    def jump_to_result(self) -> None:
        """Only once no person is left in."""
        table = self._table
        if table.is_lost and not self.is_held:
            self._count(table.state.seated.round.play_out(table.random), "touch")
            self._show_result()

    def _count(self, position: Round, source: str) -> None:
        party = self._table.state.seated.advanced(position, source)
        self._table.update(party=party)
        if position.is_over:
            self._table.statistics.round_finished(party.round_id, party.source)

    def _show_result(self) -> None:
        now = self._table.clock()
        self._table.update(screen=Screen.RESULT, phase=Phase.SETTLED, timeline=None, drawn_at=now)
        self._held_until = now + RESULT_SECONDS

    def tick(self) -> None:
        table, state = self._table, self._table.state
        if state.phase is not Phase.SETTLED:
            super().tick()
        elif self._called_for and self.is_called and table.clock() >= self._called_for[1]:
            self.draw()
        elif state.screen is Screen.TABLE and state.seated.round.is_over:
            is_listening = table.keypad_guest.state.comfort.speech  # a listener is not hurried
            if table.clock() - self._settled_at >= READING_PAUSE * (4 if is_listening else 1):
                self._show_result()


class SharedBoxPlay(BoxInput):
    def receive(self, event: Event) -> None:
        """People who only read are in nobody's way: the box starts a round as it would from home."""
        if self._visit.state.screen is Screen.HISTORY:
            self._visit.wake()
        super().receive(event)
