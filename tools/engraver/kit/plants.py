"""Ground, grass, bushes and trees."""

import numpy as np

from tools.engraver import Plate, Shape, along, box, curve, leaf, limb, mix, oval, union

GREEN = "#7f9f58"
BARK = "#96785a"


def ground(p: Plate, shape: Shape, colour: str = "#b5bd78", tufts: int = 30, tone: float = 0.13) -> None:
    """Uneven turf or earth, darker towards the viewer."""
    left, top, right, bottom = shape.bounds()
    p.part(shape, colour, tone, relief=0.25, angle=-2, edge=0.7, shadow=0)
    with p.inside(shape):
        p.mottle(shape, 0.05, 7, 0.8)
        p.shade(
            box(left - 20, bottom - (bottom - top) * 0.25, right - left + 40, 30), 0.12, (bottom - top) * 0.15
        )
        for _ in range(tufts):
            x, depth = p.random.uniform(left, right), p.random.uniform(0.1, 1)
            y = top + (bottom - top) * depth
            p.shade(oval(x + 1, y, 1 + 2.5 * depth, 0.4), 0.16, 0.2)
            blades = (
                curve([(k * 0.2, 0), (k * 0.3, -0.5), (k * 0.5 + 0.1, -p.random.uniform(0.7, 1.4))])
                for k in range(-2, 3)
            )
            p.ink(union(blades).at(x, y, 0.5 + 1.3 * depth), 0.85)


def foliage(
    p: Plate, x: float, y: float, across: float, down: float, colour: str = GREEN, leaves: float = 1.2
) -> None:
    """A mass of leaves, each about `leaves` long, in sprays that catch the light on the upper left."""
    p.part(
        _spray(p, x, y, across * 0.76, down * 0.76, leaves),
        mix(colour, "#1f4038", 0.3),
        0.32,
        relief=0.3,
        edge=0.6,
    )
    count = max(4, int(across * down / leaves**2 / 1.7))
    reach = np.sqrt((np.arange(count) + 0.5) / count)
    spots = reach * np.exp(1j * (np.arange(count) * 2.4 + p.random.uniform(-0.4, 0.4, count)))
    for spot in sorted(spots * p.random.uniform(0.8, 1.02, count), key=lambda z: -z.imag):
        lit = float(np.clip(0.5 - 0.35 * spot.real - 0.4 * spot.imag + p.random.normal(0, 0.13), 0, 1))
        cx, cy, size = x + spot.real * across, y + spot.imag * down, leaves * p.random.uniform(1.2, 2.1)
        tint = mix(mix(colour, "#2f5648", 0.3), mix(colour, "#f0e8a0", 0.4), lit)
        spray = _spray(p, cx, cy, size, size * 0.6, leaves)
        p.part(spray, tint, 0.18 - 0.2 * lit, relief=0.6, angle=-40, edge=0.5, shadow=0.14, pitch=0.75)
        marks = p.random.uniform(-0.7, 0.7, (6, 2)) * (size, size * 0.6)
        tick = curve("-.3 -.15, -.1 .2, .3 .05")
        p.ink(union(tick.at(cx + dx, cy + dy, leaves, -dx / size * 50) for dx, dy in marks), 0.7)


def tree(p: Plate, x: float, y: float, height: float, colour: str = GREEN, leaves: float = 1.2) -> None:
    """A broad tree rooted at x, y."""
    trunk = limb(
        "0 0 .1, .005 -.07 .06, -.015 -.3 .05, .02 -.7 .02; -.01 -.28 .035, -.12 -.43 .025, -.2 -.6 .01"
    )
    trunk += limb("0 -.33 .03, .12 -.45 .022, .22 -.55 .01")
    p.shade(oval(x + height * 0.1, y, height * 0.25, height * 0.03), 0.2, height * 0.01)
    p.part((trunk - box(-1, 0, 2, 1)).at(x, y, height), BARK, 0.25, angle=80, edge=0.7, shadow=0)
    for dx, dy, size in ((0.03, -0.8, 0.2), (0.21, -0.6, 0.18), (-0.18, -0.62, 0.18), (0.05, -0.5, 0.14)):
        foliage(p, x + dx * height, y + dy * height, size * height, size * height * 0.82, colour, leaves)


def reeds(p: Plate, x: float, y: float, height: float, colour: str = GREEN, count: int = 9) -> None:
    """A clump of long blades."""
    for lean in p.random.uniform(-1, 1, count):
        blade = leaf(
            x + lean * height * 0.15,
            y,
            height * p.random.uniform(0.6, 1),
            height * 0.07,
            lean * 22 - 90,
            lean * 0.7,
        )
        p.part(blade, mix(colour, "#e6dc90", p.random.uniform(0, 0.4)), 0.1, angle=70, edge=0.6, shadow=0.1)


def _spray(p: Plate, x: float, y: float, across: float, down: float, leaves: float) -> Shape:
    core = oval(x, y, across, down)
    return core + union(
        oval(
            px, py, leaves * p.random.uniform(0.3, 0.7), leaves * 0.24, heading + 90 + p.random.normal(0, 28)
        )
        for px, py, heading in along(core, int(5.5 * (across + down) / leaves))
    )
