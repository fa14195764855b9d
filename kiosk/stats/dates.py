"""Parses dates as people type them and as spreadsheets save them.

The library dateparser will not do: it takes 20270501 for the year 7050, and 2027-13-01 for 13 January.
"""

import re
import unicodedata
from calendar import monthrange
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Literal

from kiosk.errors import KioskError
from kiosk.problems import excerpt

_LANGUAGES = ("en", "nl", "fr", "de")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_TIME_OF_DAY = re.compile(r"[ t]\d{1,2}:\d\d.*")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th|er|ste|de|e)\b")


class DateOrder(StrEnum):
    """How 01/02/2027 is meant."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def parse_date(text: str) -> dict[DateOrder, date]:
    """The day that `text` means in each order in which it is one. With dots, the day always comes first."""
    text = _TIME_OF_DAY.sub("", text.strip().lower())
    if found := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(found.groups())
    numbers, months = _numbers_and_months(text)
    if len(numbers) == 2 and len(months) == 1:
        year, day = numbers if len(numbers[0]) == 4 else numbers[::-1]
        candidates = [(year, str(months[0]), day)] * 2
    elif len(numbers) != 3 or months:
        return {}
    elif len(numbers[0]) == 4:
        candidates = [(numbers[0], numbers[1], numbers[2])] * 2
    else:
        first, second, year = numbers
        candidates = [(year, second, first), (year, second, first) if "." in text else (year, first, second)]
    days = {}
    for order, (year, month, day) in zip(DateOrder, candidates, strict=True):
        if len(year) in (2, 4):
            century = 2000 if len(year) == 2 else 0
            with suppress(ValueError, OverflowError):
                days[order] = date(century + int(year), int(month), int(day))
    return days


def parse_period(text: str, order: DateOrder | None = None) -> tuple[date, date]:
    """The first and last day of what was typed: a day, a month or a year."""
    days = {day for each_order, day in parse_date(text).items() if order in (None, each_order)}
    if len(days) == 1:
        return min(days), max(days)
    if days:
        one, other = sorted(days)
        raise KioskError(
            f"'{excerpt(text)}' is ambiguous: it can be {one.day} {one:%B} or {other.day} {other:%B}. "
            f"Write the year first: {one} or {other}."
        )
    numbers, months = _numbers_and_months(text.lower())
    years = [int(number) for number in numbers if len(number) == 4]
    months += [int(number) for number in numbers if len(number) != 4]
    if len(years) == 1 and len(months) <= 1:
        with suppress(ValueError, OverflowError):
            first, last = (months[0], months[0]) if months else (1, 12)
            return date(years[0], first, 1), date(years[0], last, monthrange(years[0], last)[1])
    raise KioskError(f"'{excerpt(text)}' is not a date. Write one such as 2027-05-01 or 1 May 2027.")


def _numbers_and_months(text: str) -> tuple[list[str], list[int]]:
    """The numbers, and the months that are named. Nothing, if there is a word that belongs in no date."""
    text = _ORDINAL.sub("", _fold(text))
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[^\W0-9]+", text)
    if any(word not in _month_numbers() for word in words) or any(len(number) > 4 for number in numbers):
        return [], []
    return numbers, [_month_numbers()[word] for word in words if _month_numbers()[word]]


@cache
def _month_numbers() -> dict[str, int]:
    """The number of each month by its names. Weekdays add nothing to a date, and have 0."""
    from babel.dates import get_day_names, get_month_names

    ignored = {"of": 0}
    months: dict[str, int] = {}
    for language in _LANGUAGES:
        for width in _WIDTHS:
            ignored |= {_fold(name).strip("."): 0 for name in get_day_names(width, locale=language).values()}
            for context in ("format", "stand-alone"):
                names = get_month_names(width, context, language)
                months |= {_fold(name).strip("."): number for number, name in names.items()}
    return ignored | months | {"mrz": 3}  # German Excel's own


def _fold(text: str) -> str:
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(each)
    )
