"""Things that appear in more than one chapter."""

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, line, mix, oval, poly, union
from tools.engraver.kit.figures import Arm, arm, woman
from tools.engraver.kit.heads import POWDER, Hair
from tools.engraver.kit.rooms import GOLD, drape
from tools.engraver.lettering import lettering

SIZE = (1200, 1000)
WHOLE = box(-1, -1, 122, 102)
IVORY = "#fbf1d8"
BAIZE = "#4f9468"
WALNUT = "#8d5a34"
BINDINGS = ("#a5483a", "#8a5a38", "#c79a5a", "#4f6f5c", "#e6d6ac", "#70462e", "#4c6080")
PICTURES = ("#d9574a", "#7fb0d4", "#f0c64e", "#8fb56a", "#e9a0a0")


def ball(plate: Plate, x: float, y: float, radius: float, number: int) -> None:
    plate.part(oval(x, y, radius), IVORY, -0.02, relief=0.85, angle=-35, pitch=0.75)
    figures = lettering(str(number), 0, radius * 0.28, radius * 1.25, weight=700)
    plate.solid(figures.at(x - radius * 0.08, y - radius * 0.05, turn=plate.random.uniform(-20, 20)))


def pile(plate: Plate, x: float, y: float, count: int, radius: float = 1.6) -> None:
    """Jetons stacked on x, y."""
    for level in range(count):
        with plate.at(x + plate.random.uniform(-0.12, 0.12) * radius, y - level * radius * 0.26, radius):
            plate.flat(oval(0, 0.2, 1, 0.42), "#b8862c", 0.2, angle=90, edge=0.5, pitch=0.6)
            plate.flat(oval(0, 0, 1, 0.42), GOLD, 0.02, edge=0.5)


def carton(plate: Plate, x: float, y: float, width: float) -> None:
    """A court player's card of five pictures, lying on a table."""

    def laid(shape: Shape) -> Shape:
        return shape.warped(lambda z: z.real * (1 + 0.2 * z.imag) + 0.36j * z.imag).at(x, y, width)

    plate.flat(laid(box(-0.5, -0.5, 1, 1)), IVORY, -0.03, edge=0.6, shadow=0.15)
    for colour, (u, v) in zip(PICTURES, ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)), strict=True):
        plate.flat(laid(box(u * 0.29 - 0.14, v * 0.28 - 0.14, 0.28, 0.28)), colour, 0.05, edge=0.4)


def books(plate: Plate, left: float, right: float, y: float, height: float) -> None:
    """A row of spines standing on `y`."""
    x = left
    while (width := height * plate.random.uniform(0.15, 0.26)) < right - x:
        tall = height * plate.random.uniform(0.74, 1)
        colour = str(plate.random.choice(BINDINGS))
        plate.part(box(x, y - tall, width, tall), colour, 0.14, relief=0.6, angle=0, edge=0.7, pitch=0.75)
        bands = union(box(x + 0.1, y - tall * at, width - 0.2, 0.35) for at in (0.12, 0.34, 0.56, 0.9))
        plate.flat(bands, mix(GOLD, colour, 0.3), -0.03, edge=0)
        plate.flat(box(x + width * 0.2, y - tall * 0.82, width * 0.6, tall * 0.14), "#e8d29a", 0.08, edge=0.4)
        x += width


def folio(plate: Plate, x: float, y: float, width: float, height: float, colour: str) -> None:
    """A book lying with its spine towards us."""
    plate.part(box(x, y - height, width, height), colour, 0.12, relief=0.7, angle=90, pitch=0.8)
    for at in (0.12, 0.3, 0.7, 0.88):
        plate.part(box(x + width * at - 0.3, y - height, 0.6, height), GOLD, 0.03, edge=0.5, shadow=0.1)


def quill(plate: Plate, x: float, y: float, length: float, turn: float) -> None:
    with plate.at(x, y, length / 10, turn):
        vane = plate.part(
            blob("2.4 0!, 4 -.9, 7.4 -1.1, 10 .5!, 7 .7, 4 .55"), "#fff", 0, relief=0.4, edge=0.7
        )
        with plate.inside(vane):
            plate.ink(union(line("1.2 -1.3, 0 0, 1 1").at(2 + n * 0.4, 0) for n in range(19)), 0.5)
        plate.part(limb("0 0 .05, 1 0 .3, 6 -.15 .18, 9.6 .4 .02"), IVORY, 0, edge=0.5, shadow=0.05)


def chair(plate: Plate, cover: str) -> None:
    """A gilt armchair for a figure at the same origin, whose floor is then at y -17."""
    for leg in ("-11 -31 2.2, -11.5 -24 1.6, -13.5 -17 1.2", "8 -31 2.6, 9.4 -27 2.4, 8 -20 1.2, 9 -17 1.6"):
        plate.part(limb(leg), GOLD, 0.14, edge=0.8, pitch=0.7)
    back = blob("-12 -35, -16 -50, -17 -62, -12 -66.5, -6 -64, -4 -50, -4 -36")
    plate.part(back, cover, 0.2, relief=0.7, angle=80)
    frame = [(x, y, 1.5) for x, y, _ in along(back, 40)]
    plate.part(limb(frame[:30]), GOLD, 0.08, edge=0.7, pitch=0.7)
    plate.part(limb("-10 -33.5 5, 8 -33.5 5"), cover, 0.2)
    plate.part(limb("-12.4 -31 1.8, -1 -30.4 2.2, 10 -31 1.8"), GOLD, 0.1, edge=0.7, pitch=0.7)


def seated_lady(plate: Plate, gown: str, near: Arm, far: Arm, style: Hair = "tall", nod: float = 0) -> None:
    with plate.inside(box(-40, -100, 90, 58)):
        woman(plate, gown, gown, near, far, style=style, hair=POWDER, nod=nod)
    behind, before = curve("-4.4 -46, -10 -40, -11 -30, -8 -16"), curve("4.4 -46, 14 -41, 19 -32, 22 -16")
    drape(plate, behind, before, gown, 7, 0.1)
    for x, y, _ in along(curve("-7.4 -19, 7 -18.4, 21 -19"), 15):
        plate.part(
            leaf(x, y - 1, 4.4, 2.6, 88), mix(gown, "#fff", 0.6), 0.04, edge=0.6, shadow=0.08, pitch=0.6
        )
    arm(plate, (-5.2, -56.5), near, gown, bare=True)


def card_table(plate: Plate, x: float, y: float, across: float, down: float, drop: float) -> None:
    """An oval table under a fringed green cloth."""
    with plate.at(x, y):
        front = oval(0, drop, across + 1, down) + poly(
            [(-across, 0), (across, 0), (across + 1, drop), (-across - 1, drop)]
        )
        plate.flat(front.at(0, 1.6), GOLD, 0.3, angle=90, pitch=0.8, shadow=0.3)
        plate.part(front, mix(BAIZE, "#1c4a38", 0.3), 0.2, relief=0.5, angle=88)
        with plate.inside(front):
            for step in range(-5, 6):
                u = across * step / 5.6 + plate.random.uniform(-1, 1)
                plate.emboss(limb([(u, 0, 0), (u * 1.04, drop + down, 2.4)]), -1.8, 0.7)
        plate.flat(oval(0, 0, across, down), BAIZE, 0.1)
