"""A calendar of the dates on which the museum is closed."""

from calendar import monthrange
from datetime import date
from functools import partial

from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import HEADING, NOTE, STRONG, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import day_and_month, full_date, weekday
from kiosk.ui.staff.setting_edits import Closing, closing_of, month_after, with_closing
from kiosk.ui.staff.widgets import draw_sheets, tab_flow
from kiosk.visit.narration.narrator import capital

BETWEEN_DAYS = 7
WEEKS = 6


class ClosedDatesPage(StaffPage):
    name = "dates"

    def __init__(self, navigator: StaffNavigator) -> None:
        super().__init__(navigator)
        self._month = month_after(self._today, 0)

    @property
    def _today(self) -> date:
        return self.services.launch.calendar().date()

    def draw(self, page: Page, room: Rect) -> None:
        flow = tab_flow(page, self.name)
        flow.figure(TARGET, partial(self._draw_month, flow)).figure(44, partial(_draw_weekdays, flow))
        flow.figure(WEEKS * (TARGET + BETWEEN_DAYS) - BETWEEN_DAYS + 1, partial(self._draw_days, flow))
        draw_sheets(room, flow, self._list(page), 0.58)

    def _draw_month(self, flow: Flow, rect: Rect) -> None:
        page, words = flow.page, flow.page.words
        for key, months, icon in (("earlier", -1, "left"), ("later", 1, "right")):
            turn = partial(setattr, self, "_month", month_after(self._month, months))
            button = Button(f"month.{key}", words(f"staff.dates.{key}"), turn, icon=icon)
            draw_button(page, button, rect.fit(1, 1 if months > 0 else 0), flow.surface)
        title = f"{capital(words(f'staff.month.{self._month.month}'))} {self._month.year}"
        page.fitted(title, rect.inset(TARGET + 12, 0), HEADING, flow.surface.text)
        page.say(title)

    def _draw_days(self, flow: Flow, rect: Rect) -> None:
        page, hours = flow.page, self.services.settings.hours
        first, length = monthrange(self._month.year, self._month.month)
        for number, cell in enumerate(rect.grid(7, WEEKS, BETWEEN_DAYS)[first : first + length], 1):
            day = self._month.replace(day=number)
            edit = partial(self.navigator.open, OneDatePage(self.navigator, day))
            is_closed = closing_of(hours, day) is not Closing.NEVER
            button = Button(f"date.{number}", str(number), edit, full_date(page.words, day), chosen=is_closed)
            draw_button(page, button, cell, flow.surface)
            if day == self._today:
                page.box(cell.inset(5), page.theme.action.ground if is_closed else flow.surface.accent, 6, 3)

    def _list(self, page: Page) -> Flow:
        words, hours = page.words, self.services.settings.hours
        flow = Flow(page).note(words("staff.dates.help")).gap(22)
        lists = {
            Closing.YEARLY: [day_and_month(words, *each) for each in sorted(hours.closed_yearly)],
            Closing.ONCE: [full_date(words, day) for day in sorted(hours.closed_dates) if day >= self._today],
        }
        for closing, days in lists.items():
            flow.text(words(f"staff.date.{closing}"), STRONG, lead_in=True)
            for line in days or [words("staff.dates.none")]:
                flow.text(capital(line))
            flow.gap(22)
        return flow


def _draw_weekdays(flow: Flow, rect: Rect) -> None:
    for index, cell in enumerate(rect.grid(7, 1, BETWEEN_DAYS)):
        flow.page.label(weekday(flow.page.words, index)[:2], cell, NOTE, flow.surface.text)


class OneDatePage(StaffPage):
    name = "date"

    def __init__(self, navigator: StaffNavigator, day: date) -> None:
        super().__init__(navigator)
        self._day = day

    def draw(self, page: Page, room: Rect) -> None:
        now = closing_of(self.services.settings.hours, self._day)
        flow = Flow(page, align=0.5).title(capital(full_date(page.words, self._day))).rule()
        for closing in Closing:
            label, choose = page.words(f"staff.date.{closing}"), partial(self._choose, closing)
            flow.gap(12).buttons(
                [Button(f"closed.{closing}", label, choose, chosen=closing is now)], fill=True
            )
        sheet(flow, room, 960)

    def _choose(self, closing: Closing) -> None:
        self.navigator.back()
        self.navigator.change(hours=with_closing(self.services.settings.hours, self._day, closing))
