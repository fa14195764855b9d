"""Widgets and layouts that several staff pages share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import BETWEEN, draw_button, measure
from kiosk.ui.kit.flow import Flow, Slice
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import BODY, GAP, HEADING, STRONG, TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.staff.formatting import duration, technical_lines

PADDING = 40
READING_WIDTH = 240
BUTTON_WIDTH = 420


def tab_flow(page: Page, name: str) -> Flow:
    return Flow(page).title(page.words(f"staff.{name}.title")).rule().gap(8)


def draw_sheets(room: Rect, first: Flow, second: Flow | None = None, share: float = 0.55) -> None:
    """Two sheets side by side, `first` taking `share`. In portrait `first` is as tall as it needs."""
    page = first.page
    if second is None:
        places = [(first, room)]
    elif page.portrait:
        upper, lower = (flow.height(room.w - 2 * PADDING) + 2 * PADDING for flow in (first, second))
        height = min(upper, room.h - GAP - min(lower, room.h / 3))
        places = list(zip((first, second), room.cut_top(height, GAP), strict=True))
    else:
        places = list(zip((first, second), room.cut_left(room.w * share, GAP), strict=True))
    for name, (flow, rect) in zip(("text", "aside"), places, strict=False):
        paper(page, rect)
        flow.place(rect.inset(PADDING), name, down=0)


def detail(flow: Flow, text: str) -> Flow:
    """English, for a technician. It may hold anything: file names, or what a device sent."""
    for line in technical_lines(text):
        flow.note(line)
    return flow


def is_fixed(flow: Flow, flags: Mapping[str, Any], setting: str, question: str, value: str) -> bool:
    """Whether the command line fixes this setting. If so, its value is shown in place of a control."""
    if setting in flags:
        flow.text(question, STRONG, lead_in=True).text(value, lead_in=True)
        flow.note(flow.page.words("staff.fixed")).gap(22)
    return setting in flags


def fixed_size_sheet(flow: Flow, room: Rect, width: float, height: float) -> None:
    """A sheet that keeps its size whatever it holds, so that no button moves from under the finger."""
    draw_sheets(room.aligned(min(room.w, width), min(room.h, height)), flow)


def button_with_help(flow: Flow, button: Button, text: str) -> None:
    """A button, and beside it what it does."""

    def draw(rect: Rect) -> None:
        place, rest = rect.cut_left(BUTTON_WIDTH, 28)
        draw_button(flow.page, button, place, flow.surface)
        flow.page.fitted(text, rest, BODY, flow.surface.text, 0)

    flow.figure(TARGET + 28 if flow.page.portrait else TARGET, draw).gap(BETWEEN)
    flow.page.say(text)


def stepper(
    flow: Flow, key: str, question: str, reading: str, step: Callable[[int], object], *extras: Button
) -> None:
    """A value between a minus and a plus. `step` takes -1 or 1."""
    less, more = (
        Button(f"{key}.{end}", flow.page.words(f"staff.{end}", name=question), partial(step, by), icon=icon)
        for end, by, icon in (("down", -1, "minus"), ("up", 1, "plus"))
    )
    value_row(flow, question, [less], reading, [more, *extras])


def time_row(flow: Flow, key: str, question: str, reading: str, shift: Callable[[int], object]) -> None:
    """A time of day, between buttons for an hour and a quarter either way. `shift` takes minutes."""
    words = flow.page.words

    def button(minutes: int) -> Button:
        time, is_later = duration(words, abs(minutes) * 60), minutes > 0
        return Button(
            f"{key}.{minutes:+}",
            f"{'+' if is_later else '−'}{time}",
            partial(shift, minutes),
            words("staff.day.later" if is_later else "staff.day.earlier", name=question, time=time),
        )

    value_row(flow, question, [button(-60), button(-15)], reading, [button(15), button(60)])


def value_row(
    flow: Flow, question: str, before: Sequence[Button], reading: str, after: Sequence[Button]
) -> None:
    """A value with buttons on both sides, which stay where they are as it changes."""
    page = flow.page

    def draw(rest: Rect) -> None:
        for button in (*before, None, *after):
            if button:
                place, rest = rest.cut_left(measure(page, button, rest.w)[0], BETWEEN)
                draw_button(page, button, place, flow.surface)
            else:
                place, rest = rest.cut_left(READING_WIDTH, BETWEEN)
                page.fitted(reading, place, HEADING, flow.surface.text)

    flow.text(question, STRONG, lead_in=True).add(lambda _: [Slice(6, keep_with_next=True)])
    flow.figure(TARGET, draw).gap(22)
    page.say(reading)
