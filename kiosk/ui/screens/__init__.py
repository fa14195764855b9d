"""One module for each screen. A screen draws the state and holds no rules."""

from kiosk.ui.kit.page import Page
from kiosk.ui.screens import attract
from kiosk.visit.context import HouseView
from kiosk.visit.state import Overlay, Screen


def draw(page: Page, house: HouseView) -> None:
    """Whatever a visitor should see now."""
    state = house.visit.state
    if Overlay.ZOOM not in state.overlays:
        page.medium.textures.drop_tiles()
    if state.screen is Screen.ATTRACT:
        attract.draw(page, house)
    else:
        from kiosk.ui.screens.registry import draw_state

        draw_state(page, house)
