"""A station's board: the salon's, too small for names."""

from functools import partial

from kiosk.game.outlook import outlook
from kiosk.game.variant import COLUMNS, ROWS
from kiosk.ui.flat.context import StationContext
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BoardMarks, badge, light, play_board, stake, tile
from kiosk.ui.parts.round_view import Props, RoundView
from kiosk.visit.state import Phase, Tool


def draw_board(page: Page, area: Rect, context: StationContext) -> None:
    show = context.show
    view = RoundView(show.position, context.talk, context.seat, show.phase)
    button = partial(_button, page, context) if context.is_arranging else None
    with page.unmirrored(area):
        play_board(
            page, area, view, context.seat, button, BoardMarks(context.presence.state.held, has_outlook=True)
        )
    is_in = show.shown.jetons[context.seat] > 0
    if show.phase is Phase.PAYING or not is_in:
        page.cover(area)
        page.box(area, faded(page.theme.veil, 0.6), 12)
    if show.phase is Phase.PAYING and is_in and show.lit:
        with page.unmirrored(area):
            _cause(page, area, view, show.lit)


def _cause(page: Page, area: Rect, view: RoundView, drawn: int) -> None:
    """While jetons move, the drawn tile rises from its place: it is why they do."""
    board, props = view.shown.boards[view.seat], view.props
    row, column = divmod(place := board.place_of(drawn), COLUMNS)
    rect = area.inset(6).holding(176, 184, column / (COLUMNS - 1), row / (ROWS - 1))
    tile(page, rect, props, drawn, view.seat)
    badge(page, rect, props.variant.points[place])
    if drawn in board.stakes:
        stake(page, rect, props)
    light(page, rect, 7)


def _button(page: Page, context: StationContext, tableau: int) -> Button:
    guest, state, position = context.guest, context.presence.state, context.show.position
    props, is_staked = Props(position.variant), tableau in position.dealt[context.seat].stakes
    gain = outlook(position)[tableau][context.seat] - position.jetons[context.seat]
    outcome = page.words(f"outlook.{'gain' if gain > 0 else 'loss' if gain else 'even'}", count=abs(gain))
    return Button(
        f"tile.{tableau}",
        str(tableau),
        partial(guest.tap, tableau),
        f"{context.talk.tile(position, context.seat, tableau)}. {outcome}",
        chosen=tableau == state.held or None,
        drop=lambda target: guest.drag(tableau, target.value),
        ghost=props.face(context.seat, tableau) if state.tool is Tool.SWAP else props.stake * is_staked,
        value=tableau,
    )
