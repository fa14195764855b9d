"""Check a content folder, and list every problem with its file, line and remedy.

Errors keep the content off the screen, and give exit status 1. Warnings do not.
"""

import argparse
import json
import sys
from pathlib import Path

from kiosk.cli.options import add_content_in_force, content_in_force
from kiosk.content import check, load
from kiosk.content.listing import Listing
from kiosk.content.live.zoom_tiles import prepare_tiles
from kiosk.content.loading import assemble
from kiosk.content.readers.media_files import seconds_of
from kiosk.errors import KioskError
from kiosk.problems import Problem, Problems


def configure(parser: argparse.ArgumentParser) -> None:
    add_content_in_force(parser)
    parser.add_argument(
        "--screens",
        action="store_true",
        help="also lay out every screen, to find texts that do not fit; this takes minutes",
    )
    parser.add_argument(
        "--json", action="store_true", help="print one JSON object, with the problems and the media"
    )


def run(args: argparse.Namespace) -> int:
    folder = content_in_force(args)
    if args.json:
        return _answer_in_json(folder, screens=args.screens)
    problems = _check(folder)
    errors = sum(problem.is_error for problem in problems)
    for problem in problems:
        print(problem, file=sys.stderr)
    tally = f"{_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}"
    print(f"{folder}: {tally}. The kiosk {'cannot' if errors else 'can'} show this content.")
    if errors or not args.screens:
        return 1 if errors else 0
    findings = _audit(folder)
    for finding in findings:
        print(finding, file=sys.stderr)
    print(f"On the screens: {_count(len(findings), 'problem')}.")
    return 1 if findings else 0


def _answer_in_json(folder: Path, *, screens: bool) -> int:
    """In ASCII, which every terminal can take."""
    problems = []
    try:
        problems += _check(folder)
        if screens and not any(problem.is_error for problem in problems):
            problems += _audit(folder)
    except (KioskError, OSError) as error:
        problems.append(Problem(folder, None, "check_stopped", {"cause": str(error)}))
    media = []
    for name, path in Listing.of(folder).files.items():
        if (seconds := seconds_of(name, path)) is not None:
            media.append({"file": str(path), "seconds": round(seconds, 3)})
    print(json.dumps({"problems": [_as_json(problem) for problem in problems], "media": media}))
    return 1 if any(problem.is_error for problem in problems) else 0


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "code": problem.code,
        "severity": "error" if problem.is_error else "warning",
        "file": str(problem.file),
        "line": problem.line,
        "message": str(problem) if problem.part else problem.message,
    }


def _audit(folder: Path) -> list[Problem]:
    from kiosk.tour.audit import audit_content

    return audit_content(load(folder))


def _check(folder: Path) -> list[Problem]:
    """Errors last, where they are seen. Good content has its tiles cut now, for the kiosk to find ready."""
    problems, listing, tiling = check(folder), Listing.of(folder), Problems()
    is_good = not any(problem.is_error for problem in problems)
    if is_good and (content := assemble(listing, Problems(), trusted=True)):
        prepare_tiles(content, listing, _show_progress, tiling)
    return sorted([*problems, *tiling], key=lambda problem: problem.is_error)


def _show_progress(picture: str, done: float) -> bool:
    """A bar that grows on a terminal; in a log, only its last state."""
    if done == 1 or sys.stderr.isatty():
        line = f"Preparing {picture} for zooming [{'#' * round(done * 20):.<20}] {done:4.0%}"
        print(line, end="\n" if done == 1 else "\r", file=sys.stderr, flush=True)
    return True


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
