"""The verbs of setting a board and choosing the table."""

from dataclasses import replace

from kiosk.game.board import Board, shuffled
from kiosk.game.variant import CAPITAL, Variant
from kiosk.visit.play import Play
from kiosk.visit.state import Overlay, Tool
from kiosk.visit.visit import Visit


class Setup:
    def __init__(self, visit: Visit, play: Play) -> None:
        self._visit = visit
        self._play = play

    @property
    def board(self) -> Board:
        return self._visit.state.seated.round.dealt[self._visit.state.seat]

    @property
    def is_last_turn(self) -> bool:
        return self._visit.state.seat + 1 >= self._visit.state.seated.visitors

    def take(self, tool: Tool) -> None:
        self._visit.update(tool=tool, held=None)

    def tap(self, tableau: int) -> None:
        state = self._visit.state
        if state.tool is Tool.SWAP:
            if state.held is None:
                self._visit.update(held=tableau)
            else:
                self.drag(state.held, tableau)
        elif tableau in self.board.stakes or len(self.board.stakes) < CAPITAL:
            self._lay(self.board.toggled(tableau))
        else:
            self._visit.hint("hint.no_jetons")

    def drag(self, origin: int, target: int) -> None:
        if self._visit.state.tool is Tool.SWAP:
            self._lay(self.board.swapped(origin, target))
        elif origin in self.board.stakes and target not in self.board.stakes:
            self._lay(self.board.toggled(origin).toggled(target))

    def shuffle(self) -> None:
        self._lay(self.board.rearranged(shuffled(self._visit.random)))

    def _lay(self, board: Board) -> None:
        state = self._visit.state
        self._visit.update(party=state.seated.with_board(state.seat, board), held=None, hint=None)

    def done(self) -> None:
        """On to the next visitor's board, or to the table."""
        if self.is_last_turn:
            self._play.start()
        else:
            self._visit.update(seat=self._visit.state.seat + 1, held=None, tool=Tool.SWAP)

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
        self._visit.update(party=replace(self._visit.state.seated, visitors=visitors), seat=0, held=None)
