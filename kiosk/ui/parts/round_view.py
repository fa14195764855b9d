"""A round as it looks at one moment of a draw."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from kiosk.game.round import Round
from kiosk.game.settlement import Settlement
from kiosk.game.variant import Look, Stakes, Variant
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.state import Phase
from kiosk.visit.table.timeline import Timeline, timeline_of

SUITS = ("hearts", "spades", "diamonds", "clubs")


@dataclass(frozen=True)
class Props:
    """The pictures of the things that a variant is played with."""

    variant: Variant

    @property
    def cards(self) -> bool:
        return self.variant.look is Look.CARDS

    @property
    def table(self) -> str:
        return "objects/kitchen" if self.cards else "objects/baize"

    @property
    def wall(self) -> str:
        return "salon/kitchen-wall" if self.cards else "salon/wall"

    @property
    def table_top(self) -> str:
        return "salon/kitchen-table" if self.cards else "salon/table"

    @property
    def piece(self) -> str:
        """One of a stack."""
        return f"{self.money}-side"

    @property
    def bag(self) -> str:
        return "objects/washcloth" if self.cards else "objects/bag"

    @property
    def money(self) -> str:
        return "objects/coin" if self.cards else "objects/jeton"

    @property
    def stake(self) -> str:
        """A lifted stake is real money. A standing one is a jeton too, but unlike those in a purse."""
        return self.money if self.variant.stakes is Stakes.LIFTED else "objects/stake-jeton"

    def face(self, seat: int, tableau: int) -> str:
        return f"cards/{SUITS[seat % len(SUITS)]}-{tableau}" if self.cards else f"tableaus/{tableau}"


@dataclass(frozen=True)
class RoundView:
    position: Round
    narrator: Narrator
    seat: int = 0
    phase: Phase = Phase.SETTLED
    drawn_at: float = 0
    timeline: Timeline | None = None  # if it is not simply that of the latest ball
    is_ending: bool = False  # the round is over, and `drawn_at` is when its winners began to cheer

    @cached_property
    def beats(self) -> Timeline | None:
        if self.timeline or not self.position.settlements:
            return self.timeline
        return timeline_of(self.position.settlements[-1], range(self.narrator.visitors))

    def elapsed(self, now: float) -> float:
        """How far the beats have got. Once the ball is settled or skipped, they are all past."""
        return inf if self.phase is Phase.SETTLED else now - self.drawn_at

    @property
    def visitor(self) -> int:
        """Whom the caption is about: the seat in view, unless that is a character's."""
        return self.seat if self.seat < self.narrator.visitors else 0

    @property
    def props(self) -> Props:
        return Props(self.position.variant)

    @cached_property
    def shown(self) -> Round:
        """Purses and stakes change only when the jetons have arrived."""
        if self.phase is Phase.SETTLED:
            return self.position
        return self.position.rewound(len(self.position.settlements) - 1)

    @property
    def resting(self) -> "RoundView":
        """What the boards and seats show: while the hand is in the bag, still the ball before."""
        return RoundView(self.shown, self.narrator, self.seat) if self.phase is Phase.DRAWING else self

    @property
    def latest(self) -> Settlement | None:
        """The latest ball's settlement, once the ball is out of the bag."""
        settlements = self.position.settlements
        return settlements[-1] if settlements and self.phase is not Phase.DRAWING else None

    @property
    def lit(self) -> int | None:
        return self.latest.ball if self.latest else None

    @property
    def spent(self) -> tuple[int, ...]:
        return self.position.balls[:-1]
