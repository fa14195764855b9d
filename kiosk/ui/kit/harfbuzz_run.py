"""Sets a run of text where Pillow can neither join nor kern it: without libfribidi, as on Windows."""

import uharfbuzz
from PIL import Image, ImageDraw

from kiosk.text import glyphs
from kiosk.text.bidi import TextRun
from kiosk.ui.kit.theme import Face


class HarfBuzzRun:
    def __init__(self, run: TextRun[Face], pixels: float, language: str) -> None:
        self._font = glyphs.weighted_font(run.font.path, run.font.weight)
        self._glyphs = glyphs.shaped(run.text, self._font, rtl=run.rtl, language=language)
        self._scale = pixels / glyphs.EM

    def length(self) -> float:
        return float(sum(position.x_advance for _, position in self._glyphs)) * self._scale

    def draw(self, canvas: ImageDraw.ImageDraw, x: float, baseline: int) -> None:
        raster, scale = uharfbuzz.RasterDraw(), self._scale
        for glyph, position in self._glyphs:
            raster.transform = scale, 0, 0, scale, x + position.x_offset * scale, position.y_offset * scale
            raster.draw_glyph(self._font, glyph.codepoint)
            x += position.x_advance * scale
        if (image := raster.render()) and (box := image.extents).width and box.height:
            ink = Image.frombytes("L", (box.width, box.height), image.buffer, "raw", "L", box.stride, -1)
            canvas.bitmap((box.x_origin, baseline - box.y_origin - box.height), ink, 255)
