"""Pictures at the size they are shown, kept in the user's cache folder.

Decoding and resampling a plate takes a frame or two; reading its pixels back takes next to nothing.
The folder may be emptied, damaged, full or read-only at any time.
"""

import os
import struct
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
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


class Order(NamedTuple):
    """A name that stands for all that a picture is made of, and how to make it."""

    name: str
    make: Callable[[], Image.Image]


def fitting(path: Path, size: tuple[int, int]) -> Order:
    def make() -> Image.Image:
        from kiosk.pack.pictures import fitted

        return fitted(path, size)

    return Order(f"{_digest(path, stamp(path))}-{size[0]}x{size[1]}", make)


def composing(make: Callable[..., Image.Image], files: Mapping[str, Path], *recipe: Hashable) -> Order:
    """`make(files, *recipe)`. Its own source counts as one of the files, so an upgrade makes it anew."""
    digests = [_digest(path, stamp(path)) for path in (Path(make.__code__.co_filename), *files.values())]
    name = sha1(repr((make.__name__, digests, recipe)).encode(), usedforsecurity=False).hexdigest()
    return Order(name, partial(make, files, *recipe))


class Shelf:
    def __init__(self) -> None:
        self.folder = user_cache_path("cavagnole") / "prints-2"
        self._untidy = TIDY_EVERY

    def fitted(self, path: Path, size: tuple[int, int]) -> Pixels:
        """As `pictures.fitted`. A picture is known by its bytes, wherever it has been copied to."""
        return self.take(fitting(path, size))

    def take(self, order: Order) -> Pixels:
        if pixels := _read(self.folder / order.name):
            return pixels
        pixels = Pixels.of(order.make())
        with suppress(OSError):
            self._write(self.folder / order.name, pixels)
        return pixels

    def stock(self, order: Order) -> None:
        """For any thread."""
        if not os.path.exists(self.folder / order.name):  # noqa: PTH110 (this never raises)
            self.take(order)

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
