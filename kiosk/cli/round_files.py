"""What `replay` and `odds` share: a list of round files, each answered in words or as a line of JSON."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from kiosk.cli.options import add_content
from kiosk.cli.round_reader import read_round
from kiosk.content.readers.variants import load_variants
from kiosk.errors import KioskError
from kiosk.game.round import Round


def add_round_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a round file")
    parser.add_argument("--json", action="store_true", help="one line of JSON for each file")
    add_content(parser)


def answer_each(
    args: argparse.Namespace,
    figures: Callable[[Round], object],
    lines: Callable[[Path, Round], Iterable[str]],
) -> int:
    """A file that is refused does not stop the others; the exit status is then 1."""
    variants = load_variants(args.content)
    status = 0
    for path in args.files:
        try:
            position = read_round(path, variants)
        except KioskError as error:
            print(error, file=sys.stderr)
            status = 1
        else:
            print(json.dumps(figures(position)) if args.json else "\n".join(lines(path, position)))
    return status
