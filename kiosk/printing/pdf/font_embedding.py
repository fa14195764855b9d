"""Converts a museum's font so that ReportLab can embed it: with TrueType outlines, and of one weight."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import subset, ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from kiosk.storage.file_stamp import stamp

_FORBIDS_EMBEDDING = 0x0202  # in the font's own statement of its licence
_OUTLINES_AND_VARIATIONS = (
    "CFF ",
    "CFF2",
    "VORG",
    "fvar",
    "gvar",
    "avar",
    "cvar",
    "HVAR",
    "VVAR",
    "MVAR",
    "STAT",
)


def embedded(path: Path, weight: int, characters: frozenset[str]) -> str | None:
    """Registers the font, cut down to `characters`, and returns its name; None if its licence forbids it."""
    return _registered(path, stamp(path), weight, characters)


@lru_cache(maxsize=16)
def _registered(path: Path, version: str, weight: int, characters: frozenset[str]) -> str | None:
    with ttLib.TTFont(path, fontNumber=0) as font:
        if "OS/2" in font and font["OS/2"].fsType & _FORBIDS_EMBEDDING:
            return None
        options = subset.Options(layout_features=["*"], hinting=False, notdef_outline=True)
        subsetter = subset.Subsetter(options)
        subsetter.populate(text="".join(characters))
        subsetter.subset(font)
        # ReportLab takes two fonts of one PostScript name for the same font.
        own_name = font["name"].getDebugName(6) or "House"
        name = f"{own_name}-{hash((version, weight, characters)) % 2**32:08x}"
        font["name"].removeNames(nameID=6)
        font["name"].setName(name, 6, 3, 1, 0x409)
        if "fvar" in font or "glyf" not in font:
            _convert_outlines(font, weight)
        if "OS/2" in font:
            font["OS/2"].fsType &= 0xFF  # ReportLab can only embed a part of a font
        font.save(file := BytesIO())
    file.seek(0)
    registerFont(TTFont(name, file))
    return name


def _convert_outlines(font: Any, weight: int) -> None:
    shapes = font.getGlyphSet(location={"wght": weight} if "fvar" in font else None)
    glyphs, metrics = {}, {}
    for name in font.getGlyphOrder():
        shape, outline, pen = shapes[name], DecomposingRecordingPen(shapes), TTGlyphPen(None)
        shape.draw(outline)
        outline.replay(Cu2QuPen(pen, max_err=1, reverse_direction="glyf" not in font))
        glyphs[name] = pen.glyph()
        metrics[name] = round(shape.width), min((x for x, _ in glyphs[name].coordinates), default=0)
    for tag in _OUTLINES_AND_VARIATIONS:
        if tag in font:
            del font[tag]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
