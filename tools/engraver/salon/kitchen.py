"""A plain kitchen in the evening, for the game with playing cards. It is nobody's kitchen in particular."""

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, mix, oval, poly, union
from tools.engraver.kit.buildings import grid
from tools.engraver.kit.rooms import drape, timber
from tools.engraver.salon._fittings import WALL, window
from tools.engraver.salon._light import Lit, Pool

PINE, DELFT, COPPER, CHINA = "#9a6a3c", "#3c5ca8", "#d07c44", "#f0ece0"


def walls(p: Plate) -> None:
    p.mottle(p.flat(box(-1, -1, 242, 122), "#d8c49c", 0.08), 0.012, 7, 4)
    p.flat(box(-1, 68, 242, 54), "#d4d8d0", 0.05)
    flower = union(leaf(0, 0, 2.2, 1.1, turn) for turn in range(45, 360, 90))
    p.wash(union(flower.at(x + 4, y + 4) for x in range(0, 240, 8) for y in range(68, 120, 8)), DELFT, 0.75)
    p.flat(grid(0, 68, 240, 56, 30, 7, 0.25), "#70706c", 0.2, edge=0)
    p.flat(box(-1, 66.6, 242, 1.8), DELFT, 0.1, shadow=0.2)
    p.flat(box(-1, -1, 242, 11), mix(PINE, "#000", 0.3), 0.3, shadow=0.4)
    for x in range(6, 240, 28):
        timber(p, x, 4, 6, 9, 0.1, PINE)


def shelf(p: Plate, x: float, y: float) -> None:
    """50 wide, about x."""
    for side in (-20, 20):
        p.flat(poly("-1 0, 1 0, 1 6, -1 4").at(x + side, y + 1), PINE, 0.3, shadow=0.3)
    timber(p, x - 25, y, 50, 1.8, 0.1, PINE)


def dishes(p: Plate, x: float, y: float) -> None:
    for place in (-18, -6, 6, 18):
        with p.at(x + place, y - 5.3):
            p.part(oval(0, 0, 5.3), CHINA, 0.03, relief=0.3, shadow=0.35)
            petals = union(leaf(0, 0, 2.4, 1.1, turn) for turn in range(0, 360, 60))
            p.wash(oval(0, 0, 4.8) - oval(0, 0, 3.7) + petals, DELFT)
    shelf(p, x, y)


def crockery(p: Plate, x: float, y: float) -> None:
    jar = blob("0 0!, 2.8 0!, 3.9 -4, 3.2 -7.4, 2.2 -8.6, 2.7 -10!, 0 -10!").mirrored()
    for place, size, colour in (
        (-18, 1.15, "#a8a8a0"),
        (-7, 0.8, "#b06838"),
        (3, 0.95, CHINA),
        (16, 1.2, "#5c8468"),
    ):
        with p.at(x + place, y, size):
            p.part(limb("2.6 -8 .9, 5.4 -7 .9, 3.6 -3 .9"), colour, edge=0.7)
            with p.inside(p.part(jar, colour, 0.06, shadow=0.35, pitch=0.8)):
                p.wash(box(-5, -5.6, 10, 1.2), DELFT, 0.8)
    shelf(p, x, y)


def pans(p: Plate, x: float, y: float) -> None:
    timber(p, x - 24, y, 48, 2, 0.1, PINE)
    for place, radius in ((-17, 6.4), (-3, 5.2), (9, 4.2), (19, 3)):
        with p.at(x + place, y + 1):
            p.part(limb("0 0 1.4, 0 10 1"), "#58504c", shadow=0.3)
            p.part(oval(0, 9 + radius, radius), COPPER, 0.06, relief=0.6, shadow=0.4, pitch=0.8)
            p.ink(oval(0, 9 + radius, radius * 0.8), 0.8)


def clock(p: Plate, x: float, y: float) -> None:
    with p.at(x, y):
        p.part(limb("0 8 .6, 1 24 .6") + oval(1, 25, 2.6), "#d8b050", shadow=0.3)
        p.part(oval(0, 0, 10), PINE, shadow=0.4)
        p.flat(oval(0, 0, 7.8), CHINA, 0.02)
        p.solid(union(oval(u, v, 0.35) for u, v, _ in along(oval(0, 0, 6.4), 12)))
        p.solid(limb("0 0 .8, -3.6 1.8 .3; 0 0 .7, 0 -5.6 .2"))


def kitchen(p: Plate) -> None:
    walls(p)
    window(p, box(102, 24, 36, 40), (4, 3), "#e0d8c0", False)
    for flip in (False, True):
        with p.at(120, 0, flip=flip):
            cloth = drape(
                p, curve("-24 20, -24 44, -24 66"), curve("-9 20, -15 44, -17 66"), "#f0e4d0", 4, 0.06
            )
            with p.inside(cloth):
                p.wash(union(box(-25, y, 18, 1.3) for y in range(20, 66, 3)), "#c03830", 0.5)
                p.wash(union(box(x, 20, 1.3, 47) for x in range(-24, -8, 3)), "#c03830", 0.5)
    p.part(limb("94 19.6 1.2, 146 19.6 1.2"), PINE)
    dishes(p, 66, 35)
    crockery(p, 66, 57)
    crockery(p, 174, 33)
    pans(p, 174, 40)
    clock(p, 20, 34)
    p.ink(curve("221 12, 221 50"), 1.4)
    for index in range(9):
        onion = blob("0 -3.4!, 2.6 0, 0 2.4, -2.6 0").at(
            221 + 2 * (-1) ** index, 50 - index * 3, turn=-20 * (-1) ** index
        )
        p.part(onion, "#d09c50", 0.08, angle=90, shadow=0.3, pitch=0.7)


wall = Lit(
    "salon/kitchen-wall.jpg",
    kitchen,
    *WALL,
    gloom="#2c2624",
    pools=(Pool(120, 42, 95, 36, 0.34), Pool(120, 44, 17, 20, 0.2, "#a0c0ff")),
)
