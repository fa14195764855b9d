"""The closing screen: how to play at home, with what is in the kitchen drawer."""

from dataclasses import replace
from functools import partial

from PIL import Image

from kiosk.game.variant import Look, Stakes
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import spread
from kiosk.ui.kit.theme import NOTE, STORY
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts import boards
from kiosk.ui.parts.draw import ball
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Props
from kiosk.ui.parts.still_life import heap
from kiosk.visit.house import House

QR_SIDE = 250


def draw(page: Page, house: House) -> None:
    words, visit = page.words, house.visit
    props = Props(replace(visit.offer.variant, look=Look.CARDS, stakes=Stakes.LIFTED))
    actions = [Button("done", words("takehome.done"), visit.home, primary=True)]
    if cards := next((variant for variant in visit.offer.variants if variant.look is Look.CARDS), None):
        actions.insert(0, Button("play", words("takehome.try"), partial(house.play.deal, cards)))
    stage = frame(page, house, actions, props.table)
    flow = Flow(page).title(words("takehome.title")).rule().text(words("takehome.text"), STORY)
    if page.pack.address:
        page.say(words("takehome.scan"))
        flow.gap().figure(QR_SIDE, partial(_code, flow, page.pack.address))
    spread(flow, stage, partial(_things, page, props), 0.95)


def _things(page: Page, props: Props, area: Rect) -> None:
    group = area.fit(1)
    for seat, (number, cell) in enumerate(
        zip((1, 7, 11, 12), group.part(0.02, 0.02, 0.56, 0.56).grid(2, 2, 14), strict=True)
    ):
        page.shadow(cell, 6)
        boards.tile(page, cell, props, number, seat)
    page.picture(props.bag, group.part(0.56, 0.2, 0.44, 0.6))
    heap(page, group.part(0.04, 0.66, 0.42, 0.3), props)
    for number, x, y in ((3, 0.54, 0.8), (9, 0.76, 0.76)):
        ball(page, group.part(x, y, 0.2, 0.2), props, number)


def _code(flow: Flow, address: str, rect: Rect) -> None:
    page = flow.page
    square, legend = rect.cut_left(QR_SIDE, 24)
    page.stamp(page.medium.textures.made(_qr, address, page.pixels(QR_SIDE)), square)
    page.fitted(page.words("takehome.scan"), legend, NOTE, flow.surface.text, 0)


def _qr(address: str, side: int) -> Image.Image:
    import segno  # only a museum that has set an address pays for this import

    rows = [[255 - 255 * dark for dark in row] for row in segno.make_qr(address).matrix_iter(border=4)]
    code = Image.frombytes("L", (len(rows), len(rows)), bytes(value for row in rows for value in row))
    whole_pixels = max(side // len(rows), 1) * len(rows)
    return code.resize((whole_pixels, whole_pixels), Image.Resampling.NEAREST).convert("RGB")
