"""Rivers and seas."""

import numpy as np

from tools.engraver import Plate, Shape, along, curve, leaf, mix, oval, poly, union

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
    """One row of choppy waves across the plate, each about `size` long. Draw the far rows first."""
    for x in p.random.permutation(np.arange(-size, p.width + size, size * 0.7)):
        at = x + p.random.uniform(-0.25, 0.25) * size, y + p.random.uniform(-0.06, 0.06) * size
        steep = p.random.uniform(0.45, 0.95)
        crest = curve("-.8 .08, -.4 -.02, -.12 -.16, .06 -.22!, .17 -.12, .36 -.01, .8 .08").stretched(
            1, steep
        )
        body = poly([*((u, v) for u, v, _ in along(crest, 50)), (0.4, 0.22), (-0.4, 0.22)])
        tint = mix(colour, "#d8ecd8", p.random.uniform(0, 0.35))
        with p.at(*at, size * p.random.uniform(0.8, 1.25)):
            p.part(body, tint, 0.11, relief=0.5, angle=-8, edge=0, shadow=0, pitch=0.85)
            with p.inside(body):
                p.shade(oval(0.22, -0.04, 0.24, 0.06, 24), 0.24, 0.03)
                p.ink(union(crest.at(0.03 * k, 0.035 * k, 1 - 0.12 * k) for k in (1, 2, 3)), 0.6)
            p.ink(crest, 0.6 + size / 40)
            if steep > 0.62:
                foam = union(
                    leaf(u, v - 0.008, p.random.uniform(0.04, 0.17), 0.035, p.random.normal(150, 10))
                    + oval(u + p.random.normal(0.02, 0.02), v - p.random.uniform(0, 0.03), 0.01)
                    for u, v, _ in along(crest, 70)[24:42]
                )
                p.flat(foam, "#fbfdf6", -0.02, edge=0)
