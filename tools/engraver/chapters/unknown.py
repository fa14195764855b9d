"""An archive, and the page that we wish we had seen."""

from tools.engraver import Plate, blob, box, curve, limb, line, mix, oval, picture, poly
from tools.engraver.chapters._props import SIZE, WALNUT, WHOLE, books, candlestick, chapter_page, quill
from tools.engraver.kit.buildings import grid
from tools.engraver.kit.rooms import GOLD, boards, timber
from tools.engraver.lettering import lettering

PAPER = "#f6e8c4"
TAPE = "#c04a44"
PAGE = blob("0 -20!, 8 -23, 20 -22.4, 33 -22!, 36 20!, 22 19.4, 9 19, 0 22!")


def bundle(plate: Plate, x: float, y: float, width: float, sheets: int) -> None:
    """Loose papers tied with tape, lying on `y`."""
    for sheet in range(sheets):
        slip, colour = plate.random.uniform(-0.5, 0.5), mix(PAPER, "#b8945c", plate.random.uniform(0, 0.55))
        plate.flat(
            box(0, 0, width, 0.95).at(x + slip, y - 0.8 * (sheet + 1), turn=slip), colour, 0.04, edge=0.45
        )
    height = sheets * 0.8
    plate.shade(box(x + width * 0.8, y - height, width * 0.2, height), 0.2, 0.6)
    plate.flat(box(x + width * 0.42, y - height - 0.2, 0.9, height + 0.2), TAPE, 0.05, edge=0.5, shadow=0.1)
    plate.flat(
        box(0, 0, 3.4, 2.4).at(x + width * 0.46, y - height * 0.6, turn=20), "#fff", 0, edge=0.6, shadow=0.2
    )


def shelves(plate: Plate) -> None:
    plate.flat(WHOLE, "#5a3c26", 0.52)
    for row, y in enumerate((18, 39, 60)):
        for column, x in enumerate((0, 40, 80)):
            if (row + column) % 2:
                books(plate, x + 2, x + 38, y, 16)
            else:
                for left in (3.4, 21.4):
                    bundle(plate, x + left, y, 15.4, 8)
                    bundle(plate, x + left + 0.6, y - 6.8, 14, int(plate.random.integers(5, 11)))
        timber(plate, -1, y, 122, 2.2, 0, WALNUT)
    for upright in (-1.4, 38.6, 78.6, 118.6):
        timber(plate, upright, -1, 2.8, 72, 0, WALNUT)
    plate.shade(WHOLE, 0.08)


def handwriting(plate: Plate, left: float, right: float, y: float) -> None:
    """A line of strokes that look like words and say nothing."""
    x = left
    while (strokes := int(plate.random.integers(3, 9))) * 0.62 < right - x:
        points = []
        for stroke in range(strokes):
            rise = float(plate.random.choice([0.8, 0.8, 0.7, 0.9, 1.9, -1]))
            points += [(x + stroke * 0.62, y), (x + stroke * 0.62 + 0.3 + rise * 0.35, y - rise)]
        plate.ink(curve(points), 0.9, False)
        x += strokes * 0.62 + 1.1


def open_book(plate: Plate) -> None:
    plate.part(poly("-36.6 -21.6, 36.6 -21.6, 40 24, -40 24"), "#8a3a2c", 0.2, relief=0.3, shadow=0.4)
    for flip in (False, True):
        with plate.at(0, 0, flip=flip):
            for drop in (2.1, 1.4, 0.7, 0):
                plate.flat(PAGE.at(drop * 0.8, drop), PAPER, -0.02, edge=0.6)
            with plate.inside(PAGE):
                plate.shade(box(-3, -26, 6, 52), 0.24, 1.8)
                plate.wash(box(32, -26, 9, 52), "#d0a868", 0.6, 2.4)
    for row in range(12):
        handwriting(plate, -29 - row * 0.2, -5, -16.4 + row * 2.8)
    plate.ink(box(7.6, -17.4, 23, 32), 1.7)
    plate.solid(grid(7.6, -17.4, 23, 32, 3, 4, 0.16))
    plate.part(blob("-.8 20!, .8 20!, 1.4 26, .6 31!, -.4 29.6!, -1.6 30.6!, -.6 25"), TAPE, 0.06)


def magnifier(plate: Plate) -> None:
    plate.part(limb("8 8 2, 12 12 2.2, 14 14 3.8, 23 23 4.6"), "#4a3028", 0.2, angle=-45, shadow=0.35)
    plate.part(limb("8.6 8.6 2.6, 11.6 11.6 3"), GOLD, angle=-45)
    plate.shade(oval(1, 1.2, 12), 0.3, 0.6)
    plate.part(oval(0, 0, 12), GOLD, 0.04, relief=0.8)
    with plate.inside(plate.flat(oval(0, 0, 10.4), "#fbfcf0", -0.04)):
        plate.wash(oval(0, 0, 13) - oval(-1, -1, 9.6), "#a8ccd4", 0.8, 1)
        plate.ink(
            line("-6.6 -12, -6.6 12; 6.6 -12, 6.6 12; -12 -7.6, 12 -7.6; -12 7.6, 12 7.6"),
            1.6,
            False,
        )
        plate.flat(lettering("?", 0, 6.2, 19, weight=800), "#b02a22", 0.2, angle=-40, edge=0.7, pitch=0.7)


@picture("chapters/unknown.jpg", SIZE, quality=80)
def unknown(plate: Plate) -> None:
    shelves(plate)
    boards(plate, 70, (60, 10), 22, "#c4925a")
    plate.shade(oval(64, 89, 45, 4) + oval(14, 88, 9, 2), 0.35, 1.2)
    chapter_page(plate, 97, 78, 26, 5.4, "#4f6f5c")
    chapter_page(plate, 99, 72.6, 23, 4.6, "#c79a5a")
    with plate.at(60, 63):
        open_book(plate)
    with plate.at(80, 62):
        magnifier(plate)
    candlestick(plate, 10.4, 88, 52)
    quill(plate, 111, 87, 36, -88)
    plate.part(
        blob("0 0!, 5 0!, 5.6 -4, 2.6 -7, 3 -8.6!, 0 -8.6!").mirrored().at(111, 95), "#5f7484", 0.2, angle=0
    )
    plate.solid(oval(111, 86.6, 2.2, 0.5))
    key = (
        oval(0, 0, 3.4, 2.6)
        + limb("3 0 1.3, 19 0 1.2")
        + box(14, 0, 1.5, 3)
        + box(16.6, 0, 1.5, 3)
        - oval(0, 0, 2, 1.3)
    )
    plate.part(key.at(27, 95, turn=-4), "#a8b0b8", 0.08, shadow=0.35, pitch=0.7)
