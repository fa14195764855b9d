"""A class in the salon: each team lays its board, the balls are drawn, and somebody wins."""

from dataclasses import replace
from functools import partial
from math import inf

from kiosk.game.class_rounds import EARLY_BALLS
from kiosk.game.outlook import outlook
from kiosk.game.round import leaders
from kiosk.game.variant import Settles
from kiosk.geometry import Rect
from kiosk.ui.classroom.layout import lay_out_game
from kiosk.ui.classroom.staging import caption, enlarged, next_step, salon
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GAP
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.draw_box import has_balls
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import tile
from kiosk.ui.salon import scene
from kiosk.ui.salon.bag import add_bag_control, draw_bag, draw_tray, draw_turn
from kiosk.ui.salon.captions import draw_asked_caption, draw_running_caption, goal
from kiosk.ui.salon.layout import SalonLayout
from kiosk.ui.salon.slips import draw_talk, fact_of
from kiosk.ui.salon.trails import draw_trails
from kiosk.ui.salon.visitor_boards import TileButton, draw_boards, forecast_button, seat_button, setup_button
from kiosk.ui.salon.winners import draw_leaping_jetons, draw_wreath
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import picture_in_sentence, variant_name
from kiosk.visit.table.laying import MOST_FAVOURITES
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.timeline import Phase

OWNER = 76  # the height of the name over a board


def draw_laying(page: Page, context: ScreenContext, lesson: Lesson) -> None:
    words, team = page.words, lesson.turn
    view = RoundView(context.table.seated.round, context.narrator, team, turn=team)
    laying = context.table.layings[team]

    with salon(page, context, view, partial(lay_out_game, is_large=page.large, has_slip=False)) as layout:
        name = view.narrator.label(team)
        if laying.is_finished:
            caption(page, layout.caption, words("class.boards.laid", name=name), [words("setup.marks")])
        else:
            how = words("salon.favourites.staked") if laying.favourites else words("class.boards.text")
            caption(page, layout.caption, words("class.boards.title", name=name), [how])
        _board(page, context, layout, view, partial(setup_button, context, view))
        scene.draw_company(page, layout, view)
        _favourites(page, layout.middle, view, laying.tableaus)


def _favourites(page: Page, cloth: Rect, view: RoundView, tableaus: tuple[int, ...]) -> None:
    """Laid out large, for the rest of the class to see."""
    cells = cloth.inset(0, GAP).fit(MOST_FAVOURITES).grid(MOST_FAVOURITES, 1, GAP)
    for cell, tableau in zip(cells, tableaus, strict=False):
        tile(page, cell, view.props, tableau, view.seat)
    for cell in cells[len(tableaus) :]:
        page.frame(cell.inset(6), page.theme.cloth.line, 2)


def draw_round(page: Page, context: ScreenContext, lesson: Lesson) -> None:
    classroom, table = context.classroom, context.table
    view = RoundView.of(table, context.narrator, classroom.seat_in_view)
    page.on_tap_anywhere = context.play.skip_by_touch
    with salon(page, context, view, partial(lay_out_game, is_large=page.large)) as layout:
        if view.latest and not view.is_showing:
            seat = _top_gainers(view)[0] if classroom.looked_at is None else view.seat
            draw_trails(page, layout.seats, view.props, view.latest.payments, seat)
        _caption(page, context, layout.caption, view, lesson)
        drawn_card = _board(page, context, layout, view, partial(forecast_button, context, view))
        scene.draw_company(page, layout, view, partial(_seat_button, context, view))
        draw_talk(page, context, layout, view)
        draw_tray(page, layout.tray, view)
        _turn_plate(page, layout, view)
        is_still = context.place.state.comfort.still
        draw_bag(page, layout.bag, view, -inf if is_still else table.shaken_at, has_child=view.turn is None)
        draw_turn(page, layout.bag, view)
        if classroom.next_part is lesson.part and not view.is_showing:
            add_bag_control(page, context, layout.bag, view, next_step(page, context))
        scene.draw_events(page, layout, view, drawn_card)
    if not view.is_showing:
        position, narrator = view.position, view.narrator
        purses = (narrator.about(seat, "table.purse", count=position.jetons[seat]) for seat in position.seats)
        page.extra_script += [*purses, narrator.leader(position), narrator.board(position, view.seat)]


def _seat_button(context: ScreenContext, view: RoundView, seat: int) -> Button:
    look = context.play.unless_showing(partial(context.classroom.look_at, seat))
    return replace(seat_button(context, view, seat), action=look)


def _board(
    page: Page, context: ScreenContext, layout: SalonLayout, view: RoundView, button: TileButton
) -> Rect | None:
    """Under its owner's emblem and name. Returns where the drawn picture lies."""
    head, board = layout.boards[0].cut_top(OWNER)
    surface, style = page.theme.bar, page.fixed(56)
    title = page.words("class.boards.owner", name=view.narrator.label(view.seat))
    page.box(head, surface.ground)
    line = head.aligned(min(page.text_width(title, style) + OWNER + 2 * GAP, head.w - GAP), OWNER - 8)
    emblem, name = line.cut_left(line.h, GAP)
    page.picture(view.narrator.emblem(view.seat), emblem)
    page.label_inside(title, name, style, surface.text, 0)
    return draw_boards(page, context, replace(layout, boards=[board]), view, button)


