"""A tableau or playing card as a piece of card: the picture, and its number and name beside or under it."""

from typing import NamedTuple

from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import UNTINTED, Colour
from kiosk.ui.parts.living_picture import draw_living_picture
from kiosk.ui.parts.round_view import Props

PICTURE_ASPECT = 1.1
MARGIN, CAPTION = 0.025, 0.17  # as shares of the card's width
CARD_ASPECT = 1 / (MARGIN + (1 - 2 * MARGIN) / PICTURE_ASPECT + CAPTION)


class CardLayout(NamedTuple):
    card: Rect
    picture: Rect
    number: Rect | None
    name: Rect | None = None  # a small card has no room for it


def captioned(room: Rect, across: float = 0.5) -> CardLayout:
    """The largest card in `room` that has its number and name under the picture."""
    card = room.fit(CARD_ASPECT, across)
    caption, upper = card.cut_bottom(card.w * CAPTION)
    picture = upper.inset(card.w * MARGIN, 0).fit(PICTURE_ASPECT, down=1)
    number, name = caption.inset(card.w * MARGIN, 2).cut_left(card.w * 0.15, 2)
    return CardLayout(card, picture, number, name)


def tile(
    page: Page, room: Rect, props: Props, tableau: int, seat: int = 0, *, moves_at: float | None = None
) -> Rect:
    """As large as `room` allows, with a shadow. Returns where the card lies."""
    layout = captioned(room)
    page.shadow(layout.card, 8)
    draw_card(page, layout, props, tableau, seat, moves_at=moves_at)
    return layout.card


def draw_card(
    page: Page,
    layout: CardLayout,
    props: Props,
    tableau: int,
    seat: int = 0,
    tint: Colour = UNTINTED,
    *,
    moves_at: float | None = None,
) -> None:
    """A tableau comes alive when the clock reaches `moves_at`."""
    surface = page.theme.card
    page.box(layout.card, surface.ground, layout.card.w * 0.04 if props.cards else 0)
    name = props.face(seat, tableau)
    covered = page.feature(name, layout.picture, tint)
    if not props.cards:
        page.frame(covered.inset(-1), surface.text, 1)
    if layout.number:
        size = min(layout.number.h * 0.95, layout.number.w * 1.1)
        page.label_inside(str(tableau), layout.number.inset(3, 1.5), page.fixed(size), surface.accent)
    if layout.name and not props.cards:
        style = page.fixed(min(layout.name.h * 0.8, 20 + layout.name.h * 0.4), italic=True)
        page.label_inside(page.words(f"tableau.{tableau}.name"), layout.name, style, surface.text)
    if moves_at is not None and not props.cards:
        draw_living_picture(page, name, layout.picture, moves_at)
