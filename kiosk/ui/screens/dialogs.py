"""Three short questions: after a bankruptcy, before leaving a round, and when nobody seems to be there."""

from functools import partial

from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import figure_and_text, sheet
from kiosk.ui.kit.theme import MARGIN, STORY, Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import SALON, bar, frame
from kiosk.visit.context import ScreenContext

OFFER = Style(42, bold=True)
DESK = "objects/kitchen"  # plain boards, on which the notes lie


def draw_ruin(page: Page, context: ScreenContext) -> None:
    """The archivist is a real person: we show his notes, and put no words in his mouth."""
    words, play, party = page.words, context.play, context.table.seated
    is_offered = play.second_chance is not None
    actions = [
        Button("jump", words("ruin.jump"), play.jump_to_result),
        Button("close", words("ruin.watch"), context.place.close, primary=not is_offered),
    ]
    choices = [Button("again", words("ruin.again"), play.another_round)]
    balls = max(party.round.out_after(seat) or 0 for seat in party.playing)
    flow = Flow(page, align=0.5)
    flow.title(words("ruin.title" if party.visitors == 1 else "ruin.title_all", count=balls)).gap(6)
    flow.text(context.narrator.consolation(party.round, party.playing), STORY)
    if is_offered:
        choices.insert(0, Button("replay", words("replay.accept"), play.take_second_chance, primary=True))
        flow.gap().text(words("replay.offer"), OFFER, flow.surface.accent)
    elif play.counterpart:
        choices.append(Button("compare", words("compare.title"), play.compare))
    body = frame(page, context, actions, SALON if page.theme.ground else DESK)
    body = body if page.large or page.portrait else body.aligned(min(body.w, 1700), min(body.h, 700))
    figure_and_text(
        flow.gap(28).buttons(choices), body, partial(page.picture, "salon/notes"), 1.4 if page.portrait else 1
    )


def draw_leave(page: Page, context: ScreenContext) -> None:
    words, place = page.words, context.place
    actions = [
        Button("leave", words("leave.yes"), place.leave_table),
        Button("close", words("leave.no"), place.close, primary=True),
    ]
    body = frame(page, context, actions, None)
    sheet(
        Flow(page, align=0.5).title(words("leave.title")).gap().text(words("leave.text"), STORY), body, 1000
    )


def draw_still_there(page: Page, context: ScreenContext) -> None:
    words = page.words
    flow = Flow(page, align=0.5).title(words("idle.title")).gap().text(words("idle.text"), STORY).gap()
    flow.figure(170, partial(_countdown, flow, context.place.state.countdown or 0))
    afresh = Button("afresh", words("idle.afresh"), context.place.start_afresh)
    stay = Button("stay", words("idle.stay"), context.place.note_activity, primary=True)
    sheet(flow, bar(page, [afresh], [stay]).inset(MARGIN), 1000)
    page.on_tap_anywhere = stay.action


def _countdown(flow: Flow, seconds: int, rect: Rect) -> None:
    dial = rect.fit(1)
    flow.page.disc(dial, flow.surface.accent, 5)
    flow.page.label(str(seconds), dial, flow.page.fixed(96), flow.surface.text)
