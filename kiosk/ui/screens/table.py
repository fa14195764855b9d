"""The table: the salon at play, a board with its outlook, and one sentence on why the jetons moved."""

from functools import partial

from kiosk.game.variant import DRAWS
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts import salon
from kiosk.ui.parts.ball_draw import draw_ceremony
from kiosk.ui.parts.round_view import Scene
from kiosk.ui.parts.visitor_boards import draw_boards, hope, seat_button
from kiosk.visit.context import HouseView
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import variant_name
from kiosk.visit.state import Overlay, Phase


def draw(page: Page, house: HouseView) -> None:
    visit, play, state = house.visit, house.play, house.visit.state
    scene = Scene(
        state.seated.round, house.narrator, state.seat, state.phase, state.drawn_at, state.programme
    )
    proceed = Button("proceed", _next_step(page, house, scene), play.proceed, primary=True)
    detail = Button("payments", page.words("payments.title"), partial(visit.open, Overlay.PAYMENTS))
    actions = [detail] if scene.position.balls else []
    waits_for_box = house.box_only_draws and proceed.label == draw_label(page, scene)
    actions += [] if waits_for_box else [proceed]
    page.anywhere = play.skip

    def tile(_seat: int, tableau: int) -> Button | None:
        show = play.skip if scene.props.cards else play.unless_showing(partial(visit.open_tableau, tableau))
        return Button(f"tile.{tableau}", str(tableau), show, value=tableau)

    with salon.entered(page, house, scene, actions) as seating:
        _caption(page, house, scene, seating.caption)
        draw_boards(page, house, seating, scene, tile)
        salon.draw_company(page, seating, scene, partial(seat_button, house, scene))
        draw_ceremony(
            page, seating.middle, scene, Button("bag", proceed.label, play.proceed, picture=scene.props.bag)
        )
        salon.draw_payments(page, seating, scene)
    if scene.phase is Phase.SETTLED:
        page.say(scene.narrator.about(scene.seat, "table.purse", count=scene.position.jetons[scene.seat]))
        page.asides += [hope(page, scene, scene.seat), scene.narrator.board(scene.position, scene.seat)]


def _next_step(page: Page, house: HouseView, scene: Scene) -> str:
    if scene.phase is not Phase.SETTLED:
        return page.words("salon.skip")
    if house.visit.state.ruin_untold:
        return page.words("table.what_now")
    if scene.position.is_over:
        return page.words("table.result")
    return draw_label(page, scene)


def draw_label(page: Page, scene: Scene) -> str:
    key = "table.draw_strip" if scene.props.cards else "table.draw"
    return page.words(key, number=len(scene.position.balls) + 1, total=DRAWS)


def _caption(page: Page, house: HouseView, scene: Scene, rect: Rect) -> None:
    words, narrator, position, seat = page.words, scene.narrator, scene.position, scene.visitor
    if scene.beats is None:
        touch = "table.touch_washcloth" if scene.props.cards else "table.touch_bag"
        prompt = house.box_prompt or ("table.ready" if house.visit.state.comfort.speech else touch)
        salon.draw_caption(page, rect, words(prompt), narrator.company(position, seat))
    elif not scene.beats.settlement.ball:  # the jetons are coming back
        seat = next(seat for seat in (seat, *position.seats) if position.jetons[seat])
        news = narrator.about(seat, "replay.back", count=position.jetons[seat])
        rules = f"{variant_name(words, position.variant)}."
        salon.draw_caption(page, rect, news, rules, narrator.company(position, seat))
    elif scene.phase is not Phase.SETTLED:
        salon.draw_running_caption(page, rect, scene)
        if scene.phase is Phase.PAYING:
            page.say(f"{position.balls[-1]}. {Commentary(narrator, position).picture}")
    else:
        commentary = Commentary(narrator, position)
        prompt = words(house.box_prompt) if house.box_prompt and not position.is_over else ""
        headline = f"{commentary.picture} {commentary.news(seat)}"
        salon.draw_caption(page, rect, headline, commentary.why(seat), *commentary.provisos(seat), prompt)
        friends = [commentary.news(other) for other in range(narrator.visitors) if other != seat]
        page.say(*friends, *(line for line in commentary.in_full(scene.beats) if line not in page.script[-1]))
