"""Things that appear in more than one chapter."""

from tools.engraver import Plate, Shape, along, blob, box, curve, leaf, limb, line, mix, oval, poly, union
from tools.engraver.kit.figures import Arm, arm, man, woman
from tools.engraver.kit.heads import POWDER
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


def chapter_page(plate: Plate, x: float, y: float, width: float, height: float, colour: str) -> None:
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


def lady(plate: Plate, gown: str, petticoat: str, near: Arm, far: Arm, nod: float = 0) -> None:
    """A woman with the close, powdered curls of the 1740s."""
    woman(plate, gown, petticoat, near, far, style="short", hair=POWDER, nod=nod)
    with plate.at(0.8, -68, 0.95, nod):
        plate.wash(oval(1.35, 3.25, 0.85, 0.38), "#d4504c")
        for course, count in (
            ("-4.8 6.6, -4.2 3, -4.8 -1.6, -3 -5, 0 -6", 9),
            ("-3 -1.6, -1.2 -3.8, 2.8 -4.4", 6),
        ):
            for x, y, _ in along(curve(course), count):
                plate.part(oval(x, y, 1.1), POWDER, 0.02, edge=0.5, shadow=0.06, pitch=0.55)
                plate.ink(curve("-.5 .2, -.1 -.5, .5 0, 0 .35").at(x, y), 0.55)
        plate.part(
            leaf(-3, -4.4, 2.6, 1.7, -40) + leaf(-3, -4.4, 2.6, 1.7, 150), gown, 0, edge=0.5, shadow=0.1
        )
        plate.flat(oval(-2.6, 2.6, 0.42, 0.62), "#fff", -0.05, edge=0.5)


def seated_lady(plate: Plate, gown: str, near: Arm, far: Arm, nod: float = 0) -> None:
    with plate.inside(box(-40, -100, 90, 54) + box(-4, -47, 50, 6)):
        lady(plate, gown, gown, near, far, nod)
    behind, before = curve("-4.4 -46.4, -10 -41, -11 -30, -8 -17"), curve("4.4 -46.4, 14 -40, 19 -31, 22 -17")
    drape(plate, behind, before, gown, 7, 0.1)
    frill = mix(gown, "#fff", 0.6)
    for x, y, _ in along(curve("-7.4 -17.6, 7 -17, 21 -17.6"), 19):
        plate.part(oval(x, y, 1.1, 1.7, 12), frill, 0.02, angle=90, edge=0.6, shadow=0.08, pitch=0.6)
    arm(plate, (-5.2, -56.5), near, gown, bare=True)


def seated_gentleman(
    plate: Plate, coat: str, near: Arm, far: Arm, legs: tuple[str, str], nod: float = 0
) -> None:
    """His knees must lie beyond x 13, for the coat is cut off at the seat of the chair."""
    with plate.inside(box(-40, -100, 90, 67.6) + box(10.4, -40, 40, 30)):
        man(plate, coat, near=near, far=far, legs=legs, hat=False, nod=nod)
    drape(plate, curve("-8.4 -39, -11 -33, -10.4 -25"), curve("-.6 -39, .6 -33, -1.6 -26"), coat, 3, 0.1)
    pocket = blob("-8.6 -39.4!, -.8 -39.4!, -.8 -36.4!, -4.6 -35.6!, -9 -36.4!")
    plate.part(pocket, coat, 0.04, relief=0.4, edge=0.7)
    plate.flat(union(oval(x, -37.4, 0.5) for x in (-7.4, -4.8, -2.2)), GOLD, 0, edge=0.4)


def candlestick(plate: Plate, x: float, y: float, height: float) -> None:
    """A turned brass stick and its candle, for a close view."""
    with plate.at(x, y, height / 50):
        plate.shade(oval(0, -45, 9), -0.3, 4)
        plate.wash(oval(0, -45, 8), "#fff0b8", 0.9, 4)
        for turning in (
            oval(0, -0.6, 8, 2.2),
            blob("0 -6!, 1.8 -5.6, 3.4 -3, 6.4 -1.6!, 0 0!").mirrored(),
            oval(0, -6, 2.8, 0.9),
            limb("0 -7.4 2, 0 -10 4.4, 0 -14 2, 0 -17 1.6"),
            oval(0, -17.4, 2.4, 0.8),
            limb("0 -19.4 3, 0 -22 3.8"),
            oval(0, -23, 4.6, 1.1),
        ):
            plate.part(turning, GOLD, 0.04, angle=0, edge=0.8, shadow=0.1, pitch=0.75)
        wax = blob("-1.6 -23.2!, -1.6 -40.6!, 0 -40, 1.6 -41!, 1.6 -23.2!, 0 -22.8")
        plate.part(wax, "#fffaf0", -0.02, relief=0.7, angle=90, edge=0.7, shadow=0, pitch=0.7)
        plate.part(limb("-1.3 -40.2 .9, -1.5 -37 .6, -1.5 -35 1"), "#fffaf0", -0.05, edge=0.5, shadow=0)
        with plate.inside(plate.flat(leaf(0, -41, 8, 2.8, -93, 0.2), "#ffb838", -0.03, edge=0.4)):
            plate.wash(oval(0, -43.4, 0.8, 2), "#fff", 1, 0.35)
        plate.ink(curve("0 -40, 0 -41.4, .3 -42.4"), 1.6)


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
