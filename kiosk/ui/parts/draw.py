"""The middle of the table: the bag, the neutral hand, the balls, and jetons on their way."""

from functools import partial
from math import pi, sin

from kiosk.game.settlement import Settlement
from kiosk.game.variant import DRAWS
from kiosk.ui.kit import shapes
from kiosk.ui.kit.geometry import Point, Rect, between
from kiosk.ui.kit.motion import Pose, eased, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.textures import Print
from kiosk.ui.kit.theme import BLACK, PERIOD, WHITE, Colour, Style, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.scene import Props, Scene
from kiosk.ui.parts.seats import Ring
from kiosk.visit.state import SECONDS, Phase

FLIGHT_SECONDS = 0.75
JETON = 58


def ball(page: Page, rect: Rect, props: Props, number: int) -> None:
    """An ivory ball, or at the kitchen table a strip of paper."""
    blank, tint = _blank(page, rect, props)
    covered = page.stamp(blank, rect, tint)
    page.label(str(number), covered, _numeral(page, rect, props), BLACK)


def _blank(page: Page, rect: Rect, props: Props) -> tuple[Print, Colour]:
    if props.cards:
        strip = page.medium.textures.made(shapes.strip, page.pixels(rect.w), page.pixels(rect.w * 0.62))
        return strip, PERIOD.paper.ground
    return page.print_of("objects/ball", rect.w, rect.w), WHITE


def _numeral(page: Page, rect: Rect, props: Props) -> Style:
    return page.fixed(rect.w * (0.54 if props.cards else 0.52))


def draw_middle(page: Page, ring: Ring, scene: Scene, bag: Button | None = None) -> None:
    props, balls, middle = scene.props, scene.position.balls, ring.middle
    middle = middle.inset(6, 40 if middle.h > 400 else 2)
    slot = min(middle.w / DRAWS, middle.h * 0.26, 76)
    row, room = middle.cut_bottom(slot, 6)
    if room.h > room.w:
        ball_room, bag_room = room.cut_top(room.h * 0.4)
    else:
        bag_room, ball_room = room.cut_left(room.w * 0.52)
    bag_rect = bag_room.fit(0.875)
    ball_rect = Rect.around(ball_room.centre, min(ball_room.w * 0.86, ball_room.h * 0.9, 220))
    out = scene.spent if scene.phase is Phase.DRAWING else balls
    for index, cell in enumerate(row.holding(slot * DRAWS, slot).grid(DRAWS, 1)):
        if index < len(out):
            ball(page, cell.inset(3), props, out[index])
        else:
            page.disc(cell.inset(6), faded(page.theme.wood.line, 0.9), 2)
    if scene.phase is Phase.DRAWING:
        _drawing(page, scene, bag_rect, ball_rect)
    else:
        page.picture(props.bag, bag_rect)
        if balls:
            ball(page, ball_rect, props, balls[-1])
        else:
            page.disc(ball_rect.inset(ball_rect.w * 0.08), page.theme.wood.accent, 3)
            page.label("?", ball_rect, page.fixed(ball_rect.w * 0.5), page.theme.wood.text)
    if scene.phase is Phase.PAYING and scene.latest:
        _paying(page, ring, props, scene.latest, scene.drawn_at + SECONDS[Phase.DRAWING])
    if bag:
        page.control(bag, bag_room)


def _drawing(page: Page, scene: Scene, bag: Rect, goal: Rect) -> None:
    """The bag shakes, a hand dips into it, and the ball rolls out."""
    props, mouth = scene.props, bag.at(0.5, 0.25)

    def share(now: float, start: float, length: float) -> float:
        return progress((now - scene.drawn_at) / SECONDS[Phase.DRAWING], start, length)

    def shaking(now: float) -> Pose:
        shaken = share(now, 0, 0.5)
        return Pose(bag.centre, angle=round(9 * sin(shaken * 6 * pi) * (1 - shaken), 1))

    def dipping(now: float) -> Pose | None:
        dip = share(now, 0.05, 0.62)
        return Pose(bag.at(0.52, -0.42 + 0.42 * sin(dip * pi))) if 0 < dip < 1 else None

    def rolling(now: float) -> Pose | None:
        rolled = eased(share(now, 0.48, 0.48))
        x, y = between(mouth, goal.centre, rolled)
        return (
            Pose((x, y - 60 * sin(rolled * pi)), 0.3 + 0.7 * rolled, 300 * (1 - rolled)) if rolled else None
        )

    number = page.lettering(str(scene.position.balls[-1]), _numeral(page, goal, props))
    page.sprite([(page.print_of("objects/hand", bag.w * 0.62, bag.h * 0.76), WHITE)], dipping)
    page.sprite([(page.print_of(props.bag, bag.w, bag.h), WHITE)], shaking)
    page.sprite([_blank(page, goal, props), (number, BLACK)], rolling)


def _paying(page: Page, ring: Ring, props: Props, settlement: Settlement, start: float) -> None:
    """One sprite for every jeton that changes hands, in the order of payment."""
    trips = [(payment.payer, payment.payee) for payment in settlement.payments for _ in range(payment.paid)]
    spacing = min((SECONDS[Phase.PAYING] - FLIGHT_SECONDS) / max(len(trips), 1), 0.16)
    money = [(page.print_of(props.money, JETON, JETON), WHITE)]
    for index, (payer, payee) in enumerate(trips):
        origin, goal = ring.seats[payer].at(0.62, 0.4), ring.seats[payee].at(0.62, 0.4)
        bend = between(between(origin, goal, 0.5), ring.middle.centre, 0.45)
        page.sprite(money, partial(_flying, origin, bend, goal, start + index * spacing))


def _flying(origin: Point, bend: Point, goal: Point, start: float, now: float) -> Pose | None:
    share = eased(progress(now, start, FLIGHT_SECONDS))
    return (
        Pose(between(between(origin, bend, share), between(bend, goal, share), share))
        if 0 < share < 1
        else None
    )
