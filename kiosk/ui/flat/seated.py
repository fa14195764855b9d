"""A station where someone plays: the board, the purse, a caption, and the buttons along the rim."""

from functools import partial

from kiosk.game.evening import Evening
from kiosk.game.variant import DRAWS
from kiosk.geometry import Point, Rect
from kiosk.ui.flat import captions
from kiosk.ui.flat.board import draw_board
from kiosk.ui.flat.context import BUTTON, SPACING, StationContext, draw_small_button
from kiosk.ui.flat.purse import draw_purse
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import Style
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.parts.chrome import comfort_button, languages_button
from kiosk.visit.narration.narrator import signed
from kiosk.visit.state import Overlay, Tool

CAPTION = Style(31, leading=1.14)
SCORE_ROWS = 6


def draw_seated(page: Page, board: Rect, column: Rect, context: StationContext) -> Point:
    """Returns where its jetons lie."""
    view, seat = context.view, context.seat
    head, rest = column.cut_top(66, SPACING)
    rim, rest = rest.cut_bottom(BUTTON, SPACING)
    row, rect = rest.cut_bottom(BUTTON, SPACING)
    if view.winners:
        _scores(page, board, context, context.table.seated.evening)
    else:
        draw_board(page, board.inset(0, 1), context)
    _caption(page, rect, context)
    _actions(page, row, context)
    _rim_buttons(page, rim, context)
    page.say(*captions.full_text(context))
    if context.presence.plays and not view.winners:
        page.extra_script += [view.narrator.board(view.shown, seat), view.narrator.company(view.shown, seat)]
        page.extra_script += captions.outlook_lines(context)
    return draw_purse(page, head, view, seat)


def _caption(page: Page, rect: Rect, context: StationContext) -> None:
    """A touch on it opens the full text. Large text has room only for the figure."""
    surface = page.theme.paper
    page.box(rect, surface.ground, 6)
    page.box(rect, surface.line, 6, 1.5)
    if page.large:
        arrow, room = rect.inset(10, 6).cut_right(50)
        page.icon("right", arrow.aligned(44, 44), surface.text)
        if figure := captions.short_caption(context):
            page.label(figure, room, page.fixed(104), surface.accent)
        else:
            page.fitted(page.words("flat.read"), room, page.fixed(64), surface.accent)
    else:
        page.follow(
            lambda now: captions.caption(context, context.view.beat(now)),
            lambda text: page.fitted(text, rect.inset(10, 4), CAPTION, surface.text),
        )
    page.control(
        Button("news", page.words("flat.news"), partial(context.station.open, Overlay.PAYMENTS)), rect
    )


def _actions(page: Page, row: Rect, context: StationContext) -> None:
    station, surface = context.station, page.theme.panel
    if context.is_arranging:
        is_staking = context.presence.state.tool is Tool.STAKE
        take = partial(station.arranging.take, Tool.SWAP if is_staking else Tool.STAKE)
        label, stake = page.words("setup.tool.stake"), context.view.props.stake
        cell, row = row.cut_left(row.grid(3, 1, SPACING)[0].w, SPACING)
        draw_small_button(page, Button("tool", label, take, picture=stake, chosen=is_staking), cell, surface)
    draw_small_button(page, _main_button(page, context), row, surface)


def _main_button(page: Page, context: StationContext) -> Button:
    """It never moves, and is highlighted only when it will act."""
    words, play, view = page.words, context.play, context.view
    position, evening = view.position, context.table.seated.evening
    action: Action = partial(play.proceed, context.station.number)
    is_ready = not play.is_held
    page.default = "proceed"
    if view.winners and evening.is_over:
        label = words("ending.fresh")
    elif view.winners:
        label = words("ending.next", number=len(evening.sheet) + 1, total=evening.length)
    elif view.is_showing:
        label, is_ready = words("salon.skip" if is_ready else "flat.watch"), False
    elif position.is_over:
        label = words("table.result")
    elif context.table.is_lost:
        label, action = words("ruin.jump"), play.jump_to_result
    elif context.prompt:
        label, is_ready = words("salon.wait_for_box"), False
    else:
        label = words("flat.draw", number=len(position.balls) + 1, total=DRAWS)
    return Button("proceed", label, action, primary=is_ready)


def _rim_buttons(page: Page, rim: Rect, context: StationContext) -> None:
    station = context.station
    menu = Button("menu", page.words("flat.menu"), partial(station.open, Overlay.CHOICES), icon="menu")
    buttons = [comfort_button(page, station), menu]
    if len(context.offer.languages) > 1:
        buttons.insert(0, languages_button(page, station, context.presence.state.language))
    for button, cell in zip(buttons, rim.grid(len(buttons), 1, SPACING), strict=True):
        draw_small_button(page, button, cell, page.theme.bar)


def _scores(page: Page, area: Rect, context: StationContext, evening: Evening) -> None:
    """The leaders of the evening, and this seat wherever it stands."""
    surface, totals = page.theme.paper, evening.totals
    shown = sorted(range(len(totals)), key=lambda seat: -totals[seat])[:SCORE_ROWS]
    if context.seat not in shown:
        shown[-1] = context.seat
    page.box(area, surface.ground, 6)
    page.box(area, surface.line, 6, 1.5)
    head, rest = area.inset(8, 6).cut_top(44)
    for name, cell in zip(("result.score", "evening.total"), head.cut_left(70)[1].grid(2, 1, 6), strict=True):
        title = page.words(name)
        page.label(title, cell, page.shrunk(title, page.fixed(30, italic=True), cell.w, 0.4), surface.text)
    for seat, row in zip(shown, rest.grid(1, SCORE_ROWS), strict=False):
        page.box(row.cut_top(1)[0], surface.line)
        if seat == context.seat:
            page.box(row.inset(-3, 0), surface.accent, 8, 3)
        face, cells = row.cut_left(70)
        page.picture(context.view.narrator.emblem(seat), face.inset(3))
        score, total = cells.grid(2, 1, 6)
        size = 52 if page.large else 40
        page.label(signed(evening.sheet[-1][seat]), score, page.fixed(size, bold=False), surface.text)
        page.label(signed(totals[seat]), total, page.fixed(size), surface.accent)
