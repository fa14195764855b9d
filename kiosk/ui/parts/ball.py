"""A ball with its number."""

from kiosk.ui.graphics import shapes
from kiosk.ui.graphics.texture import Bitmap
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import UNTINTED, Colour, Style
from kiosk.ui.parts.round_view import Props


def ball(page: Page, rect: Rect, props: Props, number: int) -> None:
    """An ivory ball, or at the kitchen table a strip of paper."""
    blank, tint = _blank(page, rect, props)
    covered = page.stamp(blank, rect, tint)
    page.label(str(number), covered, _numeral(page, rect, props), page.theme.engraved)


def _blank(page: Page, rect: Rect, props: Props) -> tuple[Bitmap, Colour]:
    if props.cards:
        strip = page.draw_context.textures.made(shapes.strip, page.pixels(rect.w), page.pixels(rect.w * 0.62))
        return strip, page.theme.mount
    return page.print_of("objects/ball", rect.w, rect.w), UNTINTED


def _numeral(page: Page, rect: Rect, props: Props) -> Style:
    return page.fixed(rect.w * (0.54 if props.cards else 0.52))
