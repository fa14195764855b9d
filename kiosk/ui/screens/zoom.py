"""One picture to pinch, drag and tap into, with its hotspots. Every gesture has a button."""

from collections.abc import Sequence
from functools import partial

from kiosk.content.model import Hotspot
from kiosk.ui.kit.buttons import BETWEEN, draw_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel
from kiosk.ui.kit.theme import GAP, MARGIN, NOTE, STORY, TARGET
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Button, Drag, DragArea
from kiosk.ui.parts.chrome import back, frame
from kiosk.ui.parts.picture_view import (
    add_credits,
    add_transcription,
    aim_at,
    draw_marker,
    hotspot_button,
    placed_hotspots,
)
from kiosk.ui.parts.viewport import Viewport
from kiosk.ui.parts.zoomed_picture import ZoomedPicture
from kiosk.visit.context import ScreenContext
from kiosk.visit.state import Overlay
from kiosk.visit.zoom import Zoom

# Each button's icon, and what it does: how far it moves the picture, in views, and how much it enlarges it.
MOVES = {
    "out": ("minus", 0, 0, 0.5),
    "in": ("plus", 0, 0, 2),
    "left": ("left", 0.4, 0, 1),
    "up": ("up", 0, 0.4, 1),
    "down": ("down", 0, -0.4, 1),
    "right": ("right", -0.4, 0, 1),
}
PAD_WIDTH = len(MOVES) * (TARGET + BETWEEN) - BETWEEN


def draw(page: Page, context: ScreenContext) -> None:
    zoom = context.place.state.zoom
    assert zoom is not None
    spots = page.content.hotspots.get(zoom.picture, ())
    page.box(page.rect, page.theme.ground or page.theme.veil)
    body = frame(page, context, [*_next_hotspot(page, context, zoom, spots), back(page, context)], None)
    if page.portrait:
        side, area = body.cut_bottom(body.h * (0.5 if page.large else 0.35), MARGIN)
    else:
        side, area = body.cut_right(PAD_WIDTH * (1.5 if page.large else 1), MARGIN)
    pad, text = side.cut_bottom(TARGET, GAP)
    panel(_label(page, context, zoom, spots), text, padding=40)
    area, pad = page.facing(area), page.facing(pad)
    with page.unmirrored():
        close_up = ZoomedPicture(page, zoom.picture, area)
        _buttons(page, context, zoom, close_up.viewport, pad)
        close_up.draw(zoom)
        _markers(page, context, zoom, close_up.viewport, spots)
        if close_up.tiles.progress() is not None:
            page.follow(lambda _: close_up.tiles.progress(), partial(_progress, page, area))
    _gestures(page, context, close_up.viewport)


def _label(page: Page, context: ScreenContext, zoom: Zoom, spots: Sequence[Hotspot]) -> Flow:
    words, state, flow = page.words, context.place.state, Flow(page)
    if zoom.hotspot:
        number = [spot.id for spot in spots].index(zoom.hotspot) + 1
        flow.note(words("zoom.count", number=number, total=len(spots)))
        flow.heading(words(f"hotspot.{zoom.hotspot}.title")).gap(8)
        flow.text(words(f"hotspot.{zoom.hotspot}.text"), STORY)
    elif Overlay.TABLEAU in state.overlays:
        flow.heading(words(f"tableau.{state.tableau}.name")).gap(8)
        flow.text(words(f"tableau.{state.tableau}.caption")).gap().note(words("zoom.help"))
    else:
        key = page.content.chapters[state.step].pages[state.chapter_page].key
        flow.heading(words(f"{key}.title")).gap(8)
        if spots:
            flow.text(words("zoom.hotspots")).gap()
        flow.note(words("zoom.help"))
        add_transcription(flow, key)
    add_credits(flow, f"pictures/{zoom.picture}")
    return flow


def _next_hotspot(page: Page, context: ScreenContext, zoom: Zoom, spots: Sequence[Hotspot]) -> list[Button]:
    if not spots:
        return []
    names = [spot.id for spot in spots]
    spot = spots[(names.index(zoom.hotspot) + 1) % len(spots) if zoom.hotspot else 0]
    return [Button("next", page.words("zoom.next"), partial(context.place.move_zoom, aim_at(spot), spot.id))]


def _buttons(page: Page, context: ScreenContext, zoom: Zoom, viewport: Viewport, pad: Rect) -> None:
    view, cells = viewport.rect, pad.grid(len(MOVES), 1, BETWEEN)
    for (name, (icon, across, down, scale)), cell in zip(MOVES.items(), cells, strict=True):
        target = viewport.pulled(zoom.target, Drag(view.centre, (view.w * across, view.h * down), scale))
        action = partial(context.place.move_zoom, target, zoom.hotspot if target.scale > 1 else "")
        button = Button(f"zoom.{name}", page.words(f"zoom.{name}"), action, icon=icon)
        draw_button(page, button, cell, page.theme.paper)


def _markers(
    page: Page, context: ScreenContext, zoom: Zoom, viewport: Viewport, spots: Sequence[Hotspot]
) -> None:
    """They are drawn where the lens comes to rest, and ride on the picture until then."""
    resting = viewport.place(zoom.target)

    def riding(spot: Hotspot, now: float) -> Transform:
        (x, y), (to_x, to_y) = viewport.place(zoom.at(now)).at(spot.x, spot.y), resting.at(spot.x, spot.y)
        return Transform((x - to_x, y - to_y), clip=viewport.rect)

    for number, spot, rect in placed_hotspots(spots, resting, viewport.rect):
        closer = aim_at(spot)._replace(scale=max(aim_at(spot).scale, zoom.target.scale))
        with page.group(partial(riding, spot)):
            draw_marker(page, number, rect, is_open=spot.id == zoom.hotspot)
        page.control(
            hotspot_button(page, number, spot, partial(context.place.move_zoom, closer, spot.id)), rect
        )


def _gestures(page: Page, context: ScreenContext, viewport: Viewport) -> None:
    place = context.place

    def pull(pull: Drag) -> None:
        if zoom := place.state.zoom:
            place.move_zoom(viewport.pulled(zoom.at(page.now), pull), zoom.hotspot, glide=False)

    def double_tap(point: Point) -> None:
        if zoom := place.state.zoom:
            place.move_zoom(viewport.tapped_twice(zoom.target, point))

    page.grips.append(DragArea("zoom", viewport.rect, pull, double_tap))


def _progress(page: Page, area: Rect, done: float | None) -> None:
    """While the tiles of a new scan are being cut, and it is not yet sharp at the closest."""
    if done is None:
        return
    surface, text = page.theme.paper, page.words("zoom.preparing")
    slip = area.inset(GAP).holding(
        min(page.text_width(text, NOTE) + 60, area.w - 2 * GAP), page.line_height(NOTE) + 44, down=0
    )
    page.box(slip, surface.ground, 8)
    bar, line = slip.inset(24, 14).cut_bottom(10, 6)
    page.label(text, line, page.shrunk(text, NOTE, line.w, 0.4), surface.text)
    page.frame(bar, surface.line)
    page.box(bar.part(0, 0, done, 1), surface.accent)
