"""Outside opening hours the screen is dark. Out of service, it shows a notice that moves every minute."""

from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.theme import HEADING, MARGIN, SHADE
from kiosk.visit.context import ScreenContext


def draw(page: Page, context: ScreenContext) -> None:
    page.box(page.rect, SHADE)
    if context.notice_minute is None:
        return
    flow = Flow(page, align=0.5)
    for index, language in enumerate(context.offer.languages):
        if index:
            flow.rule()
        flow.text(page.content.languages[language]("closed.out_of_service"), HEADING)
    room = page.rect.inset(MARGIN)
    across, down = context.notice_minute % 5 / 4, context.notice_minute % 3 / 2
    sheet(flow, room.aligned(min(room.w, 1000), room.h * 0.8, across, down), 1000)
