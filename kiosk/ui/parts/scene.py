"""A round as it looks at one moment of a draw."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.game.round import Round
from kiosk.game.settlement import Settlement
from kiosk.game.variant import Look, Stakes, Variant
from kiosk.visit.narration import Narrator
from kiosk.visit.state import Phase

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
    def bag(self) -> str:
        return "objects/washcloth" if self.cards else "objects/bag"

    @property
    def money(self) -> str:
        return "objects/coin" if self.cards else "objects/jeton"

    @property
    def stake(self) -> str:
        """A lifted stake is real money. A standing one is only a marker, and must not look like money."""
        return self.money if self.variant.stakes is Stakes.LIFTED else "objects/stake"

    def face(self, seat: int, tableau: int) -> str:
        return f"cards/{SUITS[seat % len(SUITS)]}-{tableau}" if self.cards else f"tableaus/{tableau}"


@dataclass(frozen=True)
class Scene:
    position: Round
    narrator: Narrator
    seat: int = 0
    phase: Phase = Phase.SETTLED
    drawn_at: float = 0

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
    def resting(self) -> "Scene":
        """What the boards and seats show: while the hand is in the bag, still the ball before."""
        return Scene(self.shown, self.narrator, self.seat) if self.phase is Phase.DRAWING else self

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
