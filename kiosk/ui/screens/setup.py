"""The table before the first ball: the goal, and the visitor's favourites. One tap draws, at any moment."""

from functools import partial
from math import inf

from kiosk.game.variant import CAPITAL, Settles
from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import draw_cloth_button
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import TIGHT_TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.draw_box import ball_request, box_advice
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.salon import scene
from kiosk.ui.salon.bag import add_bag_control, draw_bag, draw_turn
from kiosk.ui.salon.captions import (
    draw_asked_caption,
    draw_caption,
    draw_label,
    forecast_line,
    goal,
)
from kiosk.ui.salon.layout import SalonLayout
from kiosk.ui.salon.slips import draw_talk
from kiosk.ui.salon.visitor_boards import draw_boards, seat_button, setup_button, sums_switch
from kiosk.visit.context import ScreenContext
from kiosk.visit.state import Overlay, Tool
from kiosk.visit.table.laying import MOST_FAVOURITES, boards_in_view


def draw(page: Page, context: ScreenContext) -> None:
    state = context.place.state
    view = RoundView(context.table.seated.round, context.narrator, state.seat, turn=context.table.seated.turn)
    with scene.framed(page, context, view, _actions(page, context, view)) as layout:
        _caption(page, context, view, layout.caption)
        draw_boards(page, context, layout, view, partial(setup_button, context, view))
        if state.is_arranging:
            layout = layout.without_own_seat()
        scene.draw_company(page, layout, view, partial(seat_button, context, view))
        draw_talk(page, context, layout, view)
        if state.is_arranging:
            Flow(page, page.theme.panel, 0.5).buttons(_tools(page, context, view)).place(
                layout.middle, "tools"
            )
        else:
            _invitation_and_bag(page, context, view, layout)
    if (company := view.narrator.company(view.position, view.visitor)) not in page.script:
        page.extra_script.append(company)
    if context.table.layings[view.visitor].is_finished:
        page.extra_script.append(view.narrator.board(view.position, view.seat))


def _actions(page: Page, context: ScreenContext, view: RoundView) -> list[Button]:
    """An evening keeps its rules and its table."""
    words, arranging, is_arranging = page.words, context.arranging, context.place.state.is_arranging
    actions = []
    if not context.table.seated.evening.sheet:
        actions.append(
            Button("choices", words("setup.choices"), partial(context.place.open, Overlay.CHOICES))
        )
    arrange = arranging.put_tool_down if is_arranging else partial(arranging.take, Tool.SWAP)
    actions.append(Button("arrange", words("setup.arrange"), arrange, chosen=is_arranging or None))
    if not context.box_only_draws:
        actions.append(Button("start", draw_label(page, view), context.play.proceed, primary=True))
    return actions


def _tools(page: Page, context: ScreenContext, view: RoundView) -> list[Button]:
    words, arranging, held = page.words, context.arranging, context.place.state.tool
    tools = [
        Button(
            f"tool.{tool}", words(f"setup.tool.{tool}"), partial(arranging.take, tool), chosen=tool is held
        )
        for tool in Tool
    ]
    shuffle = Button("shuffle", words("setup.shuffle"), partial(arranging.shuffle, view.visitor))
    return [*tools, shuffle, *sums_switch(page, context)]


def _invitation_and_bag(page: Page, context: ScreenContext, view: RoundView, layout: SalonLayout) -> None:
    """A friend's place card lies where the drawn balls will."""
    is_still = context.place.state.comfort.still
    draw_bag(page, layout.bag, view, -inf if is_still else context.table.shaken_at)
    add_bag_control(page, context, layout.bag, view, draw_label(page, view))
    draw_turn(page, layout.bag, view)
    words, arranging, cards = page.words, context.arranging, []
    if arranging.has_room:
        cards.append(Button("invite", words("salon.invite"), arranging.invite))
    if seats := arranging.next_friends:
        label = words("friends.pass", names=view.narrator.names(seats))
        cards.append(Button("pass", label, arranging.pass_boards))
    room = layout.tray
    if len(cards) > 1:
        room = room._replace(w=layout.bag.x - room.x - 8)
    row = room.aligned(min(room.w, 280 * len(cards)), min(max(room.h, TIGHT_TARGET), 110), down=0.8)
    for button, card in zip(cards, row.grid(max(len(cards), 1), 1, 6), strict=False):
        draw_cloth_button(page, button, card)


def _caption(page: Page, context: ScreenContext, view: RoundView, rect: Rect) -> None:
    state, words, seat = context.place.state, page.words, view.visitor
    party = context.table.seated
    in_view = [each for each in boards_in_view(party.visitors, view.seat) if each in party.playing]
    laying = context.table.layings[seat]
    in_hand = CAPITAL - len(view.position.boards[seat].stakes)
    if draw_asked_caption(page, context, rect, view):
        return
    if state.is_arranging:
        headline = words("setup.help.held" if state.held_by(state.seat) else f"setup.help.{state.tool}")
        note = words("setup.in_hand", count=in_hand) if in_hand else words("setup.marks")
        draw_caption(page, rect, headline, note, ahead=words("salon.legend") if context.sums else "")
        return
    headline = goal(page, view)
    if party.evening.sheet:
        headline = words("salon.evening", number=len(party.evening.sheet) + 1, total=party.evening.length)
    prompt = box_advice(words, context)
    write = partial(draw_caption, page, rect, *filter(None, [ball_request(words, context), headline]))
    if in_hand:
        write(words("setup.in_hand", count=in_hand), ahead=prompt)
    elif view.turn is not None:
        choosing = [each for each in in_view if not context.table.layings[each].is_finished]
        key, names = "cards" if view.props.cards else "pictures", view.narrator.names(choosing)
        task = words(f"friends.choose.{key}", names=names, count=len(choosing)) if choosing else ""
        turn = view.narrator.turn(view.position, view.turn)
        write(task, ahead=f"{turn} {prompt}".strip())
    elif laying.is_finished:
        by_hand = (
            "table.ready"
            if state.comfort.speech
            else "salon.shake_cloth"
            if view.props.cards
            else "salon.shake"
        )
        write(prompt or words(by_hand), ahead=forecast_line(page, context, view))
    elif laying.favourites:
        more = words("salon.favourites.more", count=MOST_FAVOURITES - len(laying.favourites))
        write(words("salon.favourites.staked"), ahead=more)
    else:
        choose = words("salon.favourites.cards" if view.props.cards else "salon.favourites.pictures")
        company = (
            view.narrator.company(view.position, seat) if party.variant.settles is Settles.NEIGHBOURS else ""
        )
        write(choose, ahead=prompt or company or words("attract.hook"))
