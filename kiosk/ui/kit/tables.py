"""Rows and columns inside a flow."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from kiosk.geometry import Rect
from kiosk.ui.kit.flow import Flow, Slice
from kiosk.ui.kit.theme import BODY, NOTE, STRONG, Style, faded

BETWEEN = 30


@dataclass(frozen=True)
class TableRow:
    """A name and its figures. `spoken` is the same as a sentence, for speech and for narrow paper."""

    cells: Sequence[str]
    spoken: str
    picture: str = ""
    strong: bool = False


def table(flow: Flow, header: Sequence[str], lines: Sequence[TableRow], spacing: float = 1.2) -> None:
    """The first column is set left and the others right. Where columns do not fit, sentences are shown."""
    page, surface = flow.page, flow.surface
    page.say(*(line.spoken for line in lines))
    height = page.line_height(BODY) * spacing
    indent = height if any(line.picture for line in lines) else 0
    widths = [
        max(page.text_width(title, NOTE), *(page.text_width(line.cells[column], STRONG) for line in lines))
        for column, title in enumerate(header)
    ]

    def draw(line: TableRow, style: Style, rect: Rect) -> None:
        page.box(rect.cut_bottom(1)[0], faded(surface.line, 0.3))
        between = min((rect.w - indent - sum(widths)) / len(widths), BETWEEN * 2)
        colour = surface.accent if line.strong else surface.text
        for cell, width in zip(reversed(line.cells[1:]), reversed(widths[1:]), strict=True):
            room, rect = rect.cut_right(width, between)
            page.label(cell, room, style, colour, 1)
        picture_cell, rect = rect.cut_left(indent)
        if line.picture:
            page.picture(line.picture, picture_cell.aligned(height * 0.84, height * 0.84, 0))
        page.label(line.cells[0], rect, style, colour, 0)

    def slices(width: float) -> list[Slice]:
        if indent + sum(widths) + BETWEEN * len(widths) > width:
            return [
                piece
                for line in lines
                for piece in (
                    *flow.lines(line.spoken, STRONG if line.strong else BODY, width, lead_in=True),
                    Slice(14),
                )
            ]
        rows = [Slice(height, partial(draw, line, STRONG if line.strong else BODY)) for line in lines]
        return [Slice(height, partial(draw, TableRow(header, ""), NOTE), keep_with_next=True), *rows]

    flow.add(slices)
