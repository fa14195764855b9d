"""Whether the exhibit is open. The hours, the staff, the Hub and `/control` all meet here."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from kiosk.app.services import Services
from kiosk.settings.hours import LONGEST_STAY, Hours, OpeningState, StayOpen
from kiosk.storage.state_file import StateFile
from kiosk.visit.state import Screen
from kiosk.visit.visit import Visit


class Opening:
    """Staying open is stored, and a sleep is not: after a restart, the kiosk errs on the side of visitors."""

    def __init__(self, services: Services, visit: Visit) -> None:
        self.notice_minute: int | None = None  # counts while the out-of-service notice is up
        self._visit = visit
        self._calendar = services.launch.calendar
        self._file = StateFile(services.launch.state / "opening.json", services.faults)
        # Kept when it has lapsed: the statistics need it, if the kiosk was off for part of that evening.
        self._stay_open = self._file.read_json(_read_stay_open)
        self._asleep_since: datetime | None = None
        self._needs_hub_to_wake = False
        self._decide(self._calendar())

    @property
    def hours(self) -> Hours:
        """The hours of the settings, and the evening that staff have added."""
        return replace(self._visit.offer.settings.hours, stay_open=self._stay_open)

    def sleep(self, *, from_hub: bool) -> None:
        """Close as at closing time, until `wake` or the next opening time."""
        self._asleep_since, self._needs_hub_to_wake = self._calendar(), from_hub

    def wake(self) -> None:
        self._asleep_since = None

    def stay_open(self, until: datetime | None) -> bool:
        """Be open from now until then; None takes that back. Returns whether it will survive a restart."""
        now, before = self._calendar(), self._stay_open
        if until is None:
            self._stay_open = None
            return self._file.write_json({"stay_open": None})
        is_same_evening = (
            before and before.since <= now < before.until and until - before.since <= LONGEST_STAY
        )
        since = before.since if before and is_same_evening else now.replace(second=0, microsecond=0)
        self._stay_open = StayOpen(since, until)
        return self._file.write_json({"stay_open": {"since": since.isoformat(), "until": until.isoformat()}})

    def update(self, now: datetime) -> None:
        """Closing time waits for the last visitor to leave. The out-of-service notice does not."""
        visit, settings = self._visit, self._visit.offer.settings
        if self._asleep_since and now < self._asleep_since:  # the clock was set back
            self._asleep_since = now
        cannot_be_woken = self._needs_hub_to_wake and not (settings.hub and settings.hub_control)
        if self._asleep_since and (cannot_be_woken or settings.hours.opens_between(self._asleep_since, now)):
            self.wake()
        self._decide(now)
        self.notice_minute = int(visit.clock() // 60) if self.state is OpeningState.OUT_OF_SERVICE else None
        is_open = self.state in (OpeningState.OPEN, OpeningState.STAYING_OPEN)
        if visit.screen is Screen.CLOSED:
            if is_open:
                visit.end()
        elif visit.screen is not Screen.STAFF and (
            settings.out_of_service or not (is_open or visit.has_visitor)
        ):
            visit.end(is_closing=True)

    def _decide(self, now: datetime) -> None:
        """Staff at the kiosk beat a sleep from afar, and that beats the hours."""
        settings, stay = self._visit.offer.settings, self._stay_open
        self.open_until = stay.until if stay and stay.holds_at(now) else None
        if not self.open_until and not settings.hours.is_open(now):
            self.state = OpeningState.CLOSED
        elif not self.open_until and self._asleep_since:
            self.state = OpeningState.ASLEEP
        elif settings.out_of_service:
            self.state = OpeningState.OUT_OF_SERVICE
        else:
            self.state = OpeningState.STAYING_OPEN if self.open_until else OpeningState.OPEN


def _read_stay_open(stored: dict[str, Any]) -> StayOpen | None:
    if (times := stored["stay_open"]) is None:
        return None
    since, until = (datetime.fromisoformat(times[end]).replace(tzinfo=None) for end in ("since", "until"))
    return StayOpen(since, until)
