"""Everything that the screens draw, as one immutable value."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kiosk.game.comparison import Comparison
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.party import Party
from kiosk.visit.table.timeline import ROLL, SHAKE, Timeline
from kiosk.visit.zoom import Zoom

TEXT_SIZES = (100, 150, 200)

Marks = tuple[tuple[int, int], ...]  # a tableau for each of some seats


class Screen(StrEnum):
    """The names are those of `/status`."""

    ATTRACT = auto()
    HOME = auto()
    HOWTO = auto()
    HISTORY = auto()
    GALLERY = auto()
    DESK = auto()
    SETUP = auto()
    TABLE = auto()
    RESULT = auto()
    COMPARE = auto()
    TAKEHOME = auto()
    CLASS = auto()
    STAFF = auto()
    CLOSED = auto()


class Overlay(StrEnum):
    """Something open over a screen. Closing it leaves the screen as it was."""

    CHOICES = auto()
    PAYMENTS = auto()
    RUIN = auto()
    LEAVE = auto()
    TABLEAU = auto()
    SOURCES = auto()
    CREDITS = auto()
    LANGUAGES = auto()
    COMFORT = auto()
    ZOOM = auto()


class Phase(StrEnum):
    """How much of the latest ball has been shown. The round itself is settled at once."""

    DRAWING = auto()
    PAYING = auto()
    SETTLED = auto()


SECONDS = {Phase.DRAWING: SHAKE + ROLL, Phase.PAYING: 8.5}  # at most: the ball's programme says how long


def phase_after(seconds: float, timeline: Timeline | None = None) -> Phase:
    """The phase that a ball is in, this long after it was drawn."""
    if seconds >= (timeline.seconds if timeline else sum(SECONDS.values())):
        return Phase.SETTLED
    has_ball = timeline is None or timeline.settlement.ball
    return Phase.DRAWING if has_ball and seconds < SECONDS[Phase.DRAWING] else Phase.PAYING


class Tool(StrEnum):
    """What a touch on the board does during setup."""

    SWAP = auto()
    STAKE = auto()


@dataclass(frozen=True)
class Comfort:
    """A visitor's own settings for sight, reach and hearing."""

    text_size: int = 100
    contrast: bool = False
    still: bool = False
    low_reach: bool = False
    speech: bool = False
    speech_volume: int = 70


@dataclass(frozen=True)
class Desk:
    """The switches of the archivist's desk."""

    new_points: bool = False
    neighbours: bool = False
    players: int = 6


@dataclass(frozen=True)
class Hint:
    """A passing remark: a text key, the ball it is about, and when it goes."""

    key: str
    ball: int
    until: float


@dataclass(frozen=True)
class State:
    language: str
    screen: Screen = Screen.ATTRACT
    overlays: tuple[Overlay, ...] = ()
    comfort: Comfort = Comfort()
    hint: Hint | None = None
    countdown: int | None = None  # seconds left of "Still there?"
    step: int = 0  # the chapter of the history, or the picture of the how-to
    tableau: int = 1  # the one that is open large
    desk: Desk = Desk()

    party: Party | None = None
    seat: int = 0  # whose board is shown large
    tool: Tool = Tool.SWAP
    held: int | None = None  # the first tableau of a tap-tap swap
    phase: Phase = Phase.SETTLED
    drawn_at: float = 0.0
    ruin_told: bool = False
    comparison: Comparison | None = None
    lesson: Lesson | None = None  # while the party is a class

    chapter_page: int = 0  # the page of the chapter `step`
    zoom: Zoom | None = None  # while a picture is open for zooming
    is_arranging: bool = False  # a tool is in hand; until then, a tap picks a lucky picture
    friends_hold: Marks = ()  # as `held`, on the boards of other seats than `seat`
    lucky: Marks = ()
    timeline: Timeline | None = None  # the beats of what was last shown, from `drawn_at` on

    @property
    def overlay(self) -> Overlay | None:
        return self.overlays[-1] if self.overlays else None

    @property
    def seated(self) -> Party:
        """The party, on the screens that always have one."""
        assert self.party is not None
        return self.party

    def held_by(self, seat: int) -> int | None:
        return self.held if seat == self.seat else dict(self.friends_hold).get(seat)

    @property
    def has_visitor(self) -> bool:
        return self.screen not in (Screen.ATTRACT, Screen.STAFF, Screen.CLOSED)

    @property
    def in_round(self) -> bool:
        """A round has started and is not over, whatever is open over it."""
        is_at_table = self.lesson.is_live if self.lesson else self.screen in (Screen.TABLE, Screen.COMPARE)
        return is_at_table and not self.seated.round.is_over

    @property
    def in_evening(self) -> bool:
        """The visitors chose to play on, and their score sheet is not finished."""
        if self.party is None:
            return False
        earlier_rounds = len(self.party.evening.sheet) - self.party.round.is_over
        return earlier_rounds > 0 and not self.party.evening.is_over

    @property
    def has_game_to_lose(self) -> bool:
        in_lesson = self.lesson is not None and self.lesson.part not in (
            LessonPart.TEAMS,
            LessonPart.THOUSAND,
        )
        return self.in_round or self.in_evening or in_lesson

    @property
    def ruin_untold(self) -> bool:
        return self.in_round and self.seated.all_ruined and not self.ruin_told
