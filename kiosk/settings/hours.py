"""Opening hours, in the kiosk's local time. Every edit gives a new value."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import Self

DAY = 24 * 60
NOON = 12 * 60
LONGEST_STAY = timedelta(hours=24)


class OpeningState(StrEnum):
    """Why the kiosk is open or closed, as `/status` gives it."""

    OPEN = "open"
    CLOSED = "closed"  # by the hours
    ASLEEP = "asleep"
    STAYING_OPEN = "staying_open"
    OUT_OF_SERVICE = "out_of_service"


@dataclass(frozen=True)
class Span:
    """From `opens` until `closes`, in minutes after midnight. Closing before opening means the next day."""

    opens: int = 0
    closes: int = DAY

    def __post_init__(self) -> None:
        if not (0 <= self.opens < DAY and 0 < self.closes <= DAY) or self.opens == self.closes:
            raise ValueError(f"No opening hours run from minute {self.opens} to minute {self.closes}.")

    def __str__(self) -> str:
        return f"{format_time(self.opens)}-{format_time(self.closes)}"

    @property
    def minutes(self) -> int:
        return (self.closes - self.opens) % DAY or DAY

    def shifted(self, *, opens: int = 0, closes: int = 0) -> Self:
        """Move either end by some minutes, round the clock, stepping over hours that cannot be stored."""
        start, end = self.opens, self.closes
        while True:
            start, end = (start + opens) % DAY, (end + closes) % DAY or DAY
            if start != end and not looks_like_evening(start, end):
                return replace(self, opens=start, closes=end)


ALL_DAY = Span()


@dataclass(frozen=True)
class StayOpen:
    """One evening on which staff keep the kiosk open. It belongs to the day on which it began."""

    since: datetime
    until: datetime

    def holds_at(self, moment: datetime) -> bool:
        """Also a little before `since`: a clock that is set back must not close the evening."""
        return timedelta(0) < self.until - moment <= LONGEST_STAY


@dataclass(frozen=True)
class Hours:
    """`week` starts on Monday, with None for a closed day. `closed_yearly` holds (month, day) pairs.

    `stay_open` is no setting. `Opening` adds it for the statistics, and only `measured_periods` reads it.
    """

    week: tuple[Span | None, ...] = (ALL_DAY,) * 7
    closed_dates: frozenset[date] = frozenset()
    closed_yearly: frozenset[tuple[int, int]] = frozenset()
    stay_open: StayOpen | None = None

    def span_on(self, day: date) -> Span | None:
        if day in self.closed_dates or (day.month, day.day) in self.closed_yearly:
            return None
        return self.week[day.weekday()]

    def is_open(self, moment: datetime) -> bool:
        """A night that runs past midnight belongs to the day on which it began."""
        minute = moment.hour * 60 + moment.minute
        for days_ago in (0, 1):
            span = self.span_on(moment.date() - timedelta(days_ago))
            if span and 0 <= minute + days_ago * DAY - span.opens < span.minutes:
                return True
        return False

    def measured_periods(self, day: date) -> list[tuple[datetime, datetime]]:
        """When the kiosk should be in service, by start. They may overlap. A day without hours has none."""
        span, stay, periods = self.span_on(day), self.stay_open, []
        if span == ALL_DAY:
            return []
        if span:
            opens = datetime.combine(day, time()) + timedelta(minutes=span.opens)
            periods.append((opens, opens + timedelta(minutes=span.minutes)))
        if stay and stay.since.date() == day:
            periods.append((stay.since, stay.until))
        return sorted(periods)

    def opens_between(self, start: datetime, end: datetime) -> bool:
        """Whether it goes from closed to open after `start` and by `end`. Midnight alone is no opening."""
        for days_ago in range(min((end.date() - start.date()).days, 366) + 1):
            day = end.replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days_ago)
            if span := self.span_on(day.date()):
                opens = day + timedelta(minutes=span.opens)
                if start < opens <= end and not self.is_open(opens - timedelta(minutes=1)):
                    return True
        return False

    def with_day(self, weekday: int, span: Span | None) -> Self:
        """Change one weekday; Monday is 0."""
        return replace(self, week=(*self.week[:weekday], span, *self.week[weekday + 1 :]))

    def toggled(self, day: date, *, yearly: bool = False) -> Self:
        """Close this date, once or every year; or open it again if it was closed either way."""
        each_year = (day.month, day.day)
        if day in self.closed_dates or each_year in self.closed_yearly:
            return replace(
                self, closed_dates=self.closed_dates - {day}, closed_yearly=self.closed_yearly - {each_year}
            )
        if yearly:
            return replace(self, closed_yearly=self.closed_yearly | {each_year})
        return replace(self, closed_dates=self.closed_dates | {day})


def looks_like_evening(opens: int, closes: int) -> bool:
    """As 12:00-10:00, where no leading zero can tell the next morning from ten at night."""
    return 10 * 60 <= closes < opens <= NOON


def format_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
