"""The company as cut-paper profiles, which older copies of the content have. `seats.medallion` mounts one."""

from collections.abc import Callable

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, oval, poly, union
from tools.engraver.lettering import lettering
from tools.engraver.objects.pieces import BRASS

WHITE = "#fff"
RED = "#c8322a"
SCALP = "41 63, 36 53, 34 41, 39 31, 49 27, 58 30"
MAN = blob(
    f"{SCALP}, 62 37, 63 41, 62.4 43, 68.4 51.4!, 63.6 53.4!, 64.6 56.4!, 62.6 57.6!, 64 59,"
    "62.4 61, 63.2 65, 59 67.4, 54.6 67.6!, 55 73, 64 82, 70 100!, 20 100!, 26 82, 38 72"
)
WOMAN = blob(
    f"{SCALP}, 61.4 37, 61.8 41, 61.6 44, 66 51!, 62.4 53!, 63.6 55.6!, 61.6 57!, 63 58.4,"
    "61.2 60.4, 61.4 63.6, 57.6 65.6, 52.6 66!, 52 74, 59 83, 67 100!, 22 100!, 30 84, 41 74"
)
Attire = Callable[[Plate], None]


def tint(plate: Plate, shape: Shape, colour: str = WHITE) -> None:
    plate.flat(shape, colour, -0.04, edge=0.7)


def beads(points: str, count: int, radius: float) -> Shape:
    return union(oval(x, y, radius) for x, y, _ in along(curve(points), count))


def marquise(plate: Plate) -> None:
    with plate.at(8, 12, 0.9):
        for plume in ("42 26 2, 30 15 8, 18 20 9, 13 33 3", "42 26 2, 30 25 7, 22 34 8, 21 46 3"):
            tint(plate, limb(plume))
        plate.solid(WOMAN + blob("59 34, 61 20, 52 8, 39 10, 32 24, 31 44, 38 58"))
        plate.solid(beads("32 42, 32 52, 36 62, 34 73", 5, 4.8))
        tint(plate, beads("40 73, 46 77, 53 76", 5, 2) + beads("33 28, 46 25, 58 16", 7, 2))


def abbe(plate: Plate) -> None:
    plate.solid(MAN + oval(35, 56, 8, 7) + oval(34, 47, 5))
    plate.solid(blob("35 34!, 31 21!, 40 19!, 47 13!, 53 19!, 62 19!, 60 34!") + oval(47, 13, 3))
    tint(plate, limb("40 68 3.4, 54 71.5 3.4") + poly("53 70, 59 72, 69 87, 57 90"))
    plate.ink(curve("56 73, 63 88"), 1.4)


def captain(plate: Plate) -> None:
    plate.solid(MAN + limb("36 50 8, 29 62 5, 24 76 3") + leaf(30, 61, 11, 6, 190))
    plate.solid(blob("17 39!, 24 24, 33 17!, 48 19, 61 16!, 70 25, 81 36!, 62 37, 42 40"))
    tint(plate, limb("20 37 2, 26 26 3, 34 20 3, 47 27 3, 60 20 3, 68 27 3, 77 34 2"), BRASS)
    tint(plate, limb("35 82 6, 47 81 6") + beads("35 87, 48 86", 5, 1.6), BRASS)


def printer(plate: Plate) -> None:
    with plate.at(-7, 0):
        plate.solid(MAN + oval(36, 52, 6, 8))
        tint(plate, poly("32 39, 33 19, 59 16, 63 35"))
        plate.ink(curve("33 33, 62 29; 48 18, 50 30"), 1.2)
    tint(plate, box(-11, -14, 22, 28).at(68, 70, turn=10))
    plate.solid(lettering("A", 0, 7, 23, weight=800).at(68, 70, turn=10))


def widow(plate: Plate) -> None:
    plate.solid(WOMAN + blob("64 33!, 56 21, 42 19, 30 29, 25 50, 19 70, 10 90!, 44 90!, 46 60"))
    tint(plate, limb("62 33 2, 53 35 4, 47 46 4, 47 59 2.4"))
    tint(plate, limb("39 29 .6, 33 50 1.8, 25 80 1; 40 50 .6, 37 68 1.8, 34 86 1"), "#a9a4b8")


