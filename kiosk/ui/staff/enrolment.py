"""Guided enrolment: all twelve balls in turn, or one that replaces a lost one."""

from collections.abc import Sequence
from functools import partial

from kiosk.content import Words
from kiosk.drawbox.box import BoxState
from kiosk.game.variant import TABLEAUS
from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import STRONG, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import ConfirmPage, StaffNavigator, StaffPage
from kiosk.ui.staff.widgets import detail, fixed_size_sheet, tab_flow


class BallsPage(StaffPage):
    name = "balls"

    def draw(self, page: Page, room: Rect) -> None:
        words = page.words
        flow = tab_flow(page, self.name).text(words("staff.balls.text")).gap(22)
        every_ball = Button("all", words("staff.balls.all"), partial(self._ask, TABLEAUS))
        flow.buttons([every_ball], fill=True).gap(26)
        flow.text(words("staff.balls.single"), STRONG).gap(6)
        flow.figure(2 * TARGET + BETWEEN, partial(self._draw_balls, flow)).gap()
        if lacking := [str(ball) for ball in TABLEAUS if ball not in self.services.box.tags.values()]:
            flow.note(words("staff.balls.lacking", numbers=", ".join(lacking)))
        sheet(flow, room, 1000)

    def _draw_balls(self, flow: Flow, rect: Rect) -> None:
        for ball, cell in zip(TABLEAUS, rect.grid(6, 2, BETWEEN), strict=True):
            name = flow.page.words("staff.read.tag", number=ball)
            button = Button(f"ball.{ball}", str(ball), partial(self._ask, [ball]), name)
            draw_button(flow.page, button, cell, flow.surface)

    def _ask(self, balls: Sequence[int]) -> None:
        navigator = self.navigator

        def begin() -> None:
            navigator.swap(EnrolPage(navigator, balls))

        if set(balls) & set(self.services.box.tags.values()):
            navigator.open(ConfirmPage(navigator, "enrol", begin))
        else:
            begin()


class EnrolPage(StaffPage):
    name = "enrol"

    def __init__(self, navigator: StaffNavigator, balls: Sequence[int]) -> None:
        super().__init__(navigator)
        self._balls = balls
        self._enrolment = self.services.box.enrol(balls, replace=True)
        self._wanted = self._enrolment.wanted

    def tick(self) -> None:
        if self._enrolment.wanted != self._wanted:
            self._wanted = self._enrolment.wanted
            self.navigator.note_activity()
            if self._enrolment.enrolled:
                self.navigator.play_sound("ball")

    def layout_key(self) -> object:
        return super().layout_key(), self._enrolment.conflict

    def close(self) -> None:
        self._enrolment.cancel()

    def actions(self, words: Words) -> list[Button]:
        if self._enrolment.done:
            return super().actions(words)
        skip = Button("skip", words("staff.enrol.skip"), self._enrolment.skip)
        return [skip, Button("close", words("staff.enrol.stop"), self.navigator.back, primary=True)]

    def draw(self, page: Page, room: Rect) -> None:
        words, enrolment, flow = page.words, self._enrolment, Flow(page, align=0.5)
        flow.figure(64, partial(self._draw_progress, flow)).gap(30)
        if (wanted := enrolment.wanted) is None:
            flow.title(words("staff.enrol.done")).rule()
            sheet(flow.text(words("staff.enrol.saved", count=len(enrolment.enrolled))), room, 1100)
            return
        flow.figure(230, partial(draw_large_ball, page, wanted)).gap(22)
        flow.title(words("staff.enrol.present", number=wanted)).gap()
        accent = flow.surface.accent
        if conflict := enrolment.conflict:
            flow.text(words("staff.enrol.conflict", owner=conflict.ball), STRONG, accent).gap()
            label = words("staff.enrol.reassign", owner=conflict.ball, number=wanted)
            flow.buttons([Button("reassign", label, enrolment.reassign)])
        elif enrolment.error:
            detail(flow.text(words("staff.enrol.error"), STRONG, accent), enrolment.error)
        elif self.services.box.state is not BoxState.CONNECTED:
            flow.text(words("staff.enrol.lost"), STRONG, accent)
        else:
            flow.text(words("staff.enrol.help"))
        fixed_size_sheet(flow, room, 1200, 760)

    def _draw_progress(self, flow: Flow, rect: Rect) -> None:
        """A tick for each ball that is saved, and a heavy ring for the one that is wanted."""
        page, surface, count = flow.page, flow.surface, len(self._balls)
        for ball, cell in zip(self._balls, rect.aligned(74 * count, rect.h).grid(count, 1), strict=True):
            place, is_wanted = cell.fit(1), ball == self._enrolment.wanted
            if ball in self._enrolment.enrolled:
                page.disc(place, surface.text)
                page.icon("tick", place.inset(15), surface.ground)
            else:
                page.disc(place, surface.accent if is_wanted else surface.line, 5 if is_wanted else 1.5)
                page.label(str(ball), place, page.fixed(30), surface.text)


def draw_large_ball(page: Page, number: int, rect: Rect) -> None:
    place = rect.fit(1)
    page.disc(place, page.theme.veil)
    covered = page.picture("objects/ball", place.inset(22))
    page.label(str(number), covered, page.fixed(96), page.theme.dark_text)
