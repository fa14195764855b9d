"""What each player needs: tableaus to cut out, and a board that they fit."""

from dataclasses import replace

from kiosk.game.variant import CAPITAL, COLUMNS, ROWS, TABLEAUS, Stakes, Variant
from kiosk.geometry import Rect
from kiosk.printing.pdf.paragraphs import BRASS, LABEL, NOTE, RED, TextBlock
from kiosk.printing.pdf.sheet import Sheet

TABLEAU_WIDTH, TABLEAU_HEIGHT = 49, 53
_COUNTER_WIDTH = 18
# A place's outline is larger than a tableau by this much all round, for a child's cutting.
_CLEARANCE = 0.75
_MEDALLION, _TAB = 7.5, 9


def tableaus(sheet: Sheet) -> None:
    pawns = any(variant.stakes is Stakes.STANDING for variant in sheet.versions)
    counters = ["objects/jeton", "objects/stake"] if pawns else ["objects/jeton"]
    with sheet.page(sheet.text("tableaus.title")):
        rest = sheet.head(sheet.text("tableaus.title"), sheet.text("tableaus.lead"))
        width = COLUMNS * TABLEAU_WIDTH
        block = Rect.around(rest.centre, width + len(counters) * _COUNTER_WIDTH, ROWS * TABLEAU_HEIGHT)
        cards, side = block.cut_left(width)
        for card, tableau in zip(cards.grid(COLUMNS, ROWS), TABLEAUS, strict=True):
            _tableau(sheet, card, tableau)
        small = side.grid(len(counters), CAPITAL)
        for cell, picture in zip(small, counters * CAPITAL, strict=True):
            sheet.art(cell.inset(1.2, 3), picture)
        sheet.cut_lines([*cards.grid(COLUMNS, ROWS), *small])


def _tableau(sheet: Sheet, card: Rect, tableau: int) -> None:
    sheet.frame(card.inset(1.6), BRASS, 0.7)
    picture, band = card.inset(2.6).cut_top(39.8, 0.6)
    sheet.plate(picture, tableau)
    number, name = band.cut_left(10, 1)
    sheet.figure(number, str(tableau), 23, RED)
    sheet.write(name, TextBlock(sheet.words(f"tableau.{tableau}.name"), replace(LABEL, size=12)), middle=True)


def board(sheet: Sheet, variant: Variant) -> None:
    """The points stand beside each place, where a tableau does not cover them."""
    name, colour = sheet.name_of(variant), sheet.colour_of(variant)
    with sheet.page(sheet.text("board.bookmark", version=name)):
        lead = f"{sheet.text('board.lead')} {sheet.text(f'settles.{variant.settles}')}"
        places, reading = sheet.head(name, lead, colour).cut_top(226, 2.5)
        for cell, points in zip(places.inset(-5.5, 0).grid(COLUMNS, ROWS), variant.points, strict=True):
            whole = Rect.around(cell.centre, _TAB + TABLEAU_WIDTH, TABLEAU_HEIGHT)
            tab, place = whole.cut_left(_TAB)
            best = points == max(variant.points)
            sheet.frame(whole.inset(-_CLEARANCE), colour, 1.6 if best else 0.7, radius=1.5)
            sheet.frame(place.inset(0.4), BRASS, 0.4)
            middle = (tab.centre[0] - 0.2, tab.centre[1])
            sheet.medallion(Rect.around(middle, _MEDALLION, _MEDALLION), variant, points)
            figure, label = place.inset(5, 11).cut_top(22)
            sheet.figure(figure, str(points), 62, colour)
            sheet.write(label, TextBlock(sheet.text("board.place", count=points), LABEL), middle=True)
        sheet.write(reading, TextBlock(sheet.text("reading"), NOTE), middle=True)
