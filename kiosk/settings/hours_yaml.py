"""Opening hours as they are written in settings.yaml."""

import re
from contextlib import suppress
from datetime import date

from kiosk.settings.hours import ALL_DAY, DAY, NOON, Hours, Span, looks_like_evening
from kiosk.yamlfile import Node

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Spelt out here, since the `calendar` module follows the machine's locale.
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_TIME = r"([0-9]{1,2})(?: ?[:.hu] ?([0-5][0-9])?)?"  # 9, 9:30, 9.30, 9h30, 9u
_SPAN = re.compile(rf"{_TIME}\s*[-–—]\s*{_TIME}")
# Opening hours that may mean the afternoon, each with the latest closing hour that may then mean the evening.
_AFTERNOON = {**dict.fromkeys("12345", 12), "6": 10, "7": 10}
_LEAP_YEAR = 2000


def read_hours(node: Node) -> Hours:
    """A weekday that is left out, or that has a mistake, is open all day."""
    node.mapping(known=(*WEEKDAYS, "closed"))
    dates, yearly = set(), set()
    for item in node["closed"].sequence():
        match _closed_day(item):
            case date() as day:
                dates.add(day)
            case (month, number):
                yearly.add((month, number))
    return Hours(tuple(_span(node[weekday]) for weekday in WEEKDAYS), frozenset(dates), frozenset(yearly))


def written_hours(hours: Hours, old: Node) -> dict[str, object]:
    """Whatever `old` already says rightly stays as it was typed."""
    written: dict[str, object] = {name: node.value for name, node in old.mapping().items()}
    for name, span in zip(WEEKDAYS, hours.week, strict=True):
        if span != _span(old[name]):
            written[name] = str(span or "closed")
    closed: dict[object, str] = {
        (month, day): f"{day} {MONTHS[month - 1].title()}" for month, day in sorted(hours.closed_yearly)
    }
    closed.update((day, str(day)) for day in sorted(hours.closed_dates))
    typed = {_closed_day(item): item.text() for item in old["closed"].sequence()}
    if closed or typed:
        kept = [text for day, text in typed.items() if day in closed]
        written["closed"] = kept + [text for day, text in closed.items() if day not in typed]
    return written


def _span(node: Node) -> Span | None:
    text = node.text(default="").lower()
    if text == "closed":
        return None
    if found := _SPAN.fullmatch(text):
        opens, closes = (int(found[at]) * 60 + int(found[at + 1] or 0) for at in (1, 3))
        with suppress(ValueError):
            span = Span(opens, closes or DAY)
            is_bare = len(found[3]) == 1 and found[3] != "0"
            is_half_converted = found[1] in tuple("12345") and opens + NOON < span.closes  # as 1:00-17:00
            later = closes + NOON if closes <= NOON else closes
            if looks_like_evening(opens, closes):
                node.error("hours_past_noon", later=str(Span(opens, later)))
            elif is_bare and closes < opens < closes + NOON:
                node.error("hours_overnight", later=str(Span(opens, later)), padded=str(span))
            elif is_half_converted or (int(found[3]) <= _AFTERNOON.get(found[1], -1) and found[3][0] != "0"):
                node.error("hours_before_dawn", later=str(Span(opens + NOON, later)), padded=str(span))
            else:
                return span
            return ALL_DAY
    if text:
        node.error("not_hours")
    return ALL_DAY


def _closed_day(node: Node) -> date | tuple[int, int] | None:
    text = node.text().lower()
    with suppress(ValueError):
        if found := re.fullmatch(r"([0-9]{4})[-/]([0-9]{1,2})[-/]([0-9]{1,2})", text):
            return date(*map(int, found.groups()))
        if found := re.fullmatch(r"([0-9]{1,2}) ([a-z]+)( [0-9]{4})?", text):
            day = date(int(found[3] or _LEAP_YEAR), MONTHS.index(found[2]) + 1, int(found[1]))
            return day if found[3] else (day.month, day.day)
    if text:
        node.error("not_a_date")
    return None
