"""Words as shapes, for the few pictures that carry an inscription."""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from fontTools.ttLib import TTFont

from tools.engraver.shapes import FlatPen, Ring, Shape


def lettering(text: str, x: float, y: float, size: float, italic: bool = False, weight: int = 600) -> Shape:
    """`text` in Garamond, centred on `x` and standing on `y`. Fill it with `Plate.solid` or `Plate.part`."""
    font = _font(italic)
    glyphs, names = font.getGlyphSet(location={"wght": weight}), font.getBestCmap()
    rings, advance = [], 0.0
    for character in text:
        glyph, pen = glyphs[names[ord(character)]], FlatPen(glyphs)
        glyph.draw(pen)
        traces = [ring.points.conj() + advance for ring in pen.rings]
        rings += [Ring(z, hole=bool((z.conj() * np.roll(z, -1)).imag.sum() < 0)) for z in traces]
        advance += glyph.width
    scale = size / font["head"].unitsPerEm
    return Shape(tuple(sorted(rings, key=lambda ring: ring.hole))).at(x - advance * scale / 2, y, scale)


@cache
def _font(italic: bool) -> Any:
    name = "EBGaramond-Italic[wght].ttf" if italic else "EBGaramond[wght].ttf"
    return TTFont(str(files("fontpkg_eb_garamond") / "files" / name))
