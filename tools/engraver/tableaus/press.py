"""A wooden common press, and a printer pulling its bar."""

from tools.engraver import Plate, along, blob, box, curve, limb, line, oval, picture, poly, union
from tools.engraver.kit.buildings import masonry
from tools.engraver.kit.figures import LINEN, Arm, arm, leg
from tools.engraver.kit.heads import head
from tools.engraver.kit.rooms import GOLD, casement, tiles, timber
from tools.engraver.shapes import Shape

WOOD = "#b9722f"
IRON = "#77808c"


@picture("tableaus/1.jpg")
def press(p: Plate) -> None:
    _workshop(p)
    p.shade(poly("20 92, 44 82, 100 82, 110 95, 70 97"), 0.3, 1.5)
    timber(p, 38, 83, 16, 4, 4, WOOD)
    timber(p, 41, 13, 7, 70, 3.5, WOOD)
    timber(p, 48, 73, 23, 6, 3, WOOD)
    _carriage(p)
    _screw(p)
    timber(p, 48, 22, 23, 9, 2, WOOD)
    timber(p, 68, 89, 17, 4.5, 4, WOOD)
    timber(p, 71, 13, 7.5, 76, 3.5, WOOD)
    for x, y, width, height in ((39.5, 11, 40.5, 3.4), (37.5, 8.6, 44.5, 2.4), (36, 6.6, 47.5, 2)):
        timber(p, x, y, width, height, 3.5, WOOD)
    for x in (44.5, 74.7):
        for y in (24.5, 28.5, 47, 76):
            p.part(oval(x, y, 0.8), "#5a3a22", 0.2, edge=0.6, shadow=0.1)
    p.part(limb("60 41.6 1.9, 68 43.4 1.6, 75 46.4 1.5"), IRON, 0.15)
    p.part(limb("74 46 2.6, 79 48.2 3, 86 51 2.2"), "#e5c48a", angle=100)
    with p.at(96, 95, 0.9, flip=True):
        _printer(p)
    for x, y, turn in ((9, 92, -25), (18, 94, 20)):
        with p.at(x, y, turn=turn):
            p.part(limb("0 -4 2.6, 0 -7 1.3, 0 -10 1.9"), "#e0b878", pitch=0.7)
            p.part(oval(0, -1.5, 4, 3.2), "#4a4040", 0.25)


def _workshop(p: Plate) -> None:
    with p.far(0.35, "#f6efdc"):
        wall = p.flat(box(-1, -1, 112, 78), "#f2ecda", 0.05, angle=0)
        p.mottle(wall, 0.02, 9, 5)
        p.shade(box(75, -10, 50, 90) + box(-10, -10, 130, 14), 0.09, 5)
        masonry(p, p.flat(box(-1, 66, 112, 11), "#dcc6aa", 0.08), 2.2, 6)
        tiles(p, 77, (60, 40), 17, ("#ead9b8", "#b98d74"))
    with p.far(0.15):
        casement(p, 5, 9, 24, 36, "#8a7a62")
        for y in (17, 31):
            rope = curve([(82, y), (97, y + 1.6), (112, y + 1)])
            p.ink(rope, 1.2, taper=False)
            for x, top, _ in along(rope, 7)[1::2]:
                sheet = p.flat(box(x - 3.8, top - 0.3, 7.8, 10), LINEN, -0.02, edge=0.7, shadow=0.2)
                with p.inside(sheet):
                    p.ink(_text(p, 2).at(x - 3, top + 1.4, 6.2), 0.9, taper=False)
                    p.wash(box(x - 3, top + 1, 1.5, 1.7), "#cc3a2a")


def _text(p: Plate, columns: int) -> Shape:
    """Lines of words, filling a page one unit wide."""
    words = []
    for column in range(columns):
        for row in range(11):
            x, end = column / columns, (column + 0.88) / columns
            while x < end - 0.03:
                stop = min(end, x + p.random.uniform(0.07, 0.2))
                words.append(line([(x, row * 0.115), (stop, row * 0.115)]))
                x = stop + 0.04
    return union(words)


