"""Windows, walls, Flemish houses and a distant town."""

import numpy as np

from tools.engraver import Plate, Shape, blob, box, line, mix, oval, path, poly, union

STONE = "#e9dfc6"
SLATE = "#76839a"
GLASS = "#56687c"
LAMP = "#ffcf58"
BRICKS = ("#c9785a", "#d9a47c", "#b9694f", "#e3cfa4", "#c98d68")


def arch(x: float, y: float, width: float, height: float, pointed: bool = False) -> Shape:
    """An opening with a round or Gothic head, filling the box from x, y."""
    radius, rise = (width, width * 0.866) if pointed else (width / 2, width / 2)
    bend = f"A{radius} {radius} 0 0 1"
    return path(
        f"M{x} {y + height}V{y + rise}{bend} {x + width / 2} {y}{bend} {x + width} {y + rise}V{y + height}Z"
    )


def grid(x: float, y: float, width: float, height: float, columns: int, rows: int, bar: float) -> Shape:
    """The bars that divide a box into panes."""
    uprights = (box(x + width * i / columns - bar / 2, y, bar, height) for i in range(1, columns))
    return union(uprights) + union(
        box(x, y + height * i / rows - bar / 2, width, bar) for i in range(1, rows)
    )


def window(p: Plate, x: float, y: float, width: float, height: float, glass: str = GLASS) -> None:
    """A stone cross-window, seen from outside."""
    bar = width * 0.13
    p.flat(box(x - bar, y - bar, width + 2 * bar, height + 2.5 * bar), STONE, 0, edge=0.45)
    p.flat(box(x, y, width, height), glass, 0.45 if glass == GLASS else 0.02, edge=0.5, angle=90, pitch=0.6)
    p.flat(
        box(x + width / 2 - bar / 2, y, bar, height) + box(x, y + height * 0.36, width, bar), STONE, 0, edge=0
    )


def masonry(p: Plate, shape: Shape, course: float, length: float, weight: float = 0.6) -> None:
    """Mark bricks, stones or tiles on a wall, leaving some out as an engraver would."""
    left, top, right, bottom = shape.bounds()
    joints, dark = [], []
    for row, y in enumerate(np.arange(top, bottom, course)):
        for x in np.arange(left - length * (row % 2) / 2, right, length):
            luck = p.random.random()
            if luck < 0.72:
                joints.append(line([(x, y), (x, y + course), (x + length, y + course)]))
            if luck < 0.18:
                dark.append(box(x, y, length, course))
    with p.inside(shape):
        p.ink(union(joints), weight, taper=False)
        p.shade(union(dark), 0.08)


def house(
    p: Plate,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str = BRICKS[0],
    stepped: bool = True,
    lit: float = 0,
) -> None:
    """A gabled house with its lower left corner at x, y. `height` is that of the eaves.

    `lit` is the share of its windows with a lamp behind them.
    """
    with p.at(x + width / 2, y - height, width / 10):
        tall = height / width * 10
        if stepped:
            gable = union(box(-5 + i * 0.86, -1.45 * (i + 1), 10 - i * 1.72, 1.6) for i in range(6))
        else:
            gable = blob(
                "-5 .2!, -4.8 -1.4, -3.2 -2.6, -2.4 -5.6!, -2.9 -6!, "
                "0 -8, 2.9 -6!, 2.4 -5.6!, 3.2 -2.6, 4.8 -1.4, 5 .2!"
            )
        front = p.flat(gable + box(-5, 0, 10, tall), colour, 0.11, edge=0.7, shadow=0.15, pitch=0.75)
        p.shade(box(4.2, 0, 0.8, tall), 0.18)
        if width > 9:
            masonry(p, front, 0.6, 1.4, 0.4)
        floors = max(1, round(tall / 4.6))
        storey = tall / floors
        with p.inside(front):
            p.flat(union(box(-5, i * storey - 0.2, 10, 0.45) for i in range(floors)), STONE, 0, edge=0.4)
        window(p, -0.8, -4, 1.6, 2.6)
        p.solid(oval(0, -5.6, 0.36))
        for floor in range(floors):
            for column in (-3.7, -0.85, 2):
                if floor == floors - 1 and column == -0.85:
                    p.flat(arch(-1, tall - storey * 0.8, 2, storey * 0.8), "#4c5f4a", 0.4, angle=90, edge=0.7)
                else:
                    window(
                        p,
                        column,
                        (floor + 0.22) * storey,
                        1.7,
                        storey * 0.56,
                        LAMP if p.random.random() < lit else GLASS,
                    )


