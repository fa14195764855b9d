"""A station where nobody sits: its character, an invitation, and the Read button at the rim."""

from math import pi, sin

from kiosk.content.characters import figure
from kiosk.geometry import Point, Rect
from kiosk.ui.flat.context import BUTTON, SPACING, StationContext, draw_small_button
from kiosk.ui.flat.purse import draw_purse
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel, paper, plate
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Button
from kiosk.visit.narration.poses import Pose

READ_WIDTH = 130


def draw_empty_seat(page: Page, portrait: Rect, column: Rect, context: StationContext) -> Point:
    """Returns where its jetons lie."""
    words, station, surface = page.words, context.station, page.theme.panel
    head, rest = column.cut_top(BUTTON - 8, SPACING * 2)
    rim, card = rest.cut_bottom(BUTTON, SPACING * 2)
    if context.presence.seat is None:
        picture = f"chapters/{page.content.chapters[0].id}" if page.content.chapters else "tableaus/1"
        plate(page, picture, portrait.inset(8))
        if station.can_read:
            _invitation(page, column.inset(0, 90), Button("read", words("flat.to_read"), station.read))
        return head.centre
    _character(page, portrait, context)
    _invitation(page, card, Button("sit", words("flat.sit"), station.sit))
    if station.can_read:
        draw_small_button(
            page, Button("read", words("flat.read"), station.read), rim.cut_right(READ_WIDTH)[0], surface
        )
    panel(page, head)
    return draw_purse(page, head.inset(7, 5), context.view, context.seat)


def _invitation(page: Page, card: Rect, button: Button) -> None:
    paper(page, card)
    page.fitted(button.label, card.inset(22, 16), page.fixed(44), page.theme.paper.accent)
    page.control(button, card)


def _character(page: Page, rect: Rect, context: StationContext) -> None:
    view, seat = context.view, context.seat
    role, name = view.narrator.role(seat), view.narrator.label(seat)
    label, _ = rect.inset(14, 0).cut_bottom(48)
    room = Rect(rect.x, rect.y - 6, rect.w, rect.h - 36).fit(0.75, down=1)

    def draw_pose(pose: Pose) -> None:
        """A curator's own character may have only a portrait."""
        cut_out = figure(page.content, role, pose)
        page.picture(cut_out or f"seats/{role}", room if cut_out else room.part(0.2, 0.35, 0.6, 0.5))

    def jump(now: float) -> Transform:
        """A small jump whenever a jeton comes or goes."""
        beat = view.beat(now)
        if beat and beat.count > 0 and seat in (beat.seat, beat.payee):
            return Transform((0, round(6 * sin(beat.share(view.elapsed(now)) * pi) ** 2)))
        return Transform((0, 0))

    page.picture("salon/chair", room)
    with page.group(jump if view.is_showing else Transform()):
        page.follow(lambda now: view.pose(seat, now)[0], draw_pose)
    panel(page, label)
    page.label(
        name, label, page.shrunk(name, page.fixed(32, italic=True), label.w - 20, 0.4), page.theme.panel.text
    )
