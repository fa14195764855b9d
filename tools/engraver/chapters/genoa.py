"""The harbour of Genoa, with its lighthouse and the little basket that named the game."""

import numpy as np

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, line, oval, picture, poly, union
from tools.engraver.chapters._props import SIZE, ball
from tools.engraver.kit.buildings import STONE, arch, masonry
from tools.engraver.kit.figures import Arm, man, woman
from tools.engraver.kit.plants import foliage
from tools.engraver.kit.rooms import boards
from tools.engraver.kit.sky import birds, cloud, sky
from tools.engraver.kit.water import calm

STUCCO = ("#eeb98a", "#f3dca0", "#e39a86", "#f4ead0", "#e8c070")
WICKER = "#dba95a"
RED = "#c8382e"


def palazzo(plate: Plate, x: float, y: float, width: float, height: float) -> None:
    plate.flat(
        box(x, y - height, width, height), str(plate.random.choice(STUCCO)), 0.03, edge=0.55, shadow=0.14
    )
    plate.shade(box(x + width - 0.7, y - height, 0.7, height), 0.22)
    roof = poly([(-0.3, 0), (0.9, -1), (width - 0.9, -1), (width + 0.3, 0)]).at(x, y - height)
    plate.flat(roof, "#8a8794", 0.2, edge=0.5, pitch=0.6)
    across, down = np.arange(0.6, width - 0.9, 1), np.arange(0.7, height - 0.8, 1.3)
    plate.solid(union(box(x + u, y - height + v, 0.35, 0.65) for u in across for v in down))


def city(plate: Plate) -> None:
    """Hills, and streets that climb them like the seats of a theatre."""
    with plate.far(0.7):
        crest = along(curve("30 56, 46 45, 58 40, 68 32, 78 31, 90 22, 101 24, 112 19, 124 20"), 46)
        ridge = poly([*((x, y + plate.random.normal(0, 0.45)) for x, y, _ in crest), (124, 57), (30, 57)])
        plate.part(ridge, "#8a9aa8", 0.14, relief=0.5, angle=-30, shadow=0)
        with plate.inside(ridge):
            for x, y, _ in crest[4::4]:
                spur = poly("0 0, -1 3, .4 5, -2.4 9, -1.6 13, 3 8, 3.4 3").at(
                    x, y, plate.random.uniform(0.6, 1.1)
                )
                plate.shade(spur, 0.16, 0.2)
    with plate.far(0.35):
        hill = blob("44 57!, 60 47, 76 41, 92 33, 108 31, 124 26!, 124 57!")
        plate.part(hill, "#9fb070", 0.14, relief=0.4, angle=-20, shadow=0)
        for x, y in ((78, 41), (88, 37), (99, 34), (108, 33), (117, 31), (67, 46), (58, 51)):
            foliage(plate, x, y, 4, 1.8, leaves=0.7)
        for row, y in enumerate((40, 44.5, 49, 53, 57.5)):
            for x in np.arange(100 - row * 12.5, 122, 4.7):
                palazzo(
                    plate, x, y + plate.random.uniform(-0.7, 0.3), *plate.random.uniform((3.6, 3.4), (5.4, 6))
                )
            if row in (1, 2):
                with plate.at(128 - row * 23, y - 5):
                    plate.part(
                        arch(-2.6, -6.4, 5.2, 4) + box(-0.4, -8.2, 0.8, 2), "#7c9a94", angle=90, edge=0.6
                    )
                    palazzo(plate, -2.8, 1, 5.6, 3.6)
                    palazzo(plate, 4.5, 4, 2.4, 12)
        masonry(plate, plate.flat(box(46, 56.4, 76, 2.2), STONE, 0.1, edge=0.6), 0.73, 1.6, 0.5)


def lighthouse(plate: Plate) -> None:
    rock = blob("-3 63!, -3 50!, 4 47, 9 46.5!, 21 46.5!, 25 51, 29 52!, 31 57, 37 59!, 40 62.5!")
    plate.part(rock, "#b8a484", 0.16, relief=0.8, angle=60)
    with plate.inside(rock):
        for x, y in ((3, 51), (10, 53), (17, 50), (23, 54), (29, 57), (14, 58), (5, 58)):
            plate.part(
                blob("-4 6!, -3 0!, 1 -1.5!, 4 2!, 5 7!").at(x, y), "#c2ae8c", 0.12, angle=70, edge=0.6
            )
    plate.part(oval(15, 5.6, 1.8, 1.9), "#6f8f8a", edge=0.7)
    plate.flat(box(13.2, 5.8, 3.6, 4), "#ffe27a", 0, edge=0.7)
    plate.ink(line("14.4 5.8, 14.4 9.6; 15.6 5.8, 15.6 9.6; 15 2, 15 4"), taper=False)
    for top, width, height in ((11, 5.6, 17), (28, 8, 20)):
        left = 15 - width / 2
        masonry(plate, plate.flat(box(left, top, width, height), STONE, 0.04), 1, 1.8, 0.5)
        plate.shade(box(15 + width * 0.22, top, width * 0.28, height), 0.3)
        plate.flat(box(left - 0.9, top - 1.8, width + 1.8, 2.2), STONE, 0.05, shadow=0.3)
        plate.solid(union(arch(x, top - 0.8, 0.45, 1.1) for x in np.arange(left - 0.4, left + width, 0.95)))
        plate.solid(arch(14, top + 3, 0.8, 1.8) + arch(14, top + 13.5, 0.8, 1.8))
    with plate.inside(
        plate.flat(blob("11.8 34!, 16.6 34!, 16.4 38, 14.2 40.4!, 12 38"), "#fff", -0.03, edge=0.7)
    ):
        plate.wash(box(13.6, 33, 1.2, 8) + box(11, 36, 6, 1.2), RED)
    foliage(plate, 4, 47, 5, 2.4, leaves=0.8)


