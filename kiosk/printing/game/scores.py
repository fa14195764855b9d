"""The score sheet for an evening."""

from dataclasses import replace

from kiosk.game.variant import CAPITAL, MAX_PLAYERS
from kiosk.geometry import Rect
from kiosk.printing.pdf.paragraphs import BODY, BRASS, GREY, INK, LABEL, RED, TextBlock
from kiosk.printing.pdf.sheet import Sheet

_ROUNDS = 8
_GOOD_ROUND, _BAD_ROUND = 11, 3


def score_sheet(sheet: Sheet) -> None:
    text = sheet.text
    with sheet.page(text("scores.title")):
        how, rest = sheet.head(text("scores.title"), text("scores.lead", jetons=CAPITAL)).cut_top(17, 4)
        example = text(
            "scores.example",
            more=_GOOD_ROUND,
            gain=f"+{_GOOD_ROUND - CAPITAL}",
            fewer=_BAD_ROUND,
            loss=f"−{CAPITAL - _BAD_ROUND}",
        )
        sheet.write(how.inset(8, 0), TextBlock(example, replace(BODY, centred=True)))
        table, winner = rest.cut_top(160, 6)
        _table(sheet, table)
        wreath, label = winner.cut_top(44, 1)
        sheet.art(wreath, "objects/laurel")
        x, y = wreath.centre
        sheet.line((x - 12, y + 3), (x + 12, y + 3), GREY)
        sheet.write(label, TextBlock(text("scores.winner"), replace(LABEL, size=13)), middle=True)


def _table(sheet: Sheet, box: Rect) -> None:
    """A row for each player, and a column for each round."""
    head, body = box.cut_top(14)
    name, rest = head.cut_left(50)
    rounds, total = rest.cut_left(104)
    label, numbers = rounds.cut_top(7)
    for cell, key in ((name, "player"), (label, "round"), (total, "total")):
        title = TextBlock(sheet.text(f"scores.{key}"), replace(LABEL, size=13))
        sheet.write(cell.inset(1, 0), title, middle=True)
    for number, cell in enumerate(numbers.grid(_ROUNDS), 1):
        sheet.figure(cell, str(number), 14, RED)
        sheet.line((cell.x, body.y), (cell.x, body.bottom), GREY, 0.4)
    for row in body.grid(1, MAX_PLAYERS):
        sheet.line((row.x, row.y), (row.right, row.y), GREY, 0.4)
    for x in (rounds.x, rounds.right):
        sheet.line((x, box.y), (x, box.bottom), INK, 0.7)
    sheet.line((box.x, body.y), (box.right, body.y), INK, 0.7)
    sheet.frame(box, INK, 0.7)
    sheet.frame(box.inset(-1.2), BRASS, 0.7)
