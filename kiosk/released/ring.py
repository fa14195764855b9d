"""The ring of panels that the salon replaced. Its geometry stays; the salon's parts draw in it."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.ceremony import draw_ceremony
from kiosk.ui.parts.money import draw_flights
from kiosk.ui.parts.places import draw_place
from kiosk.ui.parts.scene import Scene
from kiosk.ui.parts.seating import near_place
from kiosk.visit.state import Phase

__all__ = [
    "BETWEEN",
    "COUNT",
    "FLIGHT_SECONDS",
    "JETON",
    "NAME",
    "ROWS",
    "Ring",
    "arrange",
    "draw_middle",
    "draw_ring",
]

FLIGHT_SECONDS, JETON = 0.75, 58
# Seats in each row from the top. A row of two has one at each side, and leaves the middle to the bag.
ROWS = {
    2: (2,),
    3: (1, 2),
    4: (2, 2),
    5: (1, 2, 2),
    6: (2, 2, 2),
    7: (3, 2, 2),
    8: (2, 2, 2, 2),
    9: (3, 2, 2, 2),
    10: (3, 2, 2, 3),
    11: (4, 2, 2, 3),
    12: (4, 2, 2, 4),
}
BETWEEN = 18
NAME = Style(29, italic=True, leading=1.3)
COUNT = Style(44, bold=True, leading=0.9)


@dataclass(frozen=True)
class Ring:
    """Where each seat lies, clockwise from the bottom left, and what is left in the middle."""

    area: Rect
    seats: list[Rect]
    middle: Rect


def arrange(area: Rect, players: int) -> Ring:
    counts = ROWS[players]
    across = max(*counts, 4 if len(counts) == 4 else 3)
    width = min((area.w - BETWEEN * (across - 1)) / across, area.w * 0.31)
    bands = area.grid(1, len(counts), BETWEEN)
    height = min(bands[0].h, width * 0.8)
    rows = [
        [
            band.holding(width, height, _share(index, count), _share(row, len(counts)))
            for index in range(count)
        ]
        for row, (band, count) in enumerate(zip(bands, counts, strict=True))
    ]
    top, *lower = rows
    clockwise = [row[0] for row in reversed(lower)] + top + [row[-1] for row in lower]
    clockwise += lower[-1][-2:0:-1] if lower else []
    free = [band for band, count in zip(bands, counts, strict=True) if count == 2]
    middle = Rect(area.x, free[0].y, area.w, free[-1].bottom - free[0].y).inset(width + BETWEEN, 0)
    return Ring(area, clockwise, middle)


def _share(index: int, count: int) -> float:
    """The first at one edge and the last at the other."""
    return index / (count - 1) if count > 1 else 0.5


def draw_ring(page: Page, ring: Ring, scene: Scene, button: Callable[[int], Button] | None = None) -> None:
    for seat, rect in enumerate(ring.seats):
        draw_place(page, near_place(rect), scene, seat)
        if button:
            page.control(button(seat), rect)


def draw_middle(page: Page, ring: Ring, scene: Scene, bag: Button | None = None) -> None:
    draw_ceremony(page, ring.middle, scene, bag)
    if scene.beats and scene.phase is Phase.PAYING:
        draw_flights(page, scene.props, scene.beats, scene.drawn_at, lambda seat: ring.seats[seat].centre)
