"""Home: one way to play, and four things to explore."""

from functools import partial

from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import paper
from kiosk.ui.kit.theme import CALL, MARGIN, Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.draw import ball
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Props
from kiosk.ui.parts.still_life import heap, tableau_props
from kiosk.ui.parts.title import draw_logo, draw_title
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.view import HouseView

TEASER = Style(42, italic=True, leading=1.15)
DOORS = {  # each with the first of these pictures that the content has
    Screen.HOWTO: ("tableaus/3",),
    Screen.HISTORY: ("chapters/versailles", "tableaus/2"),
    Screen.GALLERY: ("tableaus/4",),
    Screen.DESK: ("chapters/test", "tableaus/1"),
}


def draw(page: Page, house: HouseView) -> None:
    words, visit = page.words, house.visit
    play = Button("play", words("home.play"), house.play.deal, primary=True)
    about = Button("credits", words("home.credits"), partial(visit.open, Overlay.CREDITS))
    take = Button("takehome", words("home.takehome"), partial(visit.go, Screen.TAKEHOME))
    stage = frame(page, house, [about, take, play])
    if page.portrait:
        welcome, menu = stage.cut_top(stage.h * (0.4 if page.large else 0.46), MARGIN)
    else:
        welcome, menu = stage.cut_left(stage.w * (0.38 if page.large else 0.52), MARGIN)
    _welcome(page, welcome, tableau_props(house), Button("play.bag", play.label, play.action))
    doors = [Button(screen, words(f"home.{screen}"), partial(visit.go, screen)) for screen in DOORS]
    cells = menu.inset(8).grid(2, 2, MARGIN)
    lines = max(len(page.wrap(door.label, CALL, cells[0].w - 40)) for door in doors)
    for door, pictures, cell in zip(doors, DOORS.values(), cells, strict=True):
        picture = next(name for name in pictures if name in page.pack.pictures)
        _door(page, cell, door, picture, lines)


def _welcome(page: Page, area: Rect, props: Props, play: Button) -> None:
    page.say(page.words("title"))
    teaser = Flow(page, page.theme.wood, 0.5).text(page.words("home.teaser"), TEASER)
    if page.pack.logo:
        logo, area = area.cut_top(area.h * 0.13)
        draw_logo(page, logo)
    title, rest = area.cut_top(min(area.w * 0.44, area.h * 0.44))
    draw_title(page, title)
    line, rest = rest.cut_top(min(teaser.height(rest.w) + 16, rest.h), 8)
    teaser.place(line)
    if rest.h > 140:
        group = rest.fit(2.1)
        heap(page, group.part(0.02, 0.5, 0.32, 0.46), props)
        page.picture(props.bag, group.part(0.3, 0, 0.42, 1))
        for number, x, y, side in ((12, 0.84, 0.5, 0.26), (7, 0.68, 0.58, 0.38)):
            ball(page, Rect(*group.at(x, y), group.h * side, group.h * side), props, number)
        page.control(play, group)


def _door(page: Page, cell: Rect, door: Button, picture: str, lines: int) -> None:
    paper(page, cell)
    room = cell.inset(20, 18)
    strip, window = room.cut_bottom(min(lines * page.line_height(CALL) + 14, room.h))
    if window.h > 110:
        page.frame(page.picture(picture, window.inset(0, 3)), page.theme.paper.text)
    else:
        strip = room
    page.fitted(door.label, strip, CALL, page.theme.paper.text)
    page.control(door, cell)
