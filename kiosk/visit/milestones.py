"""Tracks how far one visit gets. It is kept in memory only, and ends as a few of the day's counts."""

from kiosk.game.round import Round
from kiosk.stats.figures import Milestone
from kiosk.visit.table.state import Stage, TableState


class Milestones:
    def __init__(self) -> None:
        self.reached: set[Milestone] = set()
        self._first: Round | None = None

    def follow(self, table: TableState) -> None:
        """The visitor has a seat in this round, which has had a ball. Its replay is no second round."""
        position = table.seated.counted
        self._first = self._first or position
        self.reached.add(Milestone.FIRST_BALL)
        if table.stage is Stage.RESULT or (table.lesson and position.is_over):
            self.reached.add(Milestone.RESULT)
        if position.dealt != self._first.dealt:
            self.reached.add(Milestone.SECOND_ROUND)
