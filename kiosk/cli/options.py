"""Options that several commands share."""

import argparse
import sys
from collections.abc import Callable, Collection
from pathlib import Path

from platformdirs import user_state_path

from kiosk.content.folder_swap import content_folder
from kiosk.errors import KioskError
from kiosk.paths import PACKAGED_CONTENT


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


def add_content_in_force(parser: argparse.ArgumentParser) -> None:
    usual = "the state folder's own content, or else the packaged content"
    parser.add_argument("--content", type=Path, metavar="DIR", help=f"the content folder (default: {usual})")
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
