"""The opening hours of the week, and of one day of it."""

from functools import partial
from typing import Any

from kiosk.content import Words
from kiosk.geometry import Rect
from kiosk.settings.hours import ALL_DAY, DAY, OpeningState, Span, format_time
from kiosk.ui.kit.buttons import draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BODY, TARGET, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff import setting_edits
from kiosk.ui.staff.base import FormPage, StaffNavigator, StaffPage
from kiosk.ui.staff.formatting import full_date, opening, weekday
from kiosk.ui.staff.stay_open import StayOpenPage, stay_open_until
from kiosk.ui.staff.widgets import draw_sheets, fixed_size_sheet, tab_flow, time_row
from kiosk.visit.narration.narrator import capital


class WeekPage(StaffPage):
    name = "hours"

    def draw(self, page: Page, room: Rect) -> None:
        words, hours, now = page.words, self.services.settings.hours, self.services.launch.calendar()
        flow = tab_flow(page, self.name)
        for index, span in enumerate(hours.week):
            flow.figure(TARGET, partial(self._draw_day, flow, index, span)).gap(14)
        aside = Flow(page).heading(self._state_text(words))
        aside.gap(6).text(words("staff.hours.clock", date=full_date(words, now), time=f"{now:%H:%M}"))
        aside.gap(22).buttons([self.link_to(StayOpenPage, words)], fill=True)
        if self.exhibit.housekeeping.opening.open_until:
            take_back = partial(stay_open_until, self, None)
            aside.gap(14).buttons(
                [Button("take_back", words("staff.stay_open.take_back"), take_back)], fill=True
            )
        else:
            aside.gap(28).note(words("staff.hours.help"))
        draw_sheets(room, flow, aside, 0.66)

    def _state_text(self, words: Words) -> str:
        current = self.exhibit.housekeeping.opening
        if current.open_until:
            return words("staff.hours.open_until", time=f"{current.open_until:%H:%M}")
        if current.state is OpeningState.ASLEEP:
            return words("staff.hours.asleep")
        return words("staff.hours.closed" if current.state is OpeningState.CLOSED else "staff.hours.open")

    def _draw_day(self, flow: Flow, index: int, span: Span | None, rect: Rect) -> None:
        page, surface = flow.page, flow.surface
        name, text = capital(weekday(page.words, index)), opening(page.words, span)
        place, rest = rect.cut_left(250, 28)
        edit = partial(self.navigator.open, DayPage(self.navigator, index))
        draw_button(page, Button(f"weekday.{index + 1}", name, edit, f"{name}: {text}"), place, surface)
        place, rest = rest.cut_left(250, 12)
        page.fitted(text, place, BODY, surface.text, 0)
        line = rest.aligned(rest.w, 22)
        page.box(line, faded(surface.line, 0.16))
        if span:
            for start in (span.opens, span.opens - DAY):  # what runs past midnight shows on the left
                left, right = max(start, 0) / DAY, min(start + span.minutes, DAY) / DAY
                if right > left:
                    page.box(line.part(left, 0, right - left, 1), surface.accent)
        for quarter in (0.25, 0.5, 0.75):
            page.box(line.aligned(2, line.h, quarter), surface.ground)


class DayPage(FormPage):
    name = "day"

    def __init__(self, navigator: StaffNavigator, index: int) -> None:
        super().__init__(navigator)
        self._index = index
        self._span = self.services.settings.hours.week[index]
        self._on_open_days = False

    def settings(self) -> dict[str, Any]:
        hours = self.services.settings.hours
        return {
            "hours": setting_edits.with_span(hours, self._index, self._span, on_open_days=self._on_open_days)
        }

    def draw(self, page: Page, room: Rect) -> None:
        words, span = page.words, self._span
        timed = span if span and span != ALL_DAY else None
        kinds = [
            Button(key, words(f"staff.day.{key}"), partial(self._set, value), chosen=value == span)
            for key, value in (
                ("timed", timed or setting_edits.USUAL_HOURS),
                ("all_day", ALL_DAY),
                ("closed", None),
            )
        ]
        flow = Flow(page).title(capital(weekday(words, self._index))).rule().buttons(kinds, fill=True).gap(26)
        if timed:
            self._time_row(flow, timed, "opens")
            self._time_row(flow, timed, "closes")
        if span:
            label, is_on = words("staff.day.on_open_days"), self._on_open_days
            flow.buttons(
                [Button("on_open_days", label, self._toggle_open_days, chosen=is_on, tick=True)], fill=True
            )
        if timed and timed.closes < timed.opens:
            flow.gap().text(words("staff.day.overnight"), colour=flow.surface.accent)
        fixed_size_sheet(flow, room, 1000, 790)

    def _time_row(self, flow: Flow, span: Span, end: str) -> None:
        question, reading = flow.page.words(f"staff.day.{end}"), format_time(getattr(span, end))
        time_row(flow, end, question, reading, lambda minutes: self._set(span.shifted(**{end: minutes})))

    def _set(self, span: Span | None) -> None:
        self._span = span

    def _toggle_open_days(self) -> None:
        self._on_open_days = not self._on_open_days
