"""The linen bag that the balls are drawn from."""

from tools.engraver import Plate, along, blob, curve, leaf, limb, oval, picture

LINEN = "#e6d3a8"
MADDER = "#b5302a"
BODY = blob(
    "26 23!, 19 30, 10.5 42, 5.5 55, 6 66, 12 74, 22 77, 30 77, 37 78, 46 77, 56 75.5, 63.5 68, 65 56,"
    "60 42, 51 30, 44 23!"
)
FOLDS = (
    "28 25 1, 20 34 2.6, 13 48 1.5, 11 57 .2",
    "31 25 1, 26 34 2.6, 22 47 .4",
    "35 25 1, 34 33 2.2, 33 42 .3",
    "38 25 1, 42 34 2.6, 45 46 .4",
    "42 25 1, 50 34 2.6, 56 47 1.6, 58 57 .2",
)


def cord(plate: Plate, points: str, twists: int, colour: str = MADDER) -> None:
    for x, y, heading in along(curve(points), twists):
        plate.part(oval(x, y, 1.35, 0.72, heading + 42), colour, 0, shadow=0.08, edge=0.7)


def tassel(plate: Plate, x: float, y: float, turn: float, colour: str = MADDER) -> None:
    with plate.at(x, y, turn=turn):
        plate.part(blob("-1.2 2!, -2.4 6, -2.8 10!, 0 10.6, 2.8 10!, 2.4 6, 1.2 2!"), colour, 0.16, angle=90)
        plate.part(oval(0, 1, 1.8), colour, 0.02)
        plate.part(limb("-1.3 3 1.1, 1.3 3 1.1"), "#e2b64c", 0)


def pouch(plate: Plate, colour: str) -> None:
    """The gathered body, bulging with what it holds."""
    plate.part(BODY, colour, 0.1, angle=14)
    with plate.inside(BODY):
        for x, y in ((15, 66), (28, 70), (43, 70), (56, 65)):
            plate.emboss(oval(x, y, 6), 1.1, 1.5)
        for fold in FOLDS:
            plate.emboss(limb(fold), -2, 0.9)
            plate.ink(curve(",".join(" ".join(point.split()[:2]) for point in fold.split(","))))


def embroidery(plate: Plate) -> None:
    with plate.inside(BODY):
        for drop in (0, 7.6):
            plate.wash(limb("3 55 .9, 18 60.5 .9, 35 62.5 .9, 52 60.5 .9, 68 55 .9").at(0, drop), MADDER)
        for x, y, heading in along(curve("5 59.7, 18 64.3, 35 66.3, 52 64.3, 65 59.7"), 11):
            for turn in (45, 135, 225, 315):
                plate.wash(leaf(x, y, 3, 1.4, heading + turn), MADDER)


@picture("objects/bag.webp", (700, 800), cutout=True)
def bag(plate: Plate) -> None:
    plate.part(
        blob("15 9, 19 4.5, 25 4.5, 30 2, 37 3.5, 43 2.2, 49 5, 55 7, 53 13, 35 20"), LINEN, 0.2, angle=85
    )
    plate.flat(oval(35, 11, 16, 4.6), "#5e4528", 0.7, edge=0)
    pouch(plate, LINEN)
    embroidery(plate)
    frill = blob(
        "26 24!, 22 17, 14.5 9!, 19 9, 23 12, 28 11.2, 33 13.5,"
        "39 11.8, 44 12.6, 49 9.4, 55.6 7.6!, 49 17, 44 24!"
    )
    plate.part(frill, LINEN, 0.07, angle=88, relief=0.7)
    with plate.inside(frill):
        for top, foot in ((22.5, 28.5), (31, 33), (38, 37), (46, 41)):
            plate.emboss(limb([(top, 12, 2.4), (foot, 24, 0.6)]), -2, 0.7)
            plate.ink(curve([(top, 13.5), (foot, 24)]))
    cord(plate, "25.5 22.4, 35 24, 44.5 22.4", 15)
    cord(plate, "25.2 24.2, 35 25.9, 45 24.2", 15)
    cord(plate, "43 25, 51 21, 58 22.5, 56 27, 44 25.5", 26)
    cord(plate, "43 25, 47 32, 52 37, 53.5 42", 15)
    cord(plate, "43 25, 41 32, 43 39, 43 45", 16)
    plate.part(oval(43.3, 25, 2.1), MADDER, 0.05)
    tassel(plate, 53.5, 42, -10)
    tassel(plate, 43, 45, 3)
