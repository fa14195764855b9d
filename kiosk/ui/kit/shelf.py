"""Pictures at the size they are shown, kept in the user's cache folder.

Decoding and resampling a plate takes a frame or two; reading its pixels back takes next to nothing.
The folder may be emptied, damaged, full or read-only at any time.
"""

import os
import struct
from contextlib import suppress
from functools import lru_cache
from hashlib import sha1
from pathlib import Path
from typing import NamedTuple, Self
from zlib import crc32

from PIL import Image
from platformdirs import user_cache_path

from kiosk.pack.listing import stamp

MOST_BYTES = 400_000_000
TIDY_EVERY = 20_000_000  # bytes written
_HEADER = struct.Struct("<4sHHI")  # mode, width, height, and a checksum of those and the pixels


class Pixels(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        """Graphics drivers take four bytes a pixel as they are, but have to rewrite three."""
        if image.mode == "RGB":
            image = image.convert("RGBX")
        return cls(image.mode, image.size, image.tobytes())

    @property
    def header(self) -> bytes:
        checksum = crc32(self.data, crc32(f"{self.mode} {self.size}".encode()))
        return _HEADER.pack(self.mode.ljust(4).encode(), *self.size, checksum)


class Shelf:
    def __init__(self) -> None:
        self.folder = user_cache_path("cavagnole") / "prints-2"
        self._untidy = TIDY_EVERY

    def fitted(self, path: Path, size: tuple[int, int]) -> Pixels:
        """As `pictures.fitted`. A picture is known by its bytes, wherever it has been copied to."""
        place = self.folder / f"{_digest(path, stamp(path))}-{size[0]}x{size[1]}"
        if pixels := _read(place):
            return pixels
        from kiosk.pack.pictures import fitted

        pixels = Pixels.of(fitted(path, size))
        with suppress(OSError):
            self._write(place, pixels)
        return pixels

    def _write(self, place: Path, pixels: Pixels) -> None:
        """It does not wait for the disk: the checksum finds what a power cut has left unfinished."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if self._untidy >= TIDY_EVERY:
            self._untidy = 0
            self._tidy()
        self._untidy += len(pixels.data)
        with place.open("wb") as file:
            file.writelines((pixels.header, pixels.data))

    def _tidy(self) -> None:
        """The oldest files make room."""
        with os.scandir(self.folder) as entries:
            files = [(entry.stat().st_mtime_ns, entry.stat().st_size, entry.name) for entry in entries]
        room = MOST_BYTES
        for _, size, name in sorted(files, reverse=True):
            room -= size
            if room < 0:
                (self.folder / name).unlink(missing_ok=True)


@lru_cache(maxsize=256)
def _digest(path: Path, _version: str) -> str:
    return sha1(path.read_bytes(), usedforsecurity=False).hexdigest()


def _read(place: Path) -> Pixels | None:
    with suppress(OSError, ValueError, struct.error), place.open("rb", buffering=0) as file:
        header = file.read(_HEADER.size)
        mode, width, height, _ = _HEADER.unpack(header)
        pixels = Pixels(mode.decode().strip(), (width, height), file.read())
        if pixels.header == header:
            return pixels
    return None
