"""A brick courtyard, freely after the house of the Moretus family."""

import numpy as np

from tools.engraver import Plate, Shape, along, blob, box, curve, limb, line, oval, picture, poly, union
from tools.engraver.chapters._props import SIZE, lady
from tools.engraver.kit.buildings import SLATE, STONE, arch, masonry, window
from tools.engraver.kit.figures import Arm, man
from tools.engraver.kit.plants import foliage, ground
from tools.engraver.kit.sky import birds, cloud, sky

BRICK = "#c97858"
BOX = "#628f50"
BAYS = range(12, 120, 16)


def leaded(plate: Plate, x: float, y: float, width: float, height: float) -> None:
    left, bar = x - width / 2, width * 0.13
    quoins = union(box(left - 2, y + v, width + 4, 1.1) for v in np.arange(0, height, 2.6))
    plate.flat(quoins + box(left - bar, y - bar, width + 2 * bar, height + 2.5 * bar), STONE, 0.02, edge=0.5)
    with plate.inside(plate.flat(box(left, y, width, height), "#5f8490", 0.02, edge=0.6)):
        plate.wash(oval(x, y + height / 2, height, 1.6, -55), "#d4e8e4", 0.8, 0.9)
        leads = union(line([(u, 0), (u + 12, 18)]) for u in np.arange(-18, 6, 1.15))
        plate.ink(leads.mirrored().at(x, y), 0.7, False)
    plate.flat(
        box(x - bar / 2, y, bar, height) + box(left, y + height * 0.36, width, bar), STONE, 0, edge=0.4
    )


def roof(plate: Plate) -> None:
    for x in (22, 99):
        masonry(plate, plate.flat(box(x, 4, 5, 10), BRICK, 0.12), 0.8, 1.7)
        plate.flat(box(x - 0.6, 3.4, 6.2, 1.2), STONE, 0.03, edge=0.7)
    masonry(plate, plate.flat(box(-1, 11, 122, 14), SLATE, 0.18, angle=90), 1.2, 1.5)
    for x, size in ((28, 0.62), (60, 1.15), (92, 0.62)):
        with plate.at(x, 25, size):
            steps = [(8 - 1.3 * step, -8 - 2 * step) for step in range(6)]
            gable = union(box(-half, top, 2 * half, -top) for half, top in steps)
            masonry(plate, plate.flat(gable, BRICK, 0.1, shadow=0.3), 0.8 / size, 1.9 / size)
            plate.flat(
                union(box(half - 1.5, top - 0.4, 1.8, 0.6) for half, top in steps).mirrored(),
                STONE,
                0,
                edge=0.4,
            )
            window(plate, -2.4, -9.6, 4.8, 7, "#8fb0b8")


def bust(plate: Plate, x: float, y: float) -> None:
    plate.part(union(oval(u, v, 0.9) for u, v, _ in along(oval(x, y, 2.6, 3.2), 12)), STONE, edge=0.5)
    plate.flat(oval(x, y, 2.3, 2.9), "#a09880", 0.3, edge=0.6)
    plate.part(
        oval(x, y - 0.8, 1, 1.25) + blob("-1.9 2.4!, -1.2 .8, 1.2 .8, 1.9 2.4!").at(x, y),
        "#fbf4e0",
        0.02,
        edge=0.5,
    )


def front(plate: Plate) -> None:
    wall = plate.flat(box(-1, 25, 122, 46), BRICK, 0.09)
    plate.mottle(wall, 0.025, 6, 3)
    masonry(plate, wall, 0.85, 2.1, 0.5)
    for y in (24.4, 43.6):
        plate.flat(box(-1, y, 122, 1.4), STONE, 0.03, edge=0.7, shadow=0.3)
    for x in BAYS:
        leaded(plate, x, 29, 7.4, 11.6)
        if x < 50:
            leaded(plate, x, 50, 7.4, 13)
            continue
        plate.flat(arch(x - 8, 48, 16, 23), STONE, 0.04, edge=0.7)
        plate.ink(union(line("0 -8, 0 -6").at(x, 56, turn=turn) for turn in range(-75, 90, 15)), 0.7, False)
        with plate.inside(plate.flat(arch(x - 6.4, 49.8, 12.8, 21.2), "#a88a6c", 0.3, angle=90)):
            plate.shade(arch(x - 9, 45, 19, 26) - arch(x - 3, 55, 14, 20), 0.3, 0.6)
    for x in range(52, 120, 16):
        plate.part(
            poly([(x - 1.1, 57), (x + 1.1, 57), (x + 1.4, 70), (x - 1.4, 70)]),
            STONE,
            0.05,
            angle=90,
            edge=0.7,
        )
        plate.flat(box(x - 2, 56, 4, 1.3) + box(x - 2, 69.6, 4, 1.6), STONE, 0.05, edge=0.7, shadow=0.15)
        bust(plate, x, 47.4)


