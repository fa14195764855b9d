"""A contact sheet, for judging pictures at the sizes at which visitors see them."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps

BAIZE = "#1d4a38"
COLUMNS = 6
GAP = 10


def contact_sheet(files: Sequence[Path]) -> Image.Image:
    """Each picture at 200 px, with itself at 40 px below."""
    width, height = 200 + GAP, 240 + 2 * GAP
    rows = ceil(len(files) / COLUMNS)
    sheet = Image.new("RGB", (min(len(files), COLUMNS) * width + GAP, rows * height + GAP), BAIZE)
    for index, file in enumerate(files):
        row, column = divmod(index, COLUMNS)
        with Image.open(file) as image:
            for side, drop in ((200, 0), (40, 200)):
                small = ImageOps.contain(image.convert("RGBA"), (side, side), Image.Resampling.LANCZOS)
                sheet.paste(small, (GAP + column * width, GAP + row * height + drop), small)
    return sheet
