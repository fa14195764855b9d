"""The result screen: who won and which ball did it, beside the visit's album or the evening's score sheet."""

from dataclasses import replace
from functools import partial
from math import inf

from kiosk.game.outlook import decisive
from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import draw_cloth_button
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GAP, TIGHT_TARGET
from kiosk.ui.kit.widgets import Action, Button
from kiosk.ui.parts.boards import BoardOptions, draw_board
from kiosk.ui.parts.draw_box import draw_return, shows_box
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.score_sheet import draw_score_sheet
from kiosk.ui.parts.tiles import tile
from kiosk.ui.salon import scene
from kiosk.ui.salon.album import draw_album
from kiosk.ui.salon.captions import draw_caption, put_back_line
from kiosk.ui.salon.layout import SalonLayout
from kiosk.ui.salon.slips import draw_talk
from kiosk.ui.salon.winners import draw_leaping_jetons, draw_wreath
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import signed
from kiosk.visit.state import Screen

WIDE_ROW = 960  # has room for three buttons


def draw(page: Page, context: ScreenContext) -> None:
    narrator = context.narrator
    view = RoundView.of(context.table, narrator)
    if context.place.state.comfort.still:
        view = replace(view, drawn_at=-inf)
    actions = [
        replace(button, action=context.play.unless_just_shown(button.action))
        for button in _actions(page, context)
    ]
    with scene.framed(page, context, view, actions, most_boards=1) as layout:
        _caption(page, context, layout.caption)
        _sheet(page, context, view, layout.boards[0])
        if layout.hands and view.winners == (0,):
            heap = layout.near[0].heap
            side = min(heap.bottom - layout.middle.y, heap.w * 1.25)
            draw_wreath(page, heap.aligned(side, side, down=1), view)
        scene.draw_company(page, layout, view)
        draw_talk(page, context, layout, view)
        _middle(page, context, view, layout)
    position = view.position
    for seat in sorted(position.seats, key=lambda seat: -position.jetons[seat]):
        name, score = narrator.label(seat), signed(position.scores[seat])
        page.extra_script.append(
            page.words("result.line", name=name, count=position.jetons[seat], score=score)
        )


def _actions(page: Page, context: ScreenContext) -> list[Button]:
    words, play, evening = page.words, context.play, context.table.seated.evening
    rounds = len(evening.sheet)
    if rounds > 1 and not evening.is_over:
        label = words("ending.next", number=rounds + 1, total=evening.length)
        return [
            Button("finish", words("result.end_evening"), play.end_evening),
            Button("again", label, play.another_round, primary=True),
        ]
    leave: Action = context.place.end
    if "takehome" in page.content.sections:
        leave = partial(context.place.leave_table, Screen.TAKEHOME)
    onward = [] if evening.is_over else [Button("again", words("ending.evening"), play.another_round)]
    fresh = Button("fresh", words("ruin.again"), play.deal, primary=True)
    return [Button("finish", words("result.finish"), leave), *onward, fresh]


def _caption(page: Page, context: ScreenContext, rect: Rect) -> None:
    words, narrator, party = page.words, context.narrator, context.table.seated
    position, evening = party.round, party.evening
    headline, last_round = narrator.verdicts(party)
    if evening.has_winners:
        notes = [narrator.who_did_best(evening.totals), last_round]
    elif party.visitors > 1:
        notes = [narrator.who_did_best(position.jetons), *narrator.final_count(position)]
    else:
        notes = [narrator.downfall(position, 0)]
    if party.first and (evening.has_scores or party.visitors > 1):
        notes.append(words("replay.counts"))
    notes = list(filter(None, notes))
    ahead = put_back_line(page, context) or (words("replay.after") if context.play.second_chance else "")
    is_grand = all(map(narrator.is_you, context.table.crowned)) and not (page.large or ahead or notes[1:])
    draw_caption(page, rect, headline, *notes, ahead=ahead, is_grand=is_grand)


