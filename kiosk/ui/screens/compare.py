"""Same balls, other rules: the visitor's jetons ball by ball, under both."""

from functools import partial

from kiosk.game.round import Round
from kiosk.game.variant import DRAWS
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel, text_panel
from kiosk.ui.kit.theme import GAP, HEADING, MARGIN, NOTE, STORY
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.ball import ball
from kiosk.ui.parts.chrome import frame
from kiosk.ui.parts.round_view import Props
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import variant_name


def draw(page: Page, context: ScreenContext) -> None:
    words, narrator = page.words, context.narrator
    comparison, seat = context.table.comparison, context.place.state.seat
    assert comparison is not None
    rules = comparison.other.variant
    offered = rules in context.offer.variants and not context.table.in_evening  # an evening keeps its rules
    actions = [Button("close", words("bar.back"), context.play.leave_comparison, primary=not offered)]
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
    """A pile for the start and for each ball. Both charts have the same scale."""
    surface, props, purses = page.theme.panel, Props(side.variant), side.purses(seat)
    name = variant_name(page.words, side.variant)
    page.say(page.words("compare.chart", rules=name, jetons=", ".join(map(str, purses))))
    panel(page, rect)
    title, room = rect.inset(20, 14).cut_top(page.line_height(HEADING) + 4)
    page.fitted(name, title, HEADING, surface.accent)
    figure = min(room.w / (DRAWS + 1) * 0.7, 42 * page.draw_context.text_scale)
    foot = min(room.w / (DRAWS + 1) * 0.7, 72)
    for index, (jetons, column) in enumerate(zip(purses, room.grid(DRAWS + 1, 1, 6), strict=False)):
        base, pile = column.cut_bottom(foot, 8)
        if index:
            ball(page, base.fit(1), props, side.balls[index - 1])
        else:
            start = page.words("compare.start")
            page.label(
                start, base, page.shrunk(start, page.fixed(NOTE.size, italic=True), base.w), surface.text
            )
        width = min(pile.w * 0.9, pile.h * 0.4)
        piece, face = page.picture_bitmap(props.piece, width, width / 2), width * 0.4
        step = min((pile.h - figure * 1.1 - face) / most, width * 0.2)
        for count in range(jetons):
            foot_of_pile = pile.aligned(width, width / 2, down=1)
            page.blit(piece, foot_of_pile.moved(2 * (count * 7 % 3 - 1), -count * step))
        height = jetons * step + face + 8 if jetons else 0
        top = pile.aligned(pile.w, figure * 1.1, down=1).moved(0, -height)
        page.label(str(jetons), top, page.fixed(figure), surface.text if jetons else page.theme.loss)
