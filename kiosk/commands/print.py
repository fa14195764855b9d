"""Make the take-home game as an A4 PDF: rules, tableaus, boards, number strips and a score sheet.

Print it on one side of the paper. Its words are in languages/<code>/print.yaml in the content.
"""

import argparse
from pathlib import Path

from kiosk.commands.options import add_content
from kiosk.errors import KioskError
from kiosk.files import write_atomically
from kiosk.pack import load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    parser.add_argument("--language", metavar="CODE", help="such as nl (default: the content's own default)")
    add_content(parser)


def run(args: argparse.Namespace) -> int:
    out: Path = args.out
    if out.suffix.lower() != ".pdf" or out.is_dir():
        raise KioskError(f"{out}: This is not the name of a PDF file. Give one such as --out cavagnole.pdf.")
    pack = load(args.content)
    codes = {code.lower(): code for code in pack.languages}
    language = codes.get((args.language or pack.default_language).lower())
    if language is None:
        offered = ", ".join(pack.languages)
        raise KioskError(f"The content has no language '{args.language}'. Choose one of: {offered}.")

    from kiosk.printing import take_home_game  # ReportLab is slow to load, and --help does not need it

    document = take_home_game(pack, language)
    try:
        write_atomically(out, document)
    except OSError as error:
        raise KioskError(
            f"{out}: The file cannot be written: {error.strerror}. Choose another place."
        ) from error
    print(f"Wrote {out}. Print it on A4, on one side of the paper.")
    return 0
