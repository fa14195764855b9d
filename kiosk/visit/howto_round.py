"""The example round of "How to play": one ball, which is no part of anybody's round."""

from functools import lru_cache
from random import Random

from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.game.variant import Variant

SEATS = 4
DEALS = 30


@lru_cache(maxsize=2)
def example(variant: Variant) -> Round:
    """The most telling of a few deals: the visitor collects, nobody is ruined, and the claims differ."""

    def merit(position: Round) -> tuple[bool, bool, int, int]:
        step = position.settlements[0]
        return step.gain(0) > 0, not step.ruined, len(set(step.claims)), -len(step.payments)

    random = Random(0)
    ready = (Round(variant, deal(variant, SEATS, random)) for _ in range(DEALS))
    return max((each.draw(each.dealt[0].tableaus[variant.best_places[0]]) for each in ready), key=merit)
