"""A round: six balls, or fewer when one player has won everything."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from kiosk.game.board import Board
from kiosk.game.settlement import Settlement, opponents, settle
from kiosk.game.variant import CAPITAL, DRAWS, MAX_PLAYERS, MIN_PLAYERS, TABLEAUS, RuleError, Stakes, Variant


@dataclass(frozen=True)
class Round:
    """A position. Drawing gives a new one, so an earlier position can always be kept."""

    variant: Variant
    dealt: tuple[Board, ...]
    settlements: tuple[Settlement, ...] = ()

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= len(self.dealt) <= MAX_PLAYERS:
            raise RuleError(f"A round needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(self.dealt)}.")

    @property
    def seats(self) -> range:
        return range(len(self.dealt))

    @property
    def balls(self) -> tuple[int, ...]:
        return tuple(settlement.ball for settlement in self.settlements)

    @property
    def bag(self) -> tuple[int, ...]:
        """The balls not yet drawn."""
        drawn = self.balls
        return tuple(ball for ball in TABLEAUS if ball not in drawn)

    @property
    def jetons(self) -> tuple[int, ...]:
        return self.settlements[-1].after if self.settlements else (CAPITAL,) * len(self.dealt)

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """The boards as they lie now. They differ from `dealt` only where stakes are lifted."""
        boards = self.dealt
        if self.variant.stakes is Stakes.LIFTED:
            for settlement in self.settlements:
                boards = tuple(
                    board.lifted(settlement.ball, jetons, self.variant)
                    for board, jetons in zip(boards, settlement.after, strict=True)
                )
        return boards

    @property
    def is_over(self) -> bool:
        return len(self.settlements) == DRAWS or self.jetons.count(0) == len(self.seats) - 1

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with most jetons, once the round is over."""
        return leaders(self.jetons) if self.is_over else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(jetons - CAPITAL for jetons in self.jetons)

    def opponents(self, seat: int) -> list[int]:
        """With whom `seat` settles the next ball."""
        return opponents(seat, self.jetons, self.variant.settles) if self.jetons[seat] else []

    def out_after(self, seat: int) -> int | None:
        """After how many balls `seat` was bankrupt, if it is."""
        return next((count for count, step in enumerate(self.settlements, 1) if not step.after[seat]), None)

    def purses(self, seat: int) -> tuple[int, ...]:
        """The jetons of `seat` at the start and after each ball."""
        return (CAPITAL, *(settlement.after[seat] for settlement in self.settlements))

    def rewound(self, balls: int) -> Self:
        """The position after the first `balls` balls."""
        return replace(self, settlements=self.settlements[:balls])

    def draw(self, ball: int) -> Self:
        if self.is_over:
            raise RuleError("The round is over.")
        if ball not in self.bag:
            raise RuleError(f"Ball {ball} is not in the bag.")
        claims = [board.claim(ball, self.variant) for board in self.boards]
        settlement = settle(ball, claims, self.jetons, self.variant.settles)
        return replace(self, settlements=(*self.settlements, settlement))

    def play(self, balls: Iterable[int]) -> Self:
        """Draw these balls in turn. Those after the end are not settled."""
        position = self
        for ball in balls:
            if position.is_over:
                break
            position = position.draw(ball)
        return position

    def play_out(self, random: Random) -> Self:
        """Draw blind until the round is over."""
        return self.play(random.sample(self.bag, DRAWS - len(self.settlements)))


def leaders(totals: tuple[int, ...]) -> tuple[int, ...]:
    """Every seat with the highest total: equal leaders share a win."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
