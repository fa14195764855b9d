"""Check a content folder, and list every problem with its file, line and remedy.

Errors keep the content off the screen, and give exit status 1. Warnings do not.
"""

import argparse
import sys

from kiosk.commands.options import add_content
from kiosk.pack import check, load


def configure(parser: argparse.ArgumentParser) -> None:
    add_content(parser)
    parser.add_argument(
        "--screens", action="store_true", help="also lay out every screen, to find texts that do not fit"
    )


def run(args: argparse.Namespace) -> int:
    problems = check(args.content)
    errors = sum(problem.is_error for problem in problems)
    for problem in sorted(problems, key=lambda problem: problem.is_error):  # errors last, where the eye is
        print(problem, file=sys.stderr)
    tally = f"{_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}"
    print(f"{args.content}: {tally}. The kiosk {'cannot' if errors else 'can'} show this content.")
    if errors or not args.screens:
        return int(bool(errors))
    from kiosk.ui.audit import audit_content

    findings = audit_content(load(args.content))
    for finding in findings:
        print(finding, file=sys.stderr)
    print(f"On the screens: {_count(len(findings), 'problem')}.")
    return int(bool(findings))


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
