"""A last page that credits the museum's own pictures in the game, if it has any."""

from dataclasses import replace

from kiosk.printing.pdf.paragraphs import BODY, TextBlock
from kiosk.printing.pdf.sheet import Sheet

_A_PAGE = 12
_PRINTED = ("pictures/tableaus/", "pictures/objects/", "pictures/cards/hearts-", "pictures/logo")


def picture_credits(sheet: Sheet) -> None:
    credits = [
        (picture, credit.line(sheet.words))
        for name, credit in sheet.content.credits.items()
        if name.startswith(_PRINTED) and (picture := name.removeprefix("pictures/")) in sheet.content.pictures
    ]
    title = sheet.text("pictures.title")
    for first in range(0, len(credits), _A_PAGE):
        with sheet.page(title):
            rows = sheet.head(title, sheet.text("pictures.lead")).cells(1, _A_PAGE, 2)
            for row, (picture, line) in zip(rows, credits[first:], strict=False):
                thumbnail, rest = row.split_left(22, 5)
                sheet.art(thumbnail, picture)
                sheet.write(rest, TextBlock(line, replace(BODY, size=11)), middle=True)
