"""Floors, walls, windows, curtains and woodwork."""

import numpy as np

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, line, mix, oval, poly, union
from tools.engraver.kit.buildings import grid

OAK = "#b57c45"
GOLD = "#e8bb4a"


def tiles(
    p: Plate,
    top: float,
    eye: tuple[float, float],
    size: float = 12,
    colours: tuple[str, str] = ("#efe6d0", "#7d8590"),
) -> None:
    """A chequered floor from `top` down, laid diagonally, in perspective towards `eye`."""
    depth = p.height - eye[1]
    floor = p.flat(box(-1, top, p.width + 2, p.height), colours[0], 0.05)
    diamond = poly("0 -.5, .5 0, 0 .5, -.5 0")
    dark = union(diamond.at(i, j) for i in range(-14, 15) for j in range(-1, 16))
    dark = dark.warped(lambda z: complex(*eye) + (z.real * size + 1j * depth) / (1 + z.imag * size / p.width))
    with p.inside(floor):
        p.flat(dark, colours[1], 0.24, edge=0.5, pitch=0.8)


def boards(
    p: Plate, top: float, eye: tuple[float, float], width: float = 10, colour: str = "#d2ab74"
) -> None:
    """A plank floor from `top` down, in perspective towards `eye`."""
    floor = p.flat(box(-1, top, p.width + 2, p.height), colour, 0.12)
    with p.inside(floor):
        p.mottle(floor, 0.03, 6, 1)
        for x in np.arange(-p.width, 2 * p.width, width):
            p.wash(poly([eye, (x, p.height), (x + width, p.height)]), "#7a5030", p.random.uniform(0, 0.25))
            p.ink(line([eye, (x, p.height)]), 0.9, taper=False)


def panel(p: Plate, x: float, y: float, width: float, height: float, colour: str, trim: str = GOLD) -> None:
    """A wall panel in a moulding."""
    p.flat(box(x, y, width, height), colour, 0.09, angle=90, edge=0.6)
    frame = box(x, y, width, height) - box(x + 0.8, y + 0.8, width - 1.6, height - 1.6)
    p.part(frame, trim, 0.04, relief=0, edge=0.6, shadow=0.15)


def casement(p: Plate, x: float, y: float, width: float, height: float, wood: str = OAK) -> None:
    """A leaded window, seen from inside with daylight behind it."""
    p.flat(box(x - 1.4, y - 1.4, width + 2.8, height + 2.8), wood, 0.2, angle=90, shadow=0.2)
    glass = p.flat(box(x, y, width, height), "#eef6f0", 0)
    with p.inside(glass):
        p.wash(box(x - 9, y - 9, width + 18, 9 + height * 0.45), "#b4d6e6", blur=height * 0.2)
        starts = np.arange(-height, width + height, 2.6)
        p.ink(
            union(line([(x + s, y), (x + s + k * height, y + height)]) for s in starts for k in (-0.7, 0.7)),
            0.6,
            False,
        )
    p.flat(grid(x, y, width, height, 2, 2, 1.3), wood, 0.22, angle=90, edge=0.8)


def drape(
    p: Plate, one: Shape, other: Shape, colour: str, folds: int = 6, tone: float = 0.14, angle: float = 88
) -> Shape:
    """Cloth hanging in folds between two lines that run the same way: a curtain, a skirt, a swag."""
    a, b = (np.array(along(side, 9))[:, :2] for side in (one, other))
    cuts = np.linspace(0, 1, folds + 1)
    cuts[1:-1] += p.random.uniform(-0.3, 0.3, folds - 1) / folds
    seams = [curve(a + (b - a) * cut) for cut in cuts]
    cloth = poly([(x, y) for x, y, _ in along(one, 60) + along(other, 60)[::-1]])
    p.part(cloth, colour, tone, relief=0.6, angle=angle)
    gaps = np.hypot(*(b - a).T) / folds
    with p.inside(cloth):
        for cut, seam in zip(cuts[1:-1], seams[1:-1], strict=True):
            groove = limb(np.c_[a + (b - a) * cut, gaps * 0.35])
            p.emboss(groove, -0.85, float(gaps.mean()) * 0.16)
            p.shade(groove, 0.1, float(gaps.mean()) * 0.1)
            p.ink(seam, 0.9)
    return cloth


def timber(
    p: Plate, x: float, y: float, width: float, height: float, depth: float = 2, colour: str = OAK
) -> None:
    """A squared beam, showing its front, its top and its shaded right side."""
    right, bottom, rise = x + width, y + height, depth * 0.55
    side = poly([(right, y), (right + depth, y - rise), (right + depth, bottom - rise), (right, bottom)])
    p.flat(side, mix(colour, "#40220f", 0.3), 0.42, angle=-29, shadow=0.2, pitch=0.8)
    p.flat(
        poly([(x, y), (x + depth, y - rise), (right + depth, y - rise), (right, y)]),
        mix(colour, "#ffeec0", 0.35),
        0.03,
        edge=0.7,
    )
    upright = height > width
    front = p.flat(box(x, y, width, height), colour, 0.15, angle=90 if upright else 0, shadow=0.2, pitch=0.85)
    across, down = (0.5, 7) if upright else (7, 0.5)
    p.mottle(front, 0.055, across, down)
    with p.inside(front):
        for u, v in p.random.uniform((x, y), (right, bottom), (int(width * height / 70), 2)):
            grain = union(
                curve([(-9, k * 0.3), (-3, k * 0.36), (0, k * 0.6), (3, k * 0.36), (9, k * 0.3)])
                for k in (-2, -1, 1, 2)
            )
            p.ink(
                (grain + oval(0, 0, 0.7, 0.22)).at(u, v, p.random.uniform(0.6, 1.1), 90 if upright else 0),
                0.6,
            )
        p.shade(box(x, y, width, height) - box(x + 0.6, y + 0.6, width, height), -0.14)
        p.shade(box(x, y, width, height) - box(x, y, width - 0.6, height - 0.6), 0.16)


def candle(p: Plate, x: float, y: float, height: float) -> None:
    """A lit candle in a brass stick standing on x, y."""
    with p.at(x, y, height / 10):
        p.shade(oval(0, -9, 2.6), -0.2, 1.2)
        p.wash(oval(0, -9, 2.6), "#fff0b0", 0.8, 1.2)
        p.part(box(-0.35, -8, 0.7, 4), "#fffaf0", 0.02, edge=0.6, shadow=0)
        stick = blob("0 0!, 1.6 0!, .4 -.9, .3 -1.6, .6 -2.2, .25 -3, .5 -3.8, 1 -4.3!, 0 -4.3!")
        p.part(stick.mirrored(), GOLD, edge=0.7, shadow=0.1, pitch=0.7)
        p.flat(leaf(0, -8, 2.2, 0.8, -90, 0.2), "#ffd257", 0, edge=0.4)
