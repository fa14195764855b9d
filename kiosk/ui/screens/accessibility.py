"""A visitor's own settings for sight, reach and hearing, and the list of languages."""

from dataclasses import replace
from functools import partial

from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import sheet
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.chrome import back, comfort_switch, frame, language_button
from kiosk.visit.context import ScreenContext
from kiosk.visit.state import TEXT_SIZES


def draw(page: Page, context: ScreenContext) -> None:
    words, place, guide = page.words, context.place, context.guide
    comfort = place.state.comfort
    switch = partial(comfort_switch, page, place, comfort)

    # Low reach is in the bar: whoever needs it cannot reach the sheet.
    body = frame(page, context, [switch("low_reach"), back(page, context)])
    sizes = [
        Button(
            f"size.{size}",
            words("comfort.percent", percent=size),
            partial(place.adjust, text_size=size),
            chosen=size == comfort.text_size,
        )
        for size in TEXT_SIZES
    ]
    flow = Flow(page, align=0.5).title(words("comfort.title")).rule()
    flow.choice(words("comfort.text_size"), sizes)
    flow.choice(words("comfort.sight"), [switch("contrast"), switch("still")])
    if guide.available:
        listening = [switch("speech")]
        if comfort.speech:
            listening += [
                Button("softer", words("speech.softer"), partial(guide.change_volume, -1)),
                Button("louder", words("speech.louder"), partial(guide.change_volume, 1)),
            ]
        flow.choice(words("comfort.hearing"), listening)
        if comfort.speech:
            flow.note(words("speech.volume", percent=comfort.speech_volume))
    sheet(flow.note(words("comfort.resets")), body, 940)


def draw_languages(page: Page, context: ScreenContext) -> None:
    body = frame(page, context, [back(page, context)])
    flow = Flow(page, align=0.5).title(page.words("bar.language")).gap()
    place = context.place
    buttons = [
        replace(language_button(page, place, code, place.state.language), key=f"speak.{code}")
        for code in context.offer.languages
    ]
    sheet(flow.buttons(buttons), body)
