"""The staff page that shows the clock and the time zone, and sets the date and time where it may."""

from calendar import monthrange
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.machine.clock import ClockSetter, moments_at, time_zone
from kiosk.ui.kit.buttons import draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper, sheet
from kiosk.ui.kit.theme import GAP, HEADING, STRONG, TARGET, TITLE
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import NoticePage, StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import displayable_line, full_date
from kiosk.ui.staff.widgets import PADDING, draw_sheets, tab_flow
from kiosk.visit.narration.narrator import capital

YEARS = range(2026, 2056)
COLUMNS = {"year": 5, "month": 3, "day": 7, "hour": 6, "minute": 10}  # the parts, in the order of asking
BETWEEN_CHOICES = 6
CHOICES_WIDTH, CHOICES_HEIGHT = 1140, 860  # of their sheet, in landscape and in portrait


class ClockPage(StaffPage):
    """Each part of the date and time is one tap, however far off the clock is. The new time runs on."""

    name = "clock"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._setter = self.services.launch.system_clock.setter()
        self._part = "year"
        now = self.services.launch.calendar()
        self._is_second_time = bool(now.fold)
        self._run_from(_with_part(now, "year", min(max(now.year, YEARS[0]), YEARS[-1])))

    def _run_from(self, local: datetime) -> None:
        self._start, self._started_at = local, self.exhibit.clock()

    @property
    def _new_time(self) -> datetime:
        return self._start + timedelta(seconds=int(self.exhibit.clock() - self._started_at))

    @property
    def _new_moment(self) -> datetime | None:
        moments = moments_at(self._new_time)
        return moments[-1 if self._is_second_time else 0] if moments else None

    def actions(self, words: Words) -> list[Button]:
        if self._setter is not ClockSetter.STAFF:
            return super().actions(words)
        return [
            Button("close", words("staff.cancel"), self.navigator.back),
            Button("save", words("staff.save"), self._save, primary=True),
        ]

    def draw(self, page: Page, room: Rect) -> None:
        words, now = page.words, self.services.launch.calendar()
        reading = words("staff.hours.clock", date=full_date(words, now), time=f"{now:%H:%M}")
        flow = tab_flow(page, self.name)
        if self._setter is ClockSetter.STAFF:
            self._add_new_time(flow).gap(28).note(reading).gap(6).note(_zone(words, self._new_moment or now))
            # The choices stay where they are, however long the text beside them grows.
            if page.portrait:
                choices, rest = room.cut_bottom(CHOICES_HEIGHT, GAP)
            else:
                choices, rest = room.cut_right(CHOICES_WIDTH, GAP)
            draw_sheets(rest, flow)
            self._draw_chooser(page, choices)
        else:
            flow.text(reading, HEADING).gap(6).text(_zone(words, now)).gap(28)
            sheet(flow.text(words(f"staff.clock.set_by_{self._setter}")), room)

    def _add_new_time(self, flow: Flow) -> Flow:
        words, local = flow.page.words, self._new_time
        flow.text(capital(full_date(words, local)), HEADING).text(f"{local:%H:%M}", TITLE).gap()
        moments = moments_at(local)
        if not moments:
            return flow.text(words("staff.clock.skipped"), STRONG, flow.surface.accent)
        if len(moments) == 1:
            return flow.text(words("staff.clock.text"))
        buttons = [
            Button(
                key,
                words(f"staff.clock.{key}"),
                partial(setattr, self, "_is_second_time", is_second),
                chosen=is_second == self._is_second_time,
            )
            for key, is_second in (("summer", False), ("winter", True))
        ]
        return flow.subheading(words("staff.clock.repeated")).buttons(buttons, fill=True)

    def _draw_chooser(self, page: Page, rect: Rect) -> None:
        paper(page, rect)
        parts, choices = rect.inset(PADDING).cut_top(TARGET, 30)
        for part, cell in zip(COLUMNS, parts.grid(len(COLUMNS), 1, BETWEEN_CHOICES), strict=True):
            label, ask = page.words(f"staff.clock.{part}"), partial(setattr, self, "_part", part)
            draw_button(page, Button(part, label, ask, chosen=part == self._part), cell, page.theme.paper)
        self._draw_choices(page, choices)

    def _draw_choices(self, page: Page, rect: Rect) -> None:
        words, part, local = page.words, self._part, self._new_time
        labels, columns = _choices(words, part, local), COLUMNS[part]
        cells = rect.grid(columns, ceil(len(labels) / columns), BETWEEN_CHOICES)
        page.default = f"{part}.{getattr(local, part)}"
        for (value, label), cell in zip(labels.items(), cells, strict=False):
            key, name = f"{part}.{value}", f"{words(f'staff.clock.{part}')} {label}"
            button = Button(key, label, partial(self._choose, part, value), name, chosen=key == page.default)
            draw_button(page, button, cell, page.theme.paper)

    def _choose(self, part: str, value: int) -> None:
        self._run_from(_with_part(self._new_time, part, value))
        parts = list(COLUMNS)
        self._part = parts[min(parts.index(part) + 1, len(parts) - 1)]

    def _save(self) -> None:
        if moment := self._new_moment:
            self.navigator.swap(SettingClockPage(self.navigator, moment))
        else:
            self.navigator.open(NoticePage(self.navigator, "trouble.skipped_hour"))


class SettingClockPage(StaffPage):
    """Waits for the system, and gives way to a notice of how it went."""

    name = "setting_clock"
    has_bar = False

    def __init__(self, navigator: StaffNavigator, moment: datetime) -> None:
        super().__init__(navigator)
        worker = ThreadPoolExecutor(1, "clock")
        self._is_kept = worker.submit(self.services.launch.system_clock.set, moment)
        worker.shutdown(wait=False)

    def draw(self, page: Page, room: Rect) -> None:
        sheet(Flow(page, align=0.5).title(page.words("staff.working.title")), room, 1000)

    def tick(self) -> None:
        if not self._is_kept.done():
            return
        self.navigator.note_activity()
        if error := self._is_kept.exception():
            self.navigator.swap(NoticePage(self.navigator, "trouble.clock", str(error)))
        else:
            notice = "done.clock" if self._is_kept.result() else "done.clock_until_off"
            self.navigator.swap(NoticePage(self.navigator, notice))


def _zone(words: Words, local: datetime) -> str:
    return words("staff.clock.zone", zone=displayable_line(time_zone(local)))


def _choices(words: Words, part: str, local: datetime) -> dict[int, str]:
    match part:
        case "year":
            return {year: str(year) for year in YEARS}
        case "month":
            return {month: capital(words(f"staff.month.{month}")) for month in range(1, 13)}
        case "day":
            return {day: str(day) for day in range(1, monthrange(local.year, local.month)[1] + 1)}
    return {number: f"{number:02}" for number in range(24 if part == "hour" else 60)}


def _with_part(local: datetime, part: str, value: int) -> datetime:
    """A day that the new month lacks becomes its last, and a minute that is chosen begins at that moment."""
    year, month, day, hour, minute = (value if each == part else getattr(local, each) for each in COLUMNS)
    second = 0 if part == "minute" else local.second
    return datetime(year, month, min(day, monthrange(year, month)[1]), hour, minute, second)
