"""Rivers and seas."""

import numpy as np

from tools.engraver import Plate, Shape, blob, curve, mix, oval, union

WATER = "#6fa5a8"


def calm(p: Plate, shape: Shape, colour: str = WATER) -> None:
    """Still water, with glints and ripples."""
    left, top, right, bottom = shape.bounds()
    p.flat(shape, colour, 0.13, edge=0.5, pitch=0.85)
    with p.inside(shape):
        p.mottle(shape, 0.06, 6, 0.45)
        spots = p.random.uniform(
            (left, top, 1), (right, bottom, 4), (int((right - left) * (bottom - top) / 22), 3)
        )
        glints = union(oval(x, y, length, 0.16) for x, y, length in spots)
        p.shade(glints, -0.2)
        p.wash(glints, "#fffdf0", 0.6)


def waves(p: Plate, y: float, size: float, colour: str = WATER) -> None:
    """One row of breaking waves across the plate, each about `size` long. Draw the far rows first."""
    crest = "-.75 .06, -.4 -.02, -.12 -.17, .06 -.22, .17 -.17!, .14 -.11, .3 -.01, .75 .07"
    for x in p.random.permutation(np.arange(-size, p.width + size, size * 0.8)):
        at = x + p.random.uniform(-0.25, 0.25) * size, y + p.random.uniform(-0.07, 0.07) * size
        with p.at(*at, size * p.random.uniform(0.8, 1.2)):
            body = blob(crest + "!, .4 .26, -.4 .26")
            p.part(
                body,
                mix(colour, "#27586a", p.random.uniform(0, 0.3)),
                0.17,
                relief=0.5,
                angle=-14,
                edge=0,
                shadow=0.05,
                pitch=0.85,
            )
            with p.inside(body):
                p.shade(oval(0.24, -0.02, 0.2, 0.07, 30), 0.25, 0.03)
                foam = union(
                    oval(t, -0.2 + 0.42 * abs(t - 0.05), 0.05, p.random.uniform(0.02, 0.075), 40)
                    for t in np.linspace(-0.36, 0.16, 13)
                )
                p.flat(foam, "#fbfdf6", 0, edge=0)
            p.ink(curve(crest), 0.6 + size / 40)
