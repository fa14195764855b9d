"""How many players go bankrupt, counted over many rounds."""

from dataclasses import dataclass
from random import Random

from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, RuleError, Variant


@dataclass(frozen=True)
class Bankruptcies:
    """After each of the six balls: the share of seats that are out, and of rounds with anyone out."""

    seats_out: tuple[float, ...]
    anyone_out: tuple[float, ...]


def simulate(variant: Variant, players: int, rounds: int, random: Random) -> Bankruptcies:
    """Play `rounds` rounds on freshly dealt boards."""
    if rounds < 1:
        raise RuleError("A simulation needs at least one round.")
    seats, anyone = [0] * DRAWS, [0] * DRAWS
    for _ in range(rounds):
        played = Round(variant, deal(variant, players, random)).play_out(random)
        for ball in range(DRAWS):
            out = played.settlements[min(ball, len(played.settlements) - 1)].after.count(0)
            seats[ball] += out
            if out:
                anyone[ball] += 1
    return Bankruptcies(
        tuple(count / (rounds * players) for count in seats), tuple(count / rounds for count in anyone)
    )
