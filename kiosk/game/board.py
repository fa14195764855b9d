"""One player's twelve tableaus and the stakes on them."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from kiosk.game.variant import CAPITAL, TABLEAUS, Look, RuleError, Variant


@dataclass(frozen=True)
class Board:
    """`tableaus` lie in reading order; `stakes` are tableau numbers."""

    tableaus: tuple[int, ...]
    stakes: frozenset[int]

    def __post_init__(self) -> None:
        if tuple(sorted(self.tableaus)) != TABLEAUS:
            raise RuleError("A board holds each of the tableaus 1 to 12 once.")
        if not self.stakes.issubset(TABLEAUS):
            raise RuleError("A stake lies on one of the tableaus 1 to 12.")
        if len(self.stakes) > CAPITAL:
            raise RuleError(f"A player has only {CAPITAL} jetons to stake.")

    @classmethod
    def staked(cls, tableaus: tuple[int, ...], variant: Variant) -> Self:
        """These tableaus with eight stakes on the best places."""
        return cls(tableaus, frozenset(tableaus[place] for place in variant.best_places[:CAPITAL]))

    def place_of(self, tableau: int) -> int:
        return self.tableaus.index(tableau)

    def claim(self, ball: int, variant: Variant) -> int:
        """What each opponent owes this board's owner when `ball` is drawn."""
        return variant.points[self.place_of(ball)] if ball in self.stakes else 0

    def rearranged(self, tableaus: tuple[int, ...]) -> Self:
        """Other tableaus under the same stakes: a stake stays on its place."""
        stakes = frozenset(tableaus[self.place_of(tableau)] for tableau in self.stakes)
        return replace(self, tableaus=tableaus, stakes=stakes)

    def swapped(self, one: int, other: int) -> Self:
        """Two tableaus change places."""
        exchange = {one: other, other: one}
        return self.rearranged(tuple(exchange.get(tableau, tableau) for tableau in self.tableaus))

    def toggled(self, tableau: int) -> Self:
        """Lay a stake on `tableau`, or take off the one that lies there."""
        return replace(self, stakes=self.stakes ^ {tableau})

    def lifted(self, ball: int, jetons: int, variant: Variant) -> Self:
        """Without the stake on `ball`, and with only as many of the best stakes as its owner has jetons."""
        best_first = (self.tableaus[place] for place in variant.best_places)
        kept = [tableau for tableau in best_first if tableau in self.stakes and tableau != ball]
        return replace(self, stakes=frozenset(kept[:jetons]))


def shuffled(random: Random) -> tuple[int, ...]:
    return tuple(random.sample(TABLEAUS, len(TABLEAUS)))


def deal(variant: Variant, players: int, random: Random) -> tuple[Board, ...]:
    """A staked board for each seat. With playing cards, the first player's lie in order."""
    in_order = variant.look is Look.CARDS
    return tuple(
        Board.staked(TABLEAUS if in_order and seat == 0 else shuffled(random), variant)
        for seat in range(players)
    )
