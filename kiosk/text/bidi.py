"""Bidirectional text: Arabic and Hebrew run right to left, but numbers and Latin names in them do not."""

import ctypes
import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar
from unicodedata import bidirectional

RTL_LETTERS = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = 0x110, 0x111  # FriBiDi's names for a paragraph's direction

Font = TypeVar("Font")


class TextRun(NamedTuple, Generic[Font]):
    """A part of a line in one direction and one font."""

    text: str
    rtl: bool
    font: Font


def split_runs(line: str, fonts: Sequence[Font], *, rtl: bool) -> list[TextRun[Font]]:
    """From left to right. `fonts` has a font for each character, and `rtl` is the page's direction."""
    if RTL_LETTERS.search(line):
        levels, order = _ordered(line, rtl or "L" not in map(bidirectional, line))
    else:
        levels, order = [0] * len(line), list(range(len(line)))
    return [
        TextRun("".join(line[at] for at in sorted(places)), level % 2 == 1, font)
        for (level, font), places in groupby(order, lambda at: (levels[at], fonts[at]))
    ]


def kept_in_direction(line: str, paragraph: str) -> str:
    """A line of only a number or a Latin name gets a mark, if its paragraph runs from right to left."""
    if RTL_LETTERS.search(line) or not RTL_LETTERS.search(paragraph):
        return line
    is_rtl = 2 * len(RTL_LETTERS.findall(paragraph)) > sum(map(str.isalpha, paragraph))
    return "\N{RIGHT-TO-LEFT MARK}" + line if is_rtl else line


def can_be_ordered() -> bool:
    """Whether this computer has the library that right-to-left text needs."""
    return _fribidi() is not None


@cache
def _fribidi() -> ctypes.CDLL | None:
    """Pillow uses it too, but only for a line in one font."""
    try:
        return ctypes.CDLL("libfribidi.so.0")
    except OSError:
        return None


def _ordered(line: str, rtl: bool) -> tuple[list[int], list[int]]:
    """Each character's level in Unicode's bidirectional algorithm, and their order from left to right."""
    size = len(line)
    levels, order = (ctypes.c_int8 * size)(), (ctypes.c_int * size)(*range(size))
    if library := _fribidi():
        base = ctypes.c_uint32(_RIGHT_TO_LEFT if rtl else _LEFT_TO_RIGHT)
        characters = (ctypes.c_uint32 * size)(*map(ord, line))
        library.fribidi_log2vis(characters, size, ctypes.byref(base), None, None, order, levels)
    return list(levels), list(order)
