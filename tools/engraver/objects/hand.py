"""The neutral hand, reaching down for a ball."""

from tools.engraver import Plate, along, blob, curve, leaf, limb, oval, picture, union

SKIN = "#f0c4a0"
SILK = "#4f7fae"
FINGERS = (  # the farthest first
    "23 37 5, 14.5 41.5 4.1, 9 45.5 3.5, 6 50 2.8",
    "22 39 6, 13.5 48.5 4.7, 11 55.5 4, 11.3 61 3.2",
    "22 41 6.4, 16 52.5 5, 16.2 60 4.3, 18.6 65.8 3.4",
)
HAND = blob(
    "24.5 20!, 24.4 28, 22 35, 18.8 42.5, 18.6 48, 18.3 54.5,"
    "20.4 61.5, 24.2 67, 26.4 67.6, 27 65.5, 24.6 60,"
    "23.7 54.8, 25.4 49.4, 28.4 47.2, 31.4 49.6, 32.3 54.5, 31 59, 30.4 64, 32 65.8, 34.2 64, 37.6 56.4,"
    "39.4 47, 39.6 39, 37 30.5, 37.4 20!"
)


def lace(plate: Plate, hem: str, scallops: int) -> None:
    """A flounce hanging from the cuff to that hem."""
    places = along(curve(hem), scallops)
    cloth = blob([(22, 14), *((x, y) for x, y, _ in places), (41, 14)])
    plate.part(cloth + union(oval(x, y, 1.9) for x, y, _ in places), "#fff", 0, relief=0.45, angle=90)
    for x, y, _ in places:
        plate.ink(oval(x, y + 0.2, 0.6), 0.7)
        plate.solid(union(oval(x + side, y - 1.7, 0.2) for side in (-0.9, 0, 0.9)))
        plate.ink(curve([(x + 1.6, y - 0.5), (31 + (x - 30) * 0.65, 16)]), 0.7)


@picture("objects/hand.webp", (500, 700), cutout=True)
def hand(plate: Plate) -> None:
    for finger in FINGERS:
        plate.part(limb(finger), SKIN, 0.05, stipple=True, relief=0.8, shadow=0.1)
    plate.part(HAND, SKIN, 0.02, stipple=True, relief=0.75, shadow=0.15)
    with plate.inside(HAND):
        plate.emboss(limb("34 35 4, 35.5 46 4.5"), 0.6, 1)
        plate.emboss(limb("27 30 1, 22.5 43 2.5"), 0.5, 0.8)
        for x, y in ((25, 66), (32, 64), (20, 44), (20, 55)):
            plate.wash(oval(x, y, 2), "#e8957e", 0.45, 1.2)
    plate.ink(
        curve("29.5 46.4, 30.4 44, 30.2 41; 19.4 54.4, 20.4 54.8, 21.4 54.5; 34 55, 35.4 56, 36.8 56"), 0.8
    )
    plate.flat(oval(33, 62.7, 1, 2, 18), "#f8dcc8", -0.05, edge=0.6)
    plate.flat(oval(23.9, 65.2, 0.7, 1.7, -34), "#f8dcc8", -0.05, edge=0.6)
    lace(plate, "17.5 25, 24 28.6, 32 29.4, 40 29.6, 46 26.5", 10)
    lace(plate, "17.5 19.5, 24 22.4, 32 23.4, 40 23, 46 20", 10)
    cuff = blob("17.5 3.5!, 32 1.2, 46.5 3.5!, 45 10, 44.5 15.5!, 32 17.6, 19 15.5!, 18.8 10")
    plate.part(cuff, SILK, 0.12, angle=5)
    for braid in ("18 3.6 1.8, 32 1.9 1.8, 46 3.6 1.8", "19.4 15.2 1.8, 32 17 1.8, 44.2 15.2 1.8"):
        plate.part(limb(braid), "#e2b64c", 0.04, angle=60)
    for button in (24, 31.5, 39):
        plate.part(leaf(button, 7, 7, 1.6, 90), "#e2b64c", 0)
        plate.part(oval(button, 7, 1.6), "#e2b64c", 0)
