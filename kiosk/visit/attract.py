"""The round that plays itself while nobody is there."""

from dataclasses import dataclass
from random import Random

from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.game.variant import Variant
from kiosk.visit.offer import Offer
from kiosk.visit.table.timeline import Phase, phase_after, timeline_of

BEAT_SECONDS = 9  # one ball, and one language
SEATS = 6


@dataclass(frozen=True)
class AttractFrame:
    """`beat` counts the balls shown and `deal` the rounds; the screen shifts with both."""

    position: Round
    phase: Phase
    drawn_at: float
    language: str
    beat: int
    deal: int


class AttractRound:
    """Has its own randomness, so that `--seed` gives visitors the same game however long they waited."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._position: Round | None = None
        self._drawn_at = 0.0
        self._beat = self._deal = -1

    def restart(self) -> None:
        self._position, self._beat = None, -1

    def at(self, now: float, offer: Offer) -> AttractFrame:
        if self._position is None or now - self._drawn_at >= BEAT_SECONDS:
            position = self._position
            if position is None or position.is_over:
                position = self._dealt(offer.variant)
            self._position = position.draw(self._random.choice(position.bag))
            self._drawn_at = now
            self._beat += 1
        languages = offer.languages
        language = languages[(languages.index(offer.language) + self._beat) % len(languages)]
        phase = phase_after(now - self._drawn_at, timeline_of(self._position.settlements[-1]))
        return AttractFrame(self._position, phase, self._drawn_at, language, self._beat, self._deal)

    def _dealt(self, variant: Variant) -> Round:
        self._deal += 1
        return Round(variant, deal(variant, variant.nearest_size(SEATS), self._random))
