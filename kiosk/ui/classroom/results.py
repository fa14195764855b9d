"""After the round: how it ended under each set of rules, and where it lies among a thousand."""

from collections.abc import Sequence

from kiosk.game.class_rounds import EARLY_BALLS, ROUNDS, out_early
from kiosk.game.round import Round
from kiosk.geometry import Rect
from kiosk.ui.classroom.team_cards import fitted_line, top_banner
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import GAP, faded
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import Narrator, variant_name
from kiosk.visit.table.lesson import Lesson


def _panels(page: Page, room: Rect, rounds: Sequence[Round]) -> list[Rect]:
    """A sheet for each round, under the name of its rules. Returns what is left of each."""
    rooms = []
    cells = room.grid(*((1, len(rounds)) if page.portrait else (len(rounds), 1)), GAP * 1.5)
    for position, cell in zip(rounds, cells, strict=True):
        paper(page, cell)
        title, rest = cell.inset(32, 18).cut_top(70)
        fitted_line(page, variant_name(page.words, position.variant), title, page.theme.paper.accent, 60)
        rooms.append(rest)
    return rooms


def draw_outcome(page: Page, context: ScreenContext, room: Rect, lesson: Lesson) -> None:
    rounds, narrator = context.classroom.rounds, context.narrator
    room = top_banner(page, room, page.words("class.outcome.title"))
    most = max(max(position.jetons) for position in rounds)
    for position, rest in zip(rounds, _panels(page, room, rounds), strict=True):
        fates = [narrator.fate(position, seat) for seat in position.seats]
        page.say(variant_name(page.words, position.variant), *fates)
        _purses(page, rest, position, narrator, most)


def _purses(page: Page, rect: Rect, position: Round, narrator: Narrator, most: int) -> None:
    columns = rect.grid(len(position.seats), 1, 8)
    for seat, column in enumerate(columns):
        foot, plot = column.cut_bottom(min(column.w, column.h * 0.26, 120), 8)
        page.picture(narrator.emblem(seat), foot)
        _column(page, plot, position.jetons[seat], most, is_marked=seat in position.winners)


def draw_thousand(page: Page, context: ScreenContext, room: Rect, lesson: Lesson) -> None:
    words, rounds, surface = page.words, context.classroom.rounds, page.theme.paper
    tallies = context.analysis.early_ruins(rounds)
    axis = words("class.thousand.axis", balls=EARLY_BALLS)
    room = top_banner(
        page, room, words("class.thousand.title", rounds=ROUNDS), axis if tallies else words("desk.working")
    )
    for position, rest, tally in zip(rounds, _panels(page, room, rounds), tallies or (), strict=False):
        own, most = out_early(position), max(map(max, tallies or ()))
        like = words("class.thousand.like", count=tally[own])
        bars = (words("class.thousand.bar", out=out, rounds=count) for out, count in enumerate(tally))
        page.say(variant_name(words, position.variant), *bars, like)
        verdict, chart = rest.cut_bottom(min(64, rest.h * 0.2))
        fitted_line(page, like, verdict, surface.accent)
        for out, column in enumerate(chart.grid(len(tally), 1, 8)):
            foot, plot = column.cut_bottom(min(72, column.h * 0.25), 6)
            _column(page, plot, tally[out], most, is_marked=out == own)
            if out == own:
                page.box(foot, surface.accent, 12)
            fitted_line(page, str(out), foot, surface.ground if out == own else surface.text, 64)


def _column(page: Page, plot: Rect, count: int, most: int, *, is_marked: bool) -> None:
    """A bar under its figure."""
    surface, line = page.theme.paper, min(66, plot.h * 0.4)
    bar, above = plot.cut_bottom(max((plot.h - line) * count / most, 3))
    page.box(bar.inset(bar.w * 0.1, 0), surface.accent if is_marked else faded(surface.text, 0.45))
    fitted_line(
        page, str(count), above.cut_bottom(line)[0], surface.accent if is_marked else surface.text, 60
    )
