"""A table of six from above, where a player settles with two neighbours only."""

import numpy as np

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, mix, oval, picture, poly, union
from tools.engraver.chapters._props import BAIZE, IVORY, PICTURES, SIZE, WALNUT, WHOLE, ball
from tools.engraver.kit.figures import LINEN, hand
from tools.engraver.kit.heads import POWDER, SKIN
from tools.engraver.kit.rooms import GOLD
from tools.engraver.objects.ornaments import rose
from tools.engraver.objects.pieces import brass_jeton

# Clockwise from the top: dress, hair and headwear.
PLAYERS = (
    ("#8a68a8", POWDER, "hat"),
    ("#e8949a", POWDER, "flowers"),
    ("#4a74b8", "#b98650", "bow"),
    ("#c8402f", POWDER, "hat"),
    ("#f0c860", "#8a5a38", "flowers"),
    ("#6aa0a8", POWDER, "bow"),
)


def parquet(plate: Plate) -> None:
    plate.flat(WHOLE, "#c89a62")
    for column in range(12):
        slope = 1 if column % 2 else -1
        for row in range(-2, 24):
            block = poly([(0, -5 * slope), (10, 5 * slope), (10, 5 * slope + 5), (0, 5 - 5 * slope)])
            colour = mix("#dcb67e", "#a87444", plate.random.uniform(0, 0.6))
            plate.flat(block.at(column * 10, row * 5), colour, 0.1, angle=45 * slope, edge=0.5)


def board(plate: Plate) -> None:
    plate.flat(box(-5.6, 15.4, 11.2, 14.4), WALNUT, 0.2, shadow=0.25)
    for place, staked in enumerate(plate.random.permutation(12) < 8):
        x, y = place % 3 * 3.4 - 3.4, place // 3 * 3.4 + 17.5
        plate.flat(box(x - 1.55, y - 1.55, 3.1, 3.1), IVORY, -0.03, edge=0.4)
        plate.wash(box(x - 1.1, y - 1.1, 2.2, 2.2), str(plate.random.choice(PICTURES)), 0.7)
        if staked:
            plate.flat(oval(x + 0.3, y + 0.3, 0.9), GOLD, 0, edge=0.6)


def player(plate: Plate, coat: str, hair: str, headwear: str) -> None:
    """Sitting below the origin and facing it."""
    plate.shade(oval(1, 43, 14, 8), 0.25, 1.2)
    if headwear == "flowers":
        with plate.inside(box(-30, 30, 60, 30) - oval(0, 0, 35.4)):
            for turn in range(-20, 201, 20):
                plate.part(
                    limb("3 0 3, 12 0 5.6").at(0, 37, turn=turn), mix(coat, "#fff", 0.25), 0.04, angle=turn
                )
    else:
        plate.part(oval(0, 42, 9.6, 6), "#a8443a", 0.25)
    plate.part(limb("-10.4 42 1.6, -8.6 46 1.8, 0 48.2 2, 8.6 46 1.8, 10.4 42 1.6"), WALNUT, 0.1)
    for side in (-1, 1):
        hand(plate, side * 9, 30.4, -90 - side * 10, size=0.85)
        plate.part(oval(side * 9.2, 31, 2.3, 1.3), LINEN, 0.02, edge=0.6)
        plate.part(limb([(side * 7, 42, 6), (side * 11, 38, 5), (side * 9.6, 33.6, 4)]), coat, pitch=0.8)
        plate.part(
            limb([(side * 7.8, 32.8, 2.2), (side * 11.2, 32.4, 2.2)]), mix(coat, "#fff", 0.5), edge=0.7
        )
    plate.part(blob("-10 42, -6 38.6, 0 37.6, 6 38.6, 10 42, 6 46, 0 47, -6 46"), coat, pitch=0.8)
    plate.part(oval(0, 38.4, 3.1, 3.4) + oval(0, 34.9, 0.7, 1), SKIN, 0, stipple=True, edge=0.7)
    for x, y in ((3.9, 39.2), (-3.9, 39.2), (4, 41.4), (-4, 41.4)):
        plate.part(oval(x, y, 1.1, 1.6), hair, edge=0.6, pitch=0.6, shadow=0.1)
    plate.part(oval(0, 40.4, 3.8, 4), hair, 0.05, angle=90, edge=0.7, pitch=0.7)
    plate.ink(union(curve([(u * 0.7, 37), (u, 40), (0, 44)]) for u in np.linspace(-3, 3, 7)), 0.6)
    if headwear == "flowers":
        plate.part(oval(0, 43.4, 2.3), hair, 0.05, edge=0.7, pitch=0.7)
        for x, y in ((-2.6, 42), (0, 40.8), (2.6, 42)):
            rose(plate, x, y, 1.4, "#e2777a")
    else:
        plate.part(limb("0 44 2.2, .4 46.6 1.8, -.4 49 .6"), hair, edge=0.6, pitch=0.6)
        plate.part(leaf(0, 45, 3.4, 2, 10) + leaf(0, 45, 3.4, 2, 170), "#3d3a42", 0.2, edge=0.6)
    if headwear == "hat":
        brim = blob("0 33!, 4.4 38, 7 44.4!, 0 45.4, -7 44.4!, -4.4 38")
        plate.part(brim, "#4a4650", 0.25, relief=0.4)
        plate.flat(limb([(x, y, 0.7) for x, y, _ in along(brim, 60)]), GOLD, 0, edge=0.4)
        plate.part(oval(0, 40.6, 3.2), "#5a5662", 0.15)


def exchange(plate: Plate) -> None:
    """A two-headed arrow from the nearest board to the next, with jetons on their way."""
    course = curve("3 13.4, 5.6 9, 10 8.6")
    arrow = limb([(x, y, 1.3) for x, y, _ in along(course, 8)])
    (x0, y0, out), (x1, y1, on) = along(course, 2)
    tip = poly("-.6 -2, 2.8 0, -.6 2")
    plate.flat(arrow + tip.at(x0, y0, turn=out + 180) + tip.at(x1, y1, turn=on), "#fff6d8", -0.03, shadow=0.2)
    for x, y in ((8.6, 15), (12.4, 19.6), (14.4, 24.6)):
        with plate.at(x, y, 0.044):
            brass_jeton(plate)


@picture("chapters/improvements.jpg", SIZE, quality=80)
def improvements(plate: Plate) -> None:
    parquet(plate)
    with plate.at(60, 50):
        plate.shade(oval(2, 2, 36), 0.35, 1.4)
        plate.part(oval(0, 0, 35.4), WALNUT, 0.12, relief=0.4)
        plate.flat(oval(0, 0, 33), BAIZE, 0.14, angle=20)
        plate.ink(oval(0, 0, 32), 0.6)
        for seat, (coat, hair, headwear) in enumerate(PLAYERS):
            with plate.at(0, 0, turn=180 + 60 * seat):
                board(plate)
                player(plate, coat, hair, headwear)
        for flip in (False, True):
            with plate.at(0, 0, flip=flip):
                exchange(plate)
        ball(plate, 0, -1.6, 5.4, 7)
