"""What the two rooms and their furniture share: gilding, candles, and the town outside."""

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, mix, oval, poly, union
from tools.engraver.kit.buildings import grid
from tools.engraver.kit.rooms import GOLD

WALL = (2048, 1024), 2048 / 240  # 240 by 120 units, in as many pixels as the kiosk shows unreduced
SPIRE = "0 -46, .5 -41, 1.2 -39, 1.2 -35, 2 -36, 2.2 -29, 3 -30, 3.2 -21, 4 -22, 4.4 -10, 5 0, 0 0"


def gilt(p: Plate, shape: Shape, shadow: float = 0.2) -> Shape:
    return p.part(shape, GOLD, 0.04, relief=0.9, edge=0.7, shadow=shadow, pitch=0.65)


def shell(p: Plate, x: float, y: float, size: float) -> None:
    """A rococo crest that stands on x, y."""
    with p.at(x, y, size):
        gilt(p, (leaf(1, 0, 7, 2.2, -18, 0.8) + leaf(5, 0.6, 5.4, 1.7, 2, 0.7)).mirrored())
        for turn in (-160, -20, -137, -43, -113, -67, -90):
            gilt(p, limb("0 0 .6, 3.6 0 1.6").at(0, 0.4, turn=turn), 0.04)
        gilt(p, oval(0, 0.3, 1.1), 0.05)


def taper(p: Plate, x: float, y: float, height: float) -> None:
    """A lit candle in a socket at x, y. The heart of its flame is `height` + 2 above that."""
    p.part(box(x - 0.75, y - height, 1.5, height), "#fffaf0", 0.01, relief=0.6, angle=90, edge=0.6, shadow=0)
    gilt(p, box(x - 1.1, y - 1, 2.2, 2.2) + oval(x, y + 1.4, 2.4, 0.6), 0)
    with p.at(x, y - height):
        p.flat(blob("0 -.2, .85 -1.4, .5 -3, .1 -4.6!, -.6 -2.8, -.85 -1.4"), "#ffb838", -0.02, edge=0)
        p.wash(oval(0, -1.6, 0.45, 1.1), "#fffbe8", 1, 0.15)
        p.ink(curve("0 0, .1 -.8"), 1)


def dusk(p: Plate, glass: Shape, cathedral: bool) -> None:
    """The roofs of Antwerp against the evening, as far as the glass shows them."""
    left, top, right, bottom = glass.bounds()
    width, height = right - left, bottom - top
    with p.inside(p.flat(glass, "#28407c", 0.05, pitch=0.8)):
        p.wash(box(left - 30, top + height * 0.42, width + 60, height), "#8a6c9c", 1, height * 0.12)
        p.wash(box(left - 30, top + height * 0.66, width + 60, height), "#f0a068", 1, height * 0.08)
        stars = p.random.uniform((left, top), (right, top + height * 0.4), (9, 2))
        p.flat(union(oval(x, y, 0.2) for x, y in stars), "#fff", -0.2, edge=0)
        if cathedral:
            spire = poly(SPIRE).mirrored().at(left + width * 0.64, bottom - 4, height / 66)
            p.flat(spire, "#3c3858", 0.16, angle=90, edge=0.4, pitch=0.7)
        else:
            with p.at(left + width * 0.64, top + height * 0.34):
                p.flat(blob("0 -2.6!, -2.4 -1, -2 1.8, 1.4 2.3!, -.8 1.2, -1.2 -.8"), "#fff4c8", -0.1, edge=0)
        for index in range(int(width / 7) + 2):
            with p.at(left + index * 7, bottom - p.random.uniform(7, 12)):
                gable = union(box(-3.8 + step * 0.8, -step * 1.3, 7.6 - step * 1.6, 20) for step in range(5))
                p.flat(gable, mix("#2c2844", "#4c3c50", index % 2), 0.2, edge=0.4, pitch=0.7)
                p.flat(box(-1.8 + 2.4 * (index % 2), 1.4, 1.1, 1.8), "#ffc860", -0.05, edge=0)


def window(p: Plate, glass: Shape, panes: tuple[int, int], wood: str, cathedral: bool) -> None:
    left, top, right, bottom = glass.bounds()
    width, height = right - left, bottom - top
    p.flat(box(left - 2.4, top - 2.4, width + 4.8, height + 4.8), wood, 0.2, angle=90, shadow=0.3)
    dusk(p, glass, cathedral)
    p.flat(grid(left, top, width, height, *panes, 0.5), wood, 0.2, edge=0.4)
    p.flat(box(left + width / 2 - 0.6, top, 1.2, height), wood, 0.2, angle=90, edge=0.6)
    p.flat(box(left - 3.4, bottom + 0.6, width + 6.8, 2), mix(wood, "#fff", 0.2), 0.08, shadow=0.35)


def beading(p: Plate, course: Shape, count: int, radius: float) -> None:
    gilt(p, union(oval(x, y, radius) for x, y, _ in along(course, count)), 0.06)
