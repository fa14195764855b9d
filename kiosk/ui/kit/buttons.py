"""Drawing buttons, and packing them into rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.geometry import Rect
from kiosk.text.line_breaks import given_lines, one_line
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.text_layout import cut_short
from kiosk.ui.kit.theme import LABEL, PRIMARY_LABEL, TARGET, Style, Surface
from kiosk.ui.kit.widgets import Button

BETWEEN = 12
PADDING = 24
RADIUS = 10
MOST_GIVEN_LINES = 2  # a label with more lines loses its line breaks


@dataclass(frozen=True)
class ButtonRow:
    """Buttons that fit side by side, with the width of each."""

    buttons: tuple[Button, ...]
    widths: tuple[float, ...]
    height: float

    @property
    def width(self) -> float:
        return sum(self.widths) + BETWEEN * (len(self.widths) - 1)

    def stretched(self, width: float) -> "ButtonRow":
        extra = (width - self.width) / len(self.widths)
        return replace(self, widths=tuple(old + extra for old in self.widths))

    def draw(
        self, page: Page, rect: Rect, surface: Surface, align: float = 0, *, in_bar: bool = False
    ) -> None:
        rest = rect.aligned(self.width, rect.h, align)
        for button, width in zip(self.buttons, self.widths, strict=True):
            place, rest = rest.cut_left(width, BETWEEN)
            draw_button(page, button, place, surface, in_bar=in_bar)


def pack_rows(page: Page, buttons: Sequence[Button], width: float) -> list[ButtonRow]:
    rows: list[ButtonRow] = []
    for button in buttons:
        w, h = measure(page, button, width)
        if rows and rows[-1].width + BETWEEN + w <= width:
            last = rows.pop()
            rows.append(ButtonRow((*last.buttons, button), (*last.widths, w), max(last.height, h)))
        else:
            rows.append(ButtonRow((button,), (w,), h))
    return rows


def measure(page: Page, button: Button, most: float) -> tuple[float, float]:
    if button.icon or button.picture:
        return TARGET, TARGET
    style, edges = _style(button), _edges(page, button)
    label = button.label if len(given_lines(button.label)) <= MOST_GIVEN_LINES else one_line(button.label)
    lines = page.wrap(label, style, most - edges)
    width = max(page.text_width(line, style) for line in lines) + edges + 1
    return min(max(width, TARGET), most), max(len(lines) * page.line_height(style) + 18, TARGET)


def squeezed(page: Page, buttons: Sequence[Button], width: float) -> list[Button]:
    """With their labels cut short, so that all fit on one row. Speech still says them whole."""
    each = width / max(len(buttons), 1) - BETWEEN - 2 * PADDING - 2

    def cut(button: Button) -> Button:
        style = _style(button)
        label = cut_short(button.label, page.face(style), each / page.points(style))
        return replace(button, label=label, name=button.name or button.label)

    return list(map(cut, buttons))


def draw_button(page: Page, button: Button, rect: Rect, surface: Surface, *, in_bar: bool = False) -> None:
    """A chosen button is the others inverted, and a switch has a tick: colour alone says nothing."""
    if button.primary:
        surface = page.theme.action
    elif button.chosen:
        surface = Surface(surface.text, surface.ground, surface.ground, surface.text)
    page.box(rect, surface.ground, RADIUS)
    page.box(rect, surface.line, RADIUS, 2)
    if button.icon:
        page.icon(button.icon, rect.aligned(44, 44), surface.text)
    elif button.picture:
        page.picture(button.picture, rect.inset(10))
    else:
        room, style = rect.inset(_padding(button), 0), _style(button)
        if button.tick:
            side = _tick_side(page)
            place, room = room.cut_left(side, BETWEEN)
            page.box(place.aligned(side, side), surface.text, 5, 2.5)
            if button.chosen:
                page.icon("tick", place.aligned(side, side).inset(5), surface.text)
        lines = page.wrap(button.label, style, room.w, even=True)
        if len(lines) * page.line_height(style) > room.h:
            lines = page.wrap(one_line(button.label), style, room.w, even=True)
        page.lines(lines, room, style, surface.text, 0 if button.tick else 0.5)
    page.control(button, rect, in_bar=in_bar)


def _style(button: Button) -> Style:
    return PRIMARY_LABEL if button.primary else LABEL


def _padding(button: Button) -> float:
    return PADDING if len(button.label) > 3 else 8


def _tick_side(page: Page) -> float:
    return 18 + 18 * page.draw_context.text_scale


def _edges(page: Page, button: Button) -> float:
    return 2 * _padding(button) + (_tick_side(page) + BETWEEN if button.tick else 0)
