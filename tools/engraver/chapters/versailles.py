"""The queen's table, in a gallery of mirrors by candlelight."""

import numpy as np

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, line, oval, picture, union
from tools.engraver.chapters._props import (
    SIZE,
    WHOLE,
    card_table,
    carton,
    chair,
    lady,
    pile,
    seated_gentleman,
    seated_lady,
)
from tools.engraver.kit.buildings import arch, grid
from tools.engraver.kit.figures import Arm, man
from tools.engraver.kit.rooms import GOLD, tiles
from tools.engraver.objects.bag import pouch
from tools.engraver.objects.cards import coronet

EYE = 60, 52
VIEW = 75  # the depth at which things look half their size
BAY = 27
BAYS = 7
MARBLE = "#b9705e"


def nearness(depth: float) -> float:
    return 1 / (1 + depth / VIEW)


def on_wall(shape: Shape, side: int) -> Shape:
    """From depth and height on a side wall to the plate."""
    return shape.warped(lambda z: np.asarray((64 * side + 1j * z.imag) / (1 + z.real / VIEW))).at(*EYE)


def vault(plate: Plate) -> None:
    plate.flat(WHOLE, "#d8b070", 0.2)
    for bay in range(BAYS):
        with plate.at(*EYE, nearness(bay * BAY)):
            plate.flat(oval(0, -44, 65, 42), GOLD, 0.12, angle=90, edge=0.7, pitch=0.7)
            painting = plate.flat(oval(0, -44, 61, 38), ("#8fb0c8", "#d9a080")[bay % 2], 0.13, edge=0.7)
            plate.mottle(painting, 0.06, 8, 3)
            for x, y, heading in along(oval(0, -44, 63, 40), 44):
                if y < -44:
                    plate.part(oval(x, y, 2.6, 1.6, heading), GOLD, 0, edge=0.5, shadow=0.1)
    with plate.at(*EYE, nearness(BAYS * BAY)):
        plate.flat(box(-64, -46, 128, 90), "#eadcc0", 0.12)
        for x in (-60, -47, 40, 53):
            plate.part(box(x, -40, 7, 80), MARBLE, 0.12, relief=0.5, angle=90, edge=0.6)
        plate.flat(box(-64, -48, 128, 8), GOLD, 0.12, angle=90, edge=0.7)
        plate.flat(arch(-34, -56, 68, 100), GOLD, 0.1)
        plate.flat(arch(-29, -51, 58, 95), "#a8322e", 0.3, angle=90)


def arcade(plate: Plate, side: int, glass: str) -> None:
    length = BAYS * BAY
    plate.flat(on_wall(box(-8, -46, length + 8, 86), side), "#eee2c8", 0.08, angle=90)
    for depth in range(0, length, BAY):
        plate.flat(on_wall(arch(depth + 5, -36, 19, 76), side), GOLD, 0.1, edge=0.6)
        opening = plate.flat(on_wall(arch(depth + 6.5, -34, 16, 72), side), glass, 0.2, angle=-50, edge=0.6)
        with plate.inside(opening):
            plate.flat(on_wall(grid(depth + 6.5, -34, 16, 72, 3, 8, 0.6), side), GOLD, 0, edge=0)
        plate.part(on_wall(box(depth - 1.4, -38, 5, 78), side), MARBLE, 0.12, relief=0.5, angle=90, edge=0.7)
        plate.part(on_wall(box(depth - 2.2, -41, 6.6, 5), side), GOLD, 0.15, angle=80, edge=0.7)
    plate.flat(on_wall(box(-8, -48, length + 8, 7), side), GOLD, 0.12, angle=90, shadow=0.2)
    plate.solid(on_wall(union(box(depth, -45, 0.7, 2.4) for depth in range(0, length, 3)), side))


