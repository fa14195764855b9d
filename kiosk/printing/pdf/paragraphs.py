"""Colours, text styles, and fitting text into a space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from string import ascii_lowercase
from typing import Any, cast

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from kiosk.content import fonts

INK, RED, GREEN = HexColor("#000000"), HexColor("#9a2018"), HexColor("#1c5240")
BRASS, GREY, WHITE = HexColor("#a67c2e"), HexColor("#9a9a9a"), HexColor("#ffffff")
CREAM, FAINT = HexColor("#f7eed8"), HexColor("#cdb98c")
ROMAN, ITALIC = "Garamond", "Garamond-Italic"

LEADING, HANGING, NUMBER_SIZE = 1.22, 1.4, 1.2  # in ems: a line, a number's margin, and that number

_SHRINK = 0.96
# Below this scale a long word is broken, rather than making everything smaller still.
_WHOLE_WORDS = 0.6
# Type is tiny once it has shrunk to under this many points, and to under this share of its own size.
_TINY_SIZE, _TINY_SCALE = 8, 0.75


@dataclass(frozen=True)
class PrintStyle:
    """`size` and the space `before` a paragraph are in points."""

    size: float
    font: str = ROMAN
    colour: Color = INK
    centred: bool = False
    before: float = 0
    is_heading: bool = False
    number_colour: Color = RED


TITLE = PrintStyle(27, colour=RED, centred=True, is_heading=True)
LEAD = PrintStyle(12.5, ITALIC, centred=True)
HEADING = PrintStyle(16, colour=RED, before=11, is_heading=True)
BODY = PrintStyle(12, before=4)
LABEL = PrintStyle(11.5, ITALIC, centred=True)
NOTE = PrintStyle(10, ITALIC, centred=True, before=2)


@dataclass(frozen=True)
class TextBlock:
    """A paragraph of plain text, with perhaps a number hanging in its margin."""

    text: str
    style: PrintStyle = BODY
    number: int | None = None


Shaper = Callable[..., object]  # gives a replacement for a paragraph that ReportLab cannot set, or None


@dataclass(frozen=True)
class Column:
    """Paragraphs to draw, each with its height and how far below the top it ends. In points."""

    paragraphs: tuple[tuple[Paragraph, float, float], ...]
    height: float
    is_tiny: bool


@cache
def register_fonts() -> None:
    registerFont(TTFont(ROMAN, fonts.GARAMOND))
    registerFont(TTFont(ITALIC, fonts.GARAMOND_ITALIC))


def fit(blocks: Sequence[TextBlock], width: float, height: float, shaper: Shaper | None = None) -> Column:
    """The blocks at the largest scale, up to their own size, at which they fit."""
    scale = 1.0
    while True:
        placed: list[tuple[Paragraph, float, float]] = []
        depth, broken = 0.0, False
        for block in blocks:
            paragraph, size = _paragraph(block, scale), block.style.size * scale
            room = width - paragraph.style.leftIndent
            if shaper and (shaped := shaper(block, size, is_too_wide=paragraph.minWidth() > room)):
                paragraph = cast(Paragraph, shaped)
            broken |= paragraph.minWidth() > room
            needed = paragraph.wrap(width, height)[1]
            depth += (block.style.before * scale if placed else 0) + needed
            placed.append((paragraph, needed, depth))
        if depth <= height and (not broken or scale < _WHOLE_WORDS):
            return Column(tuple(placed), depth, any(_is_tiny(block.style, scale) for block in blocks))
        scale *= 0.5 if depth > 4 * height else _SHRINK  # half the size needs at least a quarter of the room


def apparent_scale(font: str) -> float:
    """Sizes are Garamond's. A wider font has larger letters, and can be read at fewer points."""
    own, ours = (stringWidth(ascii_lowercase, each, 1) for each in (font, ROMAN))
    return max(own / ours, 1)


def _is_tiny(style: PrintStyle, scale: float) -> bool:
    scale *= apparent_scale(style.font)
    return scale < _TINY_SCALE and style.size * scale < _TINY_SIZE


def _paragraph(block: TextBlock, scale: float) -> Paragraph:
    size = block.style.size * scale
    options: dict[str, Any] = {
        "fontName": block.style.font,
        "fontSize": size,
        "leading": size * LEADING,
        "textColor": block.style.colour,
        "alignment": TA_CENTER if block.style.centred else TA_LEFT,
        "leftIndent": HANGING * size if block.number else 0,
        "spaceShrinkage": 0,
        "bulletFontName": block.style.font,
        "bulletFontSize": size * NUMBER_SIZE,
        "bulletColor": block.style.number_colour,
    }
    text = fonts.INVISIBLE.sub("", block.text.strip())  # many soft hyphens take ReportLab minutes
    markup = escape(text, quote=False).replace("\n", "<br/>")
    return Paragraph(markup, ParagraphStyle("", **options), str(block.number) if block.number else None)
