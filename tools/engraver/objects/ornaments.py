"""The title cartouche and the winner's wreath."""

import numpy as np

from tools.engraver import Plate, Shape, along, blob, curve, leaf, limb, mix, oval, picture

GOLD = "#e3b548"
PALE_GOLD = "#f0d488"
GREEN = "#86a850"
RIBBON = "#c63a30"
FIELD = blob(
    "0 13!, 18 14.5, 33 12.5, 46 15.5, 54 18.5, 59 27, 60 35, 58.5 44, 53 52, 42 55, 30 57.5, 16 56, 0 58!"
)


def volute(x: float, y: float, radius: float, start: float, way: int) -> Shape:
    """The curl at the end of a scroll, winding inward from the angle `start`."""
    t = np.linspace(0, 1, 22)
    z = complex(x, y) + radius * (1 - 0.85 * t) * np.exp(1j * (np.radians(start) + way * t * 8.5))
    return limb(zip(z.real, z.imag, radius * (0.62 - 0.25 * t), strict=True))


def acanthus(plate: Plate, x: float, y: float, length: float, turn: float, bend: float) -> None:
    with plate.at(x, y, length / 10, turn):
        for fan, reach in ((-48, 5.5), (48, 5.5), (-24, 8), (24, 8), (0, 10)):
            plate.part(leaf(0, 0, reach, 3, fan, bend), GOLD, 0.05, angle=fan, shadow=0.15)


def rose(plate: Plate, x: float, y: float, size: float, colour: str) -> None:
    for radius, petals in ((0.62, 7), (0.3, 5)):
        for px, py, _ in along(oval(x, y, size * radius), petals):
            plate.part(oval(px, py, size * 0.42), colour, 0, shadow=0.1, edge=0.7)
    plate.part(oval(x, y, size * 0.25), mix(colour, "#7a1a20", 0.4), 0, edge=0.7)


def shell(plate: Plate, x: float, y: float, size: float, turn: float) -> None:
    with plate.at(x, y, size / 10, turn):
        for fan in (80, -80, 60, -60, 40, -40, 20, -20, 0):
            rib = limb([(0, 0, 0.8), (0, -9.4 + abs(fan) / 70, 3.5)]).at(0, 0, turn=fan)
            plate.part(rib, PALE_GOLD, 0.06, angle=fan + 90, shadow=0.15)
        plate.part(oval(0, 0, 2.6, 2), GOLD)


def half_frame(plate: Plate) -> None:
    """The right half, measured from the middle."""
    for x, y, heading in along(
        curve("8 13, 20 13, 33 11, 47 14, 57 19, 61.5 35, 55 52, 42 57, 30 59, 10 58"), 62
    ):
        reach = 4.6 + 1.4 * np.sin(x * 0.5 + y * 0.4)
        plate.part(leaf(x, y, reach, 3, heading - 72, 0.5), PALE_GOLD, 0.1, angle=heading - 72, shadow=0.12)
    for spray in (
        (60, 35, 14, -4, 0.3),
        (53, 16, 16, -32, 0.6),
        (54, 53, 15, 30, -0.6),
        (20, 10.6, 12, -42, 0.6),
    ):
        acanthus(plate, *spray)
    for scroll in (
        "7 13.6 1.6, 18 14.2 2.8, 32 11.8 3, 43 13.6 2.4, 49 15.4 1.6",
        "54 18 1.8, 59.6 26 3, 61 35 3.6, 59.2 44 3, 54 52 1.8",
        "6 57.6 1.6, 16 56.6 2.6, 30 58.2 3, 42 56 2.4, 49 54.4 1.6",
    ):
        plate.part(limb(scroll), GOLD, 0.06, angle=60)
    for curl in (
        (49, 12, 3.5, 90, -1),
        (57, 16, 3.4, 150, 1),
        (57, 54, 3.4, 210, -1),
        (49, 57.8, 3.5, 270, 1),
    ):
        plate.part(oval(curl[0], curl[1], curl[2] * 0.9), "#9a6c20", 0.35)
        plate.part(volute(*curl), GOLD, 0.02)
    plate.part(volute(8, 10.8, 3, 90, 1), GOLD, 0.02)
    swag = along(curve("11 61, 21 64.6, 33 65, 44 61.5"), 7)
    for x, y, heading in swag:
        for turn in (-55, 50, 120):
            plate.part(leaf(x, y, 4.6, 2.3, heading + turn), GREEN, 0.06, shadow=0.1)
    for index, (x, y, _) in enumerate(swag):
        rose(plate, x, y, 2.9 - 0.25 * abs(index - 3), ("#e2777a", "#fbeee0", "#c63a30")[index % 3])


@picture("objects/cartouche.webp", (1500, 700), cutout=True)
def cartouche(plate: Plate) -> None:
    plate.flat(FIELD.mirrored().at(75, -3, 1.02) + FIELD.mirrored().at(75, 2, 1.02), "#9a6c20", 0.35, edge=0)
    field = plate.flat(FIELD.mirrored().at(75, 0), "#fffdf6", -0.1)
    with plate.inside(field):
        plate.wash(oval(75, 35, 90) - oval(75, 35.5, 62, 23), "#e4cf9a", 0.7, 3)
    for flip in (False, True):
        with plate.at(75, 0, flip=flip):
            half_frame(plate)
    shell(plate, 75, 14.5, 12.4, 0)
    shell(plate, 75, 58, 9.4, 180)


@picture("objects/laurel.webp", (600, 600), cutout=True)
def laurel(plate: Plate) -> None:
    for flip in (False, True):
        with plate.at(30, 0, flip=flip):
            bough = "-5 55, 8 51, 19 43, 23.4 30, 20.5 17, 12.5 9"
            plate.part(limb("-6 55.6 1, 8 51 1, 19 43 .9, 23.4 30 .8, 20.5 17 .6, 12.5 9 .4"), "#96703a")
            for x, y, heading in reversed(along(curve(bough), 14)[2:]):
                for turn, colour in ((26, GREEN), (-42, "#a4bd5c"), (-8, "#c5c862")):
                    plate.part(
                        leaf(x, y, 8.4, 3.2, heading + turn, -0.25), colour, 0.04, angle=heading + turn + 40
                    )
                    plate.ink(curve("1 0, 4 -.2, 7.4 -.8").at(x, y, turn=heading + turn), 0.7)
                plate.part(oval(0, 1.6, 0.8).at(x, y, turn=heading), GOLD, 0)
    for flip in (False, True):
        with plate.at(30, 52.5, flip=flip):
            plate.part(blob("0 0!, 5 2, 11 2.6!, 9 4.4!, 11 6.6!, 4 5, -1 1!"), RIBBON)
            plate.part(blob("0 0!, 3 -3.6, 7.4 -4, 7.6 0, 4 1"), RIBBON)
            plate.shade(leaf(1, -0.3, 5, 1.4, -22), 0.5)
    plate.part(oval(30, 52.5, 1.7, 2), RIBBON)
