"""Drawing buttons, and packing them into rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from kiosk.geometry import Rect
from kiosk.text.line_breaks import given_lines, one_line
from kiosk.ui.kit.materials import NOTCH, candle, notched, sheen
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.text_layout import cut_short
from kiosk.ui.kit.theme import LABEL, PRIMARY_LABEL, SHADE, TARGET, Style, Surface, faded
from kiosk.ui.kit.widgets import Button

BETWEEN = 12
PADDING = 24
RADIUS = 10
INNER_RULE = 6  # from the edge of a button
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
    """A chosen button is inverted, and a switch that is on has a flame: colour alone says nothing."""
    surface = button_surface(page, button, surface)
    if button.icon:
        is_round, is_ringed = max(rect.w, rect.h) < 1.25 * min(rect.w, rect.h), button.icon == "access"
        face = rect.fit(1) if is_round else rect
        draw_face(page, button, face, surface, is_round=is_round, is_ruled=not is_ringed)
        side = 66 if is_ringed else 50 if page.large else 42
        page.icon(button.icon, rect.aligned(side, side), surface.text)
    elif button.picture:
        page.box(rect, surface.ground)
        page.picture(button.picture, rect.inset(9 if button.chosen else 2))
        page.frame(rect, surface.line, 2)
    else:
        _draw_labelled(page, button, rect, surface)
    page.control(button, rect, in_bar=in_bar)


def draw_cloth_button(page: Page, button: Button, rect: Rect) -> None:
    """A button that lies on the cloth, and keeps its size."""
    surface = page.theme.panel
    draw_face(page, button, rect, surface, is_ruled=False)
    page.fitted(button.label, rect.inset(12, 7), page.fixed(32, italic=True), surface.text)
    page.control(button, rect)


def button_surface(page: Page, button: Button, behind: Surface) -> Surface:
    """The colours of a button that lies on `behind`. Its accent is that of a switch's flame."""
    theme = page.theme
    if button.primary:
        return theme.action
    if not button.chosen:
        return behind
    if theme.textured and behind == theme.paper:
        return Surface(behind.accent, behind.ground, behind.ground, behind.ground)
    return Surface(
        behind.text, behind.ground, behind.ground, behind.ground if theme.textured else behind.text
    )


def draw_face(
    page: Page, button: Button, rect: Rect, surface: Surface, *, is_round: bool = False, is_ruled: bool = True
) -> None:
    """A label with cut corners, or a round counter; for the primary button, a brass plate."""
    shape = page.disc if is_round else partial(notched, page)
    inner = rect.inset(INNER_RULE)
    if not page.theme.textured:
        shape(rect, surface.ground)
        shape(rect, surface.line, 2)
        return
    shape(rect.moved(1, 3), faded(SHADE, 0.4))
    shape(rect, surface.ground)
    if button.primary and not is_round:
        sheen(page, rect.inset(NOTCH, 2))
    if not button.chosen:
        shape(rect, surface.line, 2)
    if is_ruled:
        shape(inner, faded(surface.text, 0.6) if button.primary else faded(surface.line, 0.6), 1)


def draw_switch_state(page: Page, button: Button, rect: Rect, surface: Surface) -> None:
    """A candle, which burns while the switch is on."""
    candle(page, rect, surface.text, surface.accent if button.chosen else None)


def _draw_labelled(page: Page, button: Button, rect: Rect, surface: Surface) -> None:
    room, style = rect.inset(_padding(button), 0), _style(button)
    if button.tick:
        place, room = room.cut_left(_candle_width(page), BETWEEN)
    lines = page.wrap(button.label, style, room.w, even=True)
    if len(lines) * page.line_height(style) > room.h:
        lines = page.wrap(one_line(button.label), style, room.w, even=True)
    w, h = max(page.text_width(line, style) for line in lines), len(lines) * page.line_height(style)
    is_round = abs(rect.w - rect.h) < 1 and not page.large and w < rect.w * 0.66 and len(lines) == 1
    draw_face(page, button, rect, surface, is_round=is_round, is_ruled=rect.h - h >= 30 and rect.w - w >= 30)
    if button.tick:
        draw_switch_state(page, button, place.inset(0, 11).moved((room.w - w) / 2, 0), surface)
    page.lines(lines, room, style, surface.text)
    if button.primary and page.theme.textured and rect.w - w >= 100:
        for across in (0, 1):
            _screw(page, rect.inset(20, 0).aligned(14, 14, across), surface)


def _screw(page: Page, rect: Rect, surface: Surface) -> None:
    page.disc(rect, faded(surface.text, 0.65), 1.5)
    page.box(rect.aligned(rect.w - 2, 2), faded(surface.text, 0.65))


def _style(button: Button) -> Style:
    return PRIMARY_LABEL if button.primary else LABEL


def _padding(button: Button) -> float:
    return PADDING if len(button.label) > 3 else 8


def _candle_width(page: Page) -> float:
    return 18 + 18 * page.draw_context.text_scale


def _edges(page: Page, button: Button) -> float:
    return 2 * _padding(button) + (_candle_width(page) + BETWEEN if button.tick else 0)
