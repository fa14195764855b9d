"""The ring of seats, and the cord that shows who are neighbours."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.game.variant import Settles
from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import wood
from kiosk.ui.kit.theme import Style, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import small_board
from kiosk.ui.parts.scene import Scene
from kiosk.visit.narration import signed
from kiosk.visit.state import Phase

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
    # While a ball is being explained, the neighbours are those who settled it.
    neighbours = (
        scene.shown.opponents(scene.seat) if scene.position.variant.settles is Settles.NEIGHBOURS else None
    )
    if neighbours is not None:
        _cord(page, ring, scene.seat, neighbours)
    for seat, rect in enumerate(ring.seats):
        _seat(page, rect, scene, seat, is_neighbour=seat in (neighbours or ()))
        if button:
            page.control(button(seat), rect)


def _cord(page: Page, ring: Ring, seat: int, neighbours: list[int]) -> None:
    """Runs under every seat, bright as far as the selected seat's neighbours."""
    top, bottom = min(rect.y for rect in ring.seats), max(rect.bottom for rect in ring.seats)

    def knot(at: int) -> Point:
        rect = ring.seats[at % len(ring.seats)]
        y = rect.y + 16 if rect.y == top else rect.bottom - 16 if rect.bottom == bottom else rect.centre[1]
        return rect.centre[0], y

    players = len(ring.seats)
    ahead = (neighbours[0] - seat) % players if neighbours else 0
    behind = (seat - neighbours[-1]) % players if len(neighbours) > 1 else 0
    for step in range(players):
        bright = step < ahead or step >= players - behind
        ink = page.theme.neighbour.line if bright else faded(page.theme.wood.line, 0.8)
        upper, lower = sorted((knot(seat + step), knot(seat + step + 1)), key=lambda point: point[1])
        corner = (lower[0], upper[1])  # round the middle, never across it
        page.line(list(dict.fromkeys((upper, corner, lower))), ink, 14 if bright else 4)


def _seat(page: Page, rect: Rect, scene: Scene, seat: int, *, is_neighbour: bool) -> None:
    theme, narrator = page.theme, scene.narrator
    wood(page, rect, theme.neighbour if is_neighbour else theme.wood)
    if seat == scene.seat or is_neighbour:
        page.box(rect, theme.neighbour.line if is_neighbour else theme.glow, 12, 5)
    room, name = rect.inset(12, 8).moved(0, 1), narrator.label(seat)
    if room.h - page.line_height(NAME) >= page.line_height(COUNT) * 1.2:
        style = page.shrunk(name, NAME, room.w, 0.5 if page.large else 0.7)
        strip, room = room.cut_bottom(page.line_height(NAME))
        page.label(name, strip.moved(0, -2), style, theme.wood.text)
    jetons = scene.shown.jetons[seat]
    tint = (1, 1, 1, 1) if jetons else (0.45, 0.45, 0.45, 1)
    if page.large:
        emblem, room = room.cut_left(min(room.h, room.w * 0.42))
        page.picture(narrator.emblem(seat), emblem, tint)
        page.label(str(jetons), room, page.shrunk(str(jetons), COUNT, room.w), theme.wood.text)
        return
    miniature, room = room.cut_left(min(room.h * 0.78, room.w * 0.48), 10)
    small_board(page, miniature.cut_bottom(miniature.h * 0.07)[1].fit(0.78), scene, seat)
    has_pile = room.h > 140
    upper, lower = room.cut_top(room.h * (0.46 if has_pile else 0.62))
    if has_pile:
        pile, lower = lower.cut_top(lower.h * 0.44)
        _pile(page, pile, scene.props.money, jetons)
    emblem, figure = upper.cut_left(min(upper.h, upper.w * 0.48))
    page.picture(narrator.emblem(seat), emblem, tint)
    count = page.fixed(min(upper.h * 0.92, figure.w * 0.84, 72))
    page.label(str(jetons), figure, count, theme.wood.text)
    _news(page, lower, scene, seat, is_neighbour=is_neighbour)


def _pile(page: Page, rect: Rect, money: str, jetons: int) -> None:
    """The purse as a row of jetons, which close up when there are many."""
    side, shown = min(rect.h - 4, 40), min(jetons, 24)
    step = min(side * 0.42, (rect.w - side) / max(shown - 1, 1))
    first = rect.holding(side + step * (shown - 1), side).cut_left(side)[0]
    for index in range(shown):
        page.disc(first.moved(index * step - 1.5, 0), page.theme.bar.ground)
        page.picture(money, first.moved(index * step, 0))


def _news(page: Page, rect: Rect, scene: Scene, seat: int, *, is_neighbour: bool) -> None:
    """Under the purse: what the latest ball claims or has moved, and a word on the seat's standing."""
    theme, latest = page.theme, scene.latest
    figure, ink = "", theme.wood.accent
    if latest and scene.phase is Phase.PAYING and latest.claims[seat]:
        figure = f"×{latest.claims[seat]}"
    elif latest and scene.phase is Phase.SETTLED and latest.gain(seat):
        figure, ink = signed(latest.gain(seat)), ink if latest.gain(seat) > 0 else theme.loss
    is_out = not scene.shown.jetons[seat]
    word = page.words("table.ruined") if is_out else page.words("table.neighbour") if is_neighbour else ""
    size = min(rect.h * 0.8, 42)
    if figure:
        style = page.fixed(size * (0.85 if word else 1))
        place, rect = rect.cut_right(page.text_width(figure, style) + 6) if word else (rect, rect)
        page.label(figure, place, style, ink)
    if word:
        style = page.shrunk(word, page.fixed(min(size * 0.8, 28), italic=True), rect.w, 0.55)
        page.label(word, rect, style, theme.loss if is_out else theme.neighbour.accent)
