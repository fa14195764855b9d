"""A magic lantern throwing a dragon on the wall."""

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, line, oval, picture, poly, union
from tools.engraver.kit.figures import LINEN, Arm, arm, woman
from tools.engraver.kit.heads import head
from tools.engraver.kit.rooms import GOLD, boards, drape, timber

DUSK = "#54467a"
LIGHT = "#fff2b4"
TIN = "#c8442e"
SCALES = "#4fa45c"


@picture("tableaus/9.jpg")
def lantern(p: Plate) -> None:
    p.flat(box(-1, -1, 112, 86), DUSK, 0.42, edge=0)
    boards(p, 84, (55, 40), 9, "#6a5064")
    p.shade(box(-1, 84, 112, 20), 0.22)
    p.wash(oval(77, 43, 34), "#a884a0", 0.7, 5)
    p.shade(oval(77, 43, 36), -0.18, 5)
    beam = poly("45 53, 59 21.4, 77 43, 69 70, 45 58")
    p.wash(beam, "#f0d8a4", 0.7, 0.3)
    p.shade(beam, -0.22, 0.3)
    disc = p.flat(oval(77, 43, 28), LIGHT, -0.02, edge=0)
    with p.inside(disc):
        p.wash(oval(77, 43, 33) - oval(77, 43, 26.6), "#f8c060", 0.8, 1.8)
        with p.far(0.15, LIGHT), p.at(78, 44):
            _dragon(p)
    with p.at(9, 101, 0.9):
        woman(p, "#4f8ca0", near=Arm((-4, -46), (7, -45), "grip"), far=Arm((10, -51), (17, -58), "point"))
    timber(p, 17, 72, 3, 28, 1.5, "#7a4c30")
    timber(p, 41, 72, 3, 28, 1.5, "#7a4c30")
    timber(p, 14, 70, 31, 2.6, 5, "#a8703c")
    drape(p, curve("15 70, 14.6 78, 14 86"), curve("44 70, 44.6 78, 45.4 86"), "#3c7460", 6, 0.16)
    p.part(union(oval(x, 86.4, 0.55, 1.3) for x in range(14, 46)), GOLD, 0.15, edge=0.5)
    _apparatus(p)
    with p.at(62, 77, 0.82):
        _child(p, "#c8503c", Arm((12, 6), (19, -3), "point", -8), cap=False)
    with p.at(82, 81, 0.76, flip=True):
        _child(p, "#e0b050", Arm((8, 20), (9, 9), "open", -5), cap=True)


def _apparatus(p: Plate) -> None:
    p.part(limb("29 31 1, 27.6 27 2, 30 23 2.8, 28 18 2, 30 13 .2"), "#8c80a4", 0.08, edge=0, shadow=0)
    chimney = p.part(box(26, 33, 6, 9), GOLD, angle=90)
    with p.inside(chimney):
        p.flat(union(oval(x, 37, 0.45, 1.2) for x in (27.2, 29, 30.8)), "#fffbe0", 0, edge=0.6)
    p.part(blob("23.6 34!, 29 29.4!, 34.4 34!, 29 34.8"), TIN, angle=70)
    p.part(blob("19.6 46.6!, 23 42, 29 40, 35 42, 38.4 46.6!"), TIN, angle=0)
    p.part(oval(22, 68, 1.6) + oval(36, 68, 1.6), GOLD, edge=0.8)
    p.part(box(20, 46.4, 18, 20), TIN, 0.08, relief=0.35, angle=90)
    p.part(box(19, 45.6, 20, 1.6) + box(19, 65.4, 20, 1.8), GOLD, 0.04, angle=0, edge=0.8)
    p.part(box(23, 49.4, 11.4, 13.6), GOLD, 0.04, relief=0.3, edge=0.8)
    p.flat(box(24.2, 50.6, 9, 11.2), "#fff6c8", -0.03, edge=0.8)
    p.ink(union(line("3 0, 4.2 0").at(28.7, 55.4, turn=turn) for turn in range(-210, 31, 24)), 0.7)
    p.part(box(27.8, 57.6, 1.8, 4.2), LINEN, 0.05, edge=0.6, shadow=0)
    p.flat(leaf(28.7, 57.6, 4.8, 2, -90, 0.2), "#ffab38", 0, edge=0.5)
    for x, width, radius in ((38, 4.4, 4.6), (42.4, 4, 3.6), (46.4, 1.4, 4.3)):
        p.part(box(x, 55.6 - radius, width, 2 * radius), GOLD, 0.06, relief=0.7, angle=0)
    p.flat(oval(48, 55.6, 1.1, 3.9), "#fffff4", -0.05, edge=0.7)