def steeple(p: Plate, x: float, y: float, height: float, colour: str = STONE) -> None:
    """A distant church tower in stages, with its nave."""
    with p.at(x, y, height / 30):
        p.flat(poly("0 0, 0 -9, 11 -9, 13 -5.5, 13 0"), SLATE, 0.2, edge=0.5, angle=70)
        p.flat(box(0, -5.5, 13, 5.5), colour, 0.1, edge=0.5)
        p.solid(union(arch(3 + 2 * i, -4.7, 0.7, 3, True) for i in range(5)))
        half = poly("0 0, 2.1 0, 2.1 -13, 1.9 -16, 1.6 -14, 1.5 -19, 1.3 -21.5, 1 -20, .8 -24, .3 -26, 0 -30")
        tower = p.flat(half.mirrored(), colour, 0.08, edge=0.55, angle=90, pitch=0.7)
        with p.inside(tower):
            p.shade(box(0.6, -30, 3, 30), 0.22)
        p.solid(
            (arch(0.35, -12, 0.55, 3.4) + arch(0.35, -7, 0.55, 3.4) + arch(0.2, -18.6, 0.45, 3.6)).mirrored()
        )
        p.ink(line("-2 -13, 2 -13; -2 -7.8, 2 -7.8; -1.4 -19.4, 1.4 -19.4"), 0.6, taper=False)


def town(p: Plate, left: float, right: float, y: float, size: float = 3) -> None:
    """A row of distant roofs, each house about `size` wide. Draw it within `Plate.far`."""
    for lift in (0.55, 0):
        x = left
        while x < right:
            width, tall = p.random.uniform(0.7, 1.3), p.random.uniform(0.55, 1) + lift
            wall = mix(str(p.random.choice(BRICKS)), STONE, 0.5)
            with p.at(x, y, size):
                roof = poly(
                    [
                        (width / 2, -tall - 0.6),
                        (width + 0.3, -tall - 0.6),
                        (width + 0.6, -tall),
                        (width + 0.6, 0),
                        (width / 2, 0),
                    ]
                )
                p.flat(roof, str(p.random.choice([SLATE, BRICKS[2]])), 0.24, edge=0.5, angle=60, pitch=0.7)
                p.flat(
                    poly([(0, 0), (0, -tall), (width / 2, -tall - 0.62), (width, -tall), (width, 0)]),
                    wall,
                    0.04,
                    edge=0.5,
                )
                p.solid(
                    union(
                        box(width * u - 0.05, v - tall, 0.11, 0.17)
                        for u in (0.25, 0.5, 0.75)
                        for v in (0, 0.32)
                    )
                )
            x += (width + 0.25) * size


def balustrade(p: Plate, left: float, right: float, y: float, height: float, colour: str = STONE) -> None:
    """A stone railing standing on `y`."""
    baluster = blob(
        "0 0!, .1 0!, .1 -.14!, .05 -.18!, .13 -.34, .05 -.62, .05 -.72!, .1 -.76!, .1 -.9!, 0 -.9!"
    ).mirrored()
    for x in np.arange(left + height * 0.2, right, height * 0.36):
        p.part(baluster.at(x, y, height), colour, 0.07, angle=0, edge=0.7, shadow=0.1, pitch=0.75)
    for top, thick in ((1, 0.14), (0.1, 0.12)):
        p.part(
            box(left, y - height * top, right - left, height * thick),
            colour,
            0.07,
            relief=0.6,
            angle=0,
            edge=0.8,
        )
