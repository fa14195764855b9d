"""A station's board: the salon's, too small for names."""

from functools import partial

from kiosk.game.outlook import outlook
from kiosk.game.variant import COLUMNS, ROWS
from kiosk.ui.flat.context import Outfit
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import Marks, badge, light, play_board, stake, tile
from kiosk.ui.parts.round_view import Props, Scene
from kiosk.visit.state import Phase, Tool


def draw_board(page: Page, area: Rect, outfit: Outfit) -> None:
    show = outfit.show
    scene = Scene(show.position, outfit.talk, outfit.seat, show.phase)
    button = partial(_button, page, outfit) if outfit.is_arranging else None
    with page.unmirrored(area):
        play_board(
            page, area, scene, outfit.seat, button, Marks(outfit.presence.state.held, has_outlook=True)
        )
    is_in = show.shown.jetons[outfit.seat] > 0
    if show.phase is Phase.PAYING or not is_in:
        page.cover(area)
        page.box(area, faded(page.theme.veil, 0.6), 12)
    if show.phase is Phase.PAYING and is_in and show.lit:
        with page.unmirrored(area):
            _cause(page, area, scene, show.lit)


def _cause(page: Page, area: Rect, scene: Scene, drawn: int) -> None:
    """While jetons move, the drawn tile rises from its place: it is why they do."""
    board, props = scene.shown.boards[scene.seat], scene.props
    row, column = divmod(place := board.place_of(drawn), COLUMNS)
    rect = area.inset(6).holding(176, 184, column / (COLUMNS - 1), row / (ROWS - 1))
    tile(page, rect, props, drawn, scene.seat)
    badge(page, rect, props.variant.points[place])
    if drawn in board.stakes:
        stake(page, rect, props)
    light(page, rect, 7)


def _button(page: Page, outfit: Outfit, tableau: int) -> Button:
    guest, state, position = outfit.guest, outfit.presence.state, outfit.show.position
    props, is_staked = Props(position.variant), tableau in position.dealt[outfit.seat].stakes
    gain = outlook(position)[tableau][outfit.seat] - position.jetons[outfit.seat]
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
