"""Give each seat's exact chance of winning, counted over every way the remaining balls can fall.

A shared win counts for each of its winners. A file that is refused does not stop the others; the exit
status is then 1.
"""

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from kiosk.cli.round_files import add_round_files, answer_each
from kiosk.game.odds import Odds, count_wins
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS


def configure(parser: argparse.ArgumentParser) -> None:
    add_round_files(parser)


def run(args: argparse.Namespace) -> int:
    return answer_each(args, lambda position: asdict(_odds(position)), _table)


def _odds(position: Round) -> Odds:
    odds = count_wins(position)
    assert odds, "nothing cancels this count"
    return odds


def _table(path: Path, position: Round) -> Iterator[str]:
    odds = _odds(position)
    yield f"{path}: {position.variant.name}, {len(position.balls)} of {DRAWS} balls settled"
    yield f"Ways to draw the rest: {odds.sequences:,}"
    yield "Seat  Jetons     Wins  Chance"
    for seat in position.seats:
        yield f"{seat + 1:4}{position.jetons[seat]:8}{odds.wins[seat]:9,}{_percentage(odds.chance(seat)):>8}"
    yield ""


def _percentage(chance: float) -> str:
    """Never rounded to impossible or certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"
