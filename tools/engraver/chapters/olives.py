"""A still life: the silk bag, its ivory dome, and the olives that hide the numbers."""

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, line, oval, picture, poly, union
from tools.engraver.chapters._props import IVORY, SIZE, WHOLE, candlestick, pile
from tools.engraver.kit.rooms import GOLD, boards, drape
from tools.engraver.lettering import lettering
from tools.engraver.objects.bag import BODY, cord, pouch, tassel
from tools.engraver.objects.ornaments import rose

BOXWOOD = "#d59a52"


def olive(plate: Plate, x: float, y: float, size: float, turn: float, lying: bool = True) -> None:
    """A hollow bead, with the end of its rolled number showing."""
    if lying:
        plate.shade(oval(x + size * 0.5, y + size * 0.55, size * 1.1, size * 0.28), 0.4, 0.5)
    with plate.at(x, y, size / 10, turn):
        bead = plate.part(
            blob("-10 -2.4, -5 -6, 0 -6.8, 5 -6, 9.6 -3, 9.6 3, 5 6, 0 6.8, -5 6, -10 2.4"),
            BOXWOOD,
            0.06,
            angle=80,
            pitch=0.8,
        )
        with plate.inside(bead):
            plate.ink(curve("-1 -7, -2.6 0, -1 7; .6 -7, -1 0, .6 7"), 0.9)
            plate.wash(oval(-3, -3.4, 3.4, 1, -12), "#fff0c8", 0.8, 0.7)
        plate.flat(oval(8, 0, 1.7, 2.8), "#4a2c14", 0.5, edge=0.7)
        plate.flat(oval(8.2, 0, 1.1, 2) - oval(8.2, 0, 0.4, 0.9), IVORY, -0.05, edge=0)


def silk_bag(plate: Plate) -> None:
    pouch(plate, "#58a468")
    with plate.inside(BODY):
        plate.wash(limb("24 32 1, 17 47 4, 15 58 1; 31 34 0, 28 46 3"), "#d8f0b8", 0.7, 1.4)
        for x, y, heading in along(curve("7 58, 18 63, 35 65.4, 52 63, 64 58"), 9):
            for turn in (-30, 30, 150, 210):
                plate.flat(leaf(x, y, 3.6, 1.3, heading + turn), GOLD, 0.03, edge=0.5)
            rose(plate, x, y, 1.7, "#f0b8b0")
    olive(plate, 35, 3.4, 4.6, -90, lying=False)
    dome = plate.part(
        blob("35 5.4!, 39 5.4!, 39.6 8, 45 12, 47.6 19, 47.4 23!, 35 25.4!").mirrored(35),
        IVORY,
        0.02,
        angle=4,
        pitch=0.8,
    )
    with plate.inside(dome):
        plate.ink(
            union(
                curve([(35 + u * 0.3, 8.4), (35 + u * 0.85, 14), (35 + u, 23)])
                for u in (-10, -6, -2, 2, 6, 10)
            ),
            0.7,
        )
    for moulding in ("30.6 5.6 1.5, 35 6.2 1.5, 39.4 5.6 1.5", "22.4 21.4 2, 35 23.6 2, 47.6 21.4 2"):
        plate.part(limb(moulding), IVORY, 0.02, angle=80, shadow=0.15)
    cord(plate, "23.4 23.8, 35 26, 46.6 23.8", 18, GOLD)
    cord(plate, "44 25, 49 31, 52 39", 15, GOLD)
    tassel(plate, 52, 39, -12, GOLD)


def picture_card(plate: Plate) -> None:
    """Five numbered flowers on a card, about the origin."""
    plate.flat(box(-13, -17, 26, 34), "#fffaf0", -0.02, shadow=0.35)
    plate.ink(box(-12, -16, 24, 32), 1.2)
    flowers = (
        (-6, -10, "#d9574a"),
        (6, -10, "#7fb0d4"),
        (0, 0, "#f0c64e"),
        (-6, 10, "#b890c8"),
        (6, 10, "#e9a0a0"),
    )
    for number, (x, y, colour) in enumerate(flowers, 16):
        with plate.at(x, y):
            plate.flat(oval(0, 0, 5), "#e2eef0", 0.04, edge=0.7)
            plate.part(leaf(0, 1, 4.4, 1.7, -12) + leaf(0, 1, 4.4, 1.7, 192), "#86a850", edge=0.6, shadow=0)
            rose(plate, 0, -1.6, 2.5, colour)
            plate.solid(lettering(str(number), 0, 3.8, 3.2, weight=700))


@picture("chapters/olives.jpg", SIZE, quality=80)
def olives(plate: Plate) -> None:
    plate.flat(WHOLE, "#8a7460", 0.42, angle=0)
    plate.shade(oval(18, 24, 26), -0.36, 11)
    plate.wash(oval(18, 24, 24), "#f0d090", 0.9, 11)
    drape(
        plate,
        curve("76 -1, 88 16, 108 32, 106 66"),
        curve("122 -1, 122 16, 122 32, 122 66"),
        "#b03a34",
        7,
        0.2,
    )
    boards(plate, 63, (60, -20), 24, "#cfa068")
    plate.shade(poly("-9 58, 129 58, 129 68, -9 68"), 0.2, 3)
    plate.shade(oval(68, 74, 30, 4.6) + oval(23, 72, 10, 2), 0.4, 1.2)
    candlestick(plate, 17, 70, 56)
    with plate.at(100, 55, 1.05, 7):
        picture_card(plate)
    with plate.at(25, 7, 0.9):
        silk_bag(plate)
    for x, y, count in ((108, 80, 6), (100, 82, 3), (112, 86, 1)):
        pile(plate, x, y, count, 3.6)
    for place in ((9, 80, 4.6, -20), (23, 77.6, 4.4, 25), (85, 79, 4.6, -12)):
        olive(plate, *place)
    with plate.at(46, 88, turn=-4):
        plate.shade(limb("-34 5 2, 24 5 2"), 0.3, 0.6)
        plate.part(
            limb("-38 0 2.6, -34 0 3.2, -28 0 1.6, -8 0 1.4") + oval(-26.6, 0, 0.8, 1.6),
            IVORY,
            0.04,
            angle=80,
        )
        olive(plate, 0, 0, 10, 0)
        plate.part(box(8, -2, 14, 4) + oval(8, 0, 1, 2), "#fffaf0", 0.03, angle=0)
        plate.flat(oval(22, 0, 1.2, 2), "#fffaf0", 0)
        plate.ink(curve("22 -1.8, 21.2 0, 22 1.3, 22.7 0, 22.1 -.8, 21.9 .3") + line("9 .8, 21 .8"), 0.8)
    with plate.at(88, 91, turn=6):
        plate.part(
            blob("-11 -4.4!, 0 -4, 11 -4.8!, 11 4.4!, 0 5, -11 4.6!"),
            "#fffaf0",
            -0.03,
            relief=0.2,
            shadow=0.35,
        )
        plate.part(limb("-11 -4.2 2.6, -11 4 2.6; 11 -4.4 2, 11 3.8 2"), "#fffaf0", 0.03, angle=90)
        plate.solid(lettering("18", 0, 2.8, 9.6))
