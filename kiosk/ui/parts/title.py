"""The game's name in its cartouche, and the museum's logo."""

from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page


def draw_title(page: Page, area: Rect) -> None:
    field = page.picture("objects/cartouche", area).part(0.19, 0.32, 0.62, 0.36)
    title = page.words("title")
    style = page.shrunk(title, page.fixed(field.h * 0.86), field.w, 0.3)
    page.label(title, field, style, page.theme.dark_text)


def draw_logo(page: Page, area: Rect) -> None:
    """On paper, which suits the colours of most logos."""
    if page.content.logo:
        room = area.inset(10)
        bitmap = page.draw_context.textures.picture(
            page.content.logo, (page.pixels(room.w), page.pixels(room.h))
        )
        ground = area.aligned(bitmap.size[0] / page.unit + 20, bitmap.size[1] / page.unit + 20)
        page.box(ground, page.theme.light_ground, 6)
        page.blit(bitmap, ground)
