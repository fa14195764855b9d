"""Keeps pictures in the disk cache at the size they are shown.

Decoding and resampling a plate takes a frame or two; reading its pixels back takes next to nothing.
Each file has its own checksum, which is checked while its pixels are read.
"""

import os
import struct
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self
from zlib import crc32

from PIL import Image

from kiosk.media.conversion_cache import prepared
from kiosk.storage import cache

_HEADER = struct.Struct("<4sHHI")  # mode, width, height, and a checksum of those and the pixels
_BAND_PIXELS = 60_000  # read or written at a time: memory for a whole screenful is slow to come by

Size = tuple[int, int]


class PixelFormat(NamedTuple):
    mode: str
    size: Size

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
    size: Size
    data: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        """Graphics drivers take four bytes a pixel as they are, but have to rewrite three."""
        if image.mode == "RGB":
            image = image.convert("RGBX")
        return cls(image.mode, image.size, image.tobytes())


Band = tuple[int, Pixels]  # some rows of a picture, and which is the first


class BitmapRequest(NamedTuple):
    """A cache key that covers all that a picture is made of, and how to make the picture."""

    name: str
    make: Callable[[], Image.Image]


def fitted_request(path: Path, size: Size, prepare: Callable[[Path], Path] = Path) -> BitmapRequest:
    def make() -> Image.Image:
        from kiosk.media.images.reduce import fitted

        return fitted(prepare(path), size)

    return BitmapRequest(f"bitmap-{cache.file_hash(path)}-{size[0]}x{size[1]}", make)


def composed_request(
    make: Callable[..., Image.Image], files: Mapping[str, Path], *args: Hashable
) -> BitmapRequest:
    """`make(files, *args)`. Its own source counts as one of the files, so an upgrade makes it anew."""
    digests = [cache.file_hash(path) for path in (Path(make.__code__.co_filename), *files.values())]
    name = "bitmap-" + cache.data_hash(repr((make.__name__, digests, args)).encode())
    return BitmapRequest(name, lambda: make({each: prepared(path) for each, path in files.items()}, *args))


class BitmapCache:
    def __init__(self, screen_pixels: int) -> None:
        self.folder, self._screen_pixels = cache.folder(), screen_pixels

    def remake(self, request: BitmapRequest) -> Pixels:
        image = request.make()
        with suppress(OSError):
            self._write(self.folder / request.name, lambda: image)
        return Pixels.of(image)

    def ensure(self, request: BitmapRequest) -> PixelFormat | None:
        """Make it, unless it is here. None if it cannot be kept. For any thread."""
        path = self.folder / request.name
        with suppress(OSError):
            return _read_format(path) or self._write(path, request.make)
        return None

    def bands(self, request: BitmapRequest, pixel_format: PixelFormat) -> Iterator[Band]:
        """What `ensure` has put here. If that is corrupt, the whole picture follows, made anew."""
        width, checksum = pixel_format.size[0], pixel_format.seed
        with suppress(OSError), (self.folder / request.name).open("rb", buffering=0) as file:
            header = file.read(_HEADER.size)
            for top, height in pixel_format.rows():
                length = width * height * len(pixel_format.mode)
                data = file.read(length)
                if len(data) < length:
                    break
                checksum = crc32(data, checksum)
                yield top, Pixels(pixel_format.mode, (width, height), data)
            if header == pixel_format.header(checksum):
                return
        yield 0, self.remake(request)

    def _write(self, path: Path, make: Callable[[], Image.Image]) -> PixelFormat:
        """It does not wait for the disk: the checksum finds what a power cut has left unfinished."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            image = make()
            pixel_format = PixelFormat("RGBX" if image.mode == "RGB" else image.mode, image.size)
            checksum = pixel_format.seed
            file.seek(_HEADER.size)
            for top, height in pixel_format.rows():
                data = Pixels.of(image.crop((0, top, image.width, top + height))).data
                checksum = crc32(data, checksum)
                file.write(data)
            file.seek(0)
            file.write(pixel_format.header(checksum))
        cache.count_written(path.stat().st_size, self._screen_pixels)
        return pixel_format


def _read_format(path: Path) -> PixelFormat | None:
    """From the header, if the file is as long as that says."""
    with suppress(OSError, ValueError, struct.error), path.open("rb", buffering=0) as file:
        mode, width, height, _ = _HEADER.unpack(file.read(_HEADER.size))
        pixel_format = PixelFormat(mode.decode().strip(), (width, height))
        length = file.seek(0, os.SEEK_END) - _HEADER.size
        if mode in (b"RGBX", b"RGBA") and length > 0 and length == 4 * width * height:
            return pixel_format
    return None
