"""Bidirectional text: Arabic and Hebrew run right to left, but numbers and Latin names in them do not."""

import ctypes
import re
import sys
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar
from unicodedata import bidirectional

RTL_LETTERS = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")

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


def _ordered(line: str, rtl: bool) -> tuple[list[int], list[int]]:
    """Each character's level in Unicode's bidirectional algorithm, and their order from left to right."""
    units, error = line.encode("utf-16-le", "surrogatepass"), ctypes.byref(ctypes.c_int())
    paragraph = ctypes.c_void_p(_icu("ubidi_open", ctypes.c_void_p)())
    _icu("ubidi_setPara")(paragraph, units, len(units) // 2, rtl, None, error)
    starts = accumulate((2 if each > "\uffff" else 1 for each in line[:-1]), initial=0)
    levels = [_icu("ubidi_getLevelAt", ctypes.c_uint8)(paragraph, start) for start in starts]
    _icu("ubidi_close")(paragraph)
    order = (ctypes.c_int32 * len(line))()
    _icu("ubidi_reorderVisual")(bytes(levels), len(line), order)
    return levels, list(order)


@cache
def _icu(name: str, result: Any = None) -> Any:
    """A call of the ICU that comes with icu4py, which has no class for this algorithm."""
    import icu4py.locale

    library = Path(icu4py.locale.__file__)  # linked to ICU
    if sys.platform == "win32":  # where a call is not looked up through such links
        library = next(library.parents[1].glob("icu4py.libs/icuuc*.dll"))
    call = ctypes.CDLL(str(library))[f"{name}_{icu4py.icu_version_info[0]}"]
    call.restype = result
    return call
