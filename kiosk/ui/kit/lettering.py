"""Measuring, wrapping and inking text.

Pillow sets the type rather than Kivy's labels: it knows the weights of a variable font, measures without
drawing, and has no markup, so whatever staff write stays text.
"""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from kiosk.pack import fonts
from kiosk.ui.kit.theme import PERIOD, Face


@lru_cache(maxsize=10)  # an open font holds most of a mebibyte
def font(face: Face, pixels: float) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(face.path, max(pixels, 1))
    if face.weight:
        loaded.set_variation_by_axes([face.weight])
    return loaded


def able_face(face: Face, text: str) -> Face:
    """The hyperlegible face has few alphabets; what it cannot spell is set in Garamond."""
    beyond_latin_1 = face.weight is None and max(text, default="") > "ÿ"
    return PERIOD.bold if beyond_latin_1 and fonts.missing(text, face.path) else face


@lru_cache(maxsize=4096)
def width(text: str, face: Face) -> float:
    """In ems. Measured at one size, so that a page wraps alike on every screen."""
    return font(able_face(face, text), 200).getlength(text) / 200


@lru_cache(maxsize=512)
def wrap(text: str, face: Face, ems: float) -> tuple[str, ...]:
    """Lines no wider than `ems`. Breaks at plain spaces, and inside a word that is longer than a line."""
    lines: list[str] = []
    line, used = "", 0.0
    for word in filter(None, text.split(" ")):
        needs = width(word, face)
        if line and used + width(" ", face) + needs <= ems:
            line, used = f"{line} {word}", used + width(" ", face) + needs
            continue
        if line:
            lines.append(line)
        while needs > ems and len(word) > 1:
            cut = _break_at(word, face, ems)
            lines.append(word[:cut].removesuffix("-") + "-")
            word = word[cut:]
            needs = width(word, face)
        line, used = word, needs
    return (*lines, line)


def _break_at(word: str, face: Face, ems: float) -> int:
    cut, room = 1, ems - width("-", face) - width(word[0], face)
    while cut < len(word) - 2 and (room := room - width(word[cut], face)) >= 0:
        cut += 1
    return word.rfind("-", 1, cut) + 1 or cut


def balanced(text: str, face: Face, ems: float) -> tuple[str, ...]:
    """As few lines as `wrap` gives, but of nearly equal length: for centred text."""
    lines = wrap(text, face, ems)
    longest_word = max(width(word, face) for word in text.split(" "))
    while len(lines) > 1 and (ems := ems * 0.94) > longest_word:
        narrower = wrap(text, face, ems)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def ink(text: str, face: Face, pixels: float) -> tuple[Image.Image, tuple[int, int]]:
    """A line in white, cropped to its ink, and where its top left lies from the start of the baseline."""
    # Inking on ample paper is quicker than asking for the size first, which sets the line twice.
    margin = round(2 * pixels)
    paper = Image.new("L", (round(width(text, face) * pixels * 1.2) + 2 * margin, 2 * margin))
    ImageDraw.Draw(paper).text((margin, margin), text, 255, font(able_face(face, text), pixels), anchor="ls")
    box = paper.getbbox() or (margin, margin, margin + 1, margin + 1)
    mask = paper.crop(box)
    return Image.merge("LA", (Image.new("L", mask.size, 255), mask)), (box[0] - margin, box[1] - margin)
