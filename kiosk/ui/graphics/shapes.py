"""Smooth corners, shadows and icons, drawn once in white. Multisampling would double the frame time."""

from math import ceil, cos, exp, pi, sin, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from kiosk.geometry import Point

SUPERSAMPLING = 4  # shapes are drawn this much too large, then reduced
CANDLE_ASPECT = 0.56

# Strokes on a square of 10 by 10.
ICONS: dict[str, list[list[Point]]] = {
    "left": [[(6.5, 1.5), (3, 5), (6.5, 8.5)]],
    "right": [[(3.5, 1.5), (7, 5), (3.5, 8.5)]],
    "down": [[(1.5, 3.5), (5, 7), (8.5, 3.5)]],
    "up": [[(1.5, 6.5), (5, 3), (8.5, 6.5)]],
    "plus": [[(1.5, 5), (8.5, 5)], [(5, 1.5), (5, 8.5)]],
    "minus": [[(1.5, 5), (8.5, 5)]],
    "tick": [[(1.5, 5.5), (4, 8), (8.5, 2.5)]],
    "cross": [[(2, 2), (8, 8)], [(8, 2), (2, 8)]],
    "arrow": [[(1, 5), (9, 5)], [(6, 2), (9, 5), (6, 8)]],
    "menu": [  # an open book
        [
            (5, 2.6),
            (5 + side * 1.6, 1.7),
            (5 + side * 4.4, 1.7),
            (5 + side * 4.4, 7.7),
            (5 + side * 1.6, 7.7),
            (5, 8.6),
            (5, 2.6),
        ]
        for side in (-1, 1)
    ],
    "lens": [
        [(4 + 3.2 * cos(step / 24 * tau), 4 + 3.2 * sin(step / 24 * tau)) for step in range(25)],
        [(6.4, 6.4), (9.2, 9.2)],
    ],
    "globe": [
        *(
            [(5 + wide * cos(step / 24 * tau), 5 + 4.4 * sin(step / 24 * tau)) for step in range(25)]
            for wide in (4.4, 1.9)
        ),
        [(0.6, 5), (9.4, 5)],
    ],
    "access": [
        *(
            [(5 + radius * cos(step / 48 * tau), y + radius * sin(step / 48 * tau)) for step in range(49)]
            for y, radius in ((5, 4.65), (2.5, 0.5), (2.5, 0.1))
        ),
        [(2.3, 3.75), (5, 4.15), (7.7, 3.75)],
        [(4.7, 4.2), (4.65, 5.9), (3.8, 8.1)],
        [(5.3, 4.2), (5.35, 5.9), (6.2, 8.1)],
    ],
    "speaker": [
        [(0.8, 3.8), (2.4, 3.8), (4.8, 1.6), (4.8, 8.4), (2.4, 6.2), (0.8, 6.2), (0.8, 3.8)],
        *(
            [(5 + radius * cos(step / 10), 5 + radius * sin(step / 10)) for step in range(-8, 9)]
            for radius in (2.2, 4.2)
        ),
    ],
    "no_music": [  # a quaver beside a cross
        *(
            [(2.2 + radius * cos(step / 16 * tau), 7.7 + radius * sin(step / 16 * tau)) for step in range(17)]
            for radius in (1.2, 0.6, 0.1)
        ),
        [(3.4, 7.7), (3.4, 1.1), (4.1, 2.2), (5.3, 2.9), (5.5, 3.9)],
        [(6.4, 5.6), (9.2, 8.4)],
        [(9.2, 5.6), (6.4, 8.4)],
    ],
    "home": [[(0.8, 5), (5, 1), (9.2, 5)], [(2.2, 4), (2.2, 9), (7.8, 9), (7.8, 4)]],
    "play": [
        [(3, 1.5), (8.6, 5), (3, 8.5), (3, 1.5)],
        [(3.9, 3), (7, 5), (3.9, 7), (3.9, 3), (5, 5), (5.6, 5), (4.7, 5.9)],
    ],
    "pause": [[(x, 1.5), (x, 8.5)] for x in (2.7, 3.4, 6.6, 7.3)],
    "captions": [
        [(0.6, 1.6), (9.4, 1.6), (9.4, 8.4), (0.6, 8.4), (0.6, 1.6)],
        [(2.8, 6.3), (7.2, 6.3)],
        [(2.8, 4.3), (5, 4.3)],
    ],
    "repeat": [
        [(8.5, 5.5), (8.5, 3), (1.5, 3)],
        [(3.2, 1.2), (1.4, 3), (3.2, 4.8)],
        [(8.5, 5.5), (8.5, 8.5), (2, 8.5)],
    ],
}
_FINE_STROKES = {"access": 0.6, "speaker": 0.7, "no_music": 0.7}  # the others are 1 wide


