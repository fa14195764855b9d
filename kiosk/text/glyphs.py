"""Turns text into a font's glyphs, with HarfBuzz. Import it only when it is needed."""

import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz

EM = 1000  # the units in which letters are shaped and outlined


def open_font(path: Path) -> Any:
    if sys.platform == "win32":  # where a file that is mapped cannot be replaced
        return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(path.read_bytes())))
    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))


@lru_cache(maxsize=8)
def weighted_font(path: Path, weight: int | None) -> Any:
    font = open_font(path)
    font.scale = EM, EM
    font.set_variations({"wght": weight} if weight else {})
    return font


def shaped(text: str, font: Any, *, rtl: bool, language: str) -> list[tuple[Any, Any]]:
    """Its glyphs from left to right, each with its position."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if rtl else "ltr"
    if language:
        buffer.language = language
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    return list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
