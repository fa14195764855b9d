"""Prints a plate: tone becomes engraved line, over a watercolour wash on laid paper."""

import numpy as np
from PIL import Image

from tools.engraver.raster import Field, noise

FINE = 2  # lines are cut at twice the final resolution
PAPER = np.array([0.985, 0.955, 0.875], np.float32)
INK = np.array([0.13, 0.085, 0.065], np.float32)


class Layers:
    """What has been drawn so far, pixel by pixel."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.tone = np.zeros((height, width), np.float32)  # 0 is bare paper, 1 nearly black
        self.hatch = self.tone + np.arange(height, dtype=np.float32)[:, None] / 12  # a line at each half
        self.cross = self.hatch + np.arange(width, dtype=np.float32) / 14
        self.line = np.zeros_like(self.tone)  # outlines and single strokes
        self.bite = np.ones_like(self.tone)  # how black the ink prints: less in the distance
        self.wash = np.full((height, width, 3), 255, np.uint8)
        self.covered = np.zeros((height, width), bool)
        self.stippled = np.zeros_like(self.covered)


def pull(layers: Layers, random: np.random.Generator, cutout: bool) -> Image.Image:
    size = layers.size[0] // FINE, layers.size[1] // FINE
    ink = _reduced(np.maximum(_hatching(layers, random), layers.line) * layers.bite)
    ink = (ink * np.clip(0.95 + 0.04 * noise(random, size, 2, 2), 0, 1))[..., None]
    wash = np.asarray(Image.fromarray(layers.wash).reduce(FINE), np.float32) / 255
    wash = np.pad(wash, ((1, 0), (0, 1), (0, 0)), mode="edge")[:-1, 1:]  # never quite in register
    # The colourist lays the wash thin in the lights and twice over in the shade, and it dries unevenly.
    depth = 0.8 + 1.25 * np.clip(_reduced(layers.tone), -0.3, 0.4)
    depth *= 1 + 0.035 * noise(random, size, 60, 45) + 0.025 * noise(random, size, 9, 9)
    laid = 0.004 * np.sin(np.arange(size[1], dtype=np.float32) * 1.3)[:, None]
    paper = PAPER * (1 + 0.006 * noise(random, size, 90, 90) + laid)[..., None]
    colour = paper * np.maximum(wash, 0.02) ** depth[..., None] * (1 - ink) + INK * ink
    image = Image.fromarray((np.clip(colour, 0, 1) * 255 + 0.5).astype(np.uint8))
    if cutout:
        alpha = _reduced(np.maximum(layers.covered, layers.line))
        image.putalpha(Image.fromarray((alpha * 255 + 0.5).astype(np.uint8)))
    return image


def _hatching(layers: Layers, random: np.random.Generator) -> Field:
    """Lines swell with the tone, break into flicks in the light and are crossed in the shade."""
    tone = layers.tone + 0.007 * noise(random, layers.size, 14, 14)
    waver = 0.05 * noise(random, layers.size, 70, 50) + 0.02 * noise(random, layers.size, 12, 12)
    first, second = layers.hatch + waver, layers.cross - waver
    off_first, off_second = abs(first - np.floor(first) - 0.5), abs(second - np.floor(second) - 0.5)
    flicks = np.sin(second * 2.1 + np.floor(first) * 2.4) * np.clip(0.1 - tone, 0, 0.05) * 0.9
    lines = _cut(np.minimum((tone + flicks) * 0.42, 0.11 + tone * 0.16) - 0.008, off_first)
    lines = np.maximum(lines, _cut((tone - 0.33) * 0.42, off_second))
    dots = np.clip((np.sqrt(np.clip(tone - 0.02, 0, 1)) * 0.5 - np.hypot(off_first, off_second)) * 7, 0, 1)
    return np.where(layers.stippled, dots, lines)


def _cut(half_width: Field, offset: Field) -> Field:
    return np.asarray(np.clip((half_width - offset) * 11 + 0.5, 0, 1) * np.clip(half_width * 35, 0, 1))


def _reduced(values: Field) -> Field:
    return np.asarray(Image.fromarray(values).reduce(FINE))
