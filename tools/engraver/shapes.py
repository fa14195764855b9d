"""Outlines to draw with. x runs right, y runs down, and angles are degrees clockwise.

Points are written "10 20, 14 26, 9 31" or given as tuples. In a spline, a "!" after a point makes it a
corner, and ";" starts another outline.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from numpy.typing import NDArray

Trace = NDArray[np.complex128]  # points as x + yj
Points = str | Iterable[Sequence[float]] | NDArray[np.float64]
STEPS = np.linspace(0, 1, 12, endpoint=False)


@dataclass(frozen=True, eq=False)
class Ring:
    points: Trace
    closed: bool = True
    hole: bool = False


@dataclass(frozen=True, eq=False)
class Shape:
    """Rings that are filled in order. `a + b` joins two shapes and `a - b` cuts one out of the other."""

    rings: tuple[Ring, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.rings + other.rings)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.rings + tuple(Ring(r.points, r.closed, not r.hole) for r in other.rings))

    def warped(self, move: Callable[[Trace], Trace]) -> "Shape":
        return Shape(tuple(Ring(move(r.points), r.closed, r.hole) for r in self.rings))

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> "Shape":
        """This shape with its origin moved to x, y. `flip` swaps left and right first."""
        factor = scale * np.exp(1j * np.radians(turn))
        return self.warped(lambda z: (-z.conj() if flip else z) * factor + complex(x, y))

    def stretched(self, across: float, down: float = 1) -> "Shape":
        """This shape made wider or taller about its origin."""
        return self.warped(lambda z: np.asarray(z.real * across + 1j * z.imag * down, complex))

    def mirrored(self, x: float = 0) -> "Shape":
        """This shape together with its reflection in the upright line through `x`."""
        return self + self.at(2 * x, 0, flip=True)

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        z = np.concatenate([ring.points for ring in self.rings])
        return float(z.real.min()), float(z.imag.min()), float(z.real.max()), float(z.imag.max())


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(ring for shape in shapes for ring in shape.rings))


def blob(points: Points) -> Shape:
    """A smooth closed outline through the points."""
    return Shape(tuple(Ring(_trace(_spline(*run, closed=True))) for run in _runs(points)))


def curve(points: Points) -> Shape:
    """A smooth open line through the points."""
    return Shape(tuple(Ring(_trace(_spline(*run, closed=False)), False) for run in _runs(points)))


def poly(points: Points) -> Shape:
    """A closed outline with straight sides."""
    return Shape(tuple(Ring(_trace(rows)) for rows, _ in _runs(points)))


def line(points: Points) -> Shape:
    """An open line of straight pieces."""
    return Shape(tuple(Ring(_trace(rows), False) for rows, _ in _runs(points)))


def limb(points: Points) -> Shape:
    """A smooth tube with round ends through "x y width" points: an arm, a branch, a tail, a fold."""
    rings = []
    for run in _runs(points):
        rows = _spline(*run, closed=False)
        z, radius = _trace(rows), np.maximum(rows[:, 2], 0) / 2
        side = normals(z) * radius
        cap = np.exp(1j * np.linspace(0, np.pi, 9))
        left, right = z + side, z - side
        rings.append(Ring(np.r_[left, z[-1] + side[-1] / cap, right[::-1], z[0] - side[0] / cap]))
    return Shape(tuple(rings))


def box(x: float, y: float, width: float, height: float) -> Shape:
    return poly([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def oval(x: float, y: float, across: float, down: float | None = None, turn: float = 0) -> Shape:
    """An ellipse about x, y with the given radii."""
    angle = np.linspace(0, 2 * np.pi, 96 if across > 3 else 32, endpoint=False)
    ring = Ring(across * np.cos(angle) + 1j * (across if down is None else down) * np.sin(angle))
    return Shape((ring,)).at(x, y, turn=turn)


def leaf(x: float, y: float, length: float, width: float, turn: float = 0, bend: float = 0) -> Shape:
    """A leaf or feather growing from x, y towards `turn`. `bend` curls it clockwise, from -1 to 1."""
    t = np.linspace(0, 1, 18)
    spine = np.asarray(length * (t + 1j * bend * t * t * 0.5), complex)
    side = normals(spine) * width / 2 * np.sin(np.pi * t**0.85)
    return Shape((Ring(np.r_[spine + side, (spine - side)[::-1]]),)).at(x, y, turn=turn)


def path(data: str) -> Shape:
    """The outline that SVG path data describes."""
    pen = FlatPen()
    parse_path(data, pen)
    return Shape(tuple(pen.rings))


def along(shape: Shape, count: int) -> list[tuple[float, float, float]]:
    """x, y and heading of `count` evenly spaced places on a shape's first ring."""
    ring = shape.rings[0]
    z = np.r_[ring.points, ring.points[:1]] if ring.closed else ring.points
    run = np.r_[0, np.cumsum(abs(np.diff(z)))]
    stops = np.linspace(0, run[-1], count, endpoint=not ring.closed)
    places = np.interp(stops, run, z)
    headings = np.angle(np.interp(stops + 0.01, run, z) - np.interp(stops - 0.01, run, z), deg=True)
    return [(float(p.real), float(p.imag), float(h)) for p, h in zip(places, headings, strict=True)]


