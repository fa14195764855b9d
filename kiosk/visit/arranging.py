"""The verbs of setting a board and choosing the table."""

from dataclasses import replace

from kiosk.game.board import Board, shuffled
from kiosk.game.variant import CAPITAL, Variant
from kiosk.visit.play import Play
from kiosk.visit.state import Marks, Overlay, Tool
from kiosk.visit.table.party import MAX_VISITORS
from kiosk.visit.visit import Visit


class Arranging:
    def __init__(self, visit: Visit, play: Play) -> None:
        self._visit = visit
        self._play = play

    @property
    def board(self) -> Board:
        return self._visit.state.seated.round.dealt[self._visit.state.seat]

    def take(self, tool: Tool) -> None:
        self._visit.update(tool=tool, is_arranging=True, held=None, friends_hold=())

    def put_tool_down(self) -> None:
        self._visit.update(tool=Tool.SWAP, is_arranging=False, held=None, friends_hold=())

    # Friends arrange their boards at the same time, so each verb takes a seat: by default, the one in view.

    def favour(self, tableau: int, seat: int | None = None) -> None:
        """The lucky picture moves to a best place, unless it has one. Stakes stay on their places."""
        seat, board = self._at(seat)
        variant = self._visit.state.seated.variant

        def worth(other: int) -> tuple[int, int]:
            return board.claim(other, variant), variant.points[board.place_of(other)]

        best = max((tableau, *(board.tableaus[place] for place in variant.best_places)), key=worth)
        self._lay(seat, board.swapped(tableau, best))
        self._visit.update(lucky=_marked(self._visit.state.lucky, seat, tableau))

    def tap(self, tableau: int, seat: int | None = None) -> None:
        state, (seat, board) = self._visit.state, self._at(seat)
        if state.tool is Tool.SWAP:
            if (held := state.held_by(seat)) is None:
                self._hold(seat, tableau)
            else:
                self.drag(held, tableau, seat)
        elif tableau in board.stakes or len(board.stakes) < CAPITAL:
            self._lay(seat, board.toggled(tableau))
        else:
            self._visit.hint("hint.no_jetons")

    def drag(self, origin: int, target: int, seat: int | None = None) -> None:
        seat, board = self._at(seat)
        if self._visit.state.tool is Tool.SWAP:
            self._lay(seat, board.swapped(origin, target))
        elif origin in board.stakes and target not in board.stakes:
            self._lay(seat, board.toggled(origin).toggled(target))

    def shuffle(self, seat: int | None = None) -> None:
        seat, board = self._at(seat)
        self._lay(seat, board.rearranged(shuffled(self._visit.random)))

    def _at(self, seat: int | None) -> tuple[int, Board]:
        state = self._visit.state
        seat = state.seat if seat is None else seat
        return seat, state.seated.round.dealt[seat]

    def _hold(self, seat: int, tableau: int | None) -> None:
        state = self._visit.state
        if seat == state.seat:
            self._visit.update(held=tableau)
        else:
            self._visit.update(friends_hold=_marked(state.friends_hold, seat, tableau))

    def _lay(self, seat: int, board: Board) -> None:
        self._hold(seat, None)
        self._visit.update(party=self._visit.state.seated.with_board(seat, board), hint=None)

    @property
    def has_room(self) -> bool:
        party = self._visit.state.seated
        return party.visitors < min(MAX_VISITORS, party.players)

    def invite(self) -> None:
        """A friend takes the next character's place, with its board and, in an evening, its scores."""
        if self.has_room:
            self.choose_visitors(self._visit.state.seated.visitors + 1)

    def choose_table(self, variant: Variant, players: int) -> None:
        party = self._visit.state.seated
        if (variant, players) != (party.variant, party.players):
            self._play.deal(variant, players)
            if variant == party.variant:  # only the size has changed: visitors keep the boards they set
                for seat in range(self._visit.state.seated.visitors):
                    self._visit.update(
                        party=self._visit.state.seated.with_board(seat, party.round.dealt[seat])
                    )
            self._visit.open(Overlay.CHOICES)

    def choose_visitors(self, visitors: int) -> None:
        self._visit.update(
            party=replace(self._visit.state.seated, visitors=visitors), seat=0, held=None, friends_hold=()
        )


def _marked(marks: Marks, seat: int, tableau: int | None) -> Marks:
    others = tuple(mark for mark in marks if mark[0] != seat)
    return (*others, (seat, tableau)) if tableau else others
