"""Turns shapes, already measured in pixels, into arrays no larger than their bounding boxes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

from tools.engraver.shapes import Ring, Shape, normals

Field = NDArray[np.floating]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Window:
    """A rectangle of pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def grid(self) -> tuple[Field, Field]:
        """A row of x and a column of y."""
        x = np.arange(self.left, self.right, dtype=np.float32)
        return x[None, :], np.arange(self.top, self.bottom, dtype=np.float32)[:, None]


def stencil(shape: Shape, window: Window, zoom: float = 1) -> Image.Image:
    """The shape in white on black."""
    image = Image.new("L", (round(window.size[0] * zoom), round(window.size[1] * zoom)))
    draw = ImageDraw.Draw(image)
    for ring in shape.rings:
        z = (ring.points - complex(window.left, window.top)) * zoom
        draw.polygon(z.view(float).tolist(), fill=0 if ring.hole else 255)
    return image


def soft(shape: Shape, window: Window, blur: float) -> Field:
    """How much of each pixel the shape covers, once blurred."""
    if blur:
        image = stencil(shape, window).filter(ImageFilter.GaussianBlur(float(blur)))
    else:
        image = stencil(shape, window, 2).reduce(2)
    return np.asarray(image, np.float32) / 255


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """The mask moved by whole pixels, its border repeated."""
    reach = max(abs(right), abs(down))
    padded = np.pad(mask, reach, mode="edge")
    return padded[reach - down :, reach - right :][: mask.shape[0], : mask.shape[1]]


def rim(mask: Mask, width: float) -> Mask:
    """The mask's inner edge, heavier on the side away from the light."""
    core = mask.copy()
    for angle in np.arange(8) * np.pi / 4:
        reach = width * (1 + 0.9 * max(0, np.cos(angle - 1.25 * np.pi)))
        core &= shifted(mask, round(reach * np.cos(angle)), round(reach * np.sin(angle)))
    return mask & ~core


def strokes(shape: Shape, width: float, taper: bool) -> Shape:
    """Filled strokes along a shape's rings. A tapered one swells in the middle."""
    rings = []
    for ring in shape.rings:
        z = np.r_[ring.points, ring.points[:1]] if ring.closed else ring.points
        run = np.r_[0, np.cumsum(abs(np.diff(z)))]
        t = np.linspace(0, 1, max(7, int(run[-1] / 3)))
        z = np.asarray(np.interp(t * run[-1], run, z))
        swell = 0.15 + np.sin(np.pi * t).clip(0) ** 0.7 if taper and not ring.closed else 1
        side = normals(z) * max(width - 0.5, 0.2) / 2 * swell
        for start in range(0, len(z) - 1, 16):  # in short pieces, since a polygon may not cross itself
            piece = slice(start, start + 17)
            rings.append(Ring(np.r_[(z + side)[piece], (z - side)[piece][::-1]]))
    return Shape(tuple(rings))


def inflate(shape: Shape, window: Window, relief: float) -> tuple[Field, Field]:
    """Blow the shape up like a cushion and light it from the upper left: its height, and its shade.

    The height is the root of the solution to Poisson's equation, which is round across a strip of any
    width and has no ridge down the middle. A coarse grid is enough, and keeps large shapes quick.
    """
    area = sum(abs((r.points.conj() * np.roll(r.points, -1)).imag.sum()) / 2 for r in shape.rings)
    step = max(2, round(float(area) ** 0.36 / 8))
    left, top, right, bottom = shape.bounds()
    x, y = int(min(left, window.left)) - 2 * step, int(min(top, window.top)) - 2 * step
    columns, rows = (
        int(max(right, window.right) - x) // step + 3,
        int(max(bottom, window.bottom) - y) // step + 3,
    )
    coarse = stencil(shape, Window(x, y, x + columns * step, y + rows * step), 4 / step).reduce(4)
    height = np.sqrt(2 * _poisson(np.asarray(coarse) / 255)) * relief
    height = ndimage.gaussian_filter(height, 0.9)
    down, across = np.gradient(height)
    light = (0.62 * across + 0.42 * down + 0.66) / np.sqrt(across**2 + down**2 + 1)
    shade = np.clip(0.74 - light, -0.2, 0.85) * 0.62 * min(1, 1.4 * relief)
    shade = np.maximum(shade, 0.6 * shade)
    dome = height**2 / max(height.max(), 1e-6)  # less steep at the rim, so that lines never close into loops
    crop = (
        (window.left - x) / step,
        (window.top - y) / step,
        (window.right - x) / step,
        (window.bottom - y) / step,
    )
    return enlarged(dome * step, window.size, crop), enlarged(shade, window.size, crop)


def enlarged(
    values: NDArray[np.floating], size: tuple[int, int], crop: tuple[float, float, float, float] | None = None
) -> Field:
    return np.asarray(Image.fromarray(values.astype(np.float32)).resize(size, Image.Resampling.BICUBIC, crop))


def noise(random: np.random.Generator, size: tuple[int, int], across: float, down: float) -> Field:
    """Smooth noise of about unit spread, whose lumps measure `across` by `down` pixels."""
    return enlarged(random.standard_normal((int(size[1] / down) + 2, int(size[0] / across) + 2)), size)


def _poisson(cover: NDArray[np.floating]) -> NDArray[np.float64]:
    solution = np.zeros(cover.shape)
    inside = cover > 0.05
    count = int(inside.sum())
    if count:
        index = np.cumsum(inside).reshape(inside.shape) - 1
        beside, below = inside[:, :-1] & inside[:, 1:], inside[:-1] & inside[1:]
        first = np.r_[index[:, :-1][beside], index[:-1][below]]
        second = np.r_[index[:, 1:][beside], index[1:][below]]
        own = np.arange(count)
        # A partly covered cell is held down harder, which smooths the steps of the grid.
        values = np.r_[-np.ones(2 * len(first)), 4 + 3 * (1 / cover[inside] - 1)]
        matrix = sparse.csc_array((values, (np.r_[first, second, own], np.r_[second, first, own])))
        solution[inside] = spsolve(matrix, np.ones(count))
    return solution
