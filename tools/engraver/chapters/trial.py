"""The archivist's test, seen from above: one suit of cards, coins and a washcloth."""

from tools.engraver import Plate, along, blob, box, limb, line, oval, picture, poly, union
from tools.engraver.chapters._props import SIZE
from tools.engraver.lettering import lettering
from tools.engraver.objects.cards import face
from tools.engraver.objects.pieces import plain_coin
from tools.engraver.objects.surfaces import planks
from tools.engraver.objects.washcloth import mitt

CARD = box(23, 0, 64, 100) + box(20, 3, 70, 94) + union(oval(x, y, 3) for x in (23, 87) for y in (3, 97))
STAKED = (1, 2, 4, 5, 6, 8, 9, 10)


def coin(plate: Plate, x: float, y: float) -> None:
    plate.shade(oval(x + 0.5, y + 0.5, 3.2), 0.35, 0.3)
    with plate.at(x, y, 0.066):
        plain_coin(plate)


def card_back(plate: Plate) -> None:
    plate.flat(CARD, "#fff", -0.05, shadow=0.25)
    with plate.inside(plate.flat(box(25, 5, 60, 90), "#3f6aa8", 0.15, angle=45)):
        lozenge = poly("0 -5, 3 0, 0 5, -3 0")
        plate.flat(
            union(lozenge.at(x, y) for x in range(30, 90, 10) for y in range(11, 95, 13)), "#fff", 0, edge=0
        )


def coffee(plate: Plate, x: float, y: float) -> None:
    with plate.at(x, y):
        plate.shade(oval(1.2, 1.2, 13), 0.3, 0.7)
        plate.part(oval(0, 0, 13), "#fff", 0, relief=0.35)
        for u, v, heading in along(oval(0, 0, 11.2), 26):
            plate.wash(oval(u, v, 0.9, 0.5, heading + 40), "#3f6aa8")
        plate.shade(oval(1.4, 1.4, 8), 0.3, 0.6)
        plate.part(limb("6 3 2.6, 11.4 5.6 2.2"), "#fff", 0.02)
        plate.part(oval(0, 0, 8), "#fff", 0, relief=0.5)
        plate.flat(oval(0, 0, 6.6), "#6a3c1c", 0.35, angle=-30)
        plate.flat(blob("-5 0!, -3.6 -3.6, 0 -5!, -2.8 -2.8"), "#e8c898", 0, edge=0)


@picture("chapters/test.jpg", SIZE, quality=80)
def trial(plate: Plate) -> None:
    planks(plate, "#d6a86c", 17)
    for place in range(12):
        x, y = 14 + place % 3 * 17.6, 14.6 + place // 3 * 23.6
        with plate.at(x, y, 0.218, plate.random.uniform(-3, 3)), plate.at(-55, -50):
            plate.flat(CARD, "#fff", -0.1, shadow=0.35)
            face(plate, "hearts", place + 1)
        if place + 1 in STAKED:
            coin(plate, x + 4.6, y + 7)
    coffee(plate, 104, 15)
    for x, y, turn in ((66, 4, -8), (67.4, 3, 0), (70, 2, 11)):
        with plate.at(x - 4, y + 1, 0.218, turn):
            card_back(plate)
    with plate.at(75, 22, 0.72, 14):
        plate.shade(box(15, 26, 47, 54), 0.3, 1.4)
        mitt(plate)
    for x, y, turn, number in ((74, 86, -14, 7), (92, 92, 8, 12)):
        with plate.at(x, y, turn=turn):
            plate.flat(box(-9, -3, 18, 6), "#fff", -0.08, shadow=0.35)
            plate.shade(box(4, -3, 5, 6), 0.15)
            plate.ink(line("4 -3, 4 3"), 0.6)
            plate.solid(lettering(str(number), -2.4, 1.5, 6, italic=True))
    for x, y in ((111, 84), (114, 91), (107.6, 88.6), (64, 38), (63, 47)):
        coin(plate, x, y)
