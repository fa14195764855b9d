"""Renders a plate's layers to an image: engraved lines for tone, over a watercolour wash on laid paper."""

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.engraver.raster import Field, noise

SUPERSAMPLING = 2  # lines are cut at twice the final resolution
PAPER = np.array([0.985, 0.957, 0.885], np.float32)
INK = np.array([0.13, 0.085, 0.065], np.float32)


class Layers:
    """What has been drawn so far, pixel by pixel."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.tone = np.zeros((height, width), np.float32)  # 0 is bare paper, 1 nearly black
        self.hatch = self.tone + np.arange(height, dtype=np.float32)[:, None] / 12  # a line at each half
        self.cross = self.hatch + np.arange(width, dtype=np.float32) / 14
        self.line = np.zeros_like(self.tone)  # outlines and single strokes
        self.ink_strength = np.ones_like(self.tone)  # how black the ink prints: less in the distance
        self.wash = np.full((height, width, 3), 255, np.uint8)
        self.covered = np.zeros((height, width), bool)
        self.stippled = np.zeros_like(self.covered)


def render(layers: Layers, random: np.random.Generator, cutout: bool) -> Image.Image:
    size = layers.size[0] // SUPERSAMPLING, layers.size[1] // SUPERSAMPLING
    lines = np.maximum(_hatching(layers, random), layers.line) * layers.ink_strength
    ink = _reduced(lines) * np.clip(0.96 + 0.05 * noise(random, size, 2, 2), 0, 1)
    film = (
        _reduced(np.clip(layers.tone, 0, 0.6) * layers.ink_strength) * 0.05
    )  # ink that the wiping left behind
    ink = (ink + (1 - ink) * film)[..., None]
    laid = 0.005 * np.sin(np.arange(size[1], dtype=np.float32) * 1.3)[:, None]
    age = 0.011 * noise(random, size, 130, 130) + 0.006 * noise(random, size, 17, 17)
    paper = PAPER * (1 + laid[..., None] - age[..., None] * np.array([0.4, 0.9, 2], np.float32))
    colour = paper * _watercolour(layers, random, size) * (1 - ink) + INK * ink
    image = Image.fromarray((np.clip(colour, 0, 1) * 255 + 0.5).astype(np.uint8))
    if cutout:
        alpha = _reduced(np.maximum(layers.covered, layers.line))
        image.putalpha(Image.fromarray((alpha * 255 + 0.5).astype(np.uint8)))
    return image


def _watercolour(layers: Layers, random: np.random.Generator, size: tuple[int, int]) -> Field:
    """The share of light that the colourist's wash lets through."""
    wash = np.asarray(Image.fromarray(layers.wash).reduce(SUPERSAMPLING), np.float32) / 255
    # The brush strays a little over the lines.
    strayed = np.indices(size[::-1], np.float32) + [0.55 * noise(random, size, 60, 60) for _ in "yx"]
    wash = np.dstack(
        [ndimage.map_coordinates(wash[..., c], strayed, order=1, mode="nearest") for c in range(3)]
    )
    # Earth and plant pigments are never quite pure, nor quite opaque.
    density = -np.log(0.05 + 0.95 * (0.95 * wash + 0.05 * wash.mean(2, keepdims=True)))
    # It is thin in the lights, laid twice in the shade, and dries in patches with a darker edge.
    depth = 0.76 + np.clip(2.4 * _reduced(layers.tone), -0.4, 0.36)
    pools = noise(random, size, 70, 50) + 0.45 * noise(random, size, 19, 15) + 0.2 * noise(random, size, 5, 5)
    depth *= 1 + 0.03 * pools + 0.03 * np.tanh(5 * pools) + 0.03 * noise(random, size, 2, 2)
    density += 0.4 * np.clip(density - ndimage.gaussian_filter(density, (2, 2, 0)), 0, 0.3)
    return np.asarray(np.exp(-density * depth[..., None]), np.float32)


def _hatching(layers: Layers, random: np.random.Generator) -> Field:
    """Lines swell with the tone, break into flicks in the light and are crossed in the shade."""
    tone = layers.tone + 0.006 * noise(random, layers.size, 14, 14)
    waver = 0.06 * noise(random, layers.size, 70, 50) + 0.02 * noise(random, layers.size, 12, 12)
    first, second = layers.hatch + waver, layers.cross - waver
    off_first, off_second = abs(first - np.floor(first) - 0.5), abs(second - np.floor(second) - 0.5)
    flicks = np.sin(second * 1.3 + np.floor(first) ** 2 * 2.4) * np.clip(0.06 - tone, 0, 0.03) * 0.6
    pressure = 1 + 0.12 * np.sin(np.floor(first) ** 2 * 1.7)  # no two cuts are equally deep
    lines = _cut(np.minimum((tone + flicks) * 0.56, 0.085 + tone * 0.22) * pressure - 0.006, off_first)
    lines = np.maximum(lines, _cut((tone - 0.26) * 0.36, off_second))
    dots = np.clip((np.sqrt(np.clip(tone - 0.02, 0, 1)) * 0.5 - np.hypot(off_first, off_second)) * 7, 0, 1)
    return np.where(layers.stippled, dots, lines)


def _cut(half_width: Field, offset: Field) -> Field:
    return np.asarray(np.clip((half_width - offset) * 11 + 0.5, 0, 1) * np.clip(half_width * 35, 0, 1))


def _reduced(values: Field) -> Field:
    return np.asarray(Image.fromarray(values).reduce(SUPERSAMPLING))
