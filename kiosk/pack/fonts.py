"""The two typefaces, and which characters they can draw."""

import re
from functools import cache
from pathlib import Path

import fontpkg_atkinson_hyperlegible  # type: ignore[import-untyped]
import fontpkg_eb_garamond  # type: ignore[import-untyped]

GARAMOND: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond[wght].ttf"
GARAMOND_ITALIC: Path = fontpkg_eb_garamond.ROOT / "files" / "EBGaramond-Italic[wght].ttf"
HYPERLEGIBLE: Path = fontpkg_atkinson_hyperlegible.ROOT / "files" / "AtkinsonHyperlegible-Regular.ttf"
HYPERLEGIBLE_BOLD: Path = fontpkg_atkinson_hyperlegible.ROOT / "files" / "AtkinsonHyperlegible-Bold.ttf"
FACES = (GARAMOND, GARAMOND_ITALIC, HYPERLEGIBLE, HYPERLEGIBLE_BOLD)

# All four faces have the characters outside this set, so most texts need no font to be opened.
UNCOMMON = re.compile("[^\n -~\u00a0-±´-¸º-ÿŒœŸ–—‘’‚“”„•…‹›€−]")  # noqa: RUF001


def missing(text: str, path: Path) -> set[str]:
    """The characters of `text` that the font at `path` would draw as a box."""
    doubtful = UNCOMMON.findall(text) if path in FACES else text.replace("\n", "")
    return {character for character in doubtful if ord(character) not in _code_points(path)}


@cache
def _code_points(path: Path) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True) as font:
        return frozenset(font.getBestCmap())
