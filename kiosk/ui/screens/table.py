"""The table: one board large, the ring of seats around the bag, and one sentence on what just happened."""

from functools import partial

from kiosk.game.variant import DRAWS
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import panel, wood
from kiosk.ui.kit.theme import GAP, MARGIN, NOTE, Style, faded
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BOARD_ASPECT, board
from kiosk.ui.parts.draw import draw_middle
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Scene
from kiosk.ui.parts.seats import BETWEEN, ROWS, arrange, draw_ring
from kiosk.visit.state import Overlay, Phase
from kiosk.visit.view import HouseView

CAPTION_HEIGHT = 204
PURSE_WIDTH = 272
PADDING = 30
SMALLEST_SEAT = 84


def draw(page: Page, house: HouseView) -> None:
    visit, play, state = house.visit, house.play, house.visit.state
    scene = Scene(state.seated.round, house.narrator, state.seat, state.phase, state.drawn_at)
    proceed = Button("proceed", _next_step(page, house, scene), play.proceed, primary=True)
    detail = Button("payments", page.words("payments.title"), partial(visit.open, Overlay.PAYMENTS))
    stage = frame(page, house, [detail, proceed] if scene.position.balls else [proceed], scene.props.table)
    text = _caption(page, house, scene)
    large, purse, seats, caption = _lay_out(page, stage, house, text)
    page.anywhere = play.skip

    def tile(tableau: int) -> Button:
        name = scene.narrator.tile(scene.shown, scene.seat, tableau)
        return Button(
            f"tile.{tableau}", str(tableau), play.unless_showing(partial(visit.open_tableau, tableau)), name
        )

    def seat(number: int) -> Button:
        name = scene.narrator.about(number, "table.purse", count=scene.shown.jetons[number])
        choose = play.unless_showing(partial(visit.look_at, number))
        emblem = scene.narrator.emblem(number)
        return Button(f"seat.{number}", name.rstrip("."), choose, picture=emblem, chosen=number == scene.seat)

    ring = arrange(seats, state.seated.players)
    draw_middle(page, ring, scene, Button("bag", proceed.label, play.proceed, picture=scene.props.bag))
    draw_ring(page, ring, scene.resting, seat)
    board(page, large, scene.resting, None if scene.props.cards else tile)
    odds = _odds(page, house, scene)
    if purse:
        _purse(page, purse, scene, odds)
    elif odds:
        text.add(partial(text.lines, odds[1], NOTE))
    panel(text, caption, padding=PADDING)
    if scene.phase is Phase.SETTLED:
        page.say(scene.narrator.about(scene.seat, "table.purse", count=scene.position.jetons[scene.seat]))
        page.asides += [odds[1] if odds else "", scene.narrator.board(scene.position, scene.seat)]
    else:
        page.script.clear()  # speech waits for the outcome


def _lay_out(page: Page, stage: Rect, house: HouseView, text: Flow) -> tuple[Rect, Rect | None, Rect, Rect]:
    """The large board, the purse, the ring and the caption. Large text takes the purse's room."""
    least_ring = len(ROWS[house.visit.state.seated.players]) * (SMALLEST_SEAT + BETWEEN) - BETWEEN
    wanted = CAPTION_HEIGHT * page.medium.text_scale + (page.line_height(NOTE) if house.box_prompt else 0)
    purse = None
    if page.portrait:
        large, rest = stage.cut_top(stage.h * (0.34 if page.large else 0.42), MARGIN)
        large, purse = large.cut_left(large.h * BOARD_ASPECT, MARGIN)
        wanted *= 1.15
    else:
        large, rest = stage.cut_left(stage.h * BOARD_ASPECT, MARGIN)
    beside = 0 if page.portrait or page.large else PURSE_WIDTH + GAP
    if not page.large:  # a long sentence takes a little room from the ring, rather than a second leaf
        wanted = max(wanted, text.height(rest.w - beside - 2 * PADDING) + 1.3 * PADDING)
    caption, seats = rest.cut_bottom(min(wanted, rest.h - least_ring - GAP), GAP)
    if beside:
        purse, caption = caption.cut_left(PURSE_WIDTH, GAP)
    return large, purse, seats, caption


def _next_step(page: Page, house: HouseView, scene: Scene) -> str:
    if house.visit.state.ruin_untold and scene.phase is Phase.SETTLED:
        return page.words("table.what_now")
    if scene.shown.is_over:
        return page.words("table.result")
    key = "table.draw_strip" if scene.props.cards else "table.draw"
    return page.words(key, number=len(scene.shown.balls) + 1, total=DRAWS)


def _caption(page: Page, house: HouseView, scene: Scene) -> Flow:
    words, narrator, position, seat = page.words, scene.narrator, scene.position, scene.seat
    flow = Flow(page)
    if scene.phase is Phase.DRAWING:
        return flow.heading(words("table.drawing"))
    if scene.latest is None:
        touch = "table.touch_washcloth" if scene.props.cards else "table.touch_bag"
        prompt = house.box_prompt or ("table.ready" if house.visit.state.comfort.speech else touch)
        return flow.heading(words(prompt)).gap(4).text(narrator.company(position, seat))
    flow.heading(narrator.headline(position, seat)).gap(4).text(narrator.outcome(position, seat))
    party = house.visit.state.seated
    if any(ruined < party.visitors for ruined in scene.latest.ruined) and not party.all_ruined:
        flow.note(narrator.consolation(position))
    elif house.box_prompt and not position.is_over:
        flow.note(words(house.box_prompt))
    return flow


def _odds(page: Page, house: HouseView, scene: Scene) -> tuple[float, str] | None:
    """The selected seat's chance, and the same in words. Only a certainty is called 0 or 100 per cent."""
    odds = house.forecasts.odds(scene.shown)
    if odds is None:
        return None
    chance = odds.chance(scene.seat)
    percent = min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else round(chance * 100)
    key = "odds.below" if 0 < chance < 0.01 else "odds.above" if 0.99 < chance < 1 else "odds.chance"
    return chance, page.words(key, percent=percent)


def _purse(page: Page, rect: Rect, scene: Scene, odds: tuple[float, str] | None) -> None:
    """Whose board is shown large, their jetons, and the quiet meter of their chances."""
    surface, jetons = page.theme.wood, scene.shown.jetons[scene.seat]
    wood(page, rect)
    room = rect.inset(16, 10)
    size = 1.0
    if page.portrait:  # a tall panel, with room for the emblem
        emblem, room = room.inset(10, 16).cut_top(room.h * (0.2 if page.large else 0.4), 8)
        page.picture(scene.narrator.emblem(scene.seat), emblem)
        size = 1.0 if page.large else 1.35
    name, room = room.cut_top(room.h * 0.22)
    page.fitted(
        scene.narrator.about(scene.seat, "table.owner"),
        name,
        Style(30 * size, italic=True, leading=1.1),
        surface.text,
    )
    figure, room = room.cut_top(room.h * 0.56)
    side = min(figure.h * 0.86, figure.w * 0.36)
    money, count = figure.holding(side * 2.5, figure.h).cut_left(side)
    page.picture(scene.props.money, money)
    page.label(str(jetons), count, page.fixed(side * 1.15), surface.text)
    track, line = room.cut_top(4)[1].cut_top(10, 4)
    page.box(track, faded(surface.line, 0.4), 6)
    if odds:
        chance, text = odds
        if chance:
            page.box(track.cut_left(max(track.w * chance, 12))[0], surface.accent, 6)
        page.fitted(text, line, Style(27 * size, leading=1.1), surface.text)
