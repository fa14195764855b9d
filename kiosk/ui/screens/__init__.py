"""One module for each screen. A screen draws the state and holds no rules."""

from collections.abc import Callable

from kiosk.ui.kit.page import Page
from kiosk.ui.parts.frame import draw_hint, draw_tray
from kiosk.ui.screens import (
    attract,
    choices,
    closed,
    comfort,
    compare,
    desk,
    dialogs,
    gallery,
    history,
    home,
    howto,
    payments,
    result,
    setup,
    table,
    takehome,
)
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.view import HouseView

Painter = Callable[[Page, HouseView], None]


def _zoom(page: Page, house: HouseView) -> None:
    from kiosk.ui.screens import zoom  # most visits do without it

    zoom.draw(page, house)


def _class(page: Page, house: HouseView) -> None:
    from kiosk.ui.school import screen  # likewise

    screen.draw(page, house)


SCREENS: dict[Screen, Painter] = {
    Screen.ATTRACT: attract.draw,
    Screen.HOME: home.draw,
    Screen.HOWTO: howto.draw,
    Screen.HISTORY: history.draw,
    Screen.GALLERY: gallery.draw,
    Screen.DESK: desk.draw,
    Screen.SETUP: setup.draw,
    Screen.TABLE: table.draw,
    Screen.RESULT: result.draw,
    Screen.COMPARE: compare.draw,
    Screen.TAKEHOME: takehome.draw,
    Screen.CLASS: _class,
    Screen.CLOSED: closed.draw,
}
OVERLAYS: dict[Overlay, Painter] = {
    Overlay.CHOICES: choices.draw,
    Overlay.PAYMENTS: payments.draw,
    Overlay.RUIN: dialogs.draw_ruin,
    Overlay.LEAVE: dialogs.draw_leave,
    Overlay.TABLEAU: gallery.draw_tableau,
    Overlay.SOURCES: history.draw_sources,
    Overlay.CREDITS: history.draw_credits,
    Overlay.ZOOM: _zoom,
    Overlay.LANGUAGES: comfort.draw_languages,
    Overlay.COMFORT: comfort.draw,
}
SEE_THROUGH = (Overlay.RUIN, Overlay.LEAVE)  # the screen shows dimly behind these


def draw(page: Page, house: HouseView) -> None:
    """Whatever a visitor should see now."""
    state = house.visit.state
    if Overlay.ZOOM not in state.overlays:
        page.medium.textures.drop_tiles()
    if state.overlay is None or state.overlay in SEE_THROUGH:
        SCREENS[state.screen](page, house)
    if state.overlay:
        if state.overlay in SEE_THROUGH:
            page.veil()
        OVERLAYS[state.overlay](page, house)
    if state.countdown is not None:
        page.veil()
        dialogs.draw_still_there(page, house)
        return
    draw_tray(page)
    if state.hint:
        draw_hint(page, page.words(state.hint.key, ball=state.hint.ball))
