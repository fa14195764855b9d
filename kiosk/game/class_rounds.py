"""A thousand rounds, for a class to set its own beside. Screen and paper show the same ones."""

from functools import lru_cache
from random import Random

from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.game.variant import TABLEAUS, Variant

ROUNDS = 1000
EARLY_BALLS = 2
CLASS_SEATS = 6


def out_early(position: Round) -> int:
    """How many players were bankrupt after the first `EARLY_BALLS` balls."""
    return position.rewound(EARLY_BALLS).jetons.count(0)


@lru_cache(maxsize=8)
def early_ruins(rules: Variant, players: int) -> tuple[int, ...]:
    """In how many of the rounds nobody was out early, one player, two, and so on. Somebody is always left."""
    random, rounds = Random(0), [0] * players
    for _ in range(ROUNDS):
        position = Round(rules, deal(rules, players, random))
        rounds[out_early(position.play(random.sample(TABLEAUS, EARLY_BALLS)))] += 1
    return tuple(rounds)
