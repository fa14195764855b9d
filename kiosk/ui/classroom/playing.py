"""A class's round, ball by ball: the salon's bag and jetons, over a placard for each seat."""

from functools import partial

from kiosk.game.variant import Settles
from kiosk.ui.classroom.team_cards import Placard, banner, big_figure, line_in, placard, seat_cells
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GAP
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.ball_draw import draw_ceremony
from kiosk.ui.parts.jetons import change, draw_flights, stack
from kiosk.ui.parts.round_view import Scene
from kiosk.visit.context import HouseView
from kiosk.visit.narration.narrator import variant_name
from kiosk.visit.state import Phase
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.timeline import Act


def draw_round(page: Page, house: HouseView, room: Rect, lesson: Lesson) -> None:
    state, classroom = house.visit.state, house.classroom
    scene = Scene(state.seated.round, house.narrator, 0, state.phase, state.drawn_at, state.programme)
    top, seats = room.cut_top(room.h * (0.42 if page.portrait else 0.38), GAP * 1.5)
    news, middle = top.cut_top(top.h * 0.5, GAP) if page.portrait else top.cut_left(top.w * 0.56, GAP * 2)
    banner(page, news, *_news(page, house, scene, lesson))
    draws = classroom.coming is lesson.part
    bag = Button("bag", page.words("class.bag"), classroom.proceed) if draws else None
    with page.unmirrored():
        cards = [
            _seat(page, cell, scene, seat)
            for seat, cell in enumerate(seat_cells(page, seats, len(scene.position.seats)))
        ]
    with page.unmirrored(middle):
        draw_ceremony(page, middle, scene, bag)
    if scene.beats and scene.phase is Phase.PAYING:
        with page.unmirrored():
            draw_flights(
                page, scene.props, scene.beats, scene.drawn_at, lambda seat: cards[seat].figure.centre
            )


def _news(page: Page, house: HouseView, scene: Scene, lesson: Lesson) -> tuple[str, str]:
    """How many are out is told only once the jetons have shown it."""
    words, position = page.words, scene.position
    rules = variant_name(words, position.variant)
    prompt = house.box_prompt if house.classroom.wants_ball and scene.phase is Phase.SETTLED else None
    if not position.balls:
        settles = "neighbours" if position.variant.settles is Settles.NEIGHBOURS else "table"
        again = words("class.play.again") + " " if lesson.part is LessonPart.REPLAY else ""
        return rules, words(prompt) if prompt else again + words(f"class.play.{settles}")
    if scene.phase is not Phase.SETTLED:
        return words("class.play.ball", number=len(position.balls)), rules
    title = words("class.play.out", number=len(position.balls), count=position.jetons.count(0))
    page.say(words("class.play.drawn", ball=position.balls[-1]))
    return title, words(prompt) if prompt else rules


def _seat(page: Page, cell: Rect, scene: Scene, seat: int) -> Placard:
    is_out = not scene.shown.jetons[seat]
    card = placard(page, cell, scene.narrator, seat, page.theme.out if is_out else None)
    page.follow(partial(_purse_at, scene, seat), partial(_purse, page, card, scene, seat))
    page.follow(partial(_claim_at, scene, seat), partial(_claim, page, card))
    if scene.phase is Phase.SETTLED:
        page.say(scene.narrator.about(seat, "table.purse", count=scene.position.jetons[seat]))
    return card


def _purse_at(scene: Scene, seat: int, now: float) -> int:
    return scene.beats.purse(seat, scene.elapsed(now)) if scene.beats else scene.position.jetons[seat]


def _purse(page: Page, card: Placard, scene: Scene, seat: int, count: int) -> None:
    if not scene.shown.jetons[seat]:
        line_in(page, page.words("table.ruined"), card.figure, card.surface.text, 110)
        return
    side, figure = card.figure.cut_left(card.figure.w * 0.38)
    gain, pile = side.cut_top(min(side.h * 0.42, side.w * 0.62))
    stack(page, pile.inset(2), scene.props, count)
    big_figure(page, card._replace(figure=figure), str(count))
    if scene.phase is Phase.SETTLED and scene.latest and (by := scene.latest.gain(seat)):
        change(page, gain.inset(2), by)


def _claim_at(scene: Scene, seat: int, now: float) -> int | None:
    beats = scene.beats.of(Act.CLAIM) if scene.beats else ()
    return next(
        (beat.count for beat in beats if beat.seat == seat and beat.start <= scene.elapsed(now)), None
    )


def _claim(page: Page, card: Placard, points: int | None) -> None:
    if points is not None:
        line_in(page, page.words("class.play.scores", points=points), card.foot, card.surface.text)
