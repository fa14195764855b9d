"""Jetons: in stacks, on their way, and the small labels that count them."""

from collections.abc import Callable
from functools import partial
from math import ceil, dist, pi, sin

from kiosk.geometry import Point, Rect, between
from kiosk.ui.kit.easing import eased, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Surface
from kiosk.ui.kit.transform import Transform
from kiosk.ui.parts.round_view import Props, RoundView
from kiosk.visit.narration.narrator import signed
from kiosk.visit.table.timeline import Flight

COLUMN_HEIGHT, MAX_COLUMNS = 8, 4  # a stack grows by columns; beyond that, by higher ones
OWN_JETON, OTHER_JETON = 66, 40


def stack(page: Page, rect: Rect, props: Props, count: int) -> None:
    """Standing on the foot of `rect`. Further columns stand behind the first."""
    columns = min(ceil(count / COLUMN_HEIGHT), MAX_COLUMNS)
    width = min(rect.w * 0.72, rect.h * 0.72)
    piece = page.picture_bitmap(props.piece, width, width / 2)
    for column in reversed(range(columns)):
        height = (
            min(count - column * COLUMN_HEIGHT, COLUMN_HEIGHT)
            if count <= COLUMN_HEIGHT * MAX_COLUMNS
            else min(count // MAX_COLUMNS, COLUMN_HEIGHT + 4)
        )
        across, up = ((1, 0), (-0.15, 0.14), (0.9, 0.26), (-0.1, 0.3))[column] if columns > 1 else (0.7, 0)
        foot = rect.aligned(width, width / 2, across, 1).moved(0, -up * width)
        step = min(width * 0.105, (foot.y - rect.y) / max(height - 1, 1))
        for level in range(height):
            page.blit(piece, foot.moved((level * 7 % 3 - 1) * width * 0.02, -level * step))


def pill(page: Page, rect: Rect, text: str, surface: Surface, size: float = 0.86) -> None:
    """A word or a figure on a small rounded background."""
    page.box(rect, surface.ground, rect.h * 0.3)
    page.box(rect.inset(-1.5), page.theme.cloth.text, rect.h * 0.3, 2)
    page.label_inside(text, rect.inset(max(rect.h * 0.2, 6), 3.5), page.fixed(rect.h * size), surface.text)


def change(page: Page, rect: Rect, by: int) -> None:
    """+6 or −5."""
    pill(page, rect, signed(by), page.theme.gain if by > 0 else page.theme.debt if by else page.theme.card)


def draw_flights(page: Page, view: RoundView, pile: Callable[[int], Point]) -> None:
    """Every jeton that changes hands, from the `pile` of one seat to that of another. Draw them last."""
    for flight in view.flights:
        origin, goal = pile(flight.beat.seat), pile(flight.beat.payee)
        side = OWN_JETON if flight.beat.is_own else OTHER_JETON
        with page.group(partial(_flying, flight, origin, goal, view.drawn_at)):
            page.picture(view.props.money, Rect.around((0, 0), side))


def _flying(flight: Flight, origin: Point, goal: Point, began: float, now: float) -> Transform | None:
    share = eased(progress(now - began, flight.leaves, flight.lands - flight.leaves))
    x, y = between(origin, goal, share)
    bow = min(dist(origin, goal) * 0.16, 90) * sin(share * pi)  # towards us, and clear of the faces
    return Transform((x, y + bow)) if 0 < share < 1 else None
