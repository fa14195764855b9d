"""A large scan as square tiles, at its full size and at every half of that, in one archive."""

import json
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from PIL import Image

TILE = 256
_COARSEST = 1024  # a level that is no larger than this is not needed: the reduced picture shows as much

Size = tuple[int, int]


class TileKey(NamedTuple):
    """At `level` 0, a tile's pixel is one of the scan; at 1 it is two by two of them, and so on."""

    level: int
    column: int
    row: int

    @property
    def member(self) -> str:
        return f"{self.level}/{self.column}-{self.row}.jpg"


def level_count(size: Size) -> int:
    return max(((max(size) - 1) // _COARSEST).bit_length(), 1)


class Pyramid:
    """An archive that is open for reading. A damaged one raises whatever its damage leads to."""

    def __init__(self, path: Path) -> None:
        self._archive = ZipFile(path)
        record = json.loads(self._archive.comment)
        self.size: Size = (record["width"], record["height"])
        self.original_hash: str = record["original_hash"]

    def tile(self, key: TileKey) -> Image.Image:
        return Image.open(BytesIO(self._archive.read(key.member)), formats=["JPEG"]).convert("RGB")


class _Level:
    """Gathers one row of tiles at a time, and hands it on at half the size."""

    def __init__(self, archive: ZipFile, number: int, width: int, count: int) -> None:
        self._archive, self._number = archive, number
        self._strip = Image.new("RGB", (width, TILE), "white")
        self._row = self._filled = 0
        self._next = _Level(archive, number + 1, (width + 1) // 2, count) if number + 1 < count else None

    def take(self, band: Image.Image) -> None:
        used = 0
        while used < band.height:
            rows = min(band.height - used, TILE - self._filled)
            # What lies above `used` is cropped first, since it would cover rows that are already filled.
            piece = band.crop((0, used, band.width, used + rows)) if used else band
            self._strip.paste(piece, (0, self._filled), piece if piece.mode == "RGBA" else None)
            used, self._filled = used + rows, self._filled + rows
            if self._filled == TILE:
                self._cut()

    def finish(self) -> None:
        if self._filled:
            self._cut()
        if self._next:
            self._next.finish()

    def _cut(self) -> None:
        width = self._strip.width
        for column, left in enumerate(range(0, width, TILE)):
            tile = self._strip.crop((left, 0, min(left + TILE, width), self._filled))
            tile.save(data := BytesIO(), "JPEG", quality=90, subsampling=0)
            self._archive.writestr(TileKey(self._number, column, self._row).member, data.getvalue())
        if self._next:
            self._next.take(self._strip.reduce(2, (0, 0, width, self._filled)))
        self._strip.paste("white", (0, 0, width, TILE))
        self._row, self._filled = self._row + 1, 0


def write_pyramid(
    target: Path,
    size: Size,
    bands: Iterable[Image.Image],
    original_hash: str,
    on_progress: Callable[[float], object],
) -> None:
    """`bands` are of the full width, from top to bottom. `on_progress` gets the share that is done."""
    with ZipFile(target, "w") as archive:
        finest, done = _Level(archive, 0, size[0], level_count(size)), 0
        for band in bands:
            finest.take(band)
            done += band.height
            on_progress(done / size[1])
        finest.finish()
        record = {"width": size[0], "height": size[1], "original_hash": original_hash}
        archive.comment = json.dumps(record).encode()
