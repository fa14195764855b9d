"""Ace to queen in four suits. The corners stay bare for the number, the points and the coin."""

from functools import partial

from tools.engraver import Picture, Plate, along, blob, box, curve, leaf, limb, oval, poly
from tools.engraver.kit.figures import Arm, man, woman
from tools.engraver.kit.rooms import GOLD

RED = "#c81e1e"
BLACK = "#211c24"
HEART = blob("0 -5!, 2 -8.4, 5.6 -9.2, 9 -6.4, 8.8 -1.4, 4.4 4.4, 0 10!").mirrored()
STEM = blob("0 0!, 1 5.5, 4 10!, -4 10!, -1 5.5")
SUITS = {  # the pip, its colour, and the court's dress
    "hearts": (HEART, RED, "#cf4038"),
    "spades": (HEART.at(0, -2, 0.92, 180) + STEM, BLACK, "#3f6aa8"),
    "diamonds": (blob("0 -11!, 3.7 -5, 8.4 0!, 3.7 5, 0 11!").mirrored(), RED, "#e58a34"),
    "clubs": (oval(0, -5.4, 4.9) + oval(5, 2, 4.9).mirrored() + oval(0, 0, 3) + STEM, BLACK, "#4d8c5a"),
}
# For each number: the heights of its pairs of pips, and of its single pips down the middle.
LAYOUTS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    1: ((), (50,)),
    2: ((), (27, 73)),
    3: ((), (21, 50, 79)),
    4: ((27, 73), ()),
    5: ((23, 77), (50,)),
    6: ((22, 50, 78), ()),
    7: ((20, 50, 80), (35,)),
    8: ((20, 50, 80), (35, 65)),
    9: ((17, 39, 61, 83), (50,)),
    10: ((17, 39, 61, 83), (28, 72)),
}
PIP_SIZES = {1: 2.5, 2: 1.4, 3: 1.2, 4: 1.15, 5: 1.1, 6: 1.1}


def pip(plate: Plate, suit: str, x: float, y: float, size: float) -> None:
    shape, colour, _ = SUITS[suit]
    plate.flat(shape.at(x, y, size), colour, 0.17, angle=-35, edge=0.6, pitch=0.6)


def coronet(plate: Plate) -> None:
    """In the measure of a head."""
    plate.part(poly("-3.4 -4.6, -4.6 -8.8, -2.2 -7, -.2 -9.8, 1.8 -7, 4.2 -8.8, 3 -4.6"), GOLD, 0, edge=0.6)
    plate.part(limb("-3.4 -4.6 1, -.2 -4.3 1, 3 -4.6 1"), GOLD, 0, edge=0.5)
    plate.flat(oval(-4.6, -9, 0.6) + oval(-0.2, -10, 0.6) + oval(4.2, -9, 0.6), "#fff", -0.05, edge=0.5)


def jack(plate: Plate, dress: str) -> None:
    plate.part(limb("12.5 -30 .9, 12.5 -72 .9"), "#96703a", edge=0.6)
    plate.part(leaf(12.5, -71, 9, 2.8, -90) + limb("10.4 -70.6 .8, 14.6 -70.6 .8"), "#c5ced8", edge=0.7)
    man(
        plate,
        dress,
        near=Arm((-11.5, -48), (-4, -44)),
        far=Arm((7, -47), (9, -54), "grip", 55),
        hair="#b98650",
    )


def queen(plate: Plate, dress: str) -> None:
    plate.part(limb("-3 -70 5, -5 -63 4.4, -7 -58 2"), "#d6a552", 0.12, angle=100, edge=0.6, pitch=0.6)
    plate.ink(curve("11 -54, 12 -60, 12 -65"), 1.4)
    for x, y, _ in along(oval(12, -66, 1.4), 5):
        plate.part(oval(x, y, 1.2), "#e2777a", 0, edge=0.5, shadow=0)
    plate.flat(oval(12, -66, 0.8), GOLD, 0, edge=0.5)
    near, far = Arm((-9, -47), (0, -45)), Arm((8, -46), (10.4, -53), "grip")
    woman(plate, dress, GOLD, near, far, style="short", hair="#d6a552")
    with plate.at(0.8, -68, 0.95):
        coronet(plate)


def face(plate: Plate, suit: str, number: int) -> None:
    """What is printed on a card, between x 22 and 88 and y 0 and 100."""
    if number in LAYOUTS:
        pairs, singles = LAYOUTS[number]
        for x, y in [(x, y) for y in pairs for x in (39, 71)] + [(55, y) for y in singles]:
            pip(plate, suit, x, y, PIP_SIZES.get(number, 0.86))
        return
    frame = box(25, 4, 60, 92)
    with plate.inside(frame), plate.at(54, 164, 1.96):
        (jack if number == 11 else queen)(plate, SUITS[suit][2])
    plate.ink(frame, 1.1)
    plate.flat(oval(36, 84, 11.5), "#fff", -0.1)
    pip(plate, suit, 36, 84, 0.8)


def card(suit: str, number: int, plate: Plate) -> None:
    plate.flat(box(-1, -1, 112, 102), "#fff", -0.1, edge=0)
    face(plate, suit, number)


cards = [
    Picture(f"cards/{suit}-{number}.webp", partial(card, suit, number), (330, 300), 3, quality=88)
    for suit in SUITS
    for number in range(1, 13)
]
