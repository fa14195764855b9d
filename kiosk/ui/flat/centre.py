"""The middle of the table: the bag, the drawn picture once for each side, and jetons on their way."""

from collections.abc import Mapping
from functools import partial
from math import pi, sin

from kiosk.game.variant import DRAWS
from kiosk.geometry import Point, Rect, between
from kiosk.ui.flat.layout import END
from kiosk.ui.flat.purse import draw_purse
from kiosk.ui.kit.easing import eased, eased_out, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel
from kiosk.ui.kit.theme import SHADE, faded
from kiosk.ui.kit.transform import Transform
from kiosk.ui.parts.ball import ball
from kiosk.ui.parts.round_view import RoundView
from kiosk.visit.table.stations import seating
from kiosk.visit.table.timeline import ROLL, SHAKE, Flight, Phase

MAT, PICTURE, BALL, SLOT, JETON = 228, 232, 112, 52, 54
TURN_UP = 0.45  # seconds


def mat(band: Rect) -> Rect:
    return band.aligned(MAT, MAT)


def draw_middle(page: Page, band: Rect, view: RoundView, *, is_inviting: bool) -> None:
    """Each half is the other turned about, so that neither side of the table reads upside down."""
    circle, theme = mat(band), page.theme
    page.disc(circle, faded(SHADE, 0.3))
    page.disc(circle, theme.glow if is_inviting else theme.panel.line, 7 if is_inviting else 3)
    page.disc(circle.inset(12), faded(theme.panel.line, 0.7), 1.5)
    for angle in (0, 180):
        with page.group(Transform(angle=angle), band.centre):
            _half(page, band, view)
    shake = partial(_shaken, view) if view.phase is Phase.DRAWING else Transform(angle=-90)
    with page.group(shake, band.centre):
        page.picture(view.props.bag, circle.inset(16))


def _shaken(view: RoundView, now: float) -> Transform:
    share = progress(view.elapsed(now), 0, SHAKE)
    swing = sin(share * 7 * pi) * sin(share * pi)
    return Transform(
        (round(9 * swing, 1), 0), 1 + 0.12 * sin(share * pi) // 0.01 * 0.01, round(16 * swing, 1) - 90
    )


def _half(page: Page, band: Rect, view: RoundView) -> None:
    props, (x, y) = view.props, band.centre
    frame = Rect.around((x - MAT / 2 - 18 - PICTURE / 2, y), PICTURE, PICTURE / 1.1)
    rest = Rect.around((frame.x - BALL / 2 - 8, y + 46), BALL)
    row = Rect(frame.x - 24 - SLOT * DRAWS, frame.y + 2, SLOT * DRAWS, SLOT)
    if not view.position.balls:
        _title(page, Rect(row.x + 60, frame.y, frame.right - row.x - 60, frame.h))
        return
    for index, cell in enumerate(row.grid(DRAWS, 1)):
        if index < len(view.balls_out):
            ball(page, cell.inset(2), props, view.balls_out[index])
        else:
            page.disc(cell.inset(6), faded(page.theme.panel.line, 0.9), 2)
    if view.winners:
        page.picture("objects/laurel", frame.inset(-10))
        faces = frame.aligned(min(120 * len(view.winners), 190), 120).grid(len(view.winners), 1)
        for seat, cell in zip(view.winners, faces, strict=True):
            overlap = min(cell.w, 14) if len(faces) > 1 else 0
            page.picture(view.narrator.emblem(seat), cell.moved(0, -6).inset(-overlap))
        return
    drawn = view.position.balls[-1]
    with page.group(partial(_turning_up, view) if view.is_showing else Transform(), frame.centre):
        page.shadow(frame, 8)
        page.box(frame, page.theme.card.ground, 8 if props.cards else 0)
        page.picture(props.face(0, drawn), frame.inset(8))
    roll = partial(_rolling, view, x - rest.centre[0]) if view.is_showing else Transform()
    with page.group(roll, rest.centre):
        ball(page, rest, props, drawn)


def _title(page: Page, rect: Rect) -> None:
    title = page.words("title")
    room = page.picture("objects/cartouche", rect).part(0.17, 0.28, 0.66, 0.42)
    page.fitted(title, room, page.shrunk(title, page.fixed(68), room.w, 0.3), page.theme.dark_text)


def _rolling(view: RoundView, distance: float, now: float) -> Transform | None:
    left = 1 - eased_out(progress(view.elapsed(now), SHAKE, ROLL))
    return Transform((distance * left, -46 * left), 1 - 0.5 * left, 420 * left) if left < 1 else None


def _turning_up(view: RoundView, now: float) -> Transform | None:
    share = eased_out(progress(view.elapsed(now), SHAKE + ROLL, TURN_UP))
    left = 1 - share
    bounce = 0.16 * sin(share * pi) if share < 1 else 0
    return Transform((0, 0), 1 - 0.6 * left + bounce, -12 * left) if share else None


def draw_ends(page: Page, band: Rect, view: RoundView) -> dict[int, Point]:
    """The characters at the short ends. Returns where their jetons lie."""
    seats, purses = seating(len(view.position.seats)), {}
    for angle, end in ((0, seats.left_end), (180, seats.right_end)):
        column = band.cut_left(END)[0].moved(10, 0).aligned(END - 10, 80 * len(end))
        with page.group(Transform(angle=angle), band.centre):
            for seat, cell in zip(reversed(end), column.grid(1, len(end), 6) if end else (), strict=True):
                panel(page, cell)
                x, y = draw_purse(page, cell.inset(7, 8), view, seat)
                purses[seat] = (2 * band.centre[0] - x, 2 * band.centre[1] - y) if angle else (x, y)
    return purses


def draw_flights(page: Page, band: Rect, view: RoundView, purses: Mapping[int, Point]) -> None:
    """Jetons cross by way of the middle, and rise as they go."""
    money = view.props.money
    for flight in view.flights:
        origin, goal = purses[flight.beat.seat], purses[flight.beat.payee]
        bend = (origin[0] + goal[0]) / 2 + (goal[1] - origin[1]) * 0.25, band.centre[1]
        with page.group(partial(_flying, view, flight, (origin, bend, goal))):
            page.disc(Rect.around((4, 7), JETON), faded(SHADE, 0.35))
            page.picture(money, Rect.around((0, 0), JETON))


def _flying(
    view: RoundView, flight: Flight, path: tuple[Point, Point, Point], now: float
) -> Transform | None:
    origin, bend, goal = path
    share = eased(progress(view.elapsed(now), flight.leaves, flight.lands - flight.leaves))
    point = between(between(origin, bend, share), between(bend, goal, share), share)
    height = sin(share * pi) * (0.55 if flight.beat.is_own else 0.2)
    return Transform(point, 0.7 + height) if 0 < share < 1 else None
