"""Slow calculations that screens show: the odds, the survivors on the desk, and a class's many rounds."""

from collections.abc import Callable
from random import Random
from time import sleep

from kiosk.game.class_rounds import early_ruins
from kiosk.game.odds import Odds, count_wins
from kiosk.game.round import Round
from kiosk.game.simulation import simulate
from kiosk.game.variant import Variant
from kiosk.visit.background_worker import BackgroundWorker

BATCHES, ROUNDS_IN_A_BATCH = 400, 5


class Analysis(BackgroundWorker):
    def ask_odds(self, position: Round) -> None:
        self.request(position, lambda is_stale: count_wins(position, is_stale))

    def odds(self, position: Round) -> Odds | None:
        result = self.result(position)
        return result if isinstance(result, Odds) else None

    def ask_survivors(self, rules: Variant, players: int) -> None:
        self.request((rules, players), lambda is_stale: _survivors(rules, players, is_stale))

    def survivors(self, rules: Variant, players: int) -> tuple[int, ...] | None:
        """Of a hundred players, how many are still in after each ball."""
        result = self.result((rules, players))
        return result if isinstance(result, tuple) else None

    def ask_early_ruins(self, rounds: tuple[Round, ...]) -> None:
        self.request(rounds, lambda _: tuple(early_ruins(each.variant, len(each.seats)) for each in rounds))

    def early_ruins(self, rounds: tuple[Round, ...]) -> tuple[tuple[int, ...], ...] | None:
        """For each of these rounds, how a thousand others at its table began."""
        result = self.result(rounds)
        return result if isinstance(result, tuple) else None


def _survivors(rules: Variant, players: int, is_stale: Callable[[], bool]) -> tuple[int, ...] | None:
    random = Random(0)  # the same switches always show the same crowd
    batches = []
    for _ in range(BATCHES):
        if is_stale():
            return None
        batches.append(simulate(rules, players, ROUNDS_IN_A_BATCH, random).seats_out)
        sleep(0.0001)  # lets the interface loop run
    return tuple(round(100 * (1 - sum(shares) / BATCHES)) for shares in zip(*batches, strict=True))