def rounded(radius: int, stroke: float) -> Image.Image:
    """The smallest box with these corners, to be stretched from its middle. A stroke of 0 fills it."""
    side = (2 * radius + 4) * SUPERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, side - 1, side - 1),
        radius * SUPERSAMPLING,
        fill=None if stroke else 255,
        outline=255,
        width=round(stroke * SUPERSAMPLING),
    )
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def notched(radius: int, stroke: float) -> Image.Image:
    """As `rounded`, but the corners are cut inwards."""
    side = (2 * (radius + ceil(stroke)) + 4) * SUPERSAMPLING

    def filled(inset: int) -> Image.Image:
        mask = Image.new("L", (side, side))
        draw = ImageDraw.Draw(mask)
        draw.rectangle((inset, inset, side - 1 - inset, side - 1 - inset), 255)
        for corner in ((0, 0), (side - 1, 0), (0, side - 1), (side - 1, side - 1)):
            draw.circle(corner, radius * SUPERSAMPLING + inset, 0)
        return mask

    mask = ImageChops.subtract(filled(0), filled(round(stroke * SUPERSAMPLING))) if stroke else filled(0)
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def grain() -> Image.Image:
    """The light streaks in a plank, to be stretched along it."""
    random, size = Random(7), (640, 128)

    def streaks(across: int, down: int) -> Image.Image:
        noise = Image.frombytes("L", (across, down), random.randbytes(across * down))
        return noise.resize(size, Image.Resampling.BICUBIC)

    figure = Image.blend(streaks(5, 14), streaks(12, 64), 0.5)
    return white_with_alpha(Image.blend(figure, streaks(90, 128), 0.25))


def sheen() -> Image.Image:
    """A band of light across brushed metal, which fades towards the ends."""
    w, h, random = 48, 64, Random(3)
    rows = [exp(-(((y / h - 0.25) / 0.3) ** 2)) * random.uniform(0.85, 1) for y in range(h)]
    levels = bytes(round(255 * row * sin(pi * x / (w - 1)) ** 2) for row in rows for x in range(w))
    return white_with_alpha(Image.frombytes("L", (w, h), levels))


def _wick_top(length: float) -> float:
    return 0.68 - 0.36 * length


def candle(height: int, length: float) -> Image.Image:
    """A candle in a chamberstick, with room above it for `flame`."""
    unit = height * SUPERSAMPLING
    mask = Image.new("L", (round(height * CANDLE_ASPECT) * SUPERSAMPLING, unit))
    draw, middle, top = ImageDraw.Draw(mask), mask.width / 2, _wick_top(length)

    def box(half: float, upper: float, lower: float, across: float = 0) -> tuple[float, ...]:
        return middle + (across - half) * unit, upper * unit, middle + (across + half) * unit, lower * unit

    draw.rectangle(box(0.012, top, top + 0.08), 255)
    draw.rounded_rectangle(box(0.068, top + 0.07, 0.77), 0.02 * unit, 255)
    draw.rounded_rectangle(box(0.115, 0.785, 0.82), 0.02 * unit, 255)
    draw.rectangle(box(0.075, 0.81, 0.92), 255)
    draw.pieslice(box(0.26, 0.82, 0.995), 0, 180, 255)
    draw.ellipse(box(0.07, 0.785, 0.925, 0.2), None, 255, round(0.028 * unit))
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def flame(height: int, length: float) -> Image.Image:
    """That of a `candle` of the same size, with its rays."""
    unit = height * SUPERSAMPLING
    mask = Image.new("L", (round(height * CANDLE_ASPECT) * SUPERSAMPLING, unit))
    draw, x, y = ImageDraw.Draw(mask), mask.width / 2, (_wick_top(length) - 0.13) * unit
    turns = [step / 40 * tau for step in range(40)]
    draw.polygon([(x + 0.11 * unit * sin(t) * sin(t / 2), y - 0.17 * unit * cos(t)) for t in turns], 255)
    for angle in (-0.6, 0.15, pi - 0.15, pi + 0.6):
        ray = [(x + far * unit * cos(angle), y + (0.03 + far * sin(angle)) * unit) for far in (0.15, 0.26)]
        draw.line(ray, 255, round(0.028 * unit))
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def shadow(spread: int) -> Image.Image:
    """A soft box that fades out over twice `spread`."""
    side = 4 * spread + 4
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rectangle((spread, spread, side - spread - 1, side - spread - 1), 255)
    return white_with_alpha(mask.filter(ImageFilter.GaussianBlur(spread / 2.6)))


