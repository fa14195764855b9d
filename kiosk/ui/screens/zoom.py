"""The zoom overlay: a picture to pinch, drag and double-tap, with hotspots. Every gesture has a button."""

from dataclasses import replace

from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import text_panel
from kiosk.ui.kit.theme import GAP, MARGIN, STORY, TARGET
from kiosk.ui.parts.chrome import back, frame
from kiosk.ui.parts.zoom_view import MOVES, draw_zoom_view, next_hotspot, zoom_text
from kiosk.visit.context import ScreenContext
from kiosk.visit.state import PlaceState
from kiosk.visit.zoom import Zoom

PAD_WIDTH = len(MOVES) * (TARGET + BETWEEN) - BETWEEN
PADDING = 40
TEXT_SIZES = (56, 50, 45, STORY.size)


def draw(page: Page, context: ScreenContext) -> None:
    zoom = context.place.state.zoom
    assert zoom is not None
    page.box(page.rect, page.theme.ground or page.theme.veil)
    body = frame(page, context, [*next_hotspot(page, context.place, zoom), back(page, context)], None)
    if page.portrait:
        side, area = body.cut_bottom(body.h * (0.5 if page.large else 0.35), MARGIN)
    else:
        side, area = body.cut_right(PAD_WIDTH * (1.5 if page.large else 1), MARGIN)
    pad, text = side.cut_bottom(TARGET, GAP)
    text_panel(_largest_text(page, context.place.state, zoom, text), text, padding=PADDING)
    buttons, pad = draw_zoom_view(page, context.place, zoom, area), page.mirror(pad)
    with page.unmirrored():
        for button, cell in zip(buttons.values(), pad.grid(len(MOVES), 1, BETWEEN), strict=True):
            draw_button(page, button, cell, page.theme.paper)


def _largest_text(page: Page, state: PlaceState, zoom: Zoom, card: Rect) -> Flow:
    """A short text grows to fill its card, unless the visitor has enlarged all text."""
    said = len(page.script)
    for size in TEXT_SIZES[-1:] if page.large else TEXT_SIZES:
        del page.script[said:]
        flow = zoom_text(page, state, zoom, replace(STORY, size=size))
        if flow.height(card.w - 2 * PADDING) <= card.h - 2 * PADDING:
            break
    return flow
