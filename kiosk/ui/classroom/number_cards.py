"""Numbers for a class to choose from. Each card has its numeral, and a picture of that many."""

from collections.abc import Sequence
from math import ceil

from kiosk.geometry import Rect
from kiosk.ui.graphics import shapes
from kiosk.ui.kit.buttons import button_surface, draw_face
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Surface
from kiosk.ui.parts.option_cards import Option

CARD_ASPECT, WIDEST_CARD = 1.05, 340
LEAST_PICTURED = 130  # a smaller card has only its numeral


def draw_number_cards(page: Page, room: Rect, options: Sequence[Option]) -> None:
    cells = _largest_cells(room, len(options), CARD_ASPECT, WIDEST_CARD)
    for (button, draw_figure), cell in zip(options, cells, strict=True):
        surface, card = button_surface(page, button, page.theme.paper), cell.inset(cell.w * 0.03)
        draw_face(page, button, card, surface)
        numeral = card.inset(card.w * 0.09)
        if card.w >= LEAST_PICTURED:
            numeral, figure = numeral.cut_top(numeral.h * 0.38)
            draw_figure(figure, surface)
        page.label_inside(button.label, numeral, page.fixed(numeral.h), surface.accent)
        page.control(button, cell)


def draw_emblems(page: Page, teams: int, room: Rect, _surface: Surface) -> None:
    for number, cell in enumerate(_largest_cells(room, teams, 1, room.h), 1):
        page.picture(f"seats/visitor-{number}", cell.inset(1))


def draw_players(page: Page, players: int, out: int, room: Rect, surface: Surface) -> None:
    """Those who are out have fallen over."""
    for index, cell in enumerate(_largest_cells(room, players, 1, room.h)):
        is_lady, is_out = bool(index % 2), index < out
        rect = cell.inset(cell.w * 0.06).moved(0, cell.h * 0.12) if is_out else cell
        bitmap = page.draw_context.textures.generated(shapes.player, page.pixels(rect.w), is_lady, is_out)
        page.blit(bitmap, rect, surface.accent if is_out else surface.text)


def _largest_cells(room: Rect, count: int, aspect: float, widest: float) -> list[Rect]:
    """In as few rows as gives the largest cells. Each row is centred."""

    def width_in(rows: int) -> float:
        return min(room.w / ceil(count / rows), room.h / rows * aspect, widest)

    rows = max(range(1, count + 1), key=width_in)
    columns, width = ceil(count / rows), width_in(rows)
    cells: list[Rect] = []
    for line in room.aligned(room.w, rows * width / aspect).grid(1, rows):
        if across := min(columns, count - len(cells)):
            cells += line.aligned(across * width, line.h).grid(across)
    return cells