def disc(side: int, stroke: float) -> Image.Image:
    mask = Image.new("L", (side * SUPERSAMPLING, side * SUPERSAMPLING))
    box = (0, 0, side * SUPERSAMPLING - 1, side * SUPERSAMPLING - 1)
    ImageDraw.Draw(mask).ellipse(box, None if stroke else 255, 255, round(stroke * SUPERSAMPLING))
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def half_disc(side: int) -> Image.Image:
    mask = Image.new("L", (side * SUPERSAMPLING, side * SUPERSAMPLING))
    ImageDraw.Draw(mask).pieslice((0, 0, mask.width - 1, mask.height - 1), 90, 270, 255)
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def lozenge(w: int, h: int) -> Image.Image:
    wide, high = w * SUPERSAMPLING, h * SUPERSAMPLING
    mask = Image.new("L", (wide, high))
    ImageDraw.Draw(mask).polygon([(wide / 2, 0), (wide, high / 2), (wide / 2, high), (0, high / 2)], 255)
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def icon(name: str, side: int) -> Image.Image:
    step = side * SUPERSAMPLING / 10
    mask = Image.new("L", (side * SUPERSAMPLING, side * SUPERSAMPLING))
    draw = ImageDraw.Draw(mask)
    width = step * _FINE_STROKES.get(name, 1)
    for stroke in ICONS[name]:
        points = [(x * step, y * step) for x, y in stroke]
        draw.line(points, 255, round(width))
        for point in points:
            draw.circle(point, width / 2, 255)
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def white_with_alpha(mask: Image.Image) -> Image.Image:
    return Image.merge("LA", (Image.new("L", mask.size, 255), mask))


def strip(w: int, h: int) -> Image.Image:
    """A slip of paper with torn ends."""
    tear = [0.02, 0.06, 0.01, 0.05, 0.0, 0.07, 0.03]
    left = [(depth, index / (len(tear) - 1)) for index, depth in enumerate(tear)]
    outline = left + [(1 - x, 1 - y) for x, y in left]
    mask = Image.new("L", (w * SUPERSAMPLING, h * SUPERSAMPLING))
    ImageDraw.Draw(mask).polygon([(x * w * SUPERSAMPLING, y * h * SUPERSAMPLING) for x, y in outline], 255)
    return white_with_alpha(mask.reduce(SUPERSAMPLING))


def crowd(first: int, last: int, w: int, h: int) -> Image.Image:
    """Some of a hundred players who stand ten by ten, counted from the front row."""
    wide, high = w / 10, h / 10
    figures = [_player(round(high), is_lady=is_lady) for is_lady in (False, True)]
    mask = Image.new("L", (w, h))
    for index in range(first, last):
        row, column = divmod(index, 10)
        figure = figures[(row + column) % 2]
        mask.paste(255, (round((column + 0.5) * wide - figure.width / 2), round((9 - row) * high)), figure)
    return white_with_alpha(mask)


def player(side: int, is_lady: bool, has_fallen: bool) -> Image.Image:
    mask = _player(side, is_lady=is_lady)
    return white_with_alpha(mask.transpose(Image.Transpose.ROTATE_90) if has_fallen else mask)


def _player(side: int, *, is_lady: bool) -> Image.Image:
    """The silhouette of a lady in a wide skirt, or of a gentleman in a tricorn."""
    unit = max(side, 1) * SUPERSAMPLING
    mask = Image.new("L", (unit, unit))
    draw = ImageDraw.Draw(mask)

    def symmetric(*half: Point) -> None:
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        draw.polygon([((0.5 + x) * unit, y * unit) for x, y in outline], 255)

    draw.circle((0.5 * unit, 0.26 * unit), 0.1 * unit, 255)
    if is_lady:
        draw.circle((0.5 * unit, 0.14 * unit), 0.075 * unit, 255)
        symmetric((0.03, 0.35), (0.14, 0.41), (0.06, 0.6))
        draw.pieslice((0.17 * unit, 0.56 * unit, 0.83 * unit, 1.34 * unit), 180, 360, 255)
    else:
        symmetric((0.05, 0.06), (0.11, 0.12), (0.23, 0.1), (0.16, 0.22))
        symmetric((0.04, 0.36), (0.17, 0.41), (0.15, 0.56), (0.23, 0.76))
        for x in (0.385, 0.535):
            draw.rectangle((x * unit, 0.75 * unit, (x + 0.08) * unit, 0.95 * unit), 255)
    return mask.reduce(SUPERSAMPLING)