def vine(plate: Plate) -> None:
    trunk = limb("3 72 2.2, 4.6 60 1.6, 3 48 1.4, 5 36 1, 4 26 .5")
    shoots = limb("4 50 1.2, 12 45.6 1, 24 46 .8, 40 44.6 .4; 20 46 .8, 20 34 .6, 21 27 .3")
    plate.part(trunk + shoots, "#806040", 0.25, edge=0.7)
    for x, y, across, down in (
        (3, 30, 5, 6),
        (3, 41, 4, 5),
        (20, 34, 3, 7),
        (13, 26, 9, 2.4),
        (11, 45, 8, 3),
        (27, 45, 9, 2.8),
        (39, 44, 5, 2),
        (20, 52, 2.6, 5),
        (2, 55, 3, 5),
    ):
        foliage(plate, x, y, across, down, "#86ab54", 1)


def hedge(plate: Plate, course: Shape, size: float) -> None:
    for x, y, _ in sorted(along(course, 22), key=lambda place: place[1]):
        near = size * (y - 50) / 30
        foliage(plate, x, y - near * 0.6, near * 1.35, near, BOX, 0.55 * near**0.5)


def garden(plate: Plate) -> None:
    ground(plate, box(-1, 71, 122, 31), "#e2cfa2", 0, 0.06)
    for flip in (False, True):
        with plate.at(60, 0, flip=flip):
            bed = plate.flat(poly("17 77, 62 77, 62 98, 33 98"), "#9db468", 0.16)
            hedge(plate, line("17 77, 62 77"), 1.9)
            with plate.inside(bed):
                for x, y in sorted(
                    plate.random.uniform((24, 81), (61, 95), (46, 2)).tolist(), key=lambda at: at[1]
                ):
                    plate.ink(curve("0 0, 0 -2; 0 0, -1 -1.3; 0 0, 1 -1.3").at(x, y), 0.8)
                    colour = str(plate.random.choice(["#d9483c", "#f4d060", "#fff4e8"]))
                    plate.part(
                        blob("-.7 -1!, 0 -.5!, .7 -1!, .6 .3, -.6 .3").at(x, y - 2),
                        colour,
                        0,
                        edge=0.5,
                        shadow=0,
                    )
            hedge(plate, line("17 77, 33 98, 62 98"), 1.9)


@picture("chapters/moretus.jpg", SIZE, quality=80)
def moretus(plate: Plate) -> None:
    sky(plate, 40)
    cloud(plate, 40, 11, 26, 9)
    cloud(plate, 112, 10, 22, 7)
    birds(plate, (76, 4, 2.6), (81, 6, 2))
    roof(plate)
    front(plate)
    vine(plate)
    garden(plate)
    plate.shade(oval(53, 95, 12, 1.6) + oval(73, 96, 9, 1.4), 0.35, 0.6)
    with plate.at(49, 95, 0.56):
        near, far = Arm((-7, -46), (2, -45)), Arm((8, -47), (12, -52))
        lady(plate, "#6a98cc", "#f6e6b0", near, far)
    with plate.at(72, 96, 0.57, flip=True):
        man(plate, "#f0cc70", "#fff6de", far=Arm((9, -47), (17, -48)))
        plate.flat(box(19.8, -57.6, 6, 8.4), "#fff", 0, edge=0.6)
        plate.flat(box(19, -57, 6, 8.4), "#a5302a", 0.05, edge=0.7)
        plate.wash(
            box(19.7, -56.3, 4.6, 7) - box(20.1, -55.9, 3.8, 6.2) + oval(22, -52.8, 0.9, 1.4), "#f0cc70"
        )
