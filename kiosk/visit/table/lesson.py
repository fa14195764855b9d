"""Where a class is in its lesson. Its round is the state's party, with a team in each visitor's seat."""

from dataclasses import dataclass
from enum import StrEnum, auto

FEWEST_TEAMS = 2


class LessonPart(StrEnum):
    TEAMS = auto()
    GUESS = auto()
    PLAY = auto()
    ANSWER = auto()  # breaks into the round, once it is known how many went out early
    PLAY_ON = auto()
    REPLAY = auto()
    OUTCOME = auto()
    THOUSAND = auto()


@dataclass(frozen=True)
class Lesson:
    """`guesses` has one for each team, or None. `turn` is the team that guesses now."""

    guesses: tuple[int | None, ...]
    part: LessonPart = LessonPart.TEAMS
    turn: int = 0

    @property
    def is_live(self) -> bool:
        """The class is at its own round, and not before or after it."""
        return self.part in (LessonPart.PLAY, LessonPart.ANSWER, LessonPart.PLAY_ON)

    def nearest(self, out: int) -> tuple[int, ...]:
        """The teams whose guess came closest."""
        misses = {team: abs(guess - out) for team, guess in enumerate(self.guesses) if guess is not None}
        return tuple(team for team, miss in misses.items() if miss == min(misses.values()))
