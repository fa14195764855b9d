"""What every screen of a class is made of: a banner, and a card for each seat."""

from math import ceil
from typing import NamedTuple

from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel, paper
from kiosk.ui.kit.theme import GAP, Colour, Surface
from kiosk.visit.narration.narrator import Narrator

HEADLINE, SUBLINE = 84, 54  # larger than a visitor's own large text already, so they do not grow with that


def fitted_line(page: Page, text: str, rect: Rect, colour: Colour, most: float = SUBLINE) -> None:
    """One line, as large as fits."""
    style = page.fixed(min(most, rect.h * 0.86 // 2 * 2))
    page.label(text, rect, page.shrunk(text, style, rect.w, 0.3), colour)


def banner(page: Page, rect: Rect, title: str, text: str = "") -> None:
    surface, room = page.theme.paper, rect.inset(36, 18)
    page.say(title, text)
    paper(page, rect)
    upper, lower = room.cut_top(room.h * (0.58 if text else 1))
    page.fitted(title, upper, page.fixed(HEADLINE), surface.accent)
    if text:
        page.fitted(text, lower, page.fixed(SUBLINE, bold=False), surface.text)


def top_banner(page: Page, room: Rect, title: str, text: str = "") -> Rect:
    """Draws the banner along the top, and returns the rest."""
    top, rest = room.cut_top((400 if page.portrait else 220) * (1 if text else 0.68), GAP * 1.5)
    banner(page, top, title, text)
    return rest


def seat_cells(page: Page, room: Rect, seats: int) -> list[Rect]:
    rows = ceil(seats / (3 if page.portrait else 6))
    columns = ceil(seats / rows)
    room = room.aligned(min(room.w, 380 * columns), min(room.h, 620 * rows))
    return room.grid(columns, rows, GAP)[:seats]


class TeamCard(NamedTuple):
    """The free areas of a card, and its colours."""

    figure: Rect
    foot: Rect
    surface: Surface


def team_card(
    page: Page, rect: Rect, narrator: Narrator, seat: int, surface: Surface | None = None
) -> TeamCard:
    """A seat's emblem and name. On a low card, the figure goes beside the emblem."""
    surface = surface or page.theme.panel
    panel(page, rect, surface)
    room = rect.inset(12, 8)
    line = min(room.h * 0.22, 66)
    name, rest = room.cut_top(line)
    foot, rest = rest.cut_bottom(line)
    emblem, figure = rest.cut_top(rest.h * 0.46) if rest.h > rest.w else rest.cut_left(rest.w * 0.45)
    fitted_line(page, narrator.label(seat), name, surface.text)
    page.picture(narrator.emblem(seat), emblem.inset(4))
    return TeamCard(figure, foot, surface)


def big_number(page: Page, card: TeamCard, text: str) -> None:
    fitted_line(page, text, card.figure, card.surface.accent, 190)
