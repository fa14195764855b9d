"""Forming teams, their guesses, and who was right."""

from functools import partial
from math import ceil

from kiosk.game.class_rounds import EARLY_BALLS, out_early
from kiosk.game.variant import CAPITAL
from kiosk.geometry import Rect
from kiosk.ui.classroom.team_cards import TeamCard, big_number, fitted_line, seat_cells, team_card, top_banner
from kiosk.ui.kit.buttons import BETWEEN, RADIUS
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import panel
from kiosk.ui.kit.theme import GAP, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.visit.context import ScreenContext
from kiosk.visit.table.lesson import FEWEST_TEAMS, Lesson
from kiosk.visit.table.party import MAX_VISITORS


def draw_teams(page: Page, context: ScreenContext, room: Rect, lesson: Lesson) -> None:
    words, party = page.words, context.table.seated
    room = top_banner(page, room, words("class.teams.title"), words("class.teams.text"))
    buttons = [
        Button(
            f"teams.{teams}",
            str(teams),
            partial(context.classroom.choose_teams, teams),
            words("class.teams.count", count=teams),
            chosen=teams == party.visitors,
        )
        for teams in range(FEWEST_TEAMS, min(MAX_VISITORS, party.players) + 1)
    ]
    room = _numbers(page, room, words("class.teams.count", count=party.visitors), buttons)
    page.say(context.narrator.names(range(party.visitors)))
    for team, cell in enumerate(seat_cells(page, room, party.visitors)):
        big_number(page, team_card(page, cell, context.narrator, team), str(team + 1))


def draw_guesses(page: Page, context: ScreenContext, room: Rect, lesson: Lesson) -> None:
    words, narrator, players = page.words, context.narrator, context.table.seated.players
    title = words("class.guess.title", players=players, balls=EARLY_BALLS)
    room = top_banner(page, room, title, words("class.guess.text", jetons=CAPITAL))
    asking = words("class.guess.turn", name=narrator.label(lesson.turn))
    made = lesson.guesses[lesson.turn]
    buttons = [
        Button(
            f"guess.{out}",
            str(out),
            partial(context.classroom.guess, out),
            f"{asking} {out}",
            chosen=out == made,
        )
        for out in range(players)
    ]
    room = _numbers(page, room, asking, buttons)
    for team, cell in enumerate(seat_cells(page, room, len(lesson.guesses))):
        is_turn = team == lesson.turn
        card = _guess(page, context, cell, lesson, team, is_marked=is_turn)
        if is_turn:
            page.icon("down", card.foot.fit(1), card.surface.text)
        call = partial(context.classroom.call_on, team)
        page.control(Button(f"team.{team}", narrator.label(team), call, chosen=is_turn), cell)


def draw_answer(page: Page, context: ScreenContext, room: Rect, lesson: Lesson) -> None:
    words, out = page.words, out_early(context.table.seated.round)
    best = lesson.nearest(out)
    verdict = "right" if out in lesson.guesses else "near"
    text = words(f"class.answer.{verdict}", names=context.narrator.names(best)) if best else ""
    room = top_banner(page, room, words("class.answer.title", balls=EARLY_BALLS, count=out), text)
    for team, cell in enumerate(seat_cells(page, room, len(lesson.guesses))):
        card = _guess(page, context, cell, lesson, team, is_marked=team in best)
        if team in best:
            page.icon("tick", card.foot.fit(1), card.surface.text)


def _guess(
    page: Page, context: ScreenContext, cell: Rect, lesson: Lesson, team: int, *, is_marked: bool
) -> TeamCard:
    card = team_card(page, cell, context.narrator, team, page.theme.action if is_marked else None)
    guess = lesson.guesses[team]
    big_number(page, card, "?" if guess is None else str(guess))
    if guess is not None:
        page.say(page.words("class.guess.made", name=context.narrator.label(team), guess=guess))
    return card


def _numbers(page: Page, room: Rect, caption: str, buttons: list[Button]) -> Rect:
    """A strip of numbers along the bottom, after its caption. Returns the rest."""
    rows = 2 if page.portrait and len(buttons) > 9 else 1
    height = rows * (TARGET + 2 * BETWEEN)
    strip, rest = room.cut_bottom(height + BETWEEN + (80 if page.portrait else 0), GAP * 1.5)
    panel(page, strip)
    inside = strip.inset(GAP, BETWEEN)
    label, keys = inside.cut_top(80) if page.portrait else inside.cut_left(inside.w * 0.3, GAP)
    fitted_line(page, caption, label, page.theme.panel.accent, 64)
    for button, cell in zip(buttons, keys.grid(ceil(len(buttons) / rows), rows, BETWEEN), strict=False):
        surface = page.theme.action if button.chosen else page.theme.paper
        page.box(cell, surface.ground, RADIUS)
        page.box(cell, surface.line, RADIUS, 2)
        if button.chosen:
            page.box(cell.inset(6), surface.text, RADIUS, 5)
        fitted_line(page, button.label, cell.inset(12), surface.text, 76)
        page.control(button, cell)
    return rest
