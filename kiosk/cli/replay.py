"""Settle rounds from YAML or JSON files, showing who paid whom.

A file that is refused does not stop the others; the exit status is then 1.
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from kiosk.cli.round_files import add_round_files, answer_each
from kiosk.game.round import Round
from kiosk.game.settlement import Settlement
from kiosk.game.variant import DRAWS


def configure(parser: argparse.ArgumentParser) -> None:
    add_round_files(parser)


def run(args: argparse.Namespace) -> int:
    return answer_each(args, _figures, _describe)


def _figures(played: Round) -> dict[str, object]:
    return {
        "jetons": [settlement.after for settlement in played.settlements],
        "winners": [seat + 1 for seat in played.winners],
        "scores": played.scores,
    }


def _describe(path: Path, played: Round) -> Iterator[str]:
    yield f"{path}: {played.variant.name}, {len(played.seats)} players"
    for settlement in played.settlements:
        yield f"Ball {settlement.ball}"
        yield from (f"  {line}" for line in _settlement(settlement))
    if played.is_over:
        early = ", the last player left" if len(played.balls) < DRAWS else ""
        yield f"Won by {_seats(played.winners)}{early}."
    else:
        yield f"Not finished: {len(played.balls)} of {DRAWS} balls are drawn."
    yield "Scores: " + " ".join(f"{score:+}" if score else "0" for score in played.scores) + "\n"


def _settlement(settlement: Settlement) -> Iterator[str]:
    yield "Claims: " + " ".join(map(str, settlement.claims))
    for payment in settlement.payments:
        short = f" (of {payment.owed} owed)" if payment.paid < payment.owed else ""
        yield f"Seat {payment.payer + 1} pays {payment.paid} to seat {payment.payee + 1}{short}."
    if not settlement.payments:
        yield "Nobody pays."
    if settlement.ruined:
        yield f"Bankrupt: {_seats(settlement.ruined)}."
    yield "Jetons: " + " ".join(map(str, settlement.after))


def _seats(seats: Iterable[int]) -> str:
    *others, last = (str(seat + 1) for seat in seats)
    return f"seats {', '.join(others)} and {last}" if others else f"seat {last}"
