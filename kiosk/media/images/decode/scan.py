"""A decoded picture, and how it is scaled, rotated and converted to sRGB."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from PIL import Image

Size = tuple[int, int]
Band = tuple[Image.Image, Image.Image | None]  # some rows of a picture, and their alpha

_BAND_PIXELS = 2_000_000
_MOST_STRETCH = 8  # a resolution that asks for more is a scanner's error
_LANCZOS, _TRANSPOSE = Image.Resampling.LANCZOS, Image.Transpose
_TRANSPOSES = {
    2: _TRANSPOSE.FLIP_LEFT_RIGHT,
    3: _TRANSPOSE.ROTATE_180,
    4: _TRANSPOSE.FLIP_TOP_BOTTOM,
    5: _TRANSPOSE.TRANSPOSE,
    6: _TRANSPOSE.ROTATE_270,
    7: _TRANSPOSE.TRANSVERSE,
    8: _TRANSPOSE.ROTATE_90,
}
_LAST_BAND_FIRST = (3, 4, 6, 7)


class UnsupportedImage(Exception):
    """A picture that may well be valid. Its argument is a `Sentence` with the cause and a remedy."""


def band_height(width: int) -> int:
    return max(1, _BAND_PIXELS // width)


@dataclass
class Scan:
    """`read` yields the rows as they are stored, in bands, once: as L, RGB or CMYK, each with its alpha."""

    size: Size
    read: Callable[[], Iterable[Band]]
    profile: bytes | None = None
    orientation: Any = 1  # as in EXIF
    resolution: tuple[float, float] = (1, 1)
    full_size: Size | None = None  # if it is being read at less

    @property
    def stretch(self) -> tuple[float, float]:
        """What makes the pixels square."""
        across, down = map(float, self.resolution)
        if across > 0 and down > 0 and 1.01 < max(across / down, down / across) <= _MOST_STRETCH:
            return max(1, down / across), max(1, across / down)
        return 1, 1

    @property
    def upright_size(self) -> Size:
        return self._oriented_size(self._square_size)

    def fitted(self, box: Size, *, enlarge: bool = True) -> Image.Image:
        """The whole picture, RGB or RGBA, as large as fits inside `box`."""
        box, (width, height) = self._oriented_size(box), self._square_size
        scale = min(box[0] / width, box[1] / height)
        scale = scale if enlarge else min(scale, 1)
        width, height = max(1, round(width * scale)), max(1, round(height * scale))
        bands = self._square_bands()
        first = next(bands)
        if first.size == self._square_size:
            return self._oriented(first.resize((width, height), _LANCZOS, reducing_gap=3))
        narrow, top = Image.new(first.mode, (width, self._square_size[1])), 0
        for band in chain([first], bands):
            narrow.paste(band.resize((width, band.height), _LANCZOS, reducing_gap=3), (0, top))
            top += band.height
        return self._oriented(narrow.resize((width, height), _LANCZOS, reducing_gap=3))

    def upright_bands(self) -> Iterator[Image.Image]:
        """All of `upright_size`, RGB or RGBA, from the top down, without ever holding all of it."""
        if self.orientation not in range(3, 9):
            yield from map(self._oriented, self._square_bands())
            return
        from tempfile import TemporaryFile

        # The first upright row needs the last stored one.
        with TemporaryFile(dir=_spool_folder()) as spool:
            pieces = []
            for band in map(self._oriented, self._square_bands()):
                pieces.append((spool.tell(), *band.size))
                spool.write(band.tobytes())
            mode, (width, height) = band.mode, self.upright_size

            def rows(start: int, across: int, top: int, count: int) -> Image.Image:
                spool.seek(start + top * across * len(mode))
                return Image.frombytes(mode, (across, count), spool.read(across * count * len(mode)))

            if self.orientation in _LAST_BAND_FIRST:
                pieces.reverse()
            if self.orientation < 5:
                yield from (rows(start, across, 0, down) for start, across, down in pieces)
                return
            for top in range(0, height, band_height(width)):
                band, left = Image.new(mode, (width, min(band_height(width), height - top))), 0
                for start, across, _ in pieces:
                    band.paste(rows(start, across, top, band.height), (left, 0))
                    left += across
                yield band

    @property
    def _square_size(self) -> Size:
        return round(self.size[0] * self.stretch[0]), round(self.size[1] * self.stretch[1])

    def _square_bands(self) -> Iterator[Image.Image]:
        top, down = 0, self.stretch[1]
        for band in self._bands():
            size = self._square_size[0], round((top + band.height) * down) - round(top * down)
            top += band.height
            yield band if band.size == size else band.resize(size, Image.Resampling.BOX)

    def _oriented_size(self, size: Size) -> Size:
        return size[::-1] if self.orientation in range(5, 9) else size

    def _oriented(self, image: Image.Image) -> Image.Image:
        return image.transpose(_TRANSPOSES[self.orientation]) if self.orientation in range(2, 9) else image

    def _bands(self) -> Iterator[Image.Image]:
        rows = 0
        for colour, alpha in self.read():
            band = self._in_srgb(colour)
            band.info = {}
            if alpha:
                band.putalpha(alpha)
            rows += band.height
            yield band
        if rows != self.size[1]:
            raise EOFError

    def _in_srgb(self, band: Image.Image) -> Image.Image:
        """With a damaged or mismatched profile, plain conversion is the best there is."""
        transform = self._transform
        if not transform or (transform.input_mode == "CMYK") != (band.mode == "CMYK"):
            return band.convert("RGB")
        if transform.input_mode == "L" and band.mode == "RGB":  # decoders widen some grey pictures
            if band.getchannel("R") != band.getchannel("G"):
                return band
            band = band.getchannel("G")
        converted: Image.Image = transform.apply(band.convert(transform.input_mode))
        return converted

    @cached_property
    def _transform(self) -> Any:
        mode = {b"GRAY": "L", b"RGB ": "RGB", b"CMYK": "CMYK"}.get((self.profile or b"")[16:20])
        if self.profile and mode:
            from PIL import ImageCms

            with suppress(ImageCms.PyCMSError):
                srgb = ImageCms.createProfile("sRGB")
                return ImageCms.buildTransform(BytesIO(self.profile), srgb, mode, "RGB")
        return None


def _spool_folder() -> Path | None:
    """The cache is on disk. An installed kiosk's /tmp is a small RAM disk."""
    from platformdirs import user_cache_path

    with suppress(OSError):
        if os.access(folder := user_cache_path("cavagnole", ensure_exists=True), os.W_OK):
            return folder
    return None
