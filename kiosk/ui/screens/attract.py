"""Attract mode: a round that plays itself. Everything shifts with each ball, and changes sides each round."""

from math import cos, sin

from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import paper
from kiosk.ui.kit.theme import MARGIN, Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BOARD_ASPECT, board
from kiosk.ui.parts.draw import draw_middle
from kiosk.ui.parts.scene import Scene
from kiosk.ui.parts.seats import arrange, draw_ring
from kiosk.ui.parts.title import draw_title
from kiosk.visit.narration import Narrator
from kiosk.visit.view import HouseView

DRIFT = 18
INVITATION = Style(84, bold=True, leading=1.08)
TEASER = Style(42, italic=True, leading=1.1)


def draw(page: Page, house: HouseView) -> None:
    moment = house.moment
    scene = Scene(moment.position, Narrator(page.words, page.pack.seats, 0), 0, moment.phase, moment.drawn_at)
    page.backdrop(scene.props.table)
    area = page.rect.inset(MARGIN + DRIFT).moved(
        DRIFT * cos(moment.beat * 2.4), DRIFT * sin(moment.beat * 2.4)
    )
    turned = moment.deal % 2
    if page.portrait:
        large, rest = (area.cut_bottom if turned else area.cut_top)(area.h * 0.47, MARGIN)
    else:
        large, rest = (area.cut_right if turned else area.cut_left)(area.h * BOARD_ASPECT, MARGIN * 1.5)
    banner, seats = (rest.cut_bottom if turned else rest.cut_top)(290, MARGIN)
    board(page, large, scene)
    ring = arrange(seats, len(scene.position.seats))
    draw_ring(page, ring, scene)
    draw_middle(page, ring, scene)
    _invite(page, banner)
    page.control(Button("wake", page.words("attract.invitation"), house.visit.wake, primary=True), page.rect)


def _invite(page: Page, banner: Rect) -> None:
    title, slip = banner.cut_left(banner.w * 0.47, 8)
    draw_title(page, title)
    slip = slip.inset(0, 16)
    paper(page, slip)
    upper, lower = slip.inset(26, 22).cut_top(slip.h * 0.55)
    page.fitted(page.words("attract.invitation"), upper, INVITATION, page.theme.paper.accent)
    page.fitted(page.words("attract.teaser"), lower, TEASER, page.theme.paper.text)