def felucca(plate: Plate) -> None:
    """Afloat on its origin."""
    plate.shade(oval(1, 1.2, 16, 1.4), 0.25, 0.5)
    for x, size in ((6, 0.76), (-3, 1)):
        with plate.at(x, -2, size):
            plate.ink(line("0 0, 0 -23; 0 -23, 9 0; 0 -23, -7 0"), 0.9, False)
            sail = plate.part(
                blob("-13 -4!, -3 -18, 9 -30!, 7 -16, 8.6 -3!, -2 -5"), "#fff6de", 0.03, relief=0.6, angle=100
            )
            with plate.inside(sail):
                plate.ink(union(curve("3 -32, 0 -16, 1 -2").at(u, 0) for u in range(-10, 8, 2)), 0.5)
            plate.part(limb("-14 -3 .3, -3 -18 .7, 9.6 -30.6 .3"), "#7a5432", edge=0.5, shadow=0)
            plate.flat(leaf(9.4, -30.4, 7, 1.2, 8, 0.4), RED, 0.05, edge=0.5)
    hull = blob("-20 -5!, -12 -3.6, 0 -3, 9 -4, 15.4 -6.6!, 13.6 -2, 11 .4!, -9 .4!, -13 -2.4")
    with plate.inside(plate.part(hull, "#8d5a34", 0.16, angle=0, pitch=0.7)):
        plate.wash(limb("-18 -4.4 1.2, 0 -2.2 1.2, 9 -3.2 1.2, 15 -5.6 1.2"), RED)


def basket(plate: Plate) -> None:
    """Standing on its origin."""
    plate.shade(oval(6, -0.5, 21, 3.4), 0.4, 0.8)
    for x, y, heading in along(curve("-18 -19, -16 -33, 0 -42, 16 -33, 18 -19"), 40):
        plate.part(oval(x, y, 2.1, 1, heading + 40), WICKER, 0.04, shadow=0.08, edge=0.8)
    plate.flat(oval(0, -19, 19, 4.5) + oval(0.6, -21, 11, 7), "#7a5432", 0.5)
    heap = (
        (-3, -29, 12),
        (4.6, -28, 30),
        (-10, -24.4, 9),
        (11.4, -23.6, 21),
        (-3, -22.4, 5),
        (4.6, -21.4, 44),
    )
    for x, y, number in (
        *heap,
        (-13.6, -19, 18),
        (13, -18, 2),
        (-7, -17, 36),
        (0.4, -16.4, 7),
        (7.4, -16.4, 63),
    ):
        ball(plate, x, y, 3.9, number)
    for row in range(7, 0, -1):
        half, y = 19 - row * 0.25 - row**2 * 0.07, -18 + row * 2.2
        rod = curve([(-half, y), (-half * 0.6, y + 3), (0, y + 3.8), (half * 0.6, y + 3), (half, y)])
        plate.flat(limb([(x, y, 2.2) for x, y, _ in along(rod, 12)]), "#7a5432", 0.5)
        for x, y, heading in along(rod, 19)[row % 2 :: 2]:
            plate.part(
                oval(x, y, 2.2, 1.2, heading), WICKER, 0.07 + x * 0.006, angle=heading, edge=0.7, shadow=0.1
            )
    for x, y, heading in along(curve("-19 -18.6, -12 -15, 0 -14, 12 -15, 19 -18.6"), 21):
        plate.part(oval(x, y, 2.3, 1.15, heading - 42), WICKER, 0.03, edge=0.8, shadow=0.12)


@picture("chapters/genoa.jpg", SIZE, quality=80)
def genoa(plate: Plate) -> None:
    sky(plate, 56)
    cloud(plate, 44, 22, 36, 13)
    cloud(plate, 96, 13, 30, 9)
    birds(plate, (27, 9, 3), (32, 6, 2.4), (70, 15, 2.6))
    calm(plate, box(-1, 56, 122, 28), "#5fa0b0")
    city(plate)
    lighthouse(plate)
    with plate.at(57, 63.4, 0.8):
        felucca(plate)
    boards(plate, 81, (60, 40), 14, "#dccaa2")
    plate.ink(line("-1 84, 121 84; -1 88.4, 121 88.4; -1 94.4, 121 94.4"), 0.9, False)
    plate.shade(oval(16, 91, 11, 1.5) + oval(33, 93, 8, 1.3), 0.35, 0.6)
    with plate.at(13, 91, 0.46):
        woman(plate, "#c8574a", near=Arm((-7, -46), (2, -45)), far=Arm((10, -49), (15, -58)))
    with plate.at(29, 93, 0.48):
        man(plate, "#96629a", far=Arm((14, -51), (24, -46), "point"))
    with plate.at(95, 96, 0.98):
        basket(plate)
    for x, y, number in ((72, 92.6, 11), (62, 94.4, 3)):
        plate.shade(oval(x + 2, y + 3.2, 4.4, 1.1), 0.4, 0.4)
        ball(plate, x, y, 4, number)
