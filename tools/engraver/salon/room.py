"""The salon by candlelight, seen from the card table. The kiosk crops it from the middle."""

from collections.abc import Callable

import numpy as np

from tools.engraver import Plate, Shape, blob, box, curve, leaf, limb, line, mix, oval, poly, union
from tools.engraver.kit.rooms import GOLD, drape, tiles
from tools.engraver.salon._fittings import WALL, beading, gilt, shell, taper, window
from tools.engraver.salon._light import Lit, Pool
from tools.engraver.shapes import Trace

EYE = 120 + 58j
LEFT, RIGHT, CEILING, DADO, FLOOR = 32, 208, 13, 78, 104  # of the far wall
WALNUT, LEATHER, VELVET, MARBLE = "#7c4c2c", "#2f5a54", "#9c2830", "#8c7c74"
SCONCES = (93, 147)
Projection = Callable[[Shape], Shape]
ROSETTE = union(
    leaf(0, 0, length, 1.3, turn)
    for turn, length in zip(range(0, 360, 45), (2.4, 2, 3.6, 2) * 2, strict=True)
)
SCROLL = limb("0 7 .2, 1.6 5 .5, 4.4 2.6 .6, 5.2 .6 .45, 4 -.1 .35, 3.5 1 .6") + leaf(
    2.4, 4.2, 2, 0.8, -95, -0.6
)
DAMASK = ROSETTE + (SCROLL + SCROLL.stretched(1, -1)).mirrored()


def sidelong(flip: bool) -> Projection:
    """Turns what is drawn flat, to the left of the far wall, into a side wall that comes towards the eye."""

    def move(z: Trace) -> Trace:
        return np.asarray(EYE + (LEFT + 1j * z.imag - EYE) / (1 - (LEFT - z.real) / 190))

    return lambda shape: shape.warped(move).at(240 if flip else 0, 0, flip=flip)


def wall_covering(p: Plate, left: int, right: int, seen: Projection) -> None:
    """Gilt leather above, walnut panelling below."""
    width = right - left
    with p.inside(
        p.flat(seen(box(left, CEILING, width, DADO - CEILING)), LEATHER, 0.14, angle=90, pitch=0.8)
    ):
        places = [(x, y) for y in range(CEILING, DADO + 14, 14) for x in range(left, right + 11, 11)]
        pattern = union(DAMASK.at(x, y) + ROSETTE.at(x + 5.5, y + 7, 0.75) for x, y in places)
        p.flat(seen(pattern), "#98884c", 0.06, edge=0.3, pitch=0.7)
    p.flat(seen(box(left, DADO, width, FLOOR - DADO)), WALNUT, 0.2, angle=90)
    for x in range(left, right, 22):
        p.flat(seen(box(x + 2.5, DADO + 5, 17, 15)), mix(WALNUT, "#201008", 0.4), 0.3)
        p.flat(seen(box(x + 4, DADO + 6.5, 14, 12)), mix(WALNUT, "#e0a060", 0.2), 0.14, angle=90, shadow=0.2)
    for y, height, colour in (
        (DADO - 1, 2.4, WALNUT),
        (DADO - 1.6, 0.8, GOLD),
        (CEILING, 3, WALNUT),
        (CEILING + 3, 0.9, GOLD),
    ):
        p.flat(seen(box(left, y, width, height)), colour, 0.12, edge=0.7, shadow=0.25)


def ceiling(p: Plate) -> None:
    p.flat(box(-1, -1, 242, CEILING + 1), "#5c3c24", 0.35)
    for x in range(LEFT + 8, RIGHT, 16):
        far = np.array([x - 2 + 13j, x + 2 + 13j])
        near = EYE + (far - EYE) * 1.4
        beam = poly([(z.real, z.imag) for z in (*far, *near[::-1])])
        p.flat(beam.at(0, -1.6), "#301c10", 0.5)
        p.flat(beam, WALNUT, 0.16, angle=90)


def landscape(p: Plate, x: float, seen: Projection) -> None:
    """A dark old painting, 20 wide."""
    p.flat(seen(box(x - 2, 32, 24, 30)), GOLD, 0.1, shadow=0.4)
    with p.inside(p.flat(seen(box(x, 34, 20, 26)), "#a09468", 0.1)):
        p.wash(seen(box(x - 5, 30, 30, 12)), "#50686c", 1, 3)
        p.flat(seen(blob("-2 52, 8 50, 22 53, 22 62, -2 62").at(x, 0)), "#4c5430", 0.24, edge=0.4)
        tree = (
            limb("6 55 1.2, 5.4 44 .7") + oval(5, 42, 4.4, 3.6) + oval(8, 45, 3.4, 2.4) + oval(2, 46, 3, 2.4)
        )
        p.flat(seen(tree.at(x, 0)), "#34402c", 0.3, edge=0.4)


def curtained_window(p: Plate, x: float, cathedral: bool) -> None:
    window(p, box(x - 12, 23, 24, 54), (4, 7), "#8c7458", cathedral)
    for flip in (False, True):
        with p.at(x, 0, flip=flip):
            drape(p, curve("-18 19, -18 60, -17.6 68"), curve("-5 19, -8.6 46, -14.4 68"), VELVET, 4)
            drape(p, curve("-17.6 68, -18.4 86, -18.6 104"), curve("-14.4 68, -12 84, -11.6 104"), VELVET, 3)
            gilt(p, limb("-18.4 66.4 1, -16 68.4 1.2, -14 68 1; -17.6 68 .4, -17.6 72 .5, -17.6 75 1.6"))
            drape(p, curve("-19 17.6, -9 18, 0 17.6"), curve("-19 21, -9.4 27, 0 21"), VELVET, 3, angle=5)
            beading(p, curve("-19 21.4, -9.4 27.4, 0 21.4"), 22, 0.45)
    gilt(p, limb([(x - 19.5, 17.4, 1.6), (x + 19.5, 17.4, 1.6)]))


