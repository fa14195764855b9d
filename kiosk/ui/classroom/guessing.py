"""The questions to a class: how many teams there are, what they guess, and who was right."""

from collections.abc import Sequence
from functools import partial

from kiosk.game.class_rounds import EARLY_BALLS, out_early
from kiosk.game.variant import CAPITAL
from kiosk.geometry import Rect
from kiosk.ui.classroom.layout import lay_out_question
from kiosk.ui.classroom.number_cards import draw_emblems, draw_number_cards, draw_players
from kiosk.ui.classroom.staging import caption, salon
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import GAP
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.option_cards import Option
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import tile
from kiosk.ui.salon.characters import draw_person
from kiosk.ui.salon.layout import SalonLayout, SeatArea
from kiosk.ui.salon.seats import draw_name
from kiosk.visit.context import ScreenContext
from kiosk.visit.table.lesson import FEWEST_TEAMS, Lesson
from kiosk.visit.table.party import MAX_VISITORS


def draw_teams(page: Page, context: ScreenContext, _lesson: Lesson) -> None:
    words, party = page.words, context.table.seated
    view = RoundView(party.round, context.narrator)
    options = [
        Option(
            Button(
                f"teams.{teams}",
                str(teams),
                partial(context.classroom.choose_teams, teams),
                words("class.teams.count", count=teams),
                chosen=teams == party.visitors,
            ),
            partial(draw_emblems, page, teams),
        )
        for teams in range(FEWEST_TEAMS, min(MAX_VISITORS, party.players) + 1)
    ]
    with salon(page, context, view, partial(lay_out_question, has_cards=False)) as layout:
        caption(page, layout.caption, words("class.teams.title"), [words("class.teams.text")])
        _company(page, layout, view)
        draw_number_cards(page, layout.middle.inset(0, 6), options)
    page.say(context.narrator.names(party.playing))


def draw_guesses(page: Page, context: ScreenContext, lesson: Lesson) -> None:
    words, narrator, party = page.words, context.narrator, context.table.seated
    view = RoundView(party.round, narrator, turn=lesson.turn)
    asking = words("class.guess.turn", name=narrator.label(lesson.turn))
    options = [
        Option(
            Button(
                f"guess.{out}",
                str(out),
                partial(context.classroom.guess, out),
                f"{asking} {out}",
                chosen=out == lesson.guesses[lesson.turn],
                value=lesson.turn,
            ),
            partial(draw_players, page, party.players, out),
        )
        for out in range(party.players)
    ]
    with salon(page, context, view, lay_out_question) as layout:
        title = words("class.guess.title", players=party.players, balls=EARLY_BALLS)
        caption(page, layout.caption, title, [words("class.guess.text", jetons=CAPITAL)])
        _company_with_guesses(page, layout, view, lesson)
        for team in party.playing:
            call = partial(context.classroom.call_on, team)
            button = Button(f"team.{team}", narrator.label(team), call, chosen=team == lesson.turn)
            page.control(button, layout.seats[team].area)
        middle = layout.middle
        label, rest = middle.cut_top(min(middle.h * 0.3, 110)) if page.portrait else middle.cut_left(460, GAP)
        page.label_inside(asking, label, page.fixed(68), page.theme.cloth.text, 0.5 if page.portrait else 1)
        draw_number_cards(page, rest.inset(0, 6), options)


def draw_answer(page: Page, context: ScreenContext, lesson: Lesson) -> None:
    words, narrator = page.words, context.narrator
    position = context.table.seated.round.rewound(EARLY_BALLS)
    view, out = RoundView(position, narrator), out_early(position)
    best, verdict = lesson.nearest(out), "right" if out in lesson.guesses else "near"
    with salon(page, context, view, lay_out_question) as layout:
        title = words("class.answer.title", balls=EARLY_BALLS, count=out)
        caption(
            page,
            layout.caption,
            title,
            [words(f"class.answer.{verdict}", names=narrator.names(best))] if best else [],
        )
        _company_with_guesses(page, layout, view, lesson, best)
        cloth = layout.middle.inset(0, GAP)
        pair = cloth.aligned(min(cloth.w, cloth.h * 2.2), cloth.h)
        for ball, cell in zip(position.balls, pair.grid(len(position.balls), 1, GAP), strict=True):
            tile(page, cell, view.props, ball)


def _company_with_guesses(
    page: Page, layout: SalonLayout, view: RoundView, lesson: Lesson, best: Sequence[int] = ()
) -> None:
    """A team's guess lies where its jetons will."""
    _company(page, layout, view)
    for team, guess in enumerate(lesson.guesses):
        _guess_card(page, layout.seats[team], guess, is_best=team in best)
        if guess is not None:
            page.say(page.words("class.guess.made", name=view.narrator.label(team), guess=guess))


def _company(page: Page, layout: SalonLayout, view: RoundView) -> None:
    for seat, area in layout.seats.items():
        draw_person(page, layout.seats, view, seat, layout.middle.centre)
        draw_name(page, area, view, seat)
        if not view.position.jetons[seat]:
            page.box(area.claim, page.theme.out.ground)
            page.label_inside(
                page.words("table.ruined"), area.claim.inset(4), page.fixed(52), page.theme.out.text
            )


def _guess_card(page: Page, area: SeatArea, guess: int | None, *, is_best: bool) -> None:
    room = Rect(area.name.x, area.count.y + 6, area.name.w, area.count.h - 6).fit(1, down=0)
    card = room.inset(room.w * 0.18, room.w * 0.15)
    if is_best:
        page.picture("objects/laurel", Rect.around(room.centre, min(room.w * 1.3, area.area.w)))
    paper(page, card.inset(-4))
    text = "?" if guess is None else str(guess)
    page.label_inside(text, card.inset(5), page.fixed(card.h * 0.9), page.theme.paper.accent)
