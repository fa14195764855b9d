"""The staff page that lists faults with their remedies, and has the out-of-service switch."""

import os
from functools import partial

from kiosk.app.services import Services
from kiosk.faults import Fault
from kiosk.geometry import Rect
from kiosk.machine import process
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import HEADING, STRONG
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.base import ConfirmPage, StaffPage
from kiosk.ui.staff.formatting import displayable_line, duration
from kiosk.ui.staff.widgets import detail, draw_sheets, tab_flow


class HealthPage(StaffPage):
    name = "health"

    def draw(self, page: Page, room: Rect) -> None:
        words, flow, faults = page.words, tab_flow(page, self.name), self.services.faults.current
        for kind, technical in faults.items():
            explain(flow, self.services, kind, technical)
        if not faults:
            flow.gap().figure(120, partial(_draw_tick, flow)).gap()
            flow.text(words("staff.health.well"), HEADING).gap(6).text(words("staff.health.no_faults"))
        draw_sheets(room, flow, self._facts(page), 0.66)

    def _facts(self, page: Page) -> Flow:
        words, is_out = page.words, self.services.settings.out_of_service
        switch = Button("out_of_service", words("staff.health.out"), self._switch, chosen=is_out, tick=True)
        flow = Flow(page).buttons([switch], fill=True).gap(10)
        flow.note(words("staff.health.is_out" if is_out else "staff.health.out_means")).gap(28)
        flow.text(words("staff.health.version"), STRONG).text(displayable_line(process.version())).gap()
        uptime = duration(words, max(process.uptime() // 60, 1) * 60)
        return flow.text(words("staff.health.uptime"), STRONG).text(uptime)

    def _switch(self) -> None:
        navigator, was_out = self.navigator, self.services.settings.out_of_service
        switch = partial(navigator.change, out_of_service=not was_out)
        if navigator.has_paused_game and not was_out:
            navigator.open(ConfirmPage(navigator, "out_of_service", switch, ends_game=True))
        else:
            switch()


def explain(flow: Flow, services: Services, kind: Fault, technical: str) -> None:
    """A fault and its remedy in the attendant's language, then the detail for a technician."""
    words, box_fault = flow.page.words, services.box.fault
    key = f"staff.box_fault.{box_fault.kind}" if kind is Fault.BOX and box_fault else f"staff.fault.{kind}"
    flow.text(words(f"{key}.title"), STRONG, flow.surface.accent, lead_in=True)
    flow.text(words(f"{key}.text"), lead_in=True)
    if kind is Fault.BOX_UNSEEN and (unseen := services.statistics.unseen_balls()):
        flow.text(words("staff.box.unseen", numbers=", ".join(map(str, unseen))), STRONG)
    else:
        detail(flow, technical.replace(f"{services.content_folder.absolute()}{os.sep}", ""))
    flow.gap(26)


def _draw_tick(flow: Flow, rect: Rect) -> None:
    badge = rect.fit(1, 0)
    flow.page.disc(badge, flow.page.theme.gain.ground)
    flow.page.icon("tick", badge.inset(28), flow.page.theme.gain.text)
