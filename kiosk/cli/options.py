"""Options that several commands share."""

import argparse
import sys
from collections.abc import Callable, Collection
from pathlib import Path

from platformdirs import user_state_path

from kiosk.content.folder_swap import content_folder
from kiosk.errors import KioskError
from kiosk.paths import PACKAGED_CONTENT

# What `--content` means to a command.
CONTENT_IN_USE = "the content folder (default: content/ in the state folder, or else the packaged content)"
CONTENT_TO_CHANGE = "the content folder to change (default: content/ in the state folder)"
CONTENT_FOR_RULES = "the content folder that has the variants (default: the packaged content)"
CONTENT_IGNORED = "has no effect on this command"


def add_content(parser: argparse.ArgumentParser, meaning: str = CONTENT_IN_USE) -> None:
    parser.add_argument("--content", type=Path, default=PACKAGED_CONTENT, metavar="DIR", help=meaning)


def add_state(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--state",
        type=Path,
        default=user_state_path("cavagnole"),
        metavar="DIR",
        help="the state folder, where settings, tags and statistics are kept (default: %(default)s)",
    )


def add_content_in_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--content", type=Path, metavar="DIR", help=CONTENT_IN_USE)
    add_state(parser)


def content_in_force(args: argparse.Namespace) -> Path:
    """The folder that was named, or else the one that a kiosk would show. It then says which that is."""
    folder = content_folder(args.content or PACKAGED_CONTENT, args.state)
    if not args.content:
        whose = "packaged" if folder == PACKAGED_CONTENT else "museum's own"
        print(f"Reading the {whose} content, in {folder}.", file=sys.stderr)
    return args.content or folder


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number within bounds."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")
        return int(text)

    return parse


def screen_size(text: str) -> tuple[int, int]:
    """An argparse type for a size such as 1920x1080."""
    width, _, height = text.lower().replace("×", "x").partition("x")
    try:
        return whole_number(320, 7680)(width), whole_number(320, 7680)(height)
    except argparse.ArgumentTypeError:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a size such as 1920x1080, from 320 to 7680"
        ) from None


def require_known(kind: str, name: str | None, known: Collection[str]) -> None:
    if name is not None and name not in known:
        raise KioskError(f"The content has no {kind} '{name}'. Choose from {', '.join(known)}.")
