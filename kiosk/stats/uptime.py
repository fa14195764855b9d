"""Records uptime: for how many minutes of its opening hours the kiosk is in service."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from kiosk.settings.hours import Hours
from kiosk.stats.figures import ServiceState
from kiosk.stats.recorder import Statistics

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
LONGEST_ABSENCE = timedelta(days=366)  # a longer one is taken for a clock that was wrong
SMALLEST_JUMP = timedelta(seconds=90)
RESTART_TIME = timedelta(minutes=10)
COUNTED_AFTER = timedelta(seconds=30)  # of a clock that runs without a jump
TRUSTED_AFTER = timedelta(days=1)

Minutes = Counter[tuple[date, ServiceState]]


@dataclass
class _Stretch:
    """A time in which the kiosk ran, whose minutes are counted anew if its clock turns out to be wrong."""

    counted_before: datetime | None  # no earlier minute is counted again
    changes: list[tuple[datetime, ServiceState, Hours]]
    follows_absence: bool = False
    is_trusted: bool = False
    counted: Minutes = field(default_factory=Counter)

    @property
    def start(self) -> datetime:
        return self.changes[0][0]

    def was_misdated_by(self, jump: timedelta) -> bool:
        """Whether the clock after `jump` is likelier to be right than the one before."""
        if self.is_trusted or abs(abs(jump) - HOUR) < timedelta(seconds=5):  # summer time: both are right
            return False
        if self.counted_before is None:
            return True
        if jump > timedelta(0):  # a clock without a battery starts where it stopped, or earlier
            return self.start < self.counted_before + RESTART_TIME
        return self.start + jump > self.counted_before - RESTART_TIME

    def minutes_until(self, end: datetime) -> Minutes:
        changes, earliest = [*self.changes], self.counted_before or datetime.min
        _, first_state, first_hours = changes[0]
        if self.follows_absence and timedelta(0) < self.start - earliest <= LONGEST_ABSENCE:
            was_off = self.start - earliest >= 2 * MINUTE  # in a shorter absence it ran in every minute
            changes.insert(0, (earliest, ServiceState.OFF if was_off else first_state, first_hours))
        minutes: Minutes = Counter()
        for (since, state, hours), (until, _, _) in pairwise([*changes, (end, first_state, first_hours)]):
            minutes += _opening_minutes(hours, max(_floor(since), earliest), _floor(until), state)
        return minutes


class UptimeLog:
    """A kiosk that is off cannot count, so the minutes that it missed are counted when it is back.

    `clock` counts seconds and never jumps, which shows when the time of day does.
    """

    def __init__(self, statistics: Statistics, clock: Callable[[], float]) -> None:
        self._statistics = statistics
        self._clock = clock
        self._stretch = _Stretch(statistics.counted_until(), [], follows_absence=True)
        self._noted = self._steady_since = self._counted = datetime.min
        self._noted_clock = 0.0

    def note(self, now: datetime, hours: Hours, *, in_service: bool) -> None:
        """Call it often. A minute counts when it is over, as what the kiosk did last in it."""
        now, clock = now.replace(tzinfo=None), self._clock()
        expected = self._noted + timedelta(seconds=clock - self._noted_clock)
        self._noted, self._noted_clock = now, clock
        if not self._stretch.changes:
            self._steady_since = now
            self._skip_measured_days(now)
        elif abs(now - expected) >= SMALLEST_JUMP:
            self._follow_jump(expected, now)
        state = ServiceState.IN_SERVICE if in_service else ServiceState.OUT_OF_SERVICE
        changes = self._stretch.changes
        if not changes or changes[-1][1:] != (state, hours):
            changes.append((now, state, hours))
        steady = now - self._steady_since
        if steady >= COUNTED_AFTER and _floor(now) != self._counted:
            if steady >= HOUR:
                self._drop_future(now, hours)
            until = self._count(now)
            if min(steady, now - self._stretch.start) >= TRUSTED_AFTER:
                self._stretch = _Stretch(until, [(now, state, hours)], is_trusted=True)

    def _follow_jump(self, expected: datetime, now: datetime) -> None:
        stretch, jump = self._stretch, now - expected
        if stretch.was_misdated_by(jump):
            if jump > timedelta(0) and expected - stretch.start > HOUR:
                stretch.follows_absence = False  # so late, it may as well be the new time that is wrong
            stretch.changes = [(since + jump, state, hours) for since, state, hours in stretch.changes]
        else:
            self._stretch = _Stretch(self._count(expected), [])
        self._steady_since = now

    def _skip_measured_days(self, now: datetime) -> None:
        """After a whole run with a slow clock, the days that were measured before it are no absence."""
        before = self._stretch.counted_before
        if before and (day := self._statistics.last_measured_day(before.date(), now.date())):
            self._stretch.counted_before = min(datetime.combine(day + timedelta(1), time()), _floor(now))

    def _drop_future(self, now: datetime, hours: Hours) -> None:
        """Minutes that were counted under a clock that was ahead must not keep these from being counted."""
        stretch, today = self._stretch, now.date()
        if stretch.counted_before and stretch.counted_before.date() > today:
            due = _opening_minutes(
                hours, _floor(stretch.start), stretch.counted_before, ServiceState.OFF, today
            )
            if self._statistics.drop_coming_absence(today, due):
                stretch.counted_before = None

    def _count(self, now: datetime) -> datetime:
        """Returns up to when all minutes are counted."""
        stretch, self._counted = self._stretch, _floor(now)
        minutes, until = (
            stretch.minutes_until(now),
            max(self._counted, stretch.counted_before or datetime.min),
        )
        difference = minutes.copy()
        difference.subtract(stretch.counted)
        self._statistics.minutes_passed(difference, until)
        stretch.counted = minutes
        return until


def _floor(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)


def _opening_minutes(
    hours: Hours, start: datetime, end: datetime, state: ServiceState, last: date = date.max
) -> Minutes:
    """A night that runs past midnight belongs to the day on which it began. A day without hours has none."""
    minutes: Minutes = Counter()
    first = start.date()
    for offset in range(-1, (min(end.date(), last) - first).days + 1):
        day = first + timedelta(offset)
        for opens, closes in hours.measured_periods(day):
            begins, ends = max(start, opens), min(end, closes)
            if begins < ends:
                minutes[day, state] += (ends - begins) // MINUTE
                start = ends  # the next period may begin before this one has ended
    return minutes
