"""The striped wash-mitt that the archivist drew his paper strips from."""

from tools.engraver import Plate, along, blob, box, curve, limb, line, oval, picture, union

MITT = blob(
    "13 23!, 24 25, 36 25.6, 47 24.6, 57 22.4!, 58 40, 59.4 60, 58.6 73,"
    "54 76.6, 35 77.4, 16 77, 11.6 73, 11 58, 12.4 40"
)
STRIPES = (
    (33, 4.4, "#3f7fb8"),
    (38.2, 1.5, "#d9574a"),
    (50, 2.6, "#f0c64e"),
    (61.8, 1.5, "#d9574a"),
    (67, 4.4, "#3f7fb8"),
)
STRIPS = ((22, -20, 24), (47, 21, 23), (29, -7, 27), (41, 9, 26), (35, -1, 21))  # x, lean, length


def mitt(plate: Plate) -> None:
    """Drawn in a space of 70 by 80."""
    plate.part(limb("55 27 1.4, 62 22 1.4, 66 25 1.4, 63 30 1.4, 56 30 1.4"), "#e9eef0", 0.03)
    plate.part(blob("13 23!, 22 19.6, 35 18.6, 48 19.2, 57 22.4!, 35 30"), "#9fb4c0", 0.42, angle=0)
    for x, lean, length in STRIPS:
        with plate.at(x, 30, turn=lean):
            plate.flat(box(-2.8, -length, 5.6, length), "#fff", -0.1, shadow=0.25)
            plate.shade(box(-2.8, -length + 6, 5.6, 4), 0.17)
            plate.ink(line([(-2.8, 6 - length), (2.8, 6 - length)]), 0.6)
    pile = union(oval(x, y, 0.55) for x, y, _ in along(MITT, 190))
    plate.part(MITT + pile, "#eef4f6", 0.07, relief=0.55, stipple=True, pitch=1.5, edge=0.8)
    with plate.inside(MITT + pile):
        for y, width, colour in STRIPES:
            middle = curve([(9, y - 1), (24, y + 0.8), (44, y + 0.7), (61, y - 1.3)])
            wander = plate.random.normal(0, 0.16, 70)
            tufts = zip(along(middle, 70), wander, strict=True)
            plate.wash(union(oval(x, y + dy, 0.8, width / 2) for (x, y, _), dy in tufts), colour)
        plate.emboss(limb("20 30 1, 23 46 3, 20 62 1; 50 45 1, 47 58 2.5, 49 73 1"), -1, 1.4)
        loops = plate.random.uniform((11, 28, -40), (60, 77, 40), (1100, 3))
        plate.ink(union(curve("-.35 .3, 0 -.3, .35 .3").at(x, y, turn=turn) for x, y, turn in loops), 0.55)
    plate.part(
        limb("13.4 23.6 2.6, 24 25.6 2.8, 36 26.2 2.8, 47 25.2 2.8, 56.6 23 2.6"), "#3f7fb8", 0.1, angle=80
    )


washcloth = picture("objects/washcloth.webp", (700, 800), cutout=True)(mitt)