def normals(z: Trace) -> Trace:
    """Unit vectors square to a line, pointing to its right."""
    tangent = np.gradient(z)
    return np.asarray(1j * tangent / np.maximum(abs(tangent), 1e-9))


class FlatPen(BasePen):  # type: ignore[misc]
    """Collects the rings of an SVG path or a glyph."""

    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self.rings: list[Ring] = []
        self._points: list[complex] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._points = [complex(*point)]

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._points.append(complex(*point))

    def _curveToOne(self, *controls: tuple[float, float]) -> None:
        a, (b, c, d) = self._points[-1], (complex(*point) for point in controls)
        t = np.linspace(0, 1, 21)[1:]
        self._points.extend((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)

    def _closePath(self) -> None:
        self.rings.append(Ring(np.array(self._points)))

    def _endPath(self) -> None:
        self.rings.append(Ring(np.array(self._points), False))


def _runs(points: Points) -> list[tuple[NDArray[np.float64], list[bool]]]:
    """For each outline, its rows of numbers and which of them are corners."""
    if not isinstance(points, str):
        rows = np.array(list(points), float)
        return [(rows, [False] * len(rows))]
    runs = [run.split(",") for run in points.split(";")]
    return [
        (np.array([word.replace("!", "").split() for word in run], float), ["!" in word for word in run])
        for run in runs
    ]


def _trace(rows: NDArray[np.float64]) -> Trace:
    return np.asarray(rows[:, 0] + 1j * rows[:, 1])


def _spline(rows: NDArray[np.float64], corners: list[bool], closed: bool) -> NDArray[np.float64]:
    """Cubic pieces whose handles grow with the piece, so that uneven spacing makes no loops."""
    chords = np.roll(rows, -1, 0) - rows
    lengths = np.maximum(np.hypot(chords[:, :1], chords[:, 1:2]), 1e-9)
    ahead = chords / lengths
    tangents = ahead + np.roll(ahead, 1, 0)
    tangents /= np.maximum(np.hypot(tangents[:, :1], tangents[:, 1:2]), 1)
    sharp = [corners[i] or (not closed and i in (0, len(rows) - 1)) for i in range(len(rows))]
    t, pieces = STEPS[:, None], []
    for i, j in pairwise([*range(len(rows)), *([0] if closed else [])]):
        leave = 1.5 * ahead[i] - 0.5 * (ahead[i] if sharp[j] else tangents[j]) if sharp[i] else tangents[i]
        reach = 1.5 * ahead[i] - 0.5 * leave if sharp[j] else tangents[j]
        b, c = rows[i] + leave * lengths[i] * 0.35, rows[j] - reach * lengths[i] * 0.35
        pieces.append((1 - t) ** 3 * rows[i] + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * rows[j])
    return np.vstack(pieces if closed else [*pieces, rows[-1:]])
