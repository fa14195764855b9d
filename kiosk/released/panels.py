"""Measures and pictures of the screens that the salon replaced, drawn with the salon's parts."""

from collections.abc import Callable

from kiosk.game.variant import COLUMNS, ROWS
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Style, colour, faded
from kiosk.ui.parts import boards
from kiosk.ui.parts.draw import ball
from kiosk.ui.parts.scene import Scene
from kiosk.ui.parts.still_life import heap

__all__ = [
    "CAPTIONED_FROM",
    "CAPTION_HEIGHT",
    "CARD_WHITE",
    "DIMMED",
    "PADDING",
    "PICTURES",
    "PURSE_WIDTH",
    "SMALLEST_SEAT",
    "TEASER",
    "small_board",
]

CAPTIONED_FROM, CAPTION_HEIGHT, PURSE_WIDTH, PADDING, SMALLEST_SEAT = 190, 204, 272, 30, 84
CARD_WHITE, DIMMED = colour("fbf8f0"), colour("4a463c")
TEASER = Style(42, italic=True, leading=1.15)


def small_board(page: Page, rect: Rect, scene: Scene, seat: int) -> None:
    """A seat's board with no numbers or names, for a space too small for them."""
    shown = scene.shown.boards[seat]
    cells = dict(zip(shown.tableaus, rect.grid(COLUMNS, ROWS, 3), strict=True))
    for tableau, cell in cells.items():
        page.box(cell, page.theme.card.ground)
        page.picture(scene.props.face(seat, tableau), cell.inset(1))
        if tableau in scene.spent or not scene.shown.jetons[seat]:
            page.box(cell, faded(DIMMED, 0.8))
        elif tableau in shown.stakes:
            page.picture(scene.props.stake, cell.part(0.46, 0.36, 0.54, 0.64))
    if scene.latest and scene.latest.before[seat]:
        boards.light(page, cells[scene.latest.ball], 4)


def _example(scene: Scene) -> int:
    return scene.position.boards[0].tableaus[scene.position.variant.best_places[0]]


def _stakes(page: Page, scene: Scene, area: Rect) -> None:
    boards.board(page, area, scene)


def _draw(page: Page, scene: Scene, area: Rect) -> None:
    square = area.fit(1)
    page.picture(scene.props.bag, square.part(0, 0, 0.7, 1))
    ball(page, square.part(0.62, 0.62, 0.38, 0.38), scene.props, _example(scene))


def _collect(page: Page, scene: Scene, area: Rect) -> None:
    square = area.fit(1)
    boards.tile(page, square, scene.props, _example(scene))
    boards.badge(page, square, max(scene.props.variant.points))
    boards.stake(page, square, scene.props)


def _win(page: Page, scene: Scene, area: Rect) -> None:
    square = area.fit(1)
    wreath = page.picture("objects/laurel", square.part(0, 0, 1, 0.76))
    page.picture(scene.narrator.emblem(0), wreath.inset(wreath.w * 0.27))
    heap(page, square.part(0.2, 0.72, 0.6, 0.28), scene.props)


PICTURES: tuple[Callable[[Page, Scene, Rect], None], ...] = (_stakes, _draw, _collect, _win)
