"""The visit's album: the pictures that have come up, and empty mounts for those that are still to find."""

from functools import partial

from kiosk.game.variant import TABLEAUS
from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import HEADING, UNTINTED, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.round_view import Props
from kiosk.ui.parts.tiles import PICTURE_ASPECT
from kiosk.visit.context import ScreenContext

GRIDS = ((3, 4), (4, 3), (6, 2))


def draw_album(page: Page, context: ScreenContext, rect: Rect, props: Props) -> None:
    words, found, surface = page.words, context.place.state.album, page.theme.paper
    paper(page, rect)
    heading, room = rect.inset(26, 20).cut_top(min(60 * page.draw_context.text_scale, rect.h * 0.2), 4)
    left = len(TABLEAUS) - len(found)
    title = words("ending.album.to_find", count=left) if left else words("ending.album.full")
    page.label_inside(title, heading, HEADING, surface.accent)
    page.extra_script.append(title)
    grids = (room.fit(PICTURE_ASPECT * columns / rows).grid(columns, rows, 12) for columns, rows in GRIDS)
    cells = max(grids, key=lambda cells: cells[0].w)
    for tableau, cell in zip(TABLEAUS, cells, strict=True):
        mount, picture = cell.fit(PICTURE_ASPECT).inset(3), props.face(0, tableau)
        if tableau in found:
            page.frame(page.feature(picture, mount).inset(-2), surface.text, 2)
            show = partial(context.place.open_tableau, tableau)
            page.control(
                Button(f"album.{tableau}", words(f"tableau.{tableau}.name"), show, picture=picture), cell
            )
        else:
            page.picture(picture, mount, faded(UNTINTED, 0.14))
            page.frame(mount, surface.line)
