"""Pictures at the size they are shown, kept in the user's cache folder.

Decoding and resampling a plate takes a frame or two; reading its pixels back takes next to nothing.
The folder may be emptied, damaged, full or read-only at any time.
"""

import os
import struct
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import file_digest, sha1
from pathlib import Path
from typing import NamedTuple, Self
from zlib import crc32

from PIL import Image
from platformdirs import user_cache_path

from kiosk.media.conversion_cache import prepared
from kiosk.storage.file_stamp import stamp

MOST_BYTES = 400_000_000
TIDY_EVERY = 20_000_000  # bytes written
_HEADER = struct.Struct("<4sHHI")  # mode, width, height, and a checksum of those and the pixels
_BAND_PIXELS = 60_000  # read or written at a time: memory for a whole screenful is slow to come by


class PixelFormat(NamedTuple):
    mode: str
    size: tuple[int, int]

    @property
    def seed(self) -> int:
        """What the checksum of the pixels starts from."""
        return crc32(f"{self.mode} {self.size}".encode())

    def header(self, checksum: int) -> bytes:
        return _HEADER.pack(self.mode.ljust(4).encode(), *self.size, checksum)

    def rows(self) -> Iterator[tuple[int, int]]:
        """The top and the height of each band."""
        step = max(_BAND_PIXELS // self.size[0], 1)
        return ((top, min(step, self.size[1] - top)) for top in range(0, self.size[1], step))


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
        shape = PixelFormat(self.mode, self.size)
        return shape.header(crc32(self.data, shape.seed))


Band = tuple[int, Pixels]  # some rows of a picture, and which is the first


class BitmapRequest(NamedTuple):
    """A name that stands for all that a picture is made of, and how to make it."""

    name: str
    make: Callable[[], Image.Image]


def fitting(path: Path, size: tuple[int, int], readied: Callable[[Path], Path] = Path) -> BitmapRequest:
    def make() -> Image.Image:
        from kiosk.media.images.reduce import fitted

        return fitted(readied(path), size)

    return BitmapRequest(f"{_digest(path, stamp(path))}-{size[0]}x{size[1]}", make)


def composing(
    make: Callable[..., Image.Image], files: Mapping[str, Path], *recipe: Hashable
) -> BitmapRequest:
    """`make(files, *recipe)`. Its own source counts as one of the files, so an upgrade makes it anew."""
    digests = [_digest(path, stamp(path)) for path in (Path(make.__code__.co_filename), *files.values())]
    name = sha1(repr((make.__name__, digests, recipe)).encode(), usedforsecurity=False).hexdigest()
    return BitmapRequest(name, lambda: make({each: prepared(path) for each, path in files.items()}, *recipe))


class BitmapCache:
    def __init__(self) -> None:
        self.folder = user_cache_path("cavagnole") / "prints-2"
        self._untidy = TIDY_EVERY

    def take(self, order: BitmapRequest) -> Pixels:
        if pixels := _read(self.folder / order.name):
            return pixels
        image = order.make()
        with suppress(OSError):
            self._write(self.folder / order.name, lambda: image)
        return Pixels.of(image)

    def stock(self, order: BitmapRequest) -> PixelFormat | None:
        """Make it, unless it is here. None if it cannot be kept. For any thread."""
        place = self.folder / order.name
        with suppress(OSError):
            return _shape(place) or self._write(place, order.make)
        return None

    def bands(self, order: BitmapRequest, shape: PixelFormat) -> Iterator[Band]:
        """What `stock` has put here. If that turns out to be spoilt, the whole picture follows, made anew."""
        width, checksum = shape.size[0], shape.seed
        with suppress(OSError), (self.folder / order.name).open("rb", buffering=0) as file:
            header = file.read(_HEADER.size)
            for top, height in shape.rows():
                if len(data := file.read(length := width * height * len(shape.mode))) < length:
                    break
                checksum = crc32(data, checksum)
                yield top, Pixels(shape.mode, (width, height), data)
            if header == shape.header(checksum):
                return
        yield 0, self.take(order)

    def _write(self, place: Path, make: Callable[[], Image.Image]) -> PixelFormat:
        """It does not wait for the disk: the checksum finds what a power cut has left unfinished."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if self._untidy >= TIDY_EVERY:
            self._untidy = 0
            self._tidy()
        with place.open("wb") as file:
            image = make()
            shape = PixelFormat("RGBX" if image.mode == "RGB" else image.mode, image.size)
            checksum = shape.seed
            file.seek(_HEADER.size)
            for top, height in shape.rows():
                data = Pixels.of(image.crop((0, top, image.width, top + height))).data
                checksum = crc32(data, checksum)
                self._untidy += file.write(data)
            file.seek(0)
            file.write(shape.header(checksum))
        return shape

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
    with path.open("rb") as file:
        return file_digest(file, "sha1").hexdigest()


def _shape(place: Path) -> PixelFormat | None:
    """From the header, if the file is as long as that says."""
    with suppress(OSError, ValueError, struct.error), place.open("rb", buffering=0) as file:
        mode, width, height, _ = _HEADER.unpack(file.read(_HEADER.size))
        shape = PixelFormat(mode.decode().strip(), (width, height))
        if mode in (b"RGBX", b"RGBA") and file.seek(0, os.SEEK_END) - _HEADER.size == 4 * width * height > 0:
            return shape
    return None


def _read(place: Path) -> Pixels | None:
    with suppress(OSError), place.open("rb", buffering=0) as file:
        header = file.read(_HEADER.size)
        if (shape := _shape(place)) and (pixels := Pixels(*shape, file.read())).header == header:
            return pixels
    return None