def chandelier(plate: Plate, x: float, y: float, size: float) -> None:
    with plate.at(x, y, size):
        plate.shade(oval(0, -3, 12, 8), -0.22, 2.4)
        plate.wash(oval(0, -3, 12, 8), "#fff2c0", 0.85, 2.4)
        plate.ink(line("0 -70, 0 -10"), 1.5, False)
        for reach in np.linspace(-10, 10, 6):
            chain = curve([(0, -11), (reach * 0.3, -5), (reach * 0.8, 0)])
            plate.flat(union(oval(u, v, 0.36) for u, v, _ in along(chain, 13)), "#fff", -0.05, edge=0.4)
        plate.part(limb("0 -12 .8, 0 -7 1.6, 0 -3 .8, 0 2 3, 0 6 .8"), GOLD, edge=0.6, shadow=0)
        for reach in (-10, 10, -6.4, 6.4, -2.6, 2.6):
            top = -abs(reach) * 0.15
            plate.part(
                limb([(0, 2, 0.7), (reach * 0.7, 3.4, 0.7), (reach, top, 0.7)]), GOLD, edge=0.5, shadow=0
            )
            plate.flat(box(reach - 0.35, top - 3.4, 0.7, 3.4), "#fff", -0.05, edge=0.5)
            plate.flat(
                oval(reach, top, 1.2, 0.4) + leaf(reach, top - 3.4, 2.2, 1, -90), "#ffc030", 0, edge=0.4
            )
            plate.flat(leaf(reach * 0.85, 3, 3, 1.2, 90), "#eaf6ff", 0, edge=0.5)


def queen(plate: Plate) -> None:
    """In an ermine mantle, holding up the olive that she has drawn."""
    mantle = plate.part(
        blob("-4 -61!, -9.4 -58, -12.6 -48, -14 -36!, 14 -36!, 12 -48, 8.6 -58, 3 -61!"), "#fff", 0
    )
    with plate.inside(mantle):
        spots = ((9, -56), (11, -51), (12, -45), (8, -44))
        plate.solid(union(leaf(x, y, 1.6, 0.6, 90) for x, y in spots).mirrored())
    lady(plate, "#4a74b8", GOLD, Arm((-8.4, -47), (2, -46)), Arm((10.4, -49), (14, -58), "grip"))
    plate.part(oval(15.2, -63.6, 1.5, 1), "#c08a4a", edge=0.6)
    with plate.at(0.8, -70, 0.76):
        coronet(plate)


def company(plate: Plate) -> None:
    with plate.inside(box(0, 0, 120, 80)):
        with plate.at(36, 103, 0.76):
            man(
                plate, "#8a68a8", near=Arm((-9, -47), (0, -45)), far=Arm((7, -46), (9, -36)), hat=False, nod=6
            )
        with plate.at(86, 103, 0.76, flip=True):
            lady(plate, "#f0c860", "#fff", Arm((-7, -46), (2, -46)), Arm((7, -46), (9, -37)))
        with plate.at(59.4, 110.6, 0.95):
            queen(plate)


@picture("chapters/versailles.jpg", SIZE, quality=80)
def versailles(plate: Plate) -> None:
    vault(plate)
    tiles(plate, 63, EYE, 22, ("#e0b878", "#b98650"))
    arcade(plate, -1, "#4a6494")
    arcade(plate, 1, "#c4dade")
    for hanging in ((60, 26, 0.5), (29, 20, 1.05), (91, 20, 1.05), (60, 10, 0.85)):
        chandelier(plate, *hanging)
    company(plate)
    card_table(plate, 60, 77, 34, 7, 13)
    for x, y in ((41, 75.5), (58, 73.4), (78, 75.5), (49, 80), (70, 80)):
        carton(plate, x, y, 9)
    for place in ((49.6, 74, 4), (67, 74, 6), (36, 79, 2), (82, 79.6, 3)):
        pile(plate, *place)
    with plate.at(55.4, 73, 0.13):
        pouch(plate, "#c8382e")
        plate.part(arch(24, 10, 22, 15), "#fff6de", edge=0.7)
    plate.shade(oval(19, 98, 20, 2.4) + oval(104, 98, 18, 2.4), 0.35, 1)
    with plate.at(17, 114, 0.92):
        chair(plate, "#b83a34")
        seated_lady(plate, "#e8949a", Arm((-1, -47), (11, -45)), Arm((10, -48), (20, -46), "point"))
    with plate.at(103, 114, 0.92, flip=True):
        chair(plate, "#b83a34")
        near, far = Arm((-3, -47), (9, -45)), Arm((10, -48), (20, -47))
        seated_gentleman(plate, "#5f9aa8", near, far, ("15 -36, 14 -20", "17 -37, 21 -21"))
