"""A station's board: too small for names, but with its points, its stakes and its outlook."""

from functools import partial

from kiosk.game.outlook import outlook
from kiosk.game.variant import COLUMNS, ROWS
from kiosk.ui.flat.outfit import Outfit
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import BLACK, Colour, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.scene import Props
from kiosk.visit.narration import signed
from kiosk.visit.state import Phase, Tool


def draw_board(page: Page, area: Rect, outfit: Outfit) -> None:
    show, seat, state = outfit.show, outfit.seat, outfit.presence.state
    position, props = show.shown, Props(show.position.variant)
    board, purse = position.boards[seat], position.jetons[seat]
    prospects = outlook(position) if purse and show.phase is Phase.SETTLED else {}
    cells = area.grid(COLUMNS, ROWS, 4)
    with page.unmirrored(area):
        for tableau, cell, points in zip(board.tableaus, cells, position.variant.points, strict=True):
            is_lit = tableau == show.lit
            is_spent = not is_lit and (tableau in show.out or not purse)
            _tile(
                page,
                cell,
                props,
                props.face(seat, tableau),
                is_dim=is_spent or (not is_lit and show.phase is Phase.PAYING),
            )
            _tag(page, cell, (0, 0), str(tableau), page.theme.card.ground, page.theme.card.text)
            if not is_spent:
                _marks(page, cell, props, points, is_staked=tableau in board.stakes)
            if tableau in prospects:
                _prospect(page, cell, purse, prospects[tableau][seat])
            if outfit.is_arranging:
                page.control(_button(page, outfit, tableau, prospects[tableau][seat] - purse), cell)
        if marked := state.held or show.lit:
            lit = cells[board.place_of(marked)]
            page.box(lit.inset(-7), BLACK, 9, 8)
            page.box(lit.inset(-6), page.theme.glow, 8, 6)


def _tile(page: Page, cell: Rect, props: Props, face: str, *, is_dim: bool) -> None:
    page.box(cell, page.theme.card.ground, 5 * props.cards)
    page.picture(face, cell.inset(2))
    if is_dim:
        page.box(cell, faded(page.theme.veil, 0.62), 5 * props.cards)


def _marks(page: Page, cell: Rect, props: Props, points: int, *, is_staked: bool) -> None:
    if points > 1:
        _tag(
            page,
            cell,
            (1, 0),
            f"×{points}",
            page.theme.badges[points > 2],
            page.theme.badge_texts[points > 2],
        )
    if is_staked:
        page.picture(props.stake, cell.inset(1).holding(42, 42, 1, 1))


def _prospect(page: Page, cell: Rect, before: int, after: int) -> None:
    theme = page.theme
    surface = theme.out if not after else theme.gain if after > before else theme.debt
    text = signed(after - before) if after else page.words("table.ruined")
    _tag(page, cell, (0, 1), text, surface.ground, surface.text, 58)


def _tag(
    page: Page, cell: Rect, corner: tuple[int, int], text: str, ground: Colour, ink: Colour, most: float = 48
) -> None:
    height = 40 if page.large else 28
    style = page.shrunk(text, page.fixed(height), most - 6, 0.4)
    rect = cell.holding(min(max(page.text_width(text, style) + 10, 26), most), height, *corner)
    page.box(rect, ground, 5)
    page.label(text, rect, style, ink)


def _button(page: Page, outfit: Outfit, tableau: int, gain: int) -> Button:
    guest, state, position = outfit.guest, outfit.presence.state, outfit.show.position
    props, is_staked = Props(position.variant), tableau in position.dealt[outfit.seat].stakes
    outcome = page.words(f"outlook.{'gain' if gain > 0 else 'loss' if gain else 'even'}", count=abs(gain))
    return Button(
        f"tile.{tableau}",
        str(tableau),
        partial(guest.tap, tableau),
        f"{outfit.talk.tile(position, outfit.seat, tableau)}. {outcome}",
        chosen=tableau == state.held or None,
        drop=lambda target: guest.drag(tableau, target.value),
        ghost=props.face(outfit.seat, tableau) if state.tool is Tool.SWAP else props.stake * is_staked,
        value=tableau,
    )
