"""Same balls, other rules: the visitor's jetons ball by ball, under both."""

from functools import partial

from kiosk.game.round import Round
from kiosk.game.variant import DRAWS
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.materials import notched, wood
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import text_panel
from kiosk.ui.kit.theme import GAP, HEADING, MARGIN, NOTE, STORY, UNTINTED, greyed
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import frame
from kiosk.ui.parts.round_view import Props
from kiosk.ui.parts.tiles import CardLayout, draw_card
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import variant_name

RIM = 16


def draw(page: Page, context: ScreenContext) -> None:
    words, narrator = page.words, context.narrator
    comparison, seat = context.table.comparison, context.place.state.seat
    assert comparison is not None
    rules = comparison.other.variant
    offered = rules in context.offer.variants and not context.table.in_evening  # an evening keeps its rules
    actions = [Button("close", words("bar.back"), context.place.follow_table, primary=not offered)]
    if offered:
        actions.append(Button("play", words("compare.play"), partial(context.play.deal, rules), primary=True))
    body = frame(page, context, actions)
    flow = Flow(page, align=0.5).heading(narrator.verdict(comparison, seat)).gap(4)
    sides = (comparison.played, comparison.other)
    for side in sides:
        name, fate = variant_name(words, side.variant), narrator.fate(side, seat)
        flow.text(words("compare.side", rules=name, fate=fate), STORY)
    if comparison.added:
        balls = words.join([str(number) for number in comparison.added])
        flow.gap(4).note(words("compare.added", count=len(comparison.added), balls=balls))
    if context.table.seated.visitors > 1:
        choices = [
            Button(
                f"seat.{other}",
                narrator.label(other),
                partial(context.place.look_at, other),
                picture=narrator.emblem(other),
                chosen=other == seat,
            )
            for other in context.table.seated.playing
        ]
        flow.gap(8).buttons(choices)
    text, charts = body.cut_bottom(min(flow.height(body.w - 96) + 64, body.h * 0.46), GAP)
    most = max(max(side.purses(seat)) for side in sides)
    for side, cell in zip(sides, charts.grid(*((1, 2) if page.portrait else (2, 1)), MARGIN), strict=True):
        _chart(page, cell, side, seat, most)
    text_panel(flow, text)


def _chart(page: Page, rect: Rect, side: Round, seat: int, most: int) -> None:
    """A tray with a pile for the start, and one over each picture that was drawn. Both have one scale."""
    surface, props, purses = page.theme.cloth, Props(side.variant), side.purses(seat)
    name = variant_name(page.words, side.variant)
    page.say(page.words("compare.chart", rules=name, jetons=", ".join(map(str, purses))))
    room = _tray(page, rect, name)
    columns = room.grid(DRAWS + 1, 1, 6)
    foot = min(columns[0].w, room.h * 0.3)
    figure = min(columns[0].w * 0.7, room.h * 0.24)
    last = purses.index(0) if 0 in purses else len(purses) - 1
    for index, (jetons, column) in enumerate(zip(purses, columns, strict=False)):
        base, pile = column.cut_bottom(foot, 10)
        if index:
            _drawn_picture(page, base, props, seat, side.balls[index - 1], is_dim=index > last)
        else:
            start = page.words("compare.start")
            page.label_inside(start, base, page.fixed(NOTE.size, italic=True), surface.text)
        top = _pile(page, pile.cut_top(figure)[1], props, jetons, most)
        if index in (0, last):
            size = figure if index else figure * 0.6
            colour = surface.accent if index else surface.text
            page.label_inside(str(jetons), Rect(pile.x, top - size, pile.w, size), page.fixed(size), colour)


def _tray(page: Page, rect: Rect, name: str) -> Rect:
    """Baize in a wooden rim, under a paper label. Returns the room on the baize."""
    theme, baize = page.theme, rect.inset(RIM)
    page.shadow(rect)
    wood(page, rect)
    page.box(baize, theme.cloth.ground)
    page.frame(baize, theme.bar.line, 2)
    page.frame(rect, theme.bar.line, 1)
    line, room = rect.inset(RIM + 10, 0).cut_top(page.line_height(HEADING) + 16, 6)
    label = line.aligned(min(page.text_width(name, HEADING) + 80, line.w), line.h).moved(0, 4)
    notched(page, label, theme.paper.ground)
    page.fitted(name, label.inset(24, 6), HEADING, theme.paper.accent)
    return room.cut_bottom(RIM + 10)[1]


def _drawn_picture(page: Page, room: Rect, props: Props, seat: int, tableau: int, *, is_dim: bool) -> None:
    card = room.fit(0.86)
    number, picture = card.inset(3, 2).cut_bottom(card.h * 0.24)
    layout = CardLayout(card, picture.inset(0, 1), number)
    draw_card(page, layout, props, tableau, seat, greyed(0.42) if is_dim else UNTINTED)


def _pile(page: Page, room: Rect, props: Props, jetons: int, most: int) -> float:
    """Standing on the foot of `room`, which `most` jetons would fill. Returns where its top is."""
    width = min(room.w * 0.9, room.h * 0.6)
    piece, foot = page.picture_bitmap(props.piece, width, width / 2), room.aligned(width, width / 2, down=1)
    step = min((room.h - width / 2) / most, width * 0.2)
    for count in range(jetons):
        page.blit(piece, foot.moved(2 * (count * 7 % 3 - 1), -count * step))
    return foot.y - (jetons - 1) * step if jetons else room.bottom
