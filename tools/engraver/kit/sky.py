"""Skies, clouds and birds."""

import numpy as np

from tools.engraver import Plate, blob, box, leaf, limb, mix, oval, union


def sky(p: Plate, horizon: float, high: str = "#9cc4dc", low: str = "#fdeccb", tone: float = 0.13) -> None:
    """Rule the whole plate, dark and coloured overhead and fading to a glow at the horizon."""
    whole = box(-1, -1, p.width + 2, p.height + 2)
    overhead = box(-p.width, -horizon, 3 * p.width, horizon * 1.5)
    with p.far(0.3, low):
        p.flat(whole, low, -0.015, edge=0)
    p.wash(overhead, high, blur=horizon * 0.24)
    p.shade(overhead, tone + 0.02, blur=horizon * 0.24)
    p.mottle(whole, 0.012, p.width / 5, 1.2)
    p.mottle(whole, 0.02, p.width / 4, 5)


def cloud(p: Plate, x: float, y: float, width: float, height: float, colour: str = "#fffdf6") -> None:
    """A heaped cloud whose base is centred on x, y."""
    grey = mix(colour, "#9c94a0", 0.34)
    with p.far(0.42, colour):
        for rise, spread, count in ((0.62, 0.2, 2), (0.36, 0.36, 3), (0.12, 0.42, 4)):
            for place in np.linspace(spread, -spread, count):
                cx = x + width * (place + p.random.uniform(-0.05, 0.05))
                cy = y - height * rise * p.random.uniform(0.75, 1.2)
                across = width * p.random.uniform(0.13, 0.19)
                down = height * p.random.uniform(0.26, 0.36) * (1 - abs(place))
                billows = union(
                    oval(cx + across * np.cos(a), cy - down * np.sin(a), down * p.random.uniform(0.25, 0.62))
                    for a in np.linspace(0.1, np.pi - 0.1, max(5, int(4.5 * across / down)))
                )
                puff = oval(cx, cy, across * 1.2, down) + billows
                p.part(puff, colour, 0.025, relief=0.6, angle=-8, edge=0, shadow=0.05, pitch=0.9)
                with p.inside(puff):
                    p.wash(oval(cx + across * 0.4, cy + down, across, down * 0.6), grey, 0.7, down * 0.4)
        for dx, dy, length in ((-0.2, 0.04, 0.5), (0.25, 0.1, 0.52), (-0.05, 0.2, 0.36)):
            skirt = leaf(x + (dx - length) * width, y + dy * height, 2 * width * length, height * 0.16)
            p.flat(skirt, colour, 0.04, edge=0, pitch=0.9)
            p.wash(skirt.at(0, height * 0.04), grey, 0.6, height * 0.04)


def birds(p: Plate, *places: tuple[float, float, float]) -> None:
    """Birds on the wing, each given by x, y and wingspan."""
    wings = limb("-.5 -.1 0, -.24 -.2 .07, 0 0 .06; 0 0 .06, .2 -.24 .07, .5 -.22 0") + oval(
        0, 0.01, 0.09, 0.04
    )
    for x, y, span in places:
        p.solid(wings.at(x, y, span, p.random.uniform(-15, 25)))


def star(p: Plate, x: float, y: float, size: float) -> None:
    points = blob("0 -1!, .2 -.2, 1 0!, .2 .2, 0 1!, -.2 .2, -1 0!, -.2 -.2")
    p.flat(points.at(x, y, size), "#fff3b8", -0.1, edge=0)