def _turn_plate(page: Page, layout: SalonLayout, view: RoundView) -> None:
    """A brass plate beside the bag says who draws."""
    if view.turn is None:
        return
    surface, name = page.theme.action, view.narrator.label(view.turn)
    key = "turn.button" if view.shown.jetons[view.turn] else "class.neutral_hand"
    text = page.words(key, name=name)
    plate = Rect(layout.tray.right, layout.bag.bottom - 96, layout.bag.x - layout.tray.right, 92).inset(8, 0)
    page.box(plate, surface.ground)
    page.frame(plate.inset(4), surface.text)
    emblem, label = plate.inset(10, 10).cut_left(plate.h - 20, 6)
    page.picture(view.narrator.emblem(view.turn), emblem)
    page.fitted(text, label, replace(page.fixed(54), leading=1), surface.text)
    if not view.is_showing:
        page.say(text)


def _caption(page: Page, context: ScreenContext, rect: Rect, view: RoundView, lesson: Lesson) -> None:
    words, narrator, position = page.words, view.narrator, view.position
    if view.is_showing or context.place.state.asked:
        with enlarged(page, rect) as inner:
            if view.is_showing:
                draw_running_caption(inner, inner.rect, view)
            else:
                draw_asked_caption(inner, context, inner.rect, view)
        if view.timeline and view.phase is Phase.PAYING:
            page.say(*Commentary(narrator, position).spoken(view.timeline))
        return
    ahead = _ahead(page, context, view, lesson)
    if position.balls:
        commentary = Commentary(narrator, position)
        if context.classroom.looked_at is None:
            headline, sentences = commentary.picture, [_best_off(view, commentary), commentary.out]
        else:
            headline = commentary.news(view.seat) or narrator.fate(position, view.seat)
            sentences, ahead = [commentary.why(view.seat)], ""
        fact = fact_of(page, view) if page.large else ""  # its slip has no room then
        caption(page, rect, headline, sentences, f"{ahead}\n{fact}".strip())
        return
    rule = words(
        "class.play.neighbours" if position.variant.settles is Settles.NEIGHBOURS else "class.play.table"
    )
    if lesson.part is LessonPart.REPLAY:
        has_fewer = max(position.variant.points) < max(context.table.seated.counted.variant.points)
        changes = [words("class.play.fewer_marks"), rule] if has_fewer else [rule]
        caption(page, rect, variant_name(words, position.variant), [words("class.play.again"), *changes])
    else:
        caption(page, rect, goal(page, view), [rule], ahead)


def _top_gainers(view: RoundView) -> tuple[int, ...]:
    return leaders(tuple(map(view.position.settlements[-1].gain, view.position.seats)))


def _best_off(view: RoundView, commentary: Commentary) -> str:
    """There is no room to tell of everyone."""
    seat, *others = _top_gainers(view)
    return commentary.most if others else commentary.news(seat)


def _ahead(page: Page, context: ScreenContext, view: RoundView, lesson: Lesson) -> str:
    """What to do, or to hope for, now that the table rests."""
    narrator, position = view.narrator, view.position
    if lesson.part is LessonPart.REPLAY:
        is_over = position.is_over
        return (
            narrator.winners(position.winners, "result.wins")
            if is_over
            else variant_name(page.words, position.variant)
        )
    if position.is_over:
        return _put_back(page, context)
    if len(position.balls) == EARLY_BALLS and not context.classroom.wants_ball:  # the answer comes first
        return ""
    if context.box_prompt:
        return page.words(context.box_prompt)
    if view.latest and view.latest.ruined:  # that is news enough
        return ""
    after = {ball: jetons[view.seat] for ball, jetons in outlook(position).items()}
    best = max(after, key=after.__getitem__)
    if after[best] <= position.jetons[view.seat]:
        return ""
    picture = picture_in_sentence(page.words, position.variant, best)
    return page.words("class.play.hope", name=narrator.label(view.seat), picture=picture)


def _put_back(page: Page, context: ScreenContext) -> str:
    return page.words("box.put_back") if has_balls(context.box_prompt) else ""


def draw_winner(page: Page, context: ScreenContext, _lesson: Lesson) -> None:
    narrator, position = context.narrator, context.table.seated.round
    view = RoundView.of(context.table, narrator, position.winners[0])
    if context.place.state.comfort.still:
        view = replace(view, drawn_at=-inf)
    with salon(page, context, view, partial(lay_out_game, is_large=page.large, has_slip=False)) as layout:
        headline = narrator.winners(view.winners, "result.wins")
        caption(page, layout.caption, headline, [narrator.decision(position)], _put_back(page, context))
        _board(page, context, layout, view, partial(forecast_button, context, view))
        scene.draw_company(page, layout, view)
        wreath = layout.middle.inset(0, 6).fit(1, down=1)
        draw_wreath(page, wreath, view)
        if set(view.winners) & set(narrator.playing):
            draw_leaping_jetons(page, wreath.centre, view)
    page.extra_script += [narrator.fate(position, seat) for seat in position.seats]
