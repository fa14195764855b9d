"""A picture that is open for zooming: its hotspots, its gestures, their buttons and its text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.content.model import Hotspot
from kiosk.geometry import Point, Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GAP, HEADING, NOTE, Style
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Button, Drag, DragArea
from kiosk.ui.parts.picture_view import (
    add_credits,
    add_transcription,
    draw_marker,
    hotspot_button,
    placed_hotspots,
    zoom_target,
)
from kiosk.ui.parts.viewport import Viewport
from kiosk.ui.parts.zoomed_picture import ZoomedPicture
from kiosk.visit.context import PlaceView
from kiosk.visit.state import Overlay, PlaceState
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


def draw_zoom_view(page: Page, place: PlaceView, zoom: Zoom, area: Rect) -> dict[str, Button]:
    """Returns the buttons that do what the gestures do, by the names of `MOVES`."""
    area = page.mirror(area)
    with page.unmirrored():
        picture = ZoomedPicture(page, zoom.picture, area)
        picture.draw(zoom)
        _markers(page, place, zoom, picture.viewport, page.content.hotspots.get(zoom.picture, ()))
        if picture.tiles.progress() is not None:
            page.follow(lambda _: picture.tiles.progress(), partial(_progress, page, area))
    _gestures(page, place, picture.viewport)
    buttons = {}
    for name, (icon, across, down, scale) in MOVES.items():
        drag = Drag(area.centre, (area.w * across, area.h * down), scale)
        target = picture.viewport.dragged(zoom.target, drag)
        action = partial(place.move_zoom, target, zoom.hotspot if target.scale > 1 else "")
        buttons[name] = Button(f"zoom.{name}", page.words(f"zoom.{name}"), action, icon=icon)
    return buttons


def zoom_text(page: Page, state: PlaceState, zoom: Zoom, style: Style) -> Flow:
    words, flow, spots = page.words, Flow(page), page.content.hotspots.get(zoom.picture, ())
    note = replace(NOTE, size=max(NOTE.size, style.size * 0.7))

    def titled(title: str) -> Flow:
        return flow.text(words(title), replace(HEADING, size=style.size * 1.2), flow.surface.accent).gap(8)

    if zoom.hotspot:
        number = [spot.id for spot in spots].index(zoom.hotspot) + 1
        flow.note(words("zoom.count", number=number, total=len(spots)))
        titled(f"hotspot.{zoom.hotspot}.title").text(words(f"hotspot.{zoom.hotspot}.text"), style)
    elif Overlay.TABLEAU in state.overlays:
        titled(f"tableau.{state.tableau}.name").text(words(f"tableau.{state.tableau}.caption"), style)
        flow.gap().text(words("zoom.help"), note)
    else:
        key = page.content.chapters[state.step].pages[state.chapter_page].key
        titled(f"{key}.title")
        if spots:
            flow.text(words("zoom.hotspots"), style).gap()
        flow.text(words("zoom.help"), note)
        add_transcription(flow, key)
    add_credits(flow, f"pictures/{zoom.picture}")
    return flow


def next_hotspot(page: Page, place: PlaceView, zoom: Zoom) -> list[Button]:
    if not (spots := page.content.hotspots.get(zoom.picture, ())):
        return []
    names = [spot.id for spot in spots]
    spot = spots[(names.index(zoom.hotspot) + 1) % len(spots) if zoom.hotspot else 0]
    return [Button("next", page.words("zoom.next"), partial(place.move_zoom, zoom_target(spot), spot.id))]


def _markers(page: Page, place: PlaceView, zoom: Zoom, viewport: Viewport, spots: Sequence[Hotspot]) -> None:
    """They are drawn where the zoom will come to rest, and move with the picture until then.

    The open one comes first, so that its ring covers no other's number.
    """
    resting = viewport.picture_rect(zoom.target)

    def offset(spot: Hotspot, now: float) -> Transform:
        x, y = viewport.picture_rect(zoom.at(now)).at(spot.x, spot.y)
        to_x, to_y = resting.at(spot.x, spot.y)
        return Transform((x - to_x, y - to_y), clip=viewport.rect)

    placed = placed_hotspots(spots, resting, viewport.rect)
    for number, spot, rect in sorted(placed, key=lambda each: each[1].id != zoom.hotspot):
        closer = zoom_target(spot)._replace(scale=max(zoom_target(spot).scale, zoom.target.scale))
        with page.group(partial(offset, spot)):
            draw_marker(page, number, rect, resting.at(spot.x, spot.y), is_open=spot.id == zoom.hotspot)
        page.control(hotspot_button(page, number, spot, partial(place.move_zoom, closer, spot.id)), rect)


def _gestures(page: Page, place: PlaceView, viewport: Viewport) -> None:
    def on_drag(drag: Drag) -> None:
        if zoom := place.state.zoom:
            place.move_zoom(viewport.dragged(zoom.at(page.now), drag), zoom.hotspot, glide=False)

    def double_tap(point: Point) -> None:
        if zoom := place.state.zoom:
            place.move_zoom(viewport.double_tapped(zoom.target, point))

    page.drag_areas.append(DragArea("zoom", viewport.rect, on_drag, double_tap))


def _progress(page: Page, area: Rect, done: float | None) -> None:
    """While the tiles of a new scan are being cut, and it is not yet sharp at full zoom."""
    if done is None:
        return
    surface, text = page.theme.paper, page.words("zoom.preparing")
    box = area.inset(GAP).aligned(
        min(page.text_width(text, NOTE) + 60, area.w - 2 * GAP), page.line_height(NOTE) + 44, down=0
    )
    page.box(box, surface.ground, 8)
    bar, line = box.inset(24, 14).cut_bottom(10, 6)
    page.label(text, line, page.shrunk(text, NOTE, line.w, 0.4), surface.text)
    page.frame(bar, surface.line)
    page.box(bar.part(0, 0, done, 1), surface.accent)
