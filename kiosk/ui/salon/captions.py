"""The sheet of paper under the salon, which says what is happening, and the cards on the cloth."""

from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import HEADING, Style
from kiosk.ui.parts.draw_box import has_balls
from kiosk.ui.parts.round_view import RoundView
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.forecast import forecast, forecast_of
from kiosk.visit.narration.narrator import picture_name
from kiosk.visit.table.timeline import Beat

PADDING = 26, 13
HEADLINE, GRAND = 46, 84
REASON = Style(35, leading=1.08)


def draw_caption(
    page: Page, rect: Rect, headline: str, *sentences: str, ahead: str = "", is_grand: bool = False
) -> None:
    """`ahead` is a line about what comes next. As large as fits; with large text, on several pages."""
    paper(page, rect)
    room, said, surface = rect.inset(*PADDING), len(page.script), page.theme.paper
    for size in (1, 0.92, 0.84, 0.76):
        del page.script[said:]
        flow = Flow(page, align=0.5).text(
            headline, Style((GRAND if is_grand else HEADLINE) * size, bold=True, leading=1.08), surface.accent
        )
        if text := " ".join(filter(None, sentences)):
            flow.text(text, Style(max(REASON.size * size, 30), leading=REASON.leading))
        if ahead:
            flow.gap(8 if page.large else 0)  # or a capital's accent touches the line above
            flow.text(ahead, Style(max(33 * size, 30), italic=True, leading=REASON.leading))
        if flow.height(room.w) <= room.h:
            break
    flow.place(room)


def draw_running_caption(page: Page, rect: Rect, view: RoundView) -> None:
    """While a ball is shown: a few words for each beat."""
    commentary, room, surface = (
        Commentary(view.narrator, view.position),
        rect.inset(*PADDING),
        page.theme.paper,
    )
    teaches = view.timeline is not None and view.timeline.teaches
    paper(page, rect)

    def words_at(now: float) -> tuple[str, str]:
        beat: Beat | None = view.beat(now)
        if beat is None:
            return "", ""
        return commentary.lesson(beat) if teaches else (commentary.of(beat), "")

    def write(texts: tuple[str, str]) -> None:
        upper, lower = room.cut_top(room.h * 0.48 if texts[1] else room.h)
        page.fitted(texts[0], upper, HEADING, surface.accent)
        if texts[1]:
            page.fitted(texts[1], lower, REASON, surface.text)

    page.follow(words_at, write)


def draw_asked_caption(page: Page, context: ScreenContext, rect: Rect, view: RoundView) -> bool:
    """About the picture or the character that the visitor has touched. Says whether there is one."""
    words, narrator, position = page.words, view.narrator, view.position
    if asked := context.place.state.asked:
        seat, tableau = asked
        effect = forecast_of(narrator, position, seat, tableau) if context.shows_forecast else ""
        again = "" if view.props.cards else words("forecast.enlarge")
        draw_caption(page, rect, picture_name(words, position.variant, tableau), effect, ahead=again)
    elif not narrator.is_person(view.seat):
        count = position.jetons[view.seat]
        purse = (
            narrator.about(view.seat, "table.purse", count=count)
            if count
            else narrator.fate(position, view.seat)
        )
        draw_caption(
            page,
            rect,
            narrator.label(view.seat),
            purse,
            _chance(page, context, view),
            ahead=words("salon.other_board"),
        )
    return bool(asked) or not narrator.is_person(view.seat)


def goal(page: Page, view: RoundView) -> str:
    return page.words("salon.goal_coins" if view.props.cards else "salon.goal")


def draw_label(page: Page, view: RoundView) -> str:
    if view.turn is not None:
        return page.words("turn.button", name=view.narrator.label(view.turn))
    return page.words("table.take_strip" if view.props.cards else "table.take_ball")


def put_back_line(page: Page, context: ScreenContext) -> str:
    """Asks for the real balls back after a round."""
    return page.words("box.play_on") if has_balls(context.box_prompt) else ""


def forecast_line(page: Page, context: ScreenContext, view: RoundView) -> str:
    """For a lone visitor. With the sums on, it ends in the chance to win."""
    if not (context.shows_forecast and view.narrator.is_you(view.seat) and view.position.jetons[view.seat]):
        return ""
    return f"{forecast(view.narrator, view.position, view.seat)} {_chance(page, context, view)}".strip()


def _chance(page: Page, context: ScreenContext, view: RoundView) -> str:
    """Only a certainty is called 0 or 100 per cent."""
    odds = context.analysis.odds(view.position)
    if odds is None or view.position.is_over or not context.sums:
        return ""
    chance = odds.chance(view.seat)
    key, percent = "odds.chance", round(chance * 100)
    if 0 < chance < 0.01:
        key, percent = "odds.below", 1
    elif 0.99 < chance < 1:
        key, percent = "odds.above", 99
    return page.words(key, percent=percent)
