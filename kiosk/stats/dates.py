"""Dates as people type them and as spreadsheets save them."""

import re
import unicodedata
from calendar import monthrange
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Literal

from kiosk.errors import KioskError
from kiosk.yamlfile import excerpt

_LANGUAGES = ("en", "nl", "fr", "de")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_TIME_OF_DAY = re.compile(r"[ t]\d{1,2}:\d\d.*")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th|er|ste|de|e)\b")


class DateOrder(StrEnum):
    """How 01/02/2027 is meant."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def readings(text: str) -> dict[DateOrder, date]:
    """The day that `text` means in each order in which it is one. With dots, the day always comes first."""
    text = _TIME_OF_DAY.sub("", text.strip().lower())
    if found := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(found.groups())
    numbers, months = _parts(text)
    if len(numbers) == 2 and len(months) == 1:
        year, day = numbers if len(numbers[0]) == 4 else numbers[::-1]
        ways = [(year, str(months[0]), day)] * 2
    elif len(numbers) != 3 or months:
        return {}
    elif len(numbers[0]) == 4:
        ways = [(numbers[0], numbers[1], numbers[2])] * 2
    else:
        first, second, year = numbers
        ways = [(year, second, first), (year, second, first) if "." in text else (year, first, second)]
    days = {}
    for order, (year, month, day) in zip(DateOrder, ways, strict=True):
        with suppress(ValueError, OverflowError):
            if len(year) in (2, 4):
                days[order] = date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    return days


def typed_period(text: str, order: DateOrder | None = None) -> tuple[date, date]:
    """The first and last day of what was typed: a day, a month or a year."""
    days = {day for way, day in readings(text).items() if order in (None, way)}
    if len(days) == 1:
        return min(days), max(days)
    if days:
        one, other = sorted(days)
        raise KioskError(
            f"'{excerpt(text)}' is ambiguous: it can be {one.day} {one:%B} or {other.day} {other:%B}. "
            f"Write the year first: {one} or {other}."
        )
    numbers, months = _parts(text.lower())
    years = [int(number) for number in numbers if len(number) == 4]
    months += [int(number) for number in numbers if len(number) != 4]
    if len(years) == 1 and len(months) <= 1:
        with suppress(ValueError, OverflowError):
            year, (first, last) = years[0], months * 2 or (1, 12)
            return date(year, first, 1), date(year, last, monthrange(year, last)[1])
    raise KioskError(f"'{excerpt(text)}' is not a date. Write one such as 2027-05-01 or 1 May 2027.")


def _parts(text: str) -> tuple[list[str], list[int]]:
    """The numbers, and the months that are named. Nothing, if there is a word that belongs in no date."""
    text = _ORDINAL.sub("", _plain(text))
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[^\W0-9]+", text)
    if any(word not in _names() for word in words) or any(len(number) > 4 for number in numbers):
        return [], []
    return numbers, [month for word in words if (month := _names()[word])]


@cache
def _names() -> dict[str, int]:
    """The number of each month by its names. Weekdays say nothing more, and have 0."""
    from babel.dates import get_day_names, get_month_names

    names = {"of": 0}
    for language in _LANGUAGES:
        for width in _WIDTHS:
            names |= {_plain(name).strip("."): 0 for name in get_day_names(width, locale=language).values()}
    for language in _LANGUAGES:
        for width in _WIDTHS:
            for context in ("format", "stand-alone"):
                months = get_month_names(width, context, language)
                names |= {_plain(name).strip("."): number for number, name in months.items()}
    return names | {"mrz": 3}  # German Excel's own


def _plain(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(each)
    )
