"""Check a content folder, and list every problem with its file, line and remedy.

Errors keep the content off the screen, and give exit status 1. Warnings do not.
"""

import argparse
import sys
from pathlib import Path

from kiosk.cli.options import add_content
from kiosk.content import check, load
from kiosk.yamlfile import Problem, Problems


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser)
    parser.add_argument(
        "--screens", action="store_true", help="also lay out every screen, to find texts that do not fit"
    )


def run(args: argparse.Namespace) -> int:
    problems = check(args.content)
    errors = sum(problem.is_error for problem in problems)
    if not errors:
        problems += _prepare(args.content)
    for problem in sorted(problems, key=lambda problem: problem.is_error):  # errors last, where the eye is
        print(problem, file=sys.stderr)
    tally = f"{_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}"
    print(f"{args.content}: {tally}. The kiosk {'cannot' if errors else 'can'} show this content.")
    if errors or not args.screens:
        return int(bool(errors))
    from kiosk.tour.audit import audit_content

    findings = audit_content(load(args.content))
    for finding in findings:
        print(finding, file=sys.stderr)
    print(f"On the screens: {_count(len(findings), 'problem')}.")
    return int(bool(findings))


def _prepare(folder: Path) -> list[Problem]:
    """Cut the tiles of large scans now, so that the kiosk finds them ready."""
    from kiosk.content.listing import Listing
    from kiosk.content.live.zoom_tiles import prepare_tiles
    from kiosk.content.loading import assemble

    listing, problems = Listing.of(folder), Problems()
    if content := assemble(listing, Problems(), trusted=True):
        prepare_tiles(content, listing, _show_progress, problems)
    return list(problems)


def _show_progress(picture: str, done: float) -> bool:
    """A bar that grows on a terminal; in a log, only its last state."""
    if done == 1 or sys.stderr.isatty():
        line = f"Preparing {picture} for zooming [{'#' * round(done * 20):.<20}] {done:4.0%}"
        print(line, end="\n" if done == 1 else "\r", file=sys.stderr, flush=True)
    return True


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
