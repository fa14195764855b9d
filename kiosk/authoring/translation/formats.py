"""The files that go to a translator and come back: XLSX and PO, and CSV on the way back."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from babel.messages import Catalog, pofile
from charset_normalizer import from_bytes
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils.escape import unescape

from kiosk.errors import KioskError
from kiosk.problems import Sentence

COLUMNS = ("key", "source", "translation", "note")
MAX_RETURNED_BYTES = 20_000_000
_MAX_UNPACKED_BYTES = 200_000_000
_WIDTHS = (32, 60, 60, 56)
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_DATE_PART = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|;.*|y+|m+|d+', re.IGNORECASE)


class TranslationRow(NamedTuple):
    """`place` says where it stood in a returned file, and `warning` what its sender should know."""

    key: str
    source: str
    translation: str
    note: str = ""
    place: Sentence | None = None
    warning: Sentence | None = None


def as_workbook(rows: Iterable[TranslationRow], language: str) -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = language, "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate([COLUMNS, *rows], 1):
        for column, text in enumerate(map(str, row[: len(COLUMNS)]), 1):
            escaped = re.sub(
                r"[\x00-\x08\x0b-\x1f]|_(?=x\w{4}_)", lambda found: f"_x{ord(found[0]):04X}_", text
            )
            cell = sheet.cell(number, column, escaped or None)
            cell.data_type = "s"  # or what starts with = would be a formula
            cell.number_format, cell.alignment = "@", wrapped  # and what is typed stays text too
    for heading, letter, width in zip(sheet[1], "ABCD", _WIDTHS, strict=True):
        heading.font, heading.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="14352A")
        sheet.column_dimensions[letter].width = width
    sheet.auto_filter.ref = sheet.dimensions
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def as_po(rows: Iterable[TranslationRow], language: str) -> bytes:
    """The key is the context. Each plural form is an entry, as gettext's forms are not always CLDR's."""
    heading = "# The texts of the Cavagnole kiosk."
    catalogue = Catalog(language.replace("-", "_"), header_comment=heading, project="Cavagnole", fuzzy=False)
    for row in rows:
        entry = catalogue.add(row.source, row.translation, auto_comments=[row.note], context=row.key)
        entry.flags.discard("python-format")  # a % is only a sign here
    pofile.write_po(saved := io.BytesIO(), catalogue, width=0)
    return saved.getvalue()


def returned_rows(path: Path, shown_as: str) -> list[TranslationRow]:
    """Raises `KioskError` if the file as a whole is of no use."""
    with path.open("rb") as file:
        data = file.read(MAX_RETURNED_BYTES + 1)
    try:
        if len(data) > MAX_RETURNED_BYTES:
            raise KioskError(
                f"The file is larger than {MAX_RETURNED_BYTES // 10**6} MB. Is it the right one?"
            )
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise KioskError("This workbook is of an old type, or has a password. Save it as plain .xlsx.")
        if data.startswith(b"PK"):
            return _from_workbook(data)
        if (read := from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()) is None:
            raise KioskError("This is no workbook, and no text in UTF-8. Save it as .xlsx.")
        text = str(read).removeprefix("\ufeff")
        rows = _from_po(text) if shown_as.lower().endswith((".po", ".pot")) else _from_csv(text)
    except KioskError as error:
        raise KioskError(f"{shown_as}: {error}") from error
    if read.encoding == "cp1252":
        for at, row in enumerate(rows):
            if not row.translation.isascii():
                rows[at] = row._replace(warning=Sentence("rows_in_windows_encoding"))
                break
    return rows


def _from_workbook(data: bytes) -> list[TranslationRow]:
    try:
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) > _MAX_UNPACKED_BYTES:
            raise ValueError("it is far too large")
        with warnings.catch_warnings(action="ignore"):  # about formatting, which we do not read
            workbook = load_workbook(io.BytesIO(data), read_only=True)
            tables = []
            for sheet in workbook.worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                tables.append((sheet.title, [[_cell(cell) for cell in row] for row in sheet.iter_rows()]))
    except Exception as error:  # openpyxl lets whatever its parsers raise through
        raise KioskError(f"This workbook cannot be read ({error}). Save it again as .xlsx.") from error
    found = [(title, rows) for title, table in tables if (rows := _under_headings(table)) is not None]
    if not found:
        raise _no_headings()
    if len(found) == 1:
        return found[0][1]
    return [
        row._replace(place=Sentence("in_sheet", sheet=title, row=row.place))
        for title, rows in found
        for row in rows
    ]


def _cell(cell: Any) -> tuple[str, Sentence | None]:
    """What a cell shows, and a warning if a spreadsheet has made something else of what was typed."""
    value, pattern = cell.value, cell.number_format or ""
    if cell.data_type == "e":
        return "", Sentence("cell_is_error", value=value)
    if cell.data_type == "f":
        return str(getattr(value, "text", value)), Sentence("cell_is_formula")
    if isinstance(value, date | time | timedelta):
        shown = _date_text(value, pattern)
        return shown, Sentence("cell_is_date", value=shown)
    if isinstance(value, bool):
        return str(value).upper(), Sentence("cell_is_truth_value", value=str(value).upper())
    if isinstance(value, int | float):
        number, sign = (value * 100, "%") if "%" in pattern else (value, "")
        if digits := re.fullmatch(r"(0+)(?:\.(0+))?%?", pattern):
            return f"{number:0{len(digits[1])}.{len(digits[2] or '')}f}{sign}", None
        return f"{number:.15g}{sign}", None
    return unescape(value or ""), None


def _date_text(value: date | time | timedelta, pattern: str) -> str:
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(int(value.total_seconds()) // 60, 60))
    if isinstance(value, time):
        return f"{value:%H:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime) and value.time() != time():
        return f"{value:%Y-%m-%d %H:%M}"
    if pattern == "mm-dd-yy" or "h" in pattern.lower():  # the first stands for each country's own order
        return f"{value:%Y-%m-%d}"
    parts = {"d": str(value.day), "dd": f"{value:%d}", "m": str(value.month), "mm": f"{value:%m}"}
    parts |= {"mmm": f"{value:%b}", "mmmm": f"{value:%B}", "yy": f"{value:%y}", "yyyy": str(value.year)}
    return _DATE_PART.sub(lambda part: parts.get(part[0].lower()) or _literal(part[0]), pattern)


def _literal(part: str) -> str:
    return part.strip('"\\') if part[0] in '"\\' else ""


def _from_csv(text: str) -> list[TranslationRow]:
    """The separator is the one with which the headings appear."""
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            rows = _under_headings([(cell, None) for cell in row] for row in reader)
        except csv.Error as error:
            raise KioskError(f"Line {reader.line_num} cannot be read ({error}). Save it as .xlsx.") from error
        if rows is not None:
            return rows
    raise _no_headings()


def _under_headings(table: Iterable[Sequence[tuple[str, Sentence | None]]]) -> list[TranslationRow] | None:
    """None if no row names the columns."""
    columns: list[int] | None = None
    rows = []
    for number, cells in enumerate(table, 1):
        headings = [text.strip().lower() for text, _ in cells]
        if "key" in headings and "translation" in headings:
            if headings.count("translation") > 1:
                raise KioskError(f"Row {number} has two columns named 'translation'. Rename one of them.")
            columns = [headings.index(name) if name in headings else -1 for name in COLUMNS]
        elif columns:
            key, source, translation, note = (
                cells[at] if 0 <= at < len(cells) else ("", None) for at in columns
            )
            place = Sentence("at_row", number=number)
            rows.append(TranslationRow(key[0], source[0], translation[0], note[0], place, translation[1]))
    return rows if columns else None


def _no_headings() -> KioskError:
    return KioskError("No row has the headings 'key' and 'translation'. Put them back above their columns.")


def _from_po(text: str) -> list[TranslationRow]:
    try:
        catalogue = pofile.read_po(io.StringIO(text, newline=None), abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        line = f", line {error.lineno + 1}" if isinstance(error, pofile.PoFileError) else ""
        raise KioskError(f"This PO file is damaged{line}. Save it again from its editor.") from error
    if not (rows := list(_entries(catalogue))):
        raise KioskError("This PO file holds no texts. Is it the right one?")
    return rows


def _entries(catalogue: Catalog) -> Iterator[TranslationRow]:
    for entry in catalogue:
        if entry.id and isinstance(entry.id, str) and isinstance(entry.string, str):
            warning = Sentence("row_needs_work") if entry.fuzzy and entry.string else None
            note, place = " ".join(entry.auto_comments), Sentence("at_line", number=entry.lineno)
            translation = "" if warning else entry.string
            yield TranslationRow(entry.context or "", entry.id, translation, note, place, warning)
