"""Small arrangements of balls and jetons, for screens that explain rather than play."""

from dataclasses import replace

from kiosk.game.round import Round
from kiosk.game.variant import Look
from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.parts.ball import ball
from kiosk.ui.parts.round_view import Props
from kiosk.visit.context import ScreenContext

HEAP = (
    (0.3, 0.0),
    (0.62, 0.08),
    (0.05, 0.3),
    (0.42, 0.36),
    (0.8, 0.46),
    (0.2, 0.78),
    (1.0, 0.9),
    (0.58, 1.0),
)


def tableau_props(context: ScreenContext) -> Props:
    """The default rules, played with tableaus even where the default is cards."""
    return Props(replace(context.offer.variant, look=Look.TABLEAUS))


def ball_row(page: Page, position: Round, area: Rect) -> None:
    """The balls of a round in a row, on a strip of the table's cloth."""
    balls, props = position.balls, Props(position.variant)
    row = area.fit(len(balls) + 0.2)
    page.box(row, page.theme.veil, row.h / 2)
    for number, cell in zip(balls, row.inset(row.h * 0.1, 0).grid(len(balls), 1), strict=True):
        ball(page, cell.inset(cell.h * 0.1), props, number)


def heap(page: Page, area: Rect, props: Props) -> None:
    """Eight jetons or coins, loosely strewn."""
    side = min(area.w * 0.36, area.h * 0.56)
    for across, down in HEAP:
        page.picture(props.money, area.aligned(side, side, across, down))
