"""Make the take-home game as an A4 PDF: rules, tableaus, boards, number strips and a score sheet.

Print it on one side of the paper. Give at most one of --sheet, --lesson and --attendant. The words
are in the content, under languages/CODE/: those of the game in print.yaml, those of the lesson in
lesson.yaml, and those of the attendant's page in attendant.yaml.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from kiosk.cli.options import add_content_in_force, content_in_force
from kiosk.cli.pdf_files import add_language, chosen_language, require_pdf_name, write_pdf
from kiosk.content import Content, load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--sheet", action="store_true", help="make the game on one double-sided sheet instead"
    )
    instead.add_argument(
        "--lesson", action="store_true", help="make a worksheet and a teacher's page instead"
    )
    instead.add_argument(
        "--attendant", action="store_true", help="make the attendant's guide on one page instead"
    )
    add_language(parser)
    add_content_in_force(parser)


def run(args: argparse.Namespace) -> int:
    require_pdf_name(args.out, "--out cavagnole.pdf")
    content = load(content_in_force(args))
    language = chosen_language(content, args.language)

    from kiosk.printing.attendant import attendants_page
    from kiosk.printing.game.booklet import take_home_game
    from kiosk.printing.handout.document import take_home_sheet
    from kiosk.printing.lesson import lesson_sheets

    others: dict[str, Callable[[Content, str], bytes]] = {
        "sheet": take_home_sheet,
        "lesson": lesson_sheets,
        "attendant": attendants_page,
    }
    make = next((others[flag] for flag in others if getattr(args, flag)), take_home_game)
    write_pdf(args.out, make(content, language))
    sides = "both sides of the paper, turned on the long edge" if args.sheet else "one side of the paper"
    print(f"Wrote {args.out}. Print it on A4, on {sides}.")
    return 0