def mirror(p: Plate) -> None:
    """About the middle of the wall. It shows the other end of the room, and a chandelier."""
    outline = blob("0 22, 7 23.4, 11 27.6!, 14 28.6!, 14 70!, -14 70!, -14 28.6!, -11 27.6!, -7 23.4")
    gilt(p, outline.at(0, -46).stretched(1.16, 1.09).at(0, 46), 0.4)
    with p.inside(p.flat(outline, "#4c5c5c", 0.1, pitch=0.7)):
        p.wash(box(-20, 56, 40, 30), "#283030", 0.8, 4)
        p.wash(oval(0, 37, 9, 7), "#d8b070", 0.7, 3)
        p.wash(poly("-14 50, 14 24, 14 30, -14 56; -14 60, 14 34, 14 36, -14 62"), "#a8b8b4", 0.3, 0.5)
        with p.far(0.4, "#70705c"), p.at(0, 39, 0.42):
            arms = limb("0 4 1, 6 8 1, 14 2 .9; 0 4 1, 3 9 1, 6 4 .9").mirrored()
            gilt(p, limb("0 -40 .8, 0 -6 .9, 0 0 3, 0 6 1.4") + oval(0, 11, 3) + arms, 0)
            for x, y in ((-14, 0), (-6, 2), (6, 2), (14, 0)):
                taper(p, x, y, 5)
    beading(p, outline, 110, 0.5)
    shell(p, 0, 21.4, 1.2)


def chimney(p: Plate) -> None:
    p.flat(box(-20, CEILING + 4, 40, 60), WALNUT, 0.16, angle=90, shadow=0.5)
    p.ink(box(-18.4, CEILING + 5.6, 36.8, 54), 1)
    mirror(p)
    stone = p.part(box(-22, 75, 44, 32), MARBLE, 0.1, relief=0.25, shadow=0.4)
    p.mottle(stone, 0.05, 2, 1)
    with p.inside(
        p.flat(blob("-15 107!, -15 88, -11 83.6!, 0 82, 11 83.6!, 15 88, 15 107!"), "#241814", 0.55)
    ):
        p.wash(oval(0, 104, 11, 8), "#d85820", 0.9, 3)
        p.shade(oval(0, 104, 11, 8), -0.5, 3)
        p.flat(
            union(leaf(x, 105, 11 - abs(x), 3, -90 + x, 0.3) for x in (-6, -3, 0, 3, 6)), "#ffb040", 0, edge=0
        )
        p.part(limb("-9 105.6 2, 8 104.4 2"), "#40281c", 0.3)
    p.flat(box(-24, 72.4, 48, 2.8), mix(MARBLE, "#fff", 0.25), 0.05, shadow=0.45)
    shell(p, 0, 80, 0.7)
    gilt(p, blob("0 72.4!, 5.6 72.4!, 3.6 69.6, 3 67, 3.9 64, 2.4 60.8, 0 59!").mirrored())
    p.flat(oval(0, 64.2, 2.6), "#fff", 0.02, edge=0.7)
    p.ink(line("-1.3 64.9, 0 64.2, 0 62.2"), 1.3, False)
    for x in (-19.6, 19.6):
        vase = blob("0 0!, 1.8 0!, 1.6 -1, 3 -5.4, 2.2 -8, 1.2 -9, 1.6 -10!, 0 -11.6!").mirrored().at(x, 72.4)
        with p.inside(p.part(vase, "#d8dce0", 0.06, edge=0.7, pitch=0.7)):
            p.wash(ROSETTE.at(x, 67.4, 0.7) + box(x - 3, 71, 6, 0.7), "#3454a0")


def salon(p: Plate) -> None:
    ceiling(p)
    tiles(p, FLOOR, (EYE.real, EYE.imag), 20, ("#b8ac94", "#40444c"))
    wall_covering(p, LEFT, RIGHT, lambda shape: shape)
    for flip in (False, True):
        wall_covering(p, LEFT - 66, LEFT, sidelong(flip))
        landscape(p, -2, sidelong(flip))
        with p.at(240 if flip else 0, 0, flip=flip):
            p.shade(box(LEFT - 3, CEILING, 5, FLOOR - CEILING), 0.25, 2)
            p.ink(line([(LEFT, CEILING), (LEFT, FLOOR)]), 2, False)
    curtained_window(p, 66, True)
    curtained_window(p, 174, False)
    with p.at(120, 0):
        chimney(p)
    for x in SCONCES:
        with p.at(x, 45, 0.62):
            gilt(p, ROSETTE.at(0, 6, 1.5) + limb("0 7 1, 3.4 7.4 .9, 5 2 .9").mirrored(), 0.35)
            taper(p, -5, 0, 7)
            taper(p, 5, 0, 7)


wall = Lit(
    "salon/wall.jpg",
    salon,
    *WALL,
    gloom="#443a3c",
    pools=(
        Pool(120, 50, 105, 46, 0.3),
        *(Pool(x, 40, 16, 19, 0.45) for x in SCONCES),
        *(Pool(x, 52, 11, 27, 0.3, "#a0c0ff") for x in (66, 174)),
        Pool(120, 102, 15, 10, 0.5),
    ),
    haloes=(
        *(Pool(x + side, 39.4, 2.4, 2.9, 0.5, "#ffc470") for x in SCONCES for side in (-3.1, 3.1)),
        Pool(120, 37, 8, 5, 0.14, "#ffc470"),
    ),
)