def _carriage(p: Plate) -> None:
    timber(p, 23, 72, 3.6, 18, 2, WOOD)
    timber(p, 14, 69.5, 58, 3.4, 9, WOOD)
    timber(p, 19, 65.6, 45, 3.6, 11, "#cf9450")
    p.flat(poly("22.5 65, 31.4 60.2, 47 60.2, 38 65"), IRON, 0.1)
    for x, y in ((25, 64.5), (32, 64.5), (29.2, 62.2), (36.2, 62.2)):
        p.flat(poly("0 0, 3.3 -1.8, 9 -1.8, 5.7 0").at(x, y), "#3c3c44", 0.5, angle=-29, edge=0.5, pitch=0.7)
    p.flat(poly("19 65.6, 30 59.5, 20 38, 6 43"), WOOD, 0.15, angle=60, shadow=0.25)

    def tilt(shape: Shape) -> Shape:
        return shape.warped(
            lambda z: (
                8.4 + 43.8j + z.real * (11 - 4j) + z.imag * (10.4 + 19.2j) - z.real * z.imag * (1.4 + 0.9j)
            )
        )

    p.flat(tilt(box(0, 0, 1, 1)), LINEN, -0.03, edge=0.7)
    p.ink(tilt(_text(p, 2).warped(lambda z: 0.1 + 0.26j + z.real * 0.85 + z.imag * 0.56j)), 1.4, taper=False)
    p.wash(tilt(box(0.15, 0.08, 0.7, 0.05) + box(0.28, 0.16, 0.44, 0.03)), "#cc3a2a")
    p.part(oval(38, 75, 3), WOOD, 0.15)
    p.part(limb("38 75 1.2, 35 81 1.1; 35 81 1.6, 30.5 82 2"), IRON, 0.15, edge=0.8)


def _screw(p: Plate) -> None:
    timber(p, 50.5, 58, 17, 3.2, 4, "#8c5a2c")
    p.ink(line("56 52, 52 57.6; 63 52, 67 57.6; 63 52, 70 56"), 1.6, taper=False)
    p.part(blob("57.5 50!, 61.5 50!, 61 55, 59.5 57!, 58 55"), IRON)
    p.part(box(56.8, 30, 5.4, 11), GOLD, 0.3)
    for y in range(5):
        p.part(
            limb("56.2 32.6 1.2, 59.5 32.3 1.4, 62.8 31.2 1.2").at(0, y * 1.75),
            GOLD,
            0.02,
            edge=0.8,
            pitch=0.7,
        )
    p.part(blob("56.4 40!, 62.6 40!, 63.2 42, 62.6 44.4!, 56.4 44.4!, 55.8 42"), IRON, angle=90)
    timber(p, 55.6, 44.8, 7, 8, 1.6, "#8c5a2c")
    timber(p, 48, 47, 23, 2.4, 2, WOOD)


def _printer(p: Plate) -> None:
    arm(p, (0, -58), Arm((7, -53), (15, -52), "grip"), LINEN)
    leg(p, (0, -37), "9 -23, 11 -4", "#4f6c8c", "#d8d2c4")
    leg(p, (-4, -37), "-3 -20, -9 -3", "#4f6c8c", "#d8d2c4")
    with p.at(-3.5, -68.5, 1.05, 4):
        head(p, "short", "#8a5a36")
        p.part(
            blob("-5 -1.6!, -7.4 -3, -9.4 -1.6, -8.6 -6, -3 -8.6, 2.2 -7.2, 4 -3.8!, -.6 -4"),
            "#cc3f2e",
            pitch=0.7,
        )
        p.part(limb("-4.8 -2 1.5, -.6 -4 1.7, 3.5 -4 1.4"), "#cc3f2e", edge=0.7, pitch=0.7)
    p.part(
        blob("-7 -62, -2.4 -61.6, 2.4 -58, 4.4 -48, 4.4 -37!, -8 -35!, -9.6 -46, -11 -56"),
        "#4f6c8c",
        angle=60,
    )
    p.part(limb("-6.6 -62.6 1.6, -3.6 -61 2, -1.4 -61.6 1.6; -2 -61 1.6, 0 -57 1.8"), LINEN, 0.04, edge=0.6)
    apron = p.part(
        blob("-8.6 -43!, 4.6 -44!, 8.4 -33, 11.4 -24!, 3 -21.6, -4 -23!, -6 -33"),
        "#dcc08e",
        relief=0.5,
        angle=80,
    )
    p.emboss(limb("0 -42 0, 4 -23 2; -3 -40 0, -1.4 -24 1.6"), -1, 0.5)
    with p.inside(apron):
        p.shade(oval(4, -33, 1.6, 1) + oval(-1, -29, 1, 1.4), 0.4, 0.5)
    arm(p, (-6.6, -57), Arm((-2, -47), (9, -49), "grip"), LINEN)
