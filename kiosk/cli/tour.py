"""Save a picture of every screen, and a strip of frames of everything that moves. It needs no display."""

import argparse
from pathlib import Path

from kiosk.cli.options import add_content_in_force, content_in_force, require_known, screen_size
from kiosk.content import load
from kiosk.errors import KioskError
from kiosk.ui.system.window import open_window


def configure(parser: argparse.ArgumentParser) -> None:
    add_content_in_force(parser)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="the folder for the pictures and their index.html",
    )
    parser.add_argument(
        "--size",
        type=screen_size,
        default=(1920, 1080),
        metavar="WxH",
        help="the size of the screen, in pixels (default: 1920x1080)",
    )
    parser.add_argument(
        "--language",
        metavar="CODE",
        help="the language of the screens (default: the content's default language)",
    )


def run(args: argparse.Namespace) -> int:
    content = load(folder := content_in_force(args))
    require_known("language", args.language, content.languages)
    if args.out.exists() and not args.out.is_dir():
        raise KioskError(f"{args.out} is a file. Name a folder for the pictures.")
    args.out.mkdir(parents=True, exist_ok=True)
    open_window(args.size, offscreen=True)

    from kiosk.tour.screenshots import take_tour  # needs the window

    count = take_tour(folder, args.out, args.size, args.language or content.default_language)
    print(f"Saved {count} pictures. Open {args.out / 'index.html'}")
    return 0
