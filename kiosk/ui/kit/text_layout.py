"""Measuring, wrapping and rendering text.

Pillow renders it rather than Kivy's labels: it knows the weights of a variable font, measures without
drawing, and has no markup, so whatever staff write stays text. It shapes one font in one direction at a
time, so a line that needs more is rendered as several runs.
"""

from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image, ImageDraw, ImageFont

from kiosk.content import Words, fonts
from kiosk.text import line_breaks
from kiosk.text.bidi import RTL_LETTERS, TextRun, split_runs
from kiosk.ui.graphics.shapes import white_with_alpha
from kiosk.ui.kit.theme import PERIOD, Face

if TYPE_CHECKING:
    from kiosk.ui.kit.harfbuzz_run import HarfBuzzRun

PILLOW_SHAPES = ImageFont.core.HAVE_RAQM  # only if the system has libfribidi
_REGULAR, _BOLD = 400, 700


@dataclass(frozen=True)
class FontStack(Face):
    """A face, with the content's fonts for the characters that it lacks."""

    fallbacks: tuple[Face, ...] = ()
    language: str = ""
    rtl: bool = False


@lru_cache(maxsize=24)
def font_stack(face: Face, paths: tuple[Path, ...], words: Words, *, bold: bool, italic: bool) -> Face:
    """The font that suits the language best comes first: Chinese and Japanese share many characters."""
    weight = _BOLD if bold else _REGULAR
    others = [path for path in paths if path != face.path]
    if len(others) > 1 and (missing := fonts.missing("".join(words.characters), face.path)):
        others = list(fonts.ranked(others, missing, weight, italic=italic))
    fallbacks = tuple(Face(path, weight) for path in others)
    return FontStack(face.path, face.weight, fallbacks=fallbacks, language=words.code, rtl=words.rtl)


@lru_cache(maxsize=6)  # an open font holds most of a mebibyte
def font(face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(face.path, max(pixels, 1))
    if face.weight:
        with suppress(OSError):  # it has only one weight
            axes: list[Any] = loaded.get_variation_axes()
            loaded.set_variation_by_axes(
                [
                    face.weight if axis["name"].lower() in (b"weight", b"wght") else axis["default"]
                    for axis in axes
                ]
            )
    return loaded


def face_for_text(face: Face, text: str) -> Face:
    """The hyperlegible face has few alphabets; a text in another of Garamond's is set in Garamond."""
    is_ours = face.path in (fonts.HYPERLEGIBLE, fonts.HYPERLEGIBLE_BOLD)
    if is_ours and fonts.needs_garamond(text):
        return Face(fonts.GARAMOND, PERIOD.bold.weight)
    return face


def missing_characters(text: str, face: Face) -> set[str]:
    """The characters that would be drawn as boxes."""
    return {each for run in _runs(text, face) for each in fonts.missing(run.text, run.font.path)}


def _runs(line: str, face: Face) -> list[TextRun[Face]]:
    face = face_for_text(face, line)
    own = Face(face.path, face.weight)
    fallbacks, rtl = (face.fallbacks, face.rtl) if isinstance(face, FontStack) else ((), False)
    if not (RTL_LETTERS.search(line) or fonts.missing(line, face.path)):
        return [TextRun(line, False, own)]
    faces = (own, *fallbacks, PERIOD.regular, Face(fonts.SIGNS))
    paths = [each.path for each in faces]
    line = fonts.without_lacking_emoji(line, paths)
    return split_runs(line, [faces[at] for at in fonts.font_indexes(line, paths)], rtl=rtl)


class _PillowRun:
    def __init__(self, run: TextRun[Face], pixels: float, language: str) -> None:
        self._text, self._font = run.text, font(run.font, pixels)
        self._options: dict[str, Any] = {}
        if language:
            self._options = {"direction": "rtl" if run.rtl else "ltr", "language": language}

    def length(self) -> float:
        return self._font.getlength(self._text, **self._options)

    def draw(self, canvas: ImageDraw.ImageDraw, x: float, baseline: int) -> None:
        canvas.text((x, baseline), self._text, 255, self._font, anchor="ls", **self._options)


def _shaped_runs(text: str, face: Face, pixels: float) -> "Sequence[_PillowRun | HarfBuzzRun]":
    """The runs of a line from left to right."""
    runs, language = (
        _runs(line_breaks.as_shown(text), face),
        face.language if isinstance(face, FontStack) else "",
    )
    if PILLOW_SHAPES:
        return [_PillowRun(run, pixels, language) for run in runs]
    from kiosk.ui.kit.harfbuzz_run import HarfBuzzRun

    return [HarfBuzzRun(run, pixels, language) for run in runs]


@lru_cache(maxsize=4096)
def width(text: str, face: Face) -> float:
    """Of `text` on one line, in ems. Measured at one size, so that a page wraps alike on every screen."""
    return sum(run.length() for run in _shaped_runs(text, face, 200)) / 200


@lru_cache(maxsize=512)
def wrap(text: str, face: Face, ems: float) -> tuple[str, ...]:
    """Lines no wider than `ems`. A line break in `text` starts a new one."""
    return tuple(line_breaks.break_lines(text, partial(width, face=face), ems))


def balanced(text: str, face: Face, ems: float) -> tuple[str, ...]:
    """As few lines as `wrap` gives, but of nearly equal length: for centred text."""
    return tuple(line for given in line_breaks.given_lines(text) for line in _balanced(given, face, ems))


def _balanced(text: str, face: Face, ems: float) -> tuple[str, ...]:
    lines = wrap(text, face, ems)
    longest_word = line_breaks.widest_word(text, partial(width, face=face))
    while len(lines) > 1 and ems * 0.94 > longest_word:
        ems *= 0.94
        narrower = wrap(text, face, ems)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def breaks_well(text: str, face: Face, ems: float) -> bool:
    """Whether `wrap` breaks no word, except at a soft hyphen."""
    return line_breaks.widest_syllable(text, partial(width, face=face)) <= ems


def cut_short(text: str, face: Face, ems: float) -> str:
    """`text` as one line, ending in an ellipsis if it would be wider than `ems`."""
    line = line_breaks.as_shown(text)
    if width(line, face) <= ems:
        return line
    fitting = bisect(range(len(line)), ems, key=lambda end: width(line[:end] + "…", face))
    return line[: max(fitting - 1, 0)] + "…"


def render_line(text: str, face: Face, pixels: float) -> tuple[Image.Image, tuple[int, int]]:
    """A line in white, cropped to its glyphs, and where its top left lies from the start of the baseline."""
    # Drawing on a large image is quicker than asking for the size first, which lays the line out twice.
    margin = round(2 * pixels)
    canvas = Image.new("L", (round(width(text, face) * pixels * 1.2) + 2 * margin, 2 * margin))
    draw, x, runs = ImageDraw.Draw(canvas), float(margin), _shaped_runs(text, face, pixels)
    for run in runs:
        run.draw(draw, x, margin)
        if len(runs) > 1:
            x += run.length()
    box = canvas.getbbox() or (margin, margin, margin + 1, margin + 1)
    return white_with_alpha(canvas.crop(box)), (box[0] - margin, box[1] - margin)
