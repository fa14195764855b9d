"""Paragraphs that ReportLab cannot set: right to left, in joined letters, or in several fonts.

HarfBuzz shapes them, and the letters go on the page as outlines. Their text lies over them unseen, so that it
can be searched, copied and read aloud.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import uharfbuzz
from fontTools.pens.basePen import BasePen
from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kiosk.content import fonts
from kiosk.printing.pdf.font_embedding import embedded
from kiosk.printing.pdf.paragraphs import HANGING, LEADING, NUMBER_SIZE, TextBlock
from kiosk.storage.file_stamp import stamp
from kiosk.text import line_breaks
from kiosk.text.bidi import TextRun, strokes

_EM = 1000  # the units in which letters are shaped and outlined
_ASCENT = 0.92  # ems from the top of a line to its baseline
_NON_ZERO: Final = 1  # PDF's rule for filling shapes that overlap, as a glyph's may
_UNSEEN: Final = 3  # PDF's mode for text that leaves no ink


@dataclass(frozen=True)
class PrintFont:
    """A font file at one weight. `name` is what ReportLab knows it by, if it does."""

    path: Path
    weight: int = 400
    name: str | None = None


@dataclass(frozen=True)
class PrintFontStack:
    """How a language is written. Each character comes from the first of `founts` that has it."""

    founts: tuple[PrintFont, ...]
    language: str
    rtl: bool
    characters: frozenset[str]  # that the document is likely to need

    def strokes(self, text: str) -> list[TextRun[PrintFont]]:
        line = line_breaks.as_shown(text)
        chosen = fonts.for_each(line, [fount.path for fount in self.founts])
        return strokes(line, [self.founts[at] for at in chosen], rtl=self.rtl)


class ShapedParagraph:
    """Takes the place of ReportLab's `Paragraph`, and so has its names. Lengths are in points."""

    def __init__(self, passage: TextBlock, size: float, hand: PrintFontStack) -> None:
        self._passage, self._size, self._hand = passage, size, hand
        self._indent = HANGING * size if passage.number else 0
        self._lines: Sequence[str] = ()
        self._room = 0.0

    def minWidth(self) -> float:
        return line_breaks.widest_syllable(self._passage.text, self._measure)

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self._room = width - self._indent
        self._lines = line_breaks.broken(self._passage.text, self._measure, self._room)
        return width, len(self._lines) * LEADING * self._size

    def drawOn(self, canvas: Canvas, left: float, bottom: float) -> None:
        style, rtl, step = self._passage.style, self._hand.rtl, LEADING * self._size
        baseline = bottom + len(self._lines) * step - _ASCENT * self._size
        if self._passage.number:
            number, size = str(self._passage.number), NUMBER_SIZE * self._size
            end = left + self._room + self._indent - _width(number, self._hand) * size
            self._draw(canvas, number, (end if rtl else left, baseline), size, style.number_colour)
        start, align = left + (0 if rtl else self._indent), 0.5 if style.centred else float(rtl)
        for index, line in enumerate(self._lines):
            at = start + (self._room - self._measure(line)) * align, baseline - index * step
            self._draw(canvas, line, at, self._size, style.colour)

    def _measure(self, text: str) -> float:
        return _width(text, self._hand) * self._size

    def _draw(self, canvas: Canvas, line: str, at: tuple[float, float], size: float, ink: Color) -> None:
        canvas.saveState()
        canvas.setFillColor(ink)
        canvas.transform(size / _EM, 0, 0, size / _EM, *at)
        for stroke in self._hand.strokes(line):
            advance = _draw_outlines(canvas, stroke, self._hand.language)
            _draw_unseen(canvas, stroke, advance, self._hand.characters)
            canvas.translate(advance, 0)
        canvas.restoreState()


@lru_cache(maxsize=8)
def _opened(fount: PrintFont) -> Any:
    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(fount.path)))
    font.scale = _EM, _EM
    font.set_variations({"wght": fount.weight})
    return font


def _shaped(stroke: TextRun[PrintFont], language: str) -> list[tuple[Any, Any]]:
    """Its glyphs from left to right, each with its position."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(stroke.text)
    buffer.direction, buffer.language = "rtl" if stroke.rtl else "ltr", language
    buffer.guess_segment_properties()
    uharfbuzz.shape(_opened(stroke.font), buffer)
    return list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))


@lru_cache(maxsize=2048)
def _width(text: str, hand: PrintFontStack) -> float:
    """In ems."""
    glyphs = (glyph for stroke in hand.strokes(text) for glyph in _shaped(stroke, hand.language))
    return float(sum(position.x_advance for _, position in glyphs)) / _EM


def _draw_outlines(canvas: Canvas, stroke: TextRun[PrintFont], language: str) -> float:
    """Each glyph is kept once in the document, as a form. Returns how far the pen has moved."""
    fount, x = stroke.font, 0.0
    prefix = f"Glyph{stamp(fount.path)[:8]}w{fount.weight}n"
    for glyph, position in _shaped(stroke, language):
        if not canvas.hasForm(name := f"{prefix}{glyph.codepoint}"):
            canvas.beginForm(name, -4 * _EM, -4 * _EM, 12 * _EM, 4 * _EM)
            pen = _Outline(canvas.beginPath())
            _opened(fount).draw_glyph_with_pen(glyph.codepoint, pen)
            if pen.is_used:
                canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=_NON_ZERO)
            canvas.endForm()
        canvas.saveState()
        canvas.translate(x + position.x_offset, position.y_offset)
        canvas.doForm(name)
        canvas.restoreState()
        x += position.x_advance
    return x


def _draw_unseen(canvas: Canvas, stroke: TextRun[PrintFont], width: float, likely: frozenset[str]) -> None:
    """From left to right, as readers of PDF expect, and stretched to lie on the outlines."""
    text, fount = fonts.UNSEEN.sub("", stroke.text), stroke.font
    name = fount.name or embedded(fount.path, fount.weight, likely | frozenset(text))
    if name and (natural := stringWidth(text, name, _EM)):
        unseen = canvas.beginText()
        unseen.setFont(name, _EM)
        unseen.setTextRenderMode(_UNSEEN)
        unseen.setHorizScale(100 * width / natural)
        unseen.textOut(text[::-1] if stroke.rtl else text)
        canvas.drawText(unseen)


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
