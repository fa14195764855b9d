"""Text shaping for paragraphs that ReportLab cannot set: right to left, joined, or in several fonts.

HarfBuzz shapes them, and the letters go on the page as outlines. Their text lies over them, invisible, so
that it can be searched, copied and read aloud.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from fontTools.pens.basePen import BasePen
from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kiosk.content import fonts
from kiosk.printing.pdf.font_embedding import embedded
from kiosk.printing.pdf.paragraphs import HANGING, LEADING, NUMBER_SIZE, TextBlock
from kiosk.storage.file_stamp import stamp
from kiosk.text import line_breaks
from kiosk.text.bidi import TextRun, split_runs
from kiosk.text.glyphs import EM, shaped, weighted_font

_ASCENT = 0.92  # ems from the top of a line to its baseline
_NON_ZERO: Final = 1  # PDF's rule for filling shapes that overlap, as a glyph's may
_INVISIBLE: Final = 3  # PDF's mode for invisible text


@dataclass(frozen=True)
class PrintFont:
    """A font file at one weight. `name` is what ReportLab knows it by, if it does."""

    path: Path
    weight: int = 400
    name: str | None = None


@dataclass(frozen=True)
class PrintFontStack:
    """The fonts for one language. Each character comes from the first of `fonts` that has it."""

    fonts: tuple[PrintFont, ...]
    language: str
    rtl: bool
    characters: frozenset[str]  # that the document is likely to need

    def runs(self, text: str) -> list[TextRun[PrintFont]]:
        paths = [font.path for font in self.fonts]
        line = fonts.without_lacking_emoji(line_breaks.as_shown(text), paths)
        chosen = fonts.font_indexes(line, paths)
        return split_runs(line, [self.fonts[at] for at in chosen], rtl=self.rtl)


class ShapedParagraph:
    """Takes the place of ReportLab's `Paragraph`, and so has its names. Lengths are in points."""

    def __init__(self, block: TextBlock, size: float, stack: PrintFontStack) -> None:
        self._block, self._size, self._stack = block, size, stack
        self._indent = HANGING * size if block.number else 0
        self._lines: Sequence[str] = ()
        self._room = 0.0

    def minWidth(self) -> float:
        return line_breaks.widest_syllable(self._block.text, self._measure)

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self._room = width - self._indent
        self._lines = line_breaks.break_lines(self._block.text, self._measure, self._room)
        return width, len(self._lines) * LEADING * self._size

    def drawOn(self, canvas: Canvas, left: float, bottom: float) -> None:
        style, rtl, step = self._block.style, self._stack.rtl, LEADING * self._size
        baseline = bottom + len(self._lines) * step - _ASCENT * self._size
        if self._block.number:
            number, size = str(self._block.number), NUMBER_SIZE * self._size
            end = left + self._room + self._indent - _width(number, self._stack) * size
            self._draw(canvas, number, (end if rtl else left, baseline), size, style.number_colour)
        start, align = (left, 1.0) if rtl else (left + self._indent, 0.0)
        if style.centred:
            align = 0.5
        for index, line in enumerate(self._lines):
            at = start + (self._room - self._measure(line)) * align, baseline - index * step
            self._draw(canvas, line, at, self._size, style.colour)

    def _measure(self, text: str) -> float:
        return _width(text, self._stack) * self._size

    def _draw(self, canvas: Canvas, line: str, at: tuple[float, float], size: float, colour: Color) -> None:
        canvas.saveState()
        canvas.setFillColor(colour)
        canvas.transform(size / EM, 0, 0, size / EM, *at)
        for run in self._stack.runs(line):
            advance = _draw_outlines(canvas, run, self._stack.language)
            _draw_invisible(canvas, run, advance, self._stack.characters)
            canvas.translate(advance, 0)
        canvas.restoreState()


def _opened(font: PrintFont) -> Any:
    return weighted_font(font.path, font.weight)


def _shaped(run: TextRun[PrintFont], language: str) -> list[tuple[Any, Any]]:
    return shaped(run.text, _opened(run.font), rtl=run.rtl, language=language)


@lru_cache(maxsize=2048)
def _width(text: str, stack: PrintFontStack) -> float:
    """In ems."""
    glyphs = (glyph for run in stack.runs(text) for glyph in _shaped(run, stack.language))
    return float(sum(position.x_advance for _, position in glyphs)) / EM


def _draw_outlines(canvas: Canvas, run: TextRun[PrintFont], language: str) -> float:
    """Each glyph is kept once in the document, as a form. Returns how far the pen has moved."""
    font, x = run.font, 0.0
    prefix = f"Glyph{stamp(font.path)[:8]}w{font.weight}n"
    for glyph, position in _shaped(run, language):
        name = f"{prefix}{glyph.codepoint}"
        if not canvas.hasForm(name):
            canvas.beginForm(name, -4 * EM, -4 * EM, 12 * EM, 4 * EM)
            pen = _Outline(canvas.beginPath())
            _opened(font).draw_glyph_with_pen(glyph.codepoint, pen)
            if pen.is_used:
                canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=_NON_ZERO)
            canvas.endForm()
        canvas.saveState()
        canvas.translate(x + position.x_offset, position.y_offset)
        canvas.doForm(name)
        canvas.restoreState()
        x += position.x_advance
    return x


def _draw_invisible(canvas: Canvas, run: TextRun[PrintFont], width: float, likely: frozenset[str]) -> None:
    """From left to right, as readers of PDF expect, and stretched to lie on the outlines."""
    text, font = fonts.INVISIBLE.sub("", run.text), run.font
    name = font.name or embedded(font.path, font.weight, likely | frozenset(text))
    if name and (natural := stringWidth(text, name, EM)):
        invisible = canvas.beginText()
        invisible.setFont(name, EM)
        invisible.setTextRenderMode(_INVISIBLE)
        invisible.setHorizScale(100 * width / natural)
        invisible.textOut(text[::-1] if run.rtl else text)
        canvas.drawText(invisible)


class _Outline(BasePen):  # type: ignore[misc]
    """Draws a glyph into a path of ReportLab's."""

    def __init__(self, path: Any) -> None:
        super().__init__(None)
        self.path, self.is_used = path, False

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.is_used = True
        self.path.moveTo(*point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.path.curveTo(*(round(value, 1) for point in points for value in point))

    def _closePath(self) -> None:
        self.path.close()
