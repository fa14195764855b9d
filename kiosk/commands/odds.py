"""Each seat's exact chance of winning, counted over every way the rest of the six balls can fall.

A shared win counts for each of its winners. A file that is refused does not stop the others; the exit
status is then 1.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from kiosk.commands.options import add_content
from kiosk.errors import KioskError
from kiosk.game.odds import Odds, count_wins
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS
from kiosk.pack.rounds import read_round
from kiosk.pack.variants import load_variants


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a round file")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")
    add_content(parser)


def run(args: argparse.Namespace) -> int:
    variants = load_variants(args.content)
    refused = False
    for path in args.files:
        try:
            position = read_round(path, variants)
        except KioskError as error:
            print(error, file=sys.stderr)
            refused = True
            continue
        odds = count_wins(position)
        assert odds, "nothing cancels this count"
        print(json.dumps(asdict(odds)) if args.json else "\n".join(_table(path, position, odds)))
    return int(refused)


def _table(path: Path, position: Round, odds: Odds) -> Iterator[str]:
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
