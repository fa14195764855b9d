"""Draws tableaus, and the boards that they lie on."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.game.outlook import outlook
from kiosk.game.variant import COLUMNS, ROWS
from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel
from kiosk.ui.kit.theme import SHADE, Colour, Theme, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.jetons import change, pill
from kiosk.ui.parts.round_view import Props, RoundView
from kiosk.visit.table.timeline import Phase

BOARD_ASPECT = 0.757
MIN_NAMED_TILE = 92  # a smaller tile has no room for a readable name


class BoardMarks(NamedTuple):
    """What a board shows besides its tableaus and stakes."""

    held: int | None = None
    lucky: int | None = None
    has_outlook: bool = False


def tile(page: Page, rect: Rect, props: Props, tableau: int, seat: int = 0, *, spent: bool = False) -> None:
    """One tableau or playing card, with its number and its name."""
    card, side = page.theme.card, _side(rect)
    radius = side * 0.06 if props.cards else 0
    page.box(rect, card.ground, radius)
    room = _picture_room(rect, props).inset(side * 0.03)
    covered = page.picture(props.face(seat, tableau), room)
    if not props.cards:
        page.frame(covered, card.text)
    if spent:
        page.box(rect, faded(page.theme.veil, 0.72), radius)
    elif room.bottom < rect.bottom - side * 0.1:
        strip = rect.cut_top(max(room.bottom, _picture_room(rect, props).bottom - 3) - rect.y)[1]
        ground = strip.cut_bottom(1.5)[1].inset(5, 2)  # clear of a stake above, and of a highlight around
        style = page.fixed(min(ground.h, side * 0.125 + 6), italic=True)
        page.label_inside(page.words(f"tableau.{tableau}.name"), ground, style, card.text)
    corner, number = _corner(page, rect, 0), str(tableau)
    page.box(corner, card.ground, radius / 2)
    if not props.cards:
        page.frame(corner, card.text)
    page.label(number, corner, page.shrunk(number, page.fixed(corner.h * 0.82), corner.w - 7), card.text)


def _side(rect: Rect) -> float:
    return min(rect.w, rect.h * 1.2)


def _picture_room(rect: Rect, props: Props) -> Rect:
    is_named = min(rect.w, rect.h) >= MIN_NAMED_TILE and not props.cards
    return rect.cut_bottom(max(_side(rect) * 0.135, 25))[1] if is_named else rect


def _corner(page: Page, rect: Rect, across: float) -> Rect:
    side = max(_side(rect) * (0.26 if page.large else 0.21), 30)
    return rect.inset(_side(rect) * 0.025).aligned(
        side * (1 + 0.2 * across), side * (1 - 0.1 * across), across, 0
    )


def badge_colours(theme: Theme, points: int) -> tuple[Colour, Colour]:
    """The background and the text of "×2"."""
    if points < 2:
        return theme.card.ground, theme.card.text
    index = 0 if points == 2 else 1
    return theme.badges[index], theme.badge_texts[index]


def badge(page: Page, rect: Rect, points: int) -> None:
    """What a place on the board pays, if more than once."""
    if points > 1:
        corner, text = _corner(page, rect, 1), f"×{points}"
        ground, colour = badge_colours(page.theme, points)
        page.box(corner.inset(-2), page.theme.card.ground)
        page.box(corner, ground)
        style = page.shrunk(text, page.fixed(corner.h * 0.86), corner.w * 0.88, 0.4)
        page.label(text, corner, style, colour)


def stake(page: Page, rect: Rect, props: Props) -> None:
    side = max(_side(rect) * 0.3, 32)
    page.picture(props.stake, _picture_room(rect, props).inset(4).aligned(side, side, 1, 1))


def highlight(page: Page, rect: Rect, width: float) -> None:
    """A bright frame between two dark lines, which shows on paper as well as on wood."""
    page.box(rect.inset(-width * 1.1), SHADE, width * 1.5, width * 1.3)
    page.box(rect.inset(-width * 1.05), page.theme.glow, width * 1.4, width * 1.05)


def play_board(
    page: Page,
    rect: Rect,
    view: RoundView,
    seat: int,
    button: Callable[[int], Button | None] | None = None,
    marks: BoardMarks = BoardMarks(),  # noqa: B008 (it is immutable)
) -> None:
    """A seat's board, filling `rect`. `button(tableau)` makes its tiles touchable."""
    view = view.resting
    props, shown = view.props, view.shown.boards[seat]
    if not props.cards:
        panel(page, rect)
    edge = min(rect.w, rect.h) * 0.016
    cells = dict(zip(shown.tableaus, rect.inset(edge).grid(COLUMNS, ROWS, edge * 0.8), strict=True))
    for tableau, cell in cells.items():
        with page.shared(f"tile.{seat}.{tableau}", cell):
            tile(page, cell, props, tableau, seat, spent=tableau in view.spent)
    for (tableau, cell), points in zip(cells.items(), props.variant.points, strict=True):
        if tableau not in view.spent:
            badge(page, cell, points)
            if tableau in shown.stakes:
                stake(page, cell, props)
            if tableau == marks.lucky:
                page.picture("objects/laurel", _corner(page, cell, 0).moved(0, _corner(page, cell, 0).h + 2))
        if button and (control := button(tableau)):
            page.control(control, cell)
    if marks.has_outlook and not view.is_showing and view.position.jetons[seat]:
        for ball, after in outlook(view.position).items():
            _outlook(page, cells[ball], props, after[seat], view.position.jetons[seat])
    if view.phase is Phase.PAYING and view.lit:  # one thing at a time
        for tableau, cell in cells.items():
            if tableau != view.lit:
                page.cover(cell, dimly=True)
                page.box(cell, faded(page.theme.veil, 0.6), cell.w * 0.06 if props.cards else 0)
    if marked := marks.held or view.lit or marks.lucky:
        highlight(page, cells[marked], max(edge * 0.7, 5))


def _outlook(page: Page, cell: Rect, props: Props, after: int, now: int) -> None:
    """What this ball would do: +6, −5, out."""
    height = max(_side(cell) * (0.27 if page.large else 0.21), 30)
    rect = _picture_room(cell, props).inset(4).aligned(min(height * 1.9, cell.w * 0.55), height, 0, 1)
    if after:
        change(page, rect, after - now)
    else:
        pill(page, rect, page.words("table.ruined"), page.theme.out, 0.74)


def spoken_outlook(page: Page, by: int) -> str:
    kind = "gain" if by > 0 else "loss" if by < 0 else "even"
    return page.words(f"outlook.{kind}", count=abs(by))
