"""The room: its far wall, and the table top."""

from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.patches import Band, Stamp
from kiosk.ui.kit.theme import SHADE, UNTINTED
from kiosk.ui.parts.scene import Props

WALL = 2000, 1000
TOP = 1200, 600  # cloth and wood bear stretching
FAR, NEAR = 0.3, 0.72  # shares of its height


def draw_wall(page: Page, props: Props, rim: float, drift: float = 0.5) -> None:
    """Hung so that its lower part is behind the table, whose far edge lies at `rim`.

    It is a little wider than the screen, and `drift`, from 0 to 1, says which part shows.
    """
    page.box(page.rect, SHADE)
    if page.theme.textured:
        width = max(page.rect.w + 80, WALL[0])
        wall = page.rect.holding(width, width * WALL[1] / WALL[0], 0.5, 0)
        wall = wall.moved(80 * (drift - 0.5), min(rim - wall.h * 0.6, 0))
        made = page.print_of(props.wall, *(min(side, side / page.unit) for side in WALL))
        page.patches.append(Stamp(page.placed(page.facing(wall)), UNTINTED, made))


def draw_table_top(page: Page, props: Props, top: Rect) -> None:
    """The far edge keeps its shape. The rest runs on to the foot of the screen, however far that is."""
    if page.theme.textured:
        made = page.print_of(props.table_top, *(min(side, side / page.unit) for side in TOP))
        far, _ = page.facing(top).cut_top(top.h * FAR)
        near = far._replace(y=far.bottom, h=max(page.rect.bottom - far.bottom, top.h * (NEAR - FAR)))
        page.patches.append(Band(page.placed(far), UNTINTED, made, 0, FAR))
        page.patches.append(Band(page.placed(near), UNTINTED, made, FAR, NEAR))
