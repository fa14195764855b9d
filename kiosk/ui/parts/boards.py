"""Tableaus and boards, large and small."""

from collections.abc import Callable

from kiosk.game.variant import COLUMNS, ROWS
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import wood
from kiosk.ui.kit.theme import BLACK, PERIOD, WHITE, colour, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.scene import Props, Scene

BOARD_ASPECT = 0.757
CAPTIONED_FROM = 190  # a smaller tile has no room for a readable caption
CARD_WHITE = colour("fbf8f0")
DIMMED = colour("4a463c")


def tile(page: Page, rect: Rect, props: Props, tableau: int, seat: int = 0, *, spent: bool = False) -> None:
    """One tableau or playing card, with its number."""
    paper, side = PERIOD.paper, rect.w
    captioned = side >= CAPTIONED_FROM and not (props.cards or page.large or spent) and page.theme.textured
    room = rect.inset(side * 0.035)
    if captioned:
        strip, room = room.cut_bottom(side * 0.125)
    if props.cards:
        page.box(rect, CARD_WHITE, side * 0.06)
        page.picture(props.face(seat, tableau), room)
    else:
        page.box(rect, paper.ground)
        page.frame(page.picture(props.face(seat, tableau), room), paper.text)
    if captioned:
        name = page.words(f"tableau.{tableau}.name")
        style = page.shrunk(name, page.fixed(side * 0.112, italic=True), strip.w)
        page.label(name, strip.moved(0, side * 0.002), style, paper.text)
    if spent:
        page.box(rect, faded(page.theme.veil, 0.66), side * 0.06 if props.cards else 0)
    corner = _corner(page, rect, 0)
    page.box(corner, CARD_WHITE if props.cards else paper.ground, side * 0.03 if props.cards else 0)
    if not props.cards:
        page.frame(corner, paper.text)
    page.label(
        str(tableau), corner, page.shrunk(str(tableau), page.fixed(corner.h * 0.82), corner.w - 7), paper.text
    )


def _corner(page: Page, rect: Rect, across: float) -> Rect:
    side = max(rect.w * (0.36 if page.large else 0.225), 32)
    return rect.inset(rect.w * 0.025).holding(
        side * (1 + 0.14 * across), side * (1 - 0.14 * across), across, 0
    )


def badge(page: Page, rect: Rect, points: int) -> None:
    """What a place pays, if more than once."""
    if points > 1:
        corner, text = _corner(page, rect, 1), f"×{points}"
        page.box(corner.inset(-rect.w * 0.012), PERIOD.paper.ground)
        page.box(corner, page.theme.badges[points > 2])
        page.label(text, corner, page.shrunk(text, page.fixed(corner.h * 0.84), corner.w * 0.92, 0.4), WHITE)


def stake(page: Page, rect: Rect, props: Props) -> None:
    page.picture(
        props.stake, rect.part(0.56, 0.56, 0.42, 0.42) if props.cards else rect.part(0.67, 0.47, 0.31, 0.37)
    )


def light(page: Page, rect: Rect, width: float) -> None:
    """A bright frame between two dark lines, which shows on paper as well as on wood."""
    page.box(rect.inset(-width * 1.1), BLACK, width * 1.5, width * 1.3)
    page.box(rect.inset(-width * 1.05), page.theme.glow, width * 1.4, width * 1.05)


def board(
    page: Page,
    area: Rect,
    scene: Scene,
    button: Callable[[int], Button] | None = None,
    held: int | None = None,
) -> None:
    """The selected seat's board, as large as `area` allows. `button(tableau)` makes its tiles touchable."""
    props, shown, frame = scene.props, scene.shown.boards[scene.seat], area.fit(BOARD_ASPECT)
    if not props.cards:
        wood(page, frame)
    edge = frame.w * 0.022
    cells = frame.inset(edge).grid(COLUMNS, ROWS, edge * 0.7)
    for tableau, cell, points in zip(shown.tableaus, cells, props.variant.points, strict=True):
        if props.cards:
            page.shadow(cell, 6)
        spent = tableau in scene.spent
        tile(page, cell, props, tableau, scene.seat, spent=spent)
        if not spent:
            badge(page, cell, points)
            if tableau in shown.stakes:
                stake(page, cell, props)
        if button:
            page.control(button(tableau), cell)
    if marked := held or scene.lit:
        light(page, cells[shown.place_of(marked)], edge * 0.62)


def small_board(page: Page, rect: Rect, scene: Scene, seat: int) -> None:
    """The drawn tableau stands out larger than the rest, so that it can be found on twelve boards at once."""
    shown, props = scene.shown.boards[seat], scene.props
    is_out = not scene.shown.jetons[seat]
    cells = rect.grid(COLUMNS, ROWS, 3)

    def small_tile(tableau: int, cell: Rect, *, dim: bool) -> None:
        side = int(cell.w)
        page.box(cell, DIMMED if dim else PERIOD.paper.ground)
        page.stamp(
            page.print_of(props.face(seat, tableau), side - 2, side - 2), cell, DIMMED if dim else WHITE
        )
        if tableau in shown.stakes and not dim:
            page.stamp(page.print_of(props.stake, side * 0.6, side * 0.66), cell.part(0.46, 0.36, 0.54, 0.64))

    for tableau, cell in zip(shown.tableaus, cells, strict=True):
        small_tile(tableau, cell, dim=is_out or tableau in scene.spent)
    if scene.lit and scene.latest and scene.latest.before[seat]:
        lit = cells[shown.place_of(scene.lit)]
        lit = lit.inset(-lit.w * 0.12)
        page.box(lit.inset(-6), BLACK, 7)
        page.box(lit.inset(-4), page.theme.glow, 5)
        small_tile(scene.lit, lit, dim=False)
