"""What a choice on the staff panel does to the settings. Nothing here draws."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from kiosk.settings.hours import Hours, Span
from kiosk.settings.model import NUMBERS

STEPS: dict[str, Sequence[int]] = {name: kind.steps for name, kind in NUMBERS.items() if kind.steps}
USUAL_HOURS = Span(10 * 60, 17 * 60)


class Closing(StrEnum):
    NEVER = auto()
    ONCE = auto()
    YEARLY = auto()


def stepped(setting: str, value: float, direction: int) -> float:
    """The next step that way, also from a value between steps. Beyond the last step it stays."""
    further = [step for step in STEPS[setting] if (step - value) * direction > 0]
    return min(further, key=lambda step: abs(step - value), default=value)


def offered(known: Collection[str], wanted: Collection[str]) -> tuple[str, ...] | None:
    """None when all are wanted, so that what a curator adds later is offered too."""
    names = tuple(name for name in known if name in wanted)
    return None if len(names) == len(known) else names


def with_span(hours: Hours, weekday: int, span: Span | None, *, on_open_days: bool) -> Hours:
    """With `on_open_days`, every day that is open takes the same hours. Closing a day never spreads."""
    if span and on_open_days:
        hours = replace(hours, week=tuple(span if old else None for old in hours.week))
    return hours.with_day(weekday, span)


def closing_of(hours: Hours, day: date) -> Closing:
    if (day.month, day.day) in hours.closed_yearly:
        return Closing.YEARLY
    return Closing.ONCE if day in hours.closed_dates else Closing.NEVER


def with_closing(hours: Hours, day: date, closing: Closing) -> Hours:
    reopened = hours if closing_of(hours, day) is Closing.NEVER else hours.toggled(day)
    return reopened if closing is Closing.NEVER else reopened.toggled(day, yearly=closing is Closing.YEARLY)


def month_after(day: date, months: int) -> date:
    """The first day of that month."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)
