"""A medallion for each seat: a portrait for the company, a bold emblem for a visitor."""

from tools.engraver import Picture, Plate, Shape, along, blob, box, curve, oval, poly, union
from tools.engraver.catalogue import Drawing
from tools.engraver.objects.cards import HEART
from tools.engraver.objects.pieces import BRASS, disc
from tools.engraver.people._cast import CAST, Sitter
from tools.engraver.people._poses import POSES
from tools.engraver.people.figures import bust


def beads(points: str, count: int, radius: float) -> Shape:
    return union(oval(x, y, radius) for x, y, _ in along(curve(points), count))


def star(points: int, outer: float, inner: float) -> Shape:
    tips, notches = along(oval(0, 0, outer), points), along(oval(0, 0, inner, turn=180 / points), points)
    return poly([place[:2] for pair in zip(tips, notches, strict=True) for place in pair]).at(
        50, 50, turn=-90
    )


CRESCENT = blob("60 20!, 38 22, 22 42, 27 67, 49 80, 77 68!, 57 65, 45 51, 47 33")
VISITORS = (
    ("#1c4fa6", star(5, 35, 15)),
    ("#c85408", star(12, 36, 22) - oval(50, 50, 19.5) + oval(50, 50, 16.5)),
    ("#562a8c", CRESCENT),
    (
        "#0a7a56",
        (oval(0, -19, 15) + box(-4, -6, 8, 40) + box(0, 14, 16, 7) + box(0, 26, 16, 8) - oval(0, -19, 7)).at(
            50, 50, turn=-40
        ),
    ),
    ("#c01c2c", HEART.at(50, 51, 3.1)),
    (
        "#33241c",
        poly("28 63, 21 34, 38 48, 50 26, 62 48, 79 34, 72 63")
        + box(28, 66, 44, 7)
        + beads("21 34, 50 25, 79 34", 3, 4.4),
    ),
)


def medallion(name: str, ground: str, subject: Drawing) -> Picture:
    def draw(plate: Plate) -> None:
        with plate.at(50, 50):
            disc(plate, BRASS, 44)
        with plate.inside(plate.flat(oval(50, 50, 43.5), ground, -0.04, edge=0.7)):
            subject(plate)

    return Picture(f"seats/{name}.webp", draw, (256, 256), 2.56, cutout=True, quality=90)


def emblem(shape: Shape) -> Drawing:
    def draw(plate: Plate) -> None:
        plate.flat(shape, "#fff6d0", -0.04, edge=0.7)

    return draw


def portrait(sitter: Sitter) -> Drawing:
    def draw(plate: Plate) -> None:
        with plate.at(-3, 2, 2.2):
            bust(plate, sitter, POSES["waiting"])

    return draw


company = [medallion(role, sitter.ground, portrait(sitter)) for role, sitter in CAST.items()]
visitors = [medallion(f"visitor-{n}", ground, emblem(shape)) for n, (ground, shape) in enumerate(VISITORS, 1)]
