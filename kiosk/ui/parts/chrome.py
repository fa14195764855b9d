"""What surrounds every visitor screen: the background, the bar of controls, the low-reach tray and hints."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import BETWEEN, ButtonRow, draw_button, measure, pack_rows, squeezed
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.materials import rail
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import text_panel
from kiosk.ui.kit.theme import GAP, HEADING, LABEL, MARGIN, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.background import draw_background
from kiosk.visit.context import PlaceView, ScreenContext
from kiosk.visit.state import Comfort, Overlay

PRIMARY_WIDTH = 440
MAX_BAR_HEIGHT = 0.45  # of the page: labels that would need more are cut short
LANGUAGES_IN_BAR = 4
SALON = "salon"


def frame(
    page: Page, context: ScreenContext, actions: Sequence[Button], backdrop: str | None = SALON
) -> Rect:
    """Draw the backdrop and the bar with this screen's `actions`, and return the room that is left."""
    if backdrop == SALON:
        draw_background(page)
    elif backdrop:
        page.backdrop(backdrop)
    room = bar(page, navigation(page, context), actions)
    if context.place.state.comfort.low_reach:
        lines = 2 if page.portrait and page.large else 1
        page.tray, room = room.cut_bottom(max(lines * page.line_height(LABEL) + 20, TARGET) + BETWEEN * 2)
    return room.inset(MARGIN, 20)


def bar(page: Page, left: Sequence[Button], right: Sequence[Button]) -> Rect:
    """Buttons along the bottom edge, on one row if they fit. Returns the rest.

    In portrait, `right` is above `left`. In landscape it stays at the bottom, where a finger expects it.
    """
    surface, width = page.theme.bar, page.rect.w - 2 * MARGIN
    lower, upper = pack_rows(page, left, width), pack_rows(page, right, width)
    if sum(row.height + BETWEEN for row in lower + upper) > MAX_BAR_HEIGHT * page.rect.h:
        page.overflows.append(page.rect.cut_bottom(TARGET)[0])
        lower, upper = (pack_rows(page, squeezed(page, side, width), width) for side in (left, right))
    together = (
        not page.portrait
        and len(lower) == len(upper) == 1
        and lower[0].width + upper[0].width + 2 * GAP <= width
    )
    heights = [max(lower[0].height, upper[0].height)] if together else [row.height for row in upper + lower]
    strip, room = page.rect.cut_bottom(sum(heights) + BETWEEN * (len(heights) - 1) + 2 * GAP)
    rail(page, strip)
    rest = strip.inset(MARGIN, GAP).moved(0, 2)
    if together:
        lower[0].draw(page, rest, surface, 0, in_bar=True)
        widened(upper[0], width - lower[0].width - 2 * GAP).draw(page, rest, surface, 1, in_bar=True)
        return room
    height = sum(row.height + BETWEEN for row in upper) - BETWEEN
    areas = (rest.cut_top if page.portrait else rest.cut_bottom)(height, BETWEEN)
    for rows, area in zip((upper, lower), areas, strict=True):
        for row in rows:
            rect, area = area.cut_top(row.height, BETWEEN)
            row.stretched(width).draw(page, rect, surface, in_bar=True)
    return room


def widened(row: ButtonRow, width: float) -> ButtonRow:
    """The last button keeps one ample width, so that it stays under the finger from screen to screen."""
    if not row.buttons[-1].primary:
        return row
    last = max(row.widths[-1], min(PRIMARY_WIDTH, row.widths[-1] + width - row.width))
    return replace(row, widths=(*row.widths[:-1], last))


def navigation(page: Page, context: ScreenContext) -> list[Button]:
    place, words = context.place, page.words
    state, languages = place.state, context.offer.languages
    buttons = [Button("home", words("bar.home"), place.home, icon="home" if page.large else "")]
    if page.large or len(languages) > LANGUAGES_IN_BAR:
        buttons.append(languages_button(page, place, state.language))
    elif len(languages) > 1:
        for code in languages:
            buttons.append(replace(language_button(page, place, code, state.language), label=code.upper()))
    buttons.append(comfort_button(page, place))
    if state.comfort.speech:
        buttons.append(Button("repeat", words("speech.repeat"), context.guide.repeat, icon="repeat"))
    return buttons


def languages_button(page: Page, place: PlaceView, current: str) -> Button:
    choose = partial(place.open, Overlay.LANGUAGES)
    return Button("languages", current.upper(), choose, page.words("bar.language"), icon="globe")


def language_button(page: Page, place: PlaceView, code: str, current: str) -> Button:
    name, choose = page.content.languages[code]("language.name"), partial(place.choose_language, code)
    return Button(f"language.{code}", name, choose, name, chosen=code == current)


def comfort_button(page: Page, place: PlaceView) -> Button:
    show = partial(place.open, Overlay.COMFORT)
    return Button("comfort", page.words("comfort.title"), show, icon="access")


def comfort_switch(page: Page, place: PlaceView, comfort: Comfort, name: str) -> Button:
    is_on = getattr(comfort, name)
    toggle = partial(place.adjust, **{name: not is_on})
    return Button(name, page.words(f"comfort.{name}"), toggle, chosen=is_on, tick=True)


def back(page: Page, context: ScreenContext) -> Button:
    """The way out of an overlay."""
    return Button("close", page.words("bar.back"), context.place.close, primary=True)


def draw_tray(page: Page) -> None:
    """In low-reach mode, every control above the bar gets a copy just above it."""
    copies = [
        replace(control.button, key=f"reach.{control.key}", primary=False, drop=None)
        for control in page.controls
        if not control.in_bar
    ]
    if page.tray is None or not copies:
        return
    surface = page.theme.bar
    rail(page, page.tray)
    room = page.tray.inset(MARGIN, BETWEEN).moved(0, 3)
    rows = pack_rows(page, copies, room.w)
    if len(rows) > 1:
        side, room = room.cut_right(TARGET, BETWEEN)
        rows = pack_rows(page, copies, room.w)
        page.text_pages["tray"] = len(rows)
        turn = partial(
            page.draw_context.turn_text_page, "tray", page.draw_context.text_pages.get("tray", 0) + 1
        )
        more = Button("tray.more", page.words("leaf.more_buttons"), turn, icon="right")
        draw_button(page, more, side, page.theme.action, in_bar=True)
    row = rows[page.draw_context.text_pages.get("tray", 0) % len(rows)]
    if max(measure(page, button, room.w)[1] for button in row.buttons) > room.h + 1:
        page.overflows.append(room)
    row.draw(page, room, surface, 0.5, in_bar=True)


def draw_hint(page: Page, text: str) -> None:
    """A strip of paper along the top edge, where no hand covers it."""
    flow = Flow(page, align=0.5).text(text, HEADING, page.theme.paper.accent)
    area = page.rect.inset(MARGIN)
    width = min(page.text_width(text, HEADING) + 100, area.w if page.portrait else area.w * 0.56)
    rect = area.aligned(width, flow.height(width - 96) + 64, 0.5 if page.portrait else 1, 0)
    page.cover(rect)
    text_panel(flow, rect, "hint")
