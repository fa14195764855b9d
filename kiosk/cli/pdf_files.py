"""What the commands that write a PDF have in common."""

import argparse
from pathlib import Path

from kiosk.content import Content
from kiosk.errors import KioskError
from kiosk.storage.atomic import write_atomically


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        metavar="CODE",
        help="the language of the PDF, such as nl (default: the content's default language)",
    )


def chosen_language(content: Content, typed: str | None) -> str:
    codes = {code.lower(): code for code in content.languages}
    language = codes.get((typed or content.default_language).lower())
    if language is None:
        offered = ", ".join(content.languages)
        raise KioskError(f"The content has no language '{typed}'. Choose one of: {offered}.")
    return language


def require_pdf_name(out: Path, example: str) -> None:
    if out.suffix.lower() != ".pdf" or out.is_dir():
        raise KioskError(f"{out}: This is not the name of a PDF file. Give one such as {example}.")


def write_pdf(out: Path, document: bytes) -> None:
    try:
        write_atomically(out, document)
    except OSError as error:
        raise KioskError(
            f"{out}: The file cannot be written: {error.strerror}. Choose another place."
        ) from error
