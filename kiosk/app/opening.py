"""Opening and closing the exhibit: by the hours, by the out-of-service notice, or on a Hub command."""

from datetime import datetime

from kiosk.visit.state import Screen
from kiosk.visit.visit import Visit


class Opening:
    def __init__(self, visit: Visit) -> None:
        self.notice_minute: int | None = None  # counts while the out-of-service notice is up
        self._visit = visit
        self._asleep_since: datetime | None = None

    def sleep(self, now: datetime) -> None:
        """Close as at closing time, until `wake` or the next opening time."""
        self._asleep_since = now

    def wake(self) -> None:
        self._asleep_since = None

    def update(self, now: datetime) -> None:
        """Closing time waits for the last visitor to leave. The out-of-service notice does not."""
        visit, settings = self._visit, self._visit.offer.settings
        can_be_woken = settings.hub and settings.hub_control
        if self._asleep_since and (not can_be_woken or settings.hours.opens_between(self._asleep_since, now)):
            self.wake()
        in_hours = settings.hours.is_open(now) and not self._asleep_since
        self.notice_minute = int(visit.clock() // 60) if in_hours and settings.out_of_service else None
        if visit.screen is Screen.CLOSED:
            if in_hours and not settings.out_of_service:
                visit.end()
        elif visit.screen is not Screen.STAFF and (
            settings.out_of_service or not (in_hours or visit.has_visitor)
        ):
            visit.end(is_closing=True)
