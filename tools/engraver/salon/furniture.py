"""A chair, a candelabrum, the frame for a portrait, and the archivist's papers."""

from tools.engraver import Plate, along, blob, box, curve, leaf, limb, line, mix, oval, picture, poly, union
from tools.engraver.kit.rooms import GOLD
from tools.engraver.objects.cards import face
from tools.engraver.salon._fittings import beading, gilt, shell, taper
from tools.engraver.salon._light import Lit, Pool

FLAMES = ((7.5, 17.5), (15, 15), (22.5, 17.5))  # the sockets
CANDLE = 6.5


def chair_back(p: Plate) -> None:
    back = blob(
        "0 21, 9 22, 16 26, 17.6 35, 15.6 48, 12 56!, 0 57.4, -12 56!, -15.6 48, -17.6 35, -16 26, -9 22"
    )
    with p.at(24, 0):
        gilt(p, limb("12 54 3, 12.6 60 2.4, 13 67 3.2").mirrored())
        p.part(blob("-15 66!, -13 62, 0 61, 13 62, 15 66!"), "#8c2830")
        p.part(back, "#b88838", 0.1, relief=0.5, pitch=0.7)
        cushion = back.at(0, -39.2).stretched(0.86, 0.86).at(0, 39.2)
        with p.inside(p.part(cushion, "#8c2830", 0.14, relief=0.7, angle=90, pitch=0.75)):
            p.wash(union(box(x - 0.9, 20, 1.8, 40) for x in range(-15, 16, 5)), "#b85048", 0.6)
        beading(p, cushion, 70, 0.45)
        shell(p, 0, 22, 0.7)


def candelabrum(p: Plate) -> None:
    with p.at(15, 0):
        gilt(
            p,
            limb(
                "0 26 1.1, 3 27.6 1.1, 6.6 25.6 1.1, 7.5 19 1; 0 24 .7, 2.4 21.6 .7, 4.2 23 .6, 3 24.4 .4"
            ).mirrored(),
            0,
        )
        stem = blob(
            "0 16!, .6 16!, .6 21, 1.4 25, .7 28, 1.9 30.4, 1 34, .9 36, 2.4 38, 5.6 39.6!, 6 41!, 0 41.7!"
        )
        gilt(p, stem.mirrored(), 0.1)
        gilt(p, oval(0, 28.2, 1.8, 0.6) + oval(0, 36.2, 1.9, 0.6), 0.1)
    for x, y in FLAMES:
        taper(p, x, y, CANDLE)


@picture("salon/frame.webp", (480, 640), cutout=True, quality=90)
def frame(p: Plate) -> None:
    with p.at(24, 29):
        stand = blob("0 22!, 4 22!, 2.2 26, 3.4 28.4, 2.4 30, 9 32.4!, 10.4 36!, 0 36!").mirrored()
        p.part(stand, "#7c3c20", pitch=0.7)
        gilt(p, oval(0, 28.4, 3.9, 0.9) + box(-10.4, 33.4, 20.8, 3))
        gilt(p, oval(0, 0, 21, 24.5) - oval(0, 0, 16.5, 20))
        wreath = union(
            leaf(x, y, 2.8, 1.1, turn + side)
            for x, y, turn in along(oval(0, 0, 19.3, 22.8), 52)
            for side in (-22, 22)
        )
        p.part(wreath, mix(GOLD, "#fff", 0.2), 0.02, edge=0.5, shadow=0.1, pitch=0.6)
        beading(p, oval(0, 0, 17.2, 20.7), 96, 0.55)
        shell(p, 0, -23.4, 1.1)


def scribble(p: Plate, x: float, y: float, width: float) -> None:
    """A line of handwriting that spells nothing."""
    end = x + width
    while x < end - 2:
        strokes = min(int(p.random.integers(5, 14)), int((end - x) / 0.4))
        heights = p.random.choice((0.6, 0.6, 0.7, 1.4), strokes)
        p.ink(curve([(x + k * 0.4 + k % 2 * h * 0.4, y - k % 2 * h) for k, h in enumerate(heights)]), 0.75)
        x += strokes * 0.4 + 1


def manuscript(p: Plate) -> None:
    for turn, colour in ((-6, "#d8bc88"), (0, "#ecd8a8")):
        sheet = blob("-18 -25!, 0 -25.4, 18 -25!, 18.4 0, 18 25!, 2 25.4, -18 25!, -18.4 4").at(
            0, 0, turn=turn
        )
        with p.inside(p.flat(sheet, colour, 0.01, shadow=0.3)):
            p.wash(sheet - oval(0, 0, 20, 27), "#a87c40", 0.6, 2)
    p.shade(box(-18, 0, 36, 0.5), 0.08, 0.3)
    with p.at(0, -19, 1.7):
        scribble(p, -6, 0, 13)
    for row in range(14):
        scribble(p, -14.5, -13.6 + row * 2.6, 29 if row % 5 != 4 else 16)


def notebook(p: Plate) -> None:
    p.flat(box(-15.4, -20, 30.8, 41), "#34587c", 0.15, shadow=0.35)
    p.flat(box(-14.4, -19.6, 28.8, 39.4), "#fff", -0.03, shadow=0.1)
    p.wash(union(box(-14.4, y, 28.8, 0.18) for y in range(-12, 20, 5)), "#78a0c8")
    p.wash(box(-8, -19.6, 0.22, 39.4), "#d86058")
    for ring in range(-12, 13, 3):
        p.part(limb("0 -17.6 .7, .4 -21.4 .7").at(ring, 0), "#b8bcc4", edge=0.6, shadow=0.1)
    for row, count in enumerate((8, 14, 5, 12, 3, 9)):
        y = row * 5 - 12.6
        scribble(p, -13.4, y, 4.8)
        for mark in range(count):
            x = -6 + mark // 5 * 6.4 + mark % 5 * 1.1
            ends = [(x - 5, y - 0.4), (x - 0.3, y - 2.6)] if mark % 5 == 4 else [(x, y), (x + 0.2, y - 3.1)]
            p.ink(line(ends), 1.7)


def pencil(p: Plate) -> None:
    p.part(poly("0 0, 4 -1, 4 1"), "#ecd0a0", 0.03, edge=0.8)
    p.solid(poly("0 0, 1.4 -.35, 1.4 .35"))
    p.part(box(4, -1, 27, 2), "#d84030", 0.05, angle=0, shadow=0.35, pitch=0.6)


@picture("salon/notes.webp", (900, 640), cutout=True, quality=88)
def notes(p: Plate) -> None:
    with p.at(25, 30, turn=-5):
        manuscript(p)
    with p.at(68, 27, turn=7):
        notebook(p)
    for turn, suit, number in ((-24, "spades", 7), (-2, "diamonds", 3), (20, "hearts", 12)):
        with p.at(44, 66, turn=turn), p.at(-10.5, -27, 0.19):
            p.flat(box(20, -3, 70, 106), "#fff", -0.05, shadow=0.3)
            face(p, suit, number)
    with p.at(61, 58, 0.9, -32):
        pencil(p)


chair = Lit("salon/chair.webp", chair_back, (480, 640), cutout=True, gloom="#c0b0a4")
candles = Lit(
    "salon/candles.webp",
    candelabrum,
    (300, 420),
    cutout=True,
    quality=92,
    haloes=(
        Pool(15, 12, 6, 4.8, 0.3, "#ffc060"),
        *(Pool(x, y - CANDLE - 2, 2.6, 2.8, 0.55, "#ffd080") for x, y in FLAMES),
    ),
)