def _dragon(p: Plate) -> None:
    p.part(
        blob("-26 22!, -12 17, 4 18, 24 16!, 24 30!, -26 30!"),
        "#d8c070",
        0.06,
        relief=0.3,
        edge=0.6,
        shadow=0,
    )
    wing = blob("0 3!, 1 -10, 6 -21!, 14 -19.6, 21 -14!, 16.6 -12, 17.6 -6.6!, 13 -6, 12.6 -1!, 8 -1, 6 4!")
    p.part(wing, "#e8683c", 0.05, relief=0.4, angle=60, edge=0.9, shadow=0)
    p.ink(curve("6 -21, 13 -14, 17.6 -6.6; 6 -21, 10 -11, 12.6 -1; 6 -21, 6 -8, 6 3"), 1.2)
    spine = "-8 -12 4.6, -4 -8 4.6, -5.6 0 6.4, -3 7 9.6, 5 9.4 9.4, 13 10.6 4.6, 19 7.6 2.6, 20.4 2 1.2"
    for x, y, heading in along(curve("-6.6 -14, -1.8 -9, -2.4 -2, 1 3, 7 5, 13 8.2, 17.6 6.6"), 16):
        p.flat(poly("-1 .6, .5 -2, 1.1 .6").at(x, y, turn=heading), "#e8683c", 0.04, edge=0.6)
    p.flat(poly("20.6 -2.6, 22.8 2.6, 20.4 1.6, 18 2.4"), "#e8683c", 0.04, edge=0.7)
    p.part(
        limb("-6 5 3, -11 6.6 2, -13 3.6 1.4; -13 3.6 1, -15.4 3 .2; -13 3.6 1, -14 1 .2"),
        SCALES,
        0.2,
        edge=0.8,
        shadow=0,
    )
    body = p.part(limb(spine), SCALES, 0.08, edge=0.9, shadow=0)
    with p.inside(body):
        p.wash(limb("-7.4 -8 2, -8.6 0 3, -6 10 4, 4 14 3.4, 13 13 1"), "#f4dc70")
        p.ink(
            union(
                curve("0 -.7, .7 0, 0 .7").at(x * 1.5, y * 1.6 + x % 2 * 0.8)
                for x in range(-4, 12)
                for y in range(-7, 8)
            ),
            0.6,
        )
    for x, width in ((-3, 3.6), (7, 5.4)):
        p.part(
            limb(
                f"0 9 {width}, 1 13.6 2.6, -.4 17.4 1.6; -.4 17.6 1.4, -4 18 .3; -.4 17.6 1.3, -2.6 19.4 .3"
            ).at(x, 0),
            SCALES,
            0.08,
            edge=0.8,
            shadow=0.1,
        )
    for turn, colour, length in (
        (142, "#ee5a2c", 9),
        (178, "#ee5a2c", 9),
        (160, "#ee5a2c", 11),
        (160, "#ffc838", 7),
    ):
        p.flat(leaf(-14, -10.4, length, 2.6, turn, -0.4), colour, 0, edge=0.5)
    p.part(leaf(-7.6, -15, 6, 1.5, -55, -0.4), "#f4dc70", edge=0.7, shadow=0)
    p.part(
        blob(
            "-5.4 -13.6, -8.6 -16, -12 -14.6, -16.6 -14.4, -17 -12.2!, "
            "-11 -11.4!, -15 -8.6!, -13 -7.6, -7 -9.4"
        ),
        SCALES,
        0.05,
        edge=0.9,
        shadow=0,
    )
    p.flat(oval(-9.8, -13.6, 1), "#fff", 0, edge=0.6)
    p.solid(oval(-10, -13.6, 0.5) + oval(-15.6, -13.5, 0.3))


def _child(p: Plate, colour: str, pose: Arm, cap: bool) -> None:
    with p.at(0, 0, 1, -18):
        head(p, "cap" if cap else "short", "#a8703c", profile=True)
    p.part(blob("-4 7.6, 3.6 7, 6.6 14, 8 32!, -9 32!, -7.6 14"), colour, 0.16, angle=70)
    p.part(blob("-2.4 5.6!, 2.8 5.8!, 5 9.4!, 0 9.6, -5 9!"), LINEN, 0.06, edge=0.7)
    arm(p, (1, 12), pose, colour)
