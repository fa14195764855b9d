"""A last page that credits the museum's own pictures in the game, if it has any."""

from dataclasses import replace

from kiosk.printing.pdf.paragraphs import BODY, TextBlock
from kiosk.printing.pdf.sheet import Sheet

_CREDITS_PER_PAGE = 12
_PRINTED = ("pictures/tableaus/", "pictures/objects/", "pictures/cards/hearts-", "pictures/logo")


def picture_credits(sheet: Sheet) -> None:
    credits = []
    for name, credit in sheet.content.credits.items():
        picture = name.removeprefix("pictures/")
        if name.startswith(_PRINTED) and picture in sheet.content.pictures:
            credits.append((picture, credit.line(sheet.words)))
    title = sheet.text("pictures.title")
    for first in range(0, len(credits), _CREDITS_PER_PAGE):
        with sheet.page(title):
            rows = sheet.head(title, sheet.text("pictures.lead")).grid(1, _CREDITS_PER_PAGE, 2)
            for row, (picture, line) in zip(rows, credits[first:], strict=False):
                thumbnail, rest = row.cut_left(22, 5)
                sheet.art(thumbnail, picture)
                sheet.write(rest, TextBlock(line, replace(BODY, size=11)), middle=True)
