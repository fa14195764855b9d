"""Lays out the page that a tap will lead to, while the finger is still down."""

from collections.abc import Callable, Hashable, Mapping

from kiosk.app.exhibit import Exhibit
from kiosk.app.scratch import scratch_copy
from kiosk.ui import screens
from kiosk.ui.kit.page import Page
from kiosk.visit.state import Overlay, PlaceState
from kiosk.visit.table.timeline import Phase

NewPage = Callable[[Exhibit, dict[str, int]], Page]


def page_after_tap(
    exhibit: Exhibit, key: str, new_page: NewPage, text_pages: Mapping[str, int]
) -> Page | None:
    """The tap is tried on a copy of the exhibit. None if it stays on the same page.

    None also where this work would show: it would hold up a ball, or drop the tiles of a zoomed picture.
    """
    before = exhibit.place.state
    if exhibit.table.phase is not Phase.SETTLED or Overlay.ZOOM in before.overlays:
        return None
    scratch = scratch_copy(exhibit)
    page = new_page(scratch, dict(text_pages))
    screens.draw(page, scratch)
    control = page.find(key)
    if action := control.button.action if control else page.on_tap_anywhere:
        action()
    page.release()
    after = scratch.place.state
    if not after.has_visitor or _which_page(after) == _which_page(before):
        return None
    page = new_page(scratch, {})
    screens.draw(page, scratch)
    return page


def _which_page(state: PlaceState) -> Hashable:
    reading = state.step, state.chapter_page, state.tableau
    return state.screen, state.overlays, reading, state.language, state.comfort