def _sheet(page: Page, context: ScreenContext, view: RoundView, rect: Rect) -> None:
    """Playing cards make no album, so the winner's board lies there."""
    if context.table.seated.evening.has_scores and context.place.state.step == 0:
        draw_score_sheet(page, rect.inset(14), view.narrator, context.table.seated)
    elif view.props.cards:
        draw_board(page, rect, view, view.position.winners[0], BoardOptions())
    else:
        draw_album(page, context, rect.inset(14), view.props)


def _middle(page: Page, context: ScreenContext, view: RoundView, layout: SalonLayout) -> None:
    """The picture that did it, or a wreath with the winners in it; and buttons where the bag stood."""
    position = view.position
    left = layout.middle.cut_left(layout.tray.w + (40 if layout.hands else 0))[0]
    right = layout.middle.cut_right(
        layout.middle.w * 0.21 if layout.hands else layout.middle.w - left.w - 20
    )[0]
    has_box = shows_box(context.box_prompt, layout.tray)
    if layout.centre:
        left, right = layout.centre, right if layout.hands or has_box else layout.middle
    _draw_buttons(page, right.cut_bottom(4)[1], _cloth_buttons(page, context, view, layout))
    winning_people = [seat for seat in view.winners if view.narrator.is_person(seat)]
    is_crowned_already = layout.hands and view.winners == (0,)
    ends_evening = context.table.seated.evening.has_winners
    if (winning_people or ends_evening) and not is_crowned_already:
        draw_wreath(page, left.inset(4).fit(1, down=1), view)
    elif has_box:
        draw_return(page, layout.tray, context.box_prompt, position.balls)
    else:
        balls = position.out_after(0) if view.narrator.is_you(0) else None
        tile(
            page, left.inset(10), view.props, position.balls[balls - 1] if balls else decisive(position).ball
        )
    if winning_people:
        draw_leaping_jetons(page, layout.seats[winning_people[0]].pile, view)


def _cloth_buttons(page: Page, context: ScreenContext, view: RoundView, layout: SalonLayout) -> list[Button]:
    words, play = page.words, context.play
    buttons = []
    is_replay_offered = play.second_chance is not None
    if play.counterpart and not (is_replay_offered or (context.table.seated.first and not layout.hands)):
        buttons.append(Button("compare", words("compare.title"), play.compare))
    if context.table.seated.evening.has_scores and not view.props.cards:
        step = context.place.state.step
        label = words("ending.scores" if step else "ending.album.title")
        buttons.append(Button("album", label, partial(context.place.go, Screen.RESULT, 1 - step)))
    if chapter := _fitting_chapter(page, context):
        index = [each.id for each in page.content.chapters].index(chapter)
        label, read = words("history.more"), partial(context.place.go, Screen.HISTORY, index)
        buttons.append(Button("story", label, read, f"{label}: {words(f'chapter.{chapter}.title')}"))
    if is_replay_offered:
        buttons.append(Button("replay", words("replay.again"), play.take_second_chance))
    return buttons


def _fitting_chapter(page: Page, context: ScreenContext) -> str | None:
    """The one that goes with what has just happened."""
    party = context.table.seated
    if party.first:
        ending = "replay"
    elif set(party.round.winners) & set(party.playing):
        ending = "win"
    else:
        ending = "ruin" if party.all_ruined else "loss"
    return page.content.endings.get(ending) if "history" in page.content.sections else None


def _draw_buttons(page: Page, area: Rect, buttons: list[Button]) -> None:
    """In a wide row; or one above the other if they fit; or else side by side, without the first of three."""
    if buttons and area.w > WIDE_ROW:
        row = area.aligned(min(area.w, 400 * len(buttons)), min(area.h, 110))
        for button, rect in zip(buttons, row.grid(len(buttons), 1, GAP), strict=True):
            draw_cloth_button(page, button, rect)
    elif buttons:
        rows = len(buttons) if area.h >= TIGHT_TARGET * len(buttons) else 1
        buttons = buttons if rows > 1 else buttons[-2:]
        stack = area.aligned(min(area.w, 400), min(area.h, 118 * rows), down=1)
        for button, rect in zip(buttons, stack.grid(len(buttons) // rows, rows, 4), strict=True):
            draw_cloth_button(page, button, rect)
