"""The two typefaces and the signs that they lack, and which font draws which character."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any
from unicodedata import category

import fontpkg_atkinson_hyperlegible  # type: ignore[import-untyped]
import fontpkg_eb_garamond  # type: ignore[import-untyped]

GARAMOND: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"
GARAMOND_ITALIC: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond-Italic[wght].ttf"
HYPERLEGIBLE: Path = fontpkg_atkinson_hyperlegible.ROOT / "files" / "AtkinsonHyperlegible-Regular.ttf"
HYPERLEGIBLE_BOLD: Path = fontpkg_atkinson_hyperlegible.ROOT / "files" / "AtkinsonHyperlegible-Bold.ttf"
FACES = (GARAMOND, GARAMOND_ITALIC, HYPERLEGIBLE, HYPERLEGIBLE_BOLD)
SIGNS = Path(__file__).with_name("signs.ttf")  # signs.txt says where it is from

# All four faces have the characters outside this set, so most texts need no font to be opened.
UNCOMMON = re.compile("[^\n -~\u00a0-±´-¸º-ÿŒœŸ–—‘’‚“”„•…‹›€−]")  # noqa: RUF001
# Soft hyphens, joiners, direction marks and variation selectors control the layout, and need no glyph.
INVISIBLE = re.compile(
    "[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
EMOJI = re.compile(
    "[\u20e3\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f]"
)
_BLANK = ("Zs", "Cf")


def missing(text: str, path: Path) -> set[str]:
    """The characters of `text` that the font at `path` would draw as a box, or not at all."""
    doubtful = UNCOMMON.findall(text) if path in FACES else text.replace("\n", "")
    return {each for each in doubtful if not INVISIBLE.match(each) and ord(each) not in _code_points(path)}


def without_lacking_emoji(line: str, paths: Sequence[Path]) -> str:
    return EMOJI.sub(lambda found: "" if all(missing(found[0], path) for path in paths) else found[0], line)


def needs_garamond(text: str) -> set[str]:
    """The letters that only Garamond has, of our two faces. A sign can come from another font alone."""
    letters = "".join(filter(str.isalpha, missing(text, HYPERLEGIBLE)))
    return set(letters) - missing(letters, GARAMOND)


def ranked(
    paths: Iterable[Path], characters: Iterable[str], weight: int, *, italic: bool
) -> tuple[Path, ...]:
    """Those that have the most of these characters first, and among equals the nearest in style."""
    text = "".join(characters)

    def distance(path: Path) -> tuple[int, bool, int]:
        own_weight, is_italic = _style(path)
        return len(missing(text, path)), is_italic != italic, abs(own_weight - weight)

    return tuple(sorted(paths, key=distance))


def font_indexes(line: str, paths: Sequence[Path]) -> list[int]:
    """For each character, the index of the font that draws it: the first that has it, or else 0.

    A word stays in one font where it can, for its letters may join. So do the spaces and signs after it.
    """
    chosen: list[int] = []
    for kind, characters in groupby(line, _kind):
        piece = "".join(characters)
        order = [*(chosen[-1:] if kind == "sign" else ()), *range(len(paths))]
        if (whole := next((at for at in order if not missing(piece, paths[at])), None)) is not None:
            chosen += [whole] * len(piece)
        else:
            chosen += [next((at for at in order if not missing(each, paths[at])), 0) for each in piece]
    return chosen


def _kind(character: str) -> str:
    if character.isdecimal():
        return "digit"
    if not (character.isalpha() or category(character)[0] == "M" or INVISIBLE.match(character)):
        return "sign"
    return "european" if character < "\u0530" else "other"


@cache
def _style(path: Path) -> tuple[int, bool]:
    """Its weight, and whether it is italic."""
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        if "OS/2" not in font:
            return 400, False
        return font["OS/2"].usWeightClass, bool(font["OS/2"].fsSelection & 1)


@lru_cache(maxsize=32)
def _code_points(path: Path) -> frozenset[int]:
    return frozenset(code_points(path))


def _opened(path: Path) -> Any:
    from kiosk.text.glyphs import open_font

    return open_font(path)


def code_points(path: Path) -> set[int]:
    """An empty glyph is a missing one, unless it is meant to be: a space, or a mark for the layout."""
    font = _opened(path)

    def has_ink(code: int) -> bool:
        extents = font.get_glyph_extents(font.get_nominal_glyph(code) or 0)
        return bool(extents and extents.width)

    codes = set(font.face.unicodes)
    empty = {code for code in codes if not (has_ink(code) or category(chr(code)) in _BLANK)}
    letters = {code for code in empty if chr(code).isprintable()}
    return codes - empty - (_built_on(letters, path) if letters else set())


def _built_on(empty: set[int], path: Path) -> set[int]:
    """The characters that have one of these as a part, as é has e. Only the rest of them would show."""
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True, fontNumber=0) as font:
        if "glyf" not in font:
            return set()
        glyphs, names = font["glyf"], font.getBestCmap() or {}
        hollow = {names.get(code) for code in empty}
        parts = {code: glyphs.glyphs[name].getComponentNames(glyphs) for code, name in names.items()}
    while built := {names[code] for code, own in parts.items() if hollow.intersection(own)} - hollow:
        hollow |= built
    return {code for code, own in parts.items() if hollow.intersection(own)}


def has_weights(path: Path) -> bool:
    return any(axis.tag == "wght" for axis in _opened(path).face.axis_infos)


def line_length(text: str, path: Path, weight: int | None) -> float:
    """In ems, without kerning. Letters that the font lacks take no room."""
    font = _opened(path)
    font.set_variations({"wght": weight} if weight else {})
    glyphs = filter(None, map(font.get_nominal_glyph, map(ord, text)))
    return float(sum(map(font.get_glyph_h_advance, glyphs)) / font.face.upem)
