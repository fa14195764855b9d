"""Count bankruptcies over many rounds, on shuffled boards with eight stakes on the best places."""

import argparse
import json
from dataclasses import asdict
from random import Random

from kiosk.cli.options import CONTENT_FOR_RULES, add_content, whole_number
from kiosk.content.readers.variants import load_variants
from kiosk.errors import KioskError
from kiosk.game.simulation import simulate
from kiosk.game.variant import MAX_PLAYERS, MIN_PLAYERS
from kiosk.problems import suggestion


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--variant", required=True, metavar="NAME", help="the name of a variant in variants.yaml"
    )
    parser.add_argument(
        "--players",
        required=True,
        type=whole_number(MIN_PLAYERS, MAX_PLAYERS),
        metavar="N",
        help=f"the number of seats: {MIN_PLAYERS} to {MAX_PLAYERS}, whatever sizes the variant offers",
    )
    parser.add_argument(
        "--rounds",
        required=True,
        type=whole_number(1, 100_000_000),
        metavar="R",
        help="how many rounds to play, up to 100 million",
    )
    parser.add_argument(
        "--seed", type=int, metavar="S", help="a whole number; the same one gives the same figures"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    add_content(parser, CONTENT_FOR_RULES)


def run(args: argparse.Namespace) -> int:
    variants = load_variants(args.content)
    if args.variant not in variants:
        raise KioskError(f"There is no variant '{args.variant}'. {suggestion(args.variant, variants)}")
    figures = simulate(variants[args.variant], args.players, args.rounds, Random(args.seed))
    if args.json:
        print(json.dumps(asdict(figures)))
        return 0
    print(f"Variant {args.variant}, players {args.players}, rounds {args.rounds:,}")
    print("After ball  Someone out  Seats out")
    for ball, (anyone, seats) in enumerate(zip(figures.anyone_out, figures.seats_out, strict=True), 1):
        print(f"{ball:10}  {anyone:11.1%}  {seats:9.1%}")
    return 0
