"""Options that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_state_path

from kiosk.places import PACKAGED_CONTENT


def add_content(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--content",
        type=Path,
        default=PACKAGED_CONTENT,
        metavar="DIR",
        help="the content folder (default: the packaged content)",
    )


def add_state(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state",
        type=Path,
        default=user_state_path("cavagnole"),
        metavar="DIR",
        help="where settings, tags and statistics are kept (default: %(default)s)",
    )


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number within bounds."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return parse
