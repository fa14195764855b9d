"""Lays out the page that comes next before it is asked for, by trying the action on a copy of the exhibit."""

from collections.abc import Callable, Mapping

from kiosk.app.exhibit import Exhibit
from kiosk.app.scratch import scratch_copy
from kiosk.ui import screens
from kiosk.ui.kit.page import Page
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.timeline import Phase

NewPage = Callable[[Exhibit, dict[str, int]], Page]


def page_after_tap(
    exhibit: Exhibit, key: str, new_page: NewPage, text_pages: Mapping[str, int]
) -> Page | None:
    """None if the tap changes nothing, or if this would hold up a ball or drop a zoomed picture's tiles."""
    if exhibit.table.phase is not Phase.SETTLED or Overlay.ZOOM in exhibit.place.state.overlays:
        return None
    scratch = scratch_copy(exhibit)
    page = _laid_out(scratch, new_page, text_pages)
    control = page.find(key)
    if action := control.button.action if control else page.on_tap_anywhere:
        action()
    page.release()
    is_changed = scratch.table is not exhibit.table or scratch.place.state != exhibit.place.state
    return _laid_out(scratch, new_page, {}) if is_changed and scratch.visit.has_visitor else None


def page_after_ball(exhibit: Exhibit, new_page: NewPage) -> Page | None:
    """None unless a ball from the box is due. Every ball begins with the same picture."""
    state, table = exhibit.place.state, exhibit.table
    is_at_table = state.screen in (Screen.SETUP, Screen.TABLE) and not state.overlays
    is_due = is_at_table and table.phase is Phase.SETTLED and not table.seated.round.is_over
    if not (is_due and exhibit.box_prompt):
        return None
    scratch = scratch_copy(exhibit)
    scratch.play.draw(by_box=True)
    return _laid_out(scratch, new_page, {})


def _laid_out(scratch: Exhibit, new_page: NewPage, text_pages: Mapping[str, int]) -> Page:
    page = new_page(scratch, dict(text_pages))
    screens.draw(page, scratch)
    return page
