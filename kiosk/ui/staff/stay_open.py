"""Keeping the kiosk open for one evening, past its hours."""

from datetime import datetime, timedelta

from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.settings.hours import LONGEST_STAY, Hours
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import NoticePage, StaffNavigator, StaffPage
from kiosk.ui.staff.widgets import fixed_size_sheet, time_row

QUARTER, HOUR = timedelta(minutes=15), timedelta(hours=1)
USUAL_END, END_OF_NIGHT = 21, 6  # hours of the day


class StayOpenPage(StaffPage):
    name = "stay_open"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._opening = self.exhibit.housekeeping.opening
        now = self.services.launch.calendar()
        quarter = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)
        self._today, self._latest = now.date(), quarter + LONGEST_STAY
        self._earliest = _usual_closing(self.services.settings.hours, quarter)
        evening = quarter.replace(hour=USUAL_END, minute=0) if now.hour >= END_OF_NIGHT else quarter
        self._choose(self._opening.open_until or max(evening, (self._earliest + HOUR).replace(minute=0)))

    def actions(self, words: Words) -> list[Button]:
        return [
            Button("close", words("staff.cancel"), self.navigator.back),
            Button("save", words("staff.save"), self._save, primary=True),
        ]

    def draw(self, page: Page, room: Rect) -> None:
        words = page.words
        flow = Flow(page).title(words("staff.stay_open.title")).rule().text(words("staff.stay_open.text"))
        time_row(flow.gap(26), "closes", words("staff.day.closes"), f"{self._until:%H:%M}", self._shift)
        if self._until.date() > self._today:
            flow.text(words("staff.day.overnight"), colour=flow.surface.accent).gap(22)
        fixed_size_sheet(flow, room, 1000, 540)

    def _shift(self, minutes: int) -> None:
        self._choose(self._until + timedelta(minutes=minutes))

    def _choose(self, until: datetime) -> None:
        self._until = min(max(until, self._earliest), self._latest)

    def _save(self) -> None:
        self.navigator.back()
        stay_open_until(self, self._until)


def stay_open_until(page: StaffPage, until: datetime | None) -> None:
    """None goes back to the usual hours."""
    if not page.exhibit.housekeeping.opening.stay_open(until):
        page.navigator.open(NoticePage(page.navigator, "unsaved"))
    page.exhibit.do_housekeeping()


def _usual_closing(hours: Hours, quarter: datetime) -> datetime:
    """Staying open cannot close the kiosk early. Hours that never close set no such limit."""
    coming = [quarter + count * QUARTER for count in range(1, LONGEST_STAY // QUARTER)]
    closed = next((moment for moment in coming if not hours.is_open(moment)), coming[0])
    today = hours.measured_periods(quarter.date()) if quarter.hour >= END_OF_NIGHT else []
    return max([closed, *(closes for _, closes in today)])
