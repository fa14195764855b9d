"""Compare `count_wins` with merging equal states in plain Python: python -m tools.odds_benchmark

Times are processor time, so other work on the machine matters little. Fails if the two methods disagree, if
a case is less than five times faster, or if counting takes more than 40 MiB.
"""

import argparse
import platform
import resource
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import pairwise
from math import perm
from multiprocessing import get_context
from random import Random
from time import process_time, thread_time

from kiosk.game.board import deal
from kiosk.game.odds import Odds, count_wins
from kiosk.game.round import Round, leaders
from kiosk.game.variant import DRAWS, Settles, Stakes, Variant

LEAST_SPEED_UP, MOST_MIB = 5, 40

# The benchmark has its own rules, so that its figures stay comparable when a curator corrects the content.
ORIGINAL = Variant("original", (1, 4, 1, 2, 4, 2, 2, 4, 2, 1, 4, 1), (6,))
ARCHIVIST = Variant("archivist", (1, 2, 1, 2, 3, 2, 2, 3, 2, 1, 2, 1), (6,), Settles.NEIGHBOURS)
CASES = (
    (ORIGINAL, (2, 6, 9, 12)),
    (ARCHIVIST, (4, 6, 12)),
    (replace(ORIGINAL, name="cards", stakes=Stakes.LIFTED), (4, 12)),
    (replace(ARCHIVIST, name="neighbours, lifted", stakes=Stakes.LIFTED), (12,)),
    (replace(ORIGINAL, name="points 1 to 12", points=tuple(range(1, 13))), (12,)),
)


def merge_states(position: Round) -> Odds:
    """The plain method: go ball by ball, and settle equal positions only once."""
    variant, lifted = position.variant, position.variant.stakes is Stakes.LIFTED
    points = {ball: [board.claim(ball, variant) for board in position.boards] for ball in position.bag}
    best_first = tuple(
        tuple(board.tableaus[place] for place in variant.best_places if board.tableaus[place] in board.stakes)
        for board in position.boards
        if lifted
    )
    states = Counter({(frozenset(position.bag), position.jetons, best_first): 1})
    wins = [0] * len(position.seats)
    draws = DRAWS - len(position.balls)
    for left in reversed(range(draws)):
        earlier, states = states, Counter()
        for (bag, jetons, stakes), ways in earlier.items():
            for ball in bag:
                claims = points[ball]
                if lifted:
                    claims = [claim if ball in own else 0 for claim, own in zip(claims, stakes, strict=True)]
                after = _settle(claims, jetons, variant.settles is Settles.NEIGHBOURS)
                if left:
                    kept = tuple(
                        tuple(stake for stake in own if stake != ball)[:purse]
                        for own, purse in zip(stakes, after, strict=False)
                    )
                    states[bag - {ball}, after, kept] += ways
                else:
                    states[frozenset(), after, ()] += ways
    for (_, jetons, _), ways in states.items():
        for seat in leaders(jetons):
            wins[seat] += ways
    return Odds(perm(len(position.bag), draws), tuple(wins))


def _settle(claims: Sequence[int], jetons: tuple[int, ...], neighbours: bool) -> tuple[int, ...]:
    """The engine's settlement without its record of payments, which would slow the plain method unfairly."""
    purses = list(jetons)
    ring = [seat for seat, purse in enumerate(jetons) if purse]
    for payer in sorted(ring, key=claims.__getitem__):
        at, own = ring.index(payer), claims[payer]
        others = ring[at + 1 :] + ring[:at]
        if neighbours and len(others) > 2:
            others = [others[0], others[-1]]
        purse = purses[payer]
        while purse and (others := [seat for seat in others if claims[seat] > own]):
            for seat in others[:purse]:
                purses[seat] += 1
                purse -= 1
            own += 1
        purses[payer] = purse
    return tuple(purses)


def _measure(method: Callable[[Round], Odds | None], position: Round) -> tuple[Odds | None, float, float]:
    """The answer, the seconds it took and the MiB by which it raised this process's peak."""
    peak, start = _peak_mib(), process_time()
    return method(position), process_time() - start, _peak_mib() - peak


def _peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _longest_gap(position: Round) -> float:
    """The most seconds between two moments at which the count lets go of the interpreter lock."""
    moments = []

    def note() -> bool:
        moments.append(thread_time())
        return False

    count_wins(position, note)
    return max(later - earlier for earlier, later in pairwise([*moments, thread_time()]))


def _positions(seed: int) -> Iterator[Round]:
    for variant, sizes in CASES:
        for players in sizes:
            yield Round(variant, deal(variant, players, Random(seed)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="for dealing the boards")
    seed = parser.parse_args().seed
    print(f"Python {platform.python_version()} on {platform.machine()}, before the first ball\n")
    print(
        "| Rules | Players | Merging | `count_wins` | Times faster | Extra memory | Longest without a pause |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    failed = False
    # A fresh process for each measurement, or an earlier peak of memory would hide this one.
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as fresh:
        for position in _positions(seed):
            expected, plain, _ = fresh.submit(_measure, merge_states, position).result()
            odds, seconds, mib = fresh.submit(_measure, count_wins, position).result()
            print(
                f"| {position.variant.name} | {len(position.seats)} | {plain:.2f} s | {seconds:.3f} s "
                f"| {plain / seconds:.0f} | {mib:.1f} MiB | {_longest_gap(position) * 1000:.1f} ms |",
                flush=True,
            )
            if odds != expected:
                print(f"The answers differ: {odds} and {expected}.", file=sys.stderr)
            failed |= odds != expected or plain / seconds < LEAST_SPEED_UP or mib > MOST_MIB
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
