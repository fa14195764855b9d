"""Candlelight, laid over a finished print."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from tools.engraver import Picture
from tools.engraver.colours import rgb
from tools.engraver.raster import Field

FLAME = "#ffd9a0"


@dataclass(frozen=True)
class Pool:
    """Light that fades from x, y over about `across` and `down` units."""

    x: float
    y: float
    across: float
    down: float
    strength: float
    colour: str = FLAME

    def cover(self, size: tuple[int, int], unit: float) -> Field:
        y, x = np.ogrid[: size[1], : size[0]]
        away = ((x / unit - self.x) / self.across) ** 2 + ((y / unit - self.y) / self.down) ** 2
        return np.asarray(self.strength * np.exp(-away), np.float32)[..., None]


@dataclass(frozen=True)
class Lit(Picture):
    """Seen in `gloom`, but for its `pools` of light. `haloes` shine in the air, even outside a cut-out."""

    gloom: str = "#fff"
    pools: tuple[Pool, ...] = ()
    haloes: tuple[Pool, ...] = ()

    def render(self, seed: int = 0) -> Image.Image:
        pixels = np.asarray(super().render(seed).convert("RGBA"), np.float32) / 255
        light = rgb(self.gloom) + sum(
            pool.cover(self.size, self.unit) * rgb(pool.colour) for pool in self.pools
        )
        alpha = pixels[..., 3:]
        colour = pixels[..., :3] * np.minimum(light, 1) * alpha
        for halo in self.haloes:
            cover = halo.cover(self.size, self.unit)
            colour = colour + (1 - colour) * cover * rgb(halo.colour)
            alpha = alpha + (1 - alpha) * cover
        lit = np.dstack([colour / np.maximum(alpha, 1e-6), alpha]).clip(0, 1)
        return Image.fromarray((lit * 255 + 0.5).astype(np.uint8)).convert("RGBA" if self.cutout else "RGB")
