"""One module for each screen. A screen draws the state and holds no rules."""

from collections.abc import Callable
from importlib import import_module

from kiosk.ui.kit.page import Page
from kiosk.ui.parts.frame import draw_hint, draw_tray
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.view import HouseView

Painter = Callable[[Page, HouseView], None]


def _drawn_by(module: str, function: str = "draw") -> Painter:
    """A screen is loaded when it is first needed, which for most is while the forerunner passes."""
    return lambda page, house: getattr(import_module(f"kiosk.ui.{module}"), function)(page, house)


# A screen is drawn by the module of its name.
SCREENS: dict[Screen, Painter] = {
    **{screen: _drawn_by(f"screens.{screen}") for screen in Screen if screen is not Screen.STAFF},
    Screen.CLASS: _drawn_by("school.screen"),
}
OVERLAYS: dict[Overlay, Painter] = {
    Overlay.CHOICES: _drawn_by("screens.choices"),
    Overlay.PAYMENTS: _drawn_by("screens.payments"),
    Overlay.RUIN: _drawn_by("screens.dialogs", "draw_ruin"),
    Overlay.LEAVE: _drawn_by("screens.dialogs", "draw_leave"),
    Overlay.TABLEAU: _drawn_by("screens.gallery", "draw_tableau"),
    Overlay.SOURCES: _drawn_by("screens.history", "draw_sources"),
    Overlay.CREDITS: _drawn_by("screens.history", "draw_credits"),
    Overlay.ZOOM: _drawn_by("screens.zoom"),
    Overlay.LANGUAGES: _drawn_by("screens.comfort", "draw_languages"),
    Overlay.COMFORT: _drawn_by("screens.comfort"),
}
SEE_THROUGH = (Overlay.LEAVE,)  # the screen shows dimly behind these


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
        _drawn_by("screens.dialogs", "draw_still_there")(page, house)
        return
    draw_tray(page)
    if state.hint:
        draw_hint(page, page.words(state.hint.key, ball=state.hint.ball))
