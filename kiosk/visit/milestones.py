"""How far one visit gets. It is kept in memory only, and ends as a few of the day's counts."""

from kiosk.game.round import Round
from kiosk.stats.figures import Milestone
from kiosk.stats.recorder import Statistics
from kiosk.visit.state import Screen, State


class Milestones:
    def __init__(self) -> None:
        self._reached: set[Milestone] = set()
        self._first: Round | None = None
        self._people = self._teams = 0

    def reach(self, milestone: Milestone) -> None:
        self._reached.add(milestone)

    def follow(self, state: State) -> None:
        if state.party and state.lesson:
            self.see(state.party.counted, result=state.party.counted.is_over)
            self._teams = state.party.visitors if state.party.counted.is_over else self._teams
        elif state.party and state.party.round.balls:
            self.see(state.party.round, result=state.screen is Screen.RESULT)
            self._people = max(self._people, state.party.visitors)

    def see(self, position: Round, *, result: bool = False) -> None:
        """The visitor has a seat in this round. The same boards under other rules are no second round."""
        if position.balls:
            self._first = self._first or position
            self.reach(Milestone.FIRST_BALL)
            if result:
                self.reach(Milestone.RESULT)
            if position.dealt != self._first.dealt:
                self.reach(Milestone.SECOND_ROUND)

    def count(self, statistics: Statistics, seconds: float, language: str) -> None:
        statistics.visit(seconds, language, self._reached)
        if self._people:
            statistics.group(self._people)
        if self._teams:
            statistics.class_held(self._teams)
