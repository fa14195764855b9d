"""The history: chapters of one or more pages along a timeline, their sources, and the credits."""

from functools import partial

from kiosk.content.about import about_text
from kiosk.content.model import Chapter, ChapterPage
from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import figure_and_text, plate
from kiosk.ui.kit.theme import BODY, HEADING, NOTE, TARGET, Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import back, frame
from kiosk.ui.parts.film import film_and_text, offer_recording
from kiosk.ui.parts.picture_view import add_credits, add_transcription, draw_zoomable, history_pages
from kiosk.visit.context import ScreenContext
from kiosk.visit.state import Overlay, Screen

TEXT = Style(39, leading=1.22)


def draw(page: Page, context: ScreenContext) -> None:
    place, words, positions = context.place, page.words, history_pages(page)
    at = positions.index((place.state.step, place.state.chapter_page))
    chapter = page.content.chapters[place.state.step]
    chapter_page = chapter.pages[place.state.chapter_page]

    def turn(by: int) -> None:
        if 0 <= at + by < len(positions):
            place.go(Screen.HISTORY, *positions[at + by])

    page.swipe = turn
    description = _description(page, chapter_page)
    actions = offer_recording(page, context, chapter_page.name, description)
    if chapter.sources:
        actions.append(Button("sources", words("history.sources"), partial(place.open, Overlay.SOURCES)))
    if at:
        actions.append(Button("previous", words("bar.previous"), partial(turn, -1), icon="left"))
    if at + 1 < len(positions):
        actions.append(Button("next", words("bar.next"), partial(turn, 1), primary=True))
    else:
        actions.append(Button("play", words("home.play"), context.play.deal, primary=True))
    line, body = frame(page, context, actions).cut_bottom(TARGET, 12)
    flow = _text(page, context, chapter, chapter_page)
    page.say(description)
    if chapter_page.name in page.content.films:
        film_and_text(flow, body, context, chapter_page.name)
    else:
        figure_and_text(flow, body, partial(draw_zoomable, page, context, chapter_page.picture), 1.185)
    _timeline(page, context, line)


def _text(page: Page, context: ScreenContext, chapter: Chapter, chapter_page: ChapterPage) -> Flow:
    words, flow, pages = page.words, Flow(page), chapter.pages
    if page.large:
        flow.note(words(f"chapter.{chapter.id}.when"))
    if len(pages) > 1:
        flow.note(words("history.page", number=pages.index(chapter_page) + 1, total=len(pages)))
    flow.title(words(f"{chapter_page.key}.title")).gap(10).text(words(f"{chapter_page.key}.text"), TEXT)
    add_transcription(flow, chapter_page.key)
    variant = next((variant for variant in context.offer.variants if variant.name == chapter.variant), None)
    if variant and chapter_page == pages[0]:
        play = Button("play.variant", words("history.play"), partial(context.play.deal, variant))
        flow.gap(20).buttons([play])
    name = chapter_page.name
    add_credits(flow, f"pictures/{chapter_page.picture}", f"films/{name}", f"recordings/{name}")
    return flow


def _description(page: Page, chapter_page: ChapterPage) -> str:
    """A borrowed picture is described where it belongs, unless this page does so itself."""
    keys = f"{chapter_page.key}.description", f"{chapter_page.picture.replace('s/', '.', 1)}.description"
    key = next(filter(page.words.has, keys), None)
    return page.words("speech.picture", description=page.words(key)) if key else ""


def _timeline(page: Page, context: ScreenContext, rect: Rect) -> None:
    """With more chapters than fingers fit, it shows those around the open one."""
    words, surface, step = page.words, page.theme.backdrop, context.place.state.step
    fit = min(len(page.content.chapters), int(rect.w // TARGET))
    first = min(max(step - fit // 2, 0), len(page.content.chapters) - fit)
    cells = rect.grid(fit, 1)
    level = 0.5 if page.large else 0.25
    page.line([cells[0].at(0.5, level), cells[-1].at(0.5, level)], surface.line, 3)
    for index, cell in enumerate(cells, first):
        name, is_open = page.content.chapters[index].id, index == step
        when = words(f"chapter.{name}.when")
        if is_open:
            page.picture("objects/jeton", Rect.around(cell.at(0.5, level), 80 if page.large else 46))
        else:
            page.disc(Rect.around(cell.at(0.5, level), 40 if page.large else 22), surface.text)
        if not page.large:
            style = page.shrunk(when, Style(32, bold=is_open), cell.w - 18, 0.6)
            page.label(when, cell.part(0, 0.52, 1, 0.48), style, surface.text)
        spoken = f"{when}: {words(f'chapter.{name}.title')}"
        go = partial(context.place.go, Screen.HISTORY, index)
        page.control(Button(f"chapter.{name}", when, go, spoken, chosen=is_open), cell)


def draw_sources(page: Page, context: ScreenContext) -> None:
    words, place = page.words, context.place
    chapter = page.content.chapters[place.state.step]
    about = Button("credits", words("home.credits"), partial(place.open, Overlay.CREDITS))
    body = frame(page, context, [about, back(page, context)])
    flow = Flow(page).title(words("history.sources")).note(words(f"chapter.{chapter.id}.title")).rule()
    for source in chapter.sources:
        flow.text(source.title, BODY)
        site = source.address.split("//")[-1].split("/")[0].removeprefix("www.") if source.address else ""
        flow.add(partial(flow.lines, site, NOTE)).gap()
    figure_and_text(flow, body, partial(plate, page, f"chapters/{chapter.id}"), 1.185)


def draw_credits(page: Page, context: ScreenContext) -> None:
    body = frame(page, context, [back(page, context)])
    flow = Flow(page).title(page.words("credits.title")).rule().text(about_text(page.content, page.words))
    if page.content.credits:
        flow.gap(24).text(page.words("credits.list"), HEADING, flow.surface.accent, lead_in=True)
        add_credits(flow, *page.content.credits)
    figure_and_text(flow, body, partial(plate, page, "tableaus/1"), 1.09)
