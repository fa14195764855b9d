"""Where a class is in its lesson. Its round is the state's party, with a team in each visitor's seat."""

from dataclasses import dataclass
from enum import StrEnum, auto

FEWEST_TEAMS = 2


class LessonPart(StrEnum):
    """In their order. The names are stored in round.json."""

    TEAMS = auto()
    COURT = auto()  # this and the next two are the minute of history
    ARCHIVE = auto()
    RULES = auto()
    BOARDS = auto()
    GUESS = auto()
    PLAY = auto()
    ANSWER = auto()  # breaks into the round, once it is known how many went out early
    PLAY_ON = auto()
    WINNER = auto()
    REPLAY = auto()
    OUTCOME = auto()
    THOUSAND = auto()
    CHANCE = auto()


PARTS = tuple(LessonPart)


@dataclass(frozen=True)
class Lesson:
    """`guesses` has one for each team, or None. `turn` is the team that lays its board or guesses now."""

    guesses: tuple[int | None, ...]
    part: LessonPart = LessonPart.TEAMS
    turn: int = 0

    @property
    def has_begun(self) -> bool:
        """Until then, whoever has opened it may be a passer-by."""
        return self.part is not LessonPart.TEAMS

    @property
    def boards_laid(self) -> int:
        """How many teams have had their turn at that."""
        if self.part is LessonPart.BOARDS:
            return self.turn
        return len(self.guesses) if PARTS.index(self.part) > PARTS.index(LessonPart.BOARDS) else 0

    @property
    def is_live(self) -> bool:
        """The class is at its own round, and not before or after it."""
        return self.part in (LessonPart.PLAY, LessonPart.ANSWER, LessonPart.PLAY_ON)

    def nearest(self, out: int) -> tuple[int, ...]:
        """The teams whose guess came closest."""
        misses = {team: abs(guess - out) for team, guess in enumerate(self.guesses) if guess is not None}
        return tuple(team for team, miss in misses.items() if miss == min(misses.values()))
