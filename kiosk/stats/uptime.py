"""Records uptime: for how many minutes of its opening hours the kiosk is in service."""

from collections import Counter
from datetime import date, datetime, time, timedelta

from kiosk.settings.hours import Hours
from kiosk.stats.figures import ServiceState
from kiosk.stats.recorder import Statistics

MINUTE = timedelta(minutes=1)
LONGEST_ABSENCE = timedelta(days=366)  # a longer one is taken for a clock that was wrong


class UptimeLog:
    """A kiosk that is off cannot count, so the minutes that it missed are counted when it is back."""

    def __init__(self, statistics: Statistics) -> None:
        self._statistics = statistics
        self._since = statistics.counted_until()
        self._state = ServiceState.OFF

    def note(self, now: datetime, hours: Hours, *, in_service: bool) -> None:
        """Call it often. A minute counts when it is over, as what the kiosk did last in it."""
        now, since = now.replace(second=0, microsecond=0, tzinfo=None), self._since
        if now != since:
            minutes: Counter[tuple[date, ServiceState]] = Counter()
            if since and since < now <= since + LONGEST_ABSENCE:
                minutes += _opening_minutes(hours, since, since + MINUTE, self._state)
                minutes += _opening_minutes(hours, since + MINUTE, now, ServiceState.OFF)
            self._statistics.minutes_passed(minutes, now)
            self._since = now
        self._state = ServiceState.IN_SERVICE if in_service else ServiceState.OUT_OF_SERVICE


def _opening_minutes(
    hours: Hours, start: datetime, end: datetime, state: ServiceState
) -> Counter[tuple[date, ServiceState]]:
    """A night that runs past midnight belongs to the day on which it began."""
    minutes: Counter[tuple[date, ServiceState]] = Counter()
    first = start.date()
    for offset in range(-1, (end.date() - first).days + 1):
        day = first + timedelta(offset)
        if span := hours.span_on(day):
            opens = datetime.combine(day, time()) + span.opens * MINUTE
            begins, ends = max(start, opens), min(end, opens + span.minutes * MINUTE)
            if begins < ends:
                minutes[day, state] = (ends - begins) // MINUTE
                start = ends  # the next day may open before this night has closed
    return minutes
