"""The result of a round, and the evening's score sheet."""

from functools import partial

from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import panel
from kiosk.ui.kit.tables import Line, table
from kiosk.ui.kit.theme import MARGIN, STORY
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Props
from kiosk.ui.parts.still_life import drawn_balls
from kiosk.visit.narration import Narrator, signed
from kiosk.visit.party import Party
from kiosk.visit.state import Screen
from kiosk.visit.view import HouseView

MOST_COLUMNS = 5


def draw(page: Page, house: HouseView) -> None:
    party = house.visit.state.seated
    stage = frame(page, house, _actions(page, house), Props(party.variant).table)
    in_evening = len(party.evening.sheet) > 1
    if page.portrait:
        news, scores = stage.cut_top(stage.h * (0.5 if page.large else 0.44), MARGIN)
    else:
        news, scores = stage.cut_left(stage.w * (0.42 if in_evening and not page.large else 0.5), MARGIN)
    _news(page, house, news)
    flow = Flow(page)
    (_evening if in_evening else _round)(flow, house.narrator, party)
    panel(flow, scores, "scores", 40)


def _actions(page: Page, house: HouseView) -> list[Button]:
    words, play, evening = page.words, house.play, house.visit.state.seated.evening
    if len(evening.sheet) > 1 and not evening.is_over:
        stop = Button("finish", words("result.end_evening"), play.end_evening)
    else:
        stop = Button("finish", words("result.finish"), partial(house.visit.leave_table, Screen.TAKEHOME))
    label = words("ruin.again" if evening.is_over else "result.another")
    return [stop, Button("again", label, play.another_round, primary=True)]


def _news(page: Page, house: HouseView, area: Rect) -> None:
    words, narrator, party = page.words, house.narrator, house.visit.state.seated
    position, evening = party.round, party.evening
    night_is_over = evening.is_over and len(evening.sheet) > 1
    winners = evening.leaders if night_is_over else position.winners
    flow = (
        Flow(page, align=0.5)
        .title(narrator.winners(winners, "evening.wins" if night_is_over else "result.wins"))
        .gap(6)
    )
    if night_is_over:
        flow.text(narrator.winners(position.winners, "result.last"), STORY)
    else:
        flow.text(narrator.fate(position, 0 if party.visitors == 1 else winners[0]), STORY)
    if party.all_ruined and not house.visit.state.ruin_told:
        flow.gap(6).note(narrator.consolation(party.round))
    if house.box_prompt not in (None, "box.any_button"):  # that one has no bag
        flow.gap(6).note(words("box.put_back"))
    if house.play.counterpart:
        flow.gap(22).buttons([Button("compare", words("compare.title"), house.play.compare)])
    needed = flow.height(area.w - 80) + 90
    text, podium = area.cut_bottom(needed if area.h - needed > 180 else area.h, 8)
    if podium.h > 0:
        _wreaths(page, podium, narrator, winners)
    panel(flow, text, padding=40)


def _wreaths(page: Page, area: Rect, narrator: Narrator, winners: tuple[int, ...]) -> None:
    side = min(area.h, area.w / len(winners))
    for seat, cell in zip(
        winners, area.holding(side * len(winners), side).grid(len(winners), 1), strict=True
    ):
        page.picture("objects/laurel", cell)
        page.picture(narrator.emblem(seat), cell.inset(side * 0.25))


def _spacing(party: Party) -> float:
    return 2 if party.players <= 6 else 1.45 if party.players <= 9 else 1.17


def _round(flow: Flow, narrator: Narrator, party: Party) -> None:
    words, position = flow.page.words, party.round
    if not flow.page.large:
        flow.figure(120 if party.players <= 9 else 84, partial(drawn_balls, flow.page, position))
    ranked = sorted(
        position.seats, key=lambda seat: (-position.jetons[seat], -(position.out_after(seat) or 0))
    )
    lines = [
        Line(
            (narrator.label(seat), str(position.jetons[seat]), signed(position.scores[seat])),
            words(
                "result.line",
                name=narrator.label(seat),
                count=position.jetons[seat],
                score=signed(position.scores[seat]),
            ),
            narrator.emblem(seat),
            strong=seat < party.visitors,
        )
        for seat in ranked
    ]
    table(flow, ("", words("result.jetons"), words("result.score")), lines, _spacing(party))
    flow.gap().note(words("result.scoring"))


def _evening(flow: Flow, narrator: Narrator, party: Party) -> None:
    words, evening = flow.page.words, party.evening
    flow.heading(words("evening.title", number=len(evening.sheet), total=evening.length))

    # A long evening keeps its last rounds in view, and adds up the earlier ones in one column.
    rounds = len(evening.sheet)
    earlier = 1 if rounds <= MOST_COLUMNS else rounds - MOST_COLUMNS + 2
    titles = [f"1–{earlier}" if earlier > 1 else "1", *map(str, range(earlier + 1, rounds + 1))]

    def line(name: str, scores: list[int], emblem: str = "", *, strong: bool = False) -> Line:
        figures, total = (
            [signed(score) for score in (sum(scores[:earlier]), *scores[earlier:])],
            signed(sum(scores)),
        )
        spoken = words("evening.line", name=name, scores=", ".join(figures), total=total)
        return Line((name, *figures, total), spoken, emblem, strong)

    lines = [
        line(
            narrator.label(seat),
            [row[seat] for row in evening.sheet],
            narrator.emblem(seat),
            strong=seat < party.visitors,
        )
        for seat in sorted(party.round.seats, key=lambda seat: -evening.totals[seat])
    ]
    lines.append(line(words("evening.together"), [sum(row) for row in evening.sheet]))
    table(flow, (words("evening.rounds"), *titles, words("evening.total")), lines, _spacing(party))