def dancer(plate: Plate) -> None:
    with plate.at(-7, 2, turn=-7):
        plate.solid(MAN + oval(49, 30, 13, 9) + beads("33 40, 32 48, 35 56", 3, 5) + limb("34 58 4, 25 72 6"))
        tint(plate, leaf(31, 62, 12, 8, 205) + leaf(31, 62, 12, 8, 70), RED)
    with plate.at(65, 76, turn=-42):
        tint(
            plate,
            oval(-6, 0, 8, 8.5) + oval(6, 0, 6.5, 7) + limb("6 0 3, 25 0 3") + oval(26, 0, 3),
            "#d0782c",
        )
        plate.solid(limb("-9 0 1.4, 24 0 2; -4 -4 1.2, 1 -4 1.2; -4 4 1.2, 1 4 1.2"))


def merchant(plate: Plate) -> None:
    plate.solid(MAN + oval(54, 65, 8, 6) + oval(48, 96, 30, 22) + beads("35 42, 31 55, 31 68", 4, 6.5))
    plate.solid(blob("34 35!, 36 17, 48 14, 59 17, 61 35!") + limb("17 37 3, 46 35.5 6, 79 33 3"))
    tint(plate, poly("34.5 28, 60.5 27, 61 32, 34 33"), BRASS)
    tint(plate, limb("55 74 5, 62 81 8, 63 89 5"))


def countess(plate: Plate) -> None:
    plate.solid(WOMAN + oval(45, 36, 15, 12) + oval(29, 42, 9) + limb("29 48 6, 30 60 5, 26 70 3"))
    tint(plate, poly("37 29, 33 16, 41 22, 45 12, 50 21, 57 14, 57 28"), BRASS)
    tint(plate, beads("33 16, 45 12, 57 14", 3, 2.3) + oval(47, 58, 2, 3))
    for turn in range(-42, 43, 14):
        tint(plate, poly("0 0, -3.2 -23, 0 -24.4, 3.2 -23").at(66, 88, turn=turn + 8), RED)


def doctor(plate: Plate) -> None:
    plate.solid(MAN)
    for x, y, _ in along(curve("27 76, 27 56, 31 38, 41 27, 54 26"), 10) + along(
        curve("38 76, 39 55, 44 36"), 6
    ):
        tint(plate, oval(x, y, 6.8))
    tint(plate, oval(61, 44, 6.4) - oval(61, 44, 3.8) + limb("49 42 2.2, 55 43 2.2"), BRASS)


def painter(plate: Plate) -> None:
    with plate.at(-5, 0):
        plate.solid(MAN + beads("35 42, 33 53, 35 62", 3, 5.5) + leaf(59, 63, 11, 7, 55))
        tint(plate, blob("25 40, 24 28, 40 18, 60 18, 69 26, 61 33, 44 35"), RED)
    plate.solid(limb("70 76 2, 79 47 2") + leaf(78, 50, 11, 5, -72))
    tint(plate, oval(62, 80, 19, 10, -22), "#ecd09a")
    for x, y, colour in ((52, 83, RED), (61, 77, "#2c5fa8"), (71, 75, "#2e7d46")):
        tint(plate, oval(x, y, 3.4), colour)


def lacemaker(plate: Plate) -> None:
    plate.solid(WOMAN)
    frill = "59 29, 51 35, 46 46, 45 59"
    tint(plate, blob("58 28, 46 19, 31 21, 23 35, 28 51, 44 59") + beads(frill, 8, 3.8))
    tint(plate, limb("49 22 4, 40 34 4, 36 53 4"), "#2c5fa8")
    hem = "26 86, 42 88, 60 86"
    tint(plate, blob("39 73!, 52 76!, 60 86!, 42 88, 26 86!") + beads(hem, 7, 3.2))
    plate.solid(beads(frill, 8, 1) + beads(hem, 7, 1))


COMPANY = {
    marquise: "#f2b6bc",
    abbe: "#cdbbe2",
    captain: "#a9cdea",
    printer: "#e3c58e",
    widow: "#dcdce0",
    dancer: "#f6e38c",
    merchant: "#b7d6a0",
    countess: "#a8ded6",
    doctor: "#e9a680",
    painter: "#f8eed6",
    lacemaker: "#9fb0dc",
}
