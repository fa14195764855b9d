"""Choosing the rules and the company, beside a picture of the table that results."""

from functools import partial
from math import cos, sin, tau

from kiosk.game.variant import Settles, Variant
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import figure_and_text
from kiosk.ui.kit.theme import faded
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.parts.chrome import back, frame
from kiosk.ui.parts.round_view import Props
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import variant_name
from kiosk.visit.table.party import MAX_VISITORS


def draw(page: Page, context: ScreenContext) -> None:
    arranging, words, party = context.arranging, page.words, context.table.seated
    body = frame(page, context, [back(page, context)])

    def rules(variant: Variant) -> Button:
        choose = partial(arranging.choose_table, variant, party.players)
        return Button(
            f"variant.{variant.name}", variant_name(words, variant), choose, chosen=variant == party.variant
        )

    def number(key: str, value: int, chosen: int, choose: Action) -> Button:
        name = words(f"choices.{key}_name", count=value)
        return Button(f"{key}.{value}", str(value), choose, name, chosen=value == chosen)

    variants = {variant.name: variant for variant in (*context.offer.variants, party.variant)}
    sizes = [
        number("players", size, party.players, partial(arranging.choose_table, party.variant, size))
        for size in party.variant.players
    ]
    visitors = [
        number("visitors", count, party.visitors, partial(arranging.choose_visitors, count))
        for count in range(1, min(MAX_VISITORS, party.players) + 1)
    ]
    flow = Flow(page).title(words("setup.choices")).gap()
    flow.choice(words("choices.rules"), [rules(variant) for variant in variants.values()])
    flow.note(words(f"variant.{party.variant.name}.summary")).gap(26)
    flow.choice(words("choices.players"), sizes).choice(words("choices.visitors"), visitors)
    figure_and_text(flow, body, partial(_table, page, context), 1.5 if page.portrait else 0.8)


def _table(page: Page, context: ScreenContext, area: Rect) -> None:
    """The players in a circle, with a line from the first visitor to each player they settle with."""
    position, circle = context.table.seated.round, area.fit(1)
    side = circle.w * min(0.24, 2.1 / len(position.seats))
    inner = circle.inset(side / 2)
    angles = [tau * seat / len(position.seats) for seat in position.seats]
    centres = [inner.at(0.5 - sin(angle) / 2, 0.5 + cos(angle) / 2) for angle in angles]
    page.disc(inner, faded(page.theme.backdrop.line, 0.6), 2)
    neighbours = position.variant.settles is Settles.NEIGHBOURS
    colour, width = page.theme.backdrop.accent, 12 if neighbours else 4
    for other in position.opponents(0):
        page.line([centres[0], centres[other]], colour, width)
    page.picture(Props(position.variant).bag, circle.inset(circle.w * 0.32))
    for seat, centre in enumerate(centres):
        page.picture(context.narrator.emblem(seat), Rect.around(centre, side))
