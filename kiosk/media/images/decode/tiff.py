"""Decodes TIFF, a strip or a row of tiles at a time. tifffile gives the samples; this interprets them.

Pillow and libvips each misread several kinds that archives hold, and say nothing.
"""

import logging
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from tifffile import COMPRESSION, EXTRASAMPLE, PHOTOMETRIC, TIFF, TiffFile

from kiosk.media.images.decode.samples import Samples, as_band, in_bands, lab_to_srgb, streamed
from kiosk.media.images.decode.scan import Band, Scan, UnsupportedImage, band_height
from kiosk.problems import Sentence

_LAB = (PHOTOMETRIC.CIELAB, PHOTOMETRIC.ICCLAB)
_COLOURS = {
    **dict.fromkeys((PHOTOMETRIC.MINISWHITE, PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.PALETTE), 1),
    **dict.fromkeys((PHOTOMETRIC.RGB, PHOTOMETRIC.YCBCR, *_LAB), 3),
    PHOTOMETRIC.SEPARATED: 4,
}
_MIRRORED = {2: (1,), 3: (0, 1), 4: (0,), 6: (1,), 7: (0, 1), 8: (0,)}  # the axes, by orientation
_MOST_PAGES = 50
_LARGE_STRIP = 40_000_000  # bytes

logging.getLogger("tifffile").setLevel(logging.CRITICAL)  # it warns of every odd tag


def read_tiff(path: Path, file: BinaryIO) -> Scan:
    tiff = TiffFile(file)
    if tiff.pages.first.is_dng or (tiff.filehandle.seek(8) and file.read(3) == b"CR\2"):
        raise UnsupportedImage(Sentence("is_camera_raw"))
    page = _main_page(tiff)
    size, reader = (page.imagewidth, page.imagelength), _PageReader(path, file, page)
    return Scan(size, reader.bands, page.iccprofile, page.tags.valueof(274), _resolution(page))


def _main_page(tiff: Any) -> Any:
    """The first that is no thumbnail, whether or not it is marked as one."""
    pages = [each for page in islice(tiff.pages, _MOST_PAGES) for each in (page, *(page.pages or ()))]
    pages = [page for page in pages if not page.is_reduced and not page.is_mask] or pages
    widest = max(page.imagewidth for page in pages)
    return next(page for page in pages if page.imagewidth * 2 > widest or page.imagewidth > 1024)


def _resolution(page: Any) -> tuple[float, float]:
    try:
        (across, per_across), (down, per_down) = page.tags.valueof(282), page.tags.valueof(283)
        return across / per_across, down / per_down
    except (TypeError, ValueError, ZeroDivisionError):
        return 1, 1


def _named(value: Any) -> str:
    return str(getattr(value, "name", f"number {value}"))


class _PageReader:
    def __init__(self, path: Path, file: BinaryIO, page: Any) -> None:
        self._path, self._file, self._page = path, file, page
        self._model, extras = page.photometric, page.extrasamples
        if 262 not in page.tags:  # required, yet some programs leave it out
            self._model = PHOTOMETRIC.RGB if page.samplesperpixel >= 3 else PHOTOMETRIC.MINISBLACK
        if self._model not in _COLOURS:
            raise UnsupportedImage(Sentence("tiff_colour_model", model=_named(self._model)))
        self._colours, colour_samples = _COLOURS[self._model], page.samplesperpixel - len(extras)
        if self._model in _LAB and colour_samples == 1:  # lightness alone
            self._colours = 1
        if self._model == PHOTOMETRIC.SEPARATED and (colour_samples != 4 or page.tags.valueof(332, 1) != 1):
            raise UnsupportedImage(Sentence("tiff_inks"))
        if page.compression not in TIFF.DECOMPRESSORS:
            raise UnsupportedImage(Sentence("tiff_compression", compression=_named(page.compression)))
        if page.dtype is None or page.dtype.kind == "c":
            raise UnsupportedImage(Sentence("tiff_samples", bits=str(page.bitspersample)))
        if not extras and self._model == PHOTOMETRIC.RGB and colour_samples == 4:
            extras, colour_samples = (EXTRASAMPLE.UNASSALPHA,), 3
        # An unspecified extra channel is a saved selection or a scanner's infrared: no part of the picture.
        self._alpha = next((colour_samples + at for at, kind in enumerate(extras) if kind), None)
        self._is_multiplied = self._alpha and extras[self._alpha - colour_samples] == EXTRASAMPLE.ASSOCALPHA

    def bands(self) -> Iterator[Band]:
        try:
            for rows in self._rows():
                yield from map(self._to_band, in_bands(rows))
        except NotImplementedError as error:
            raise UnsupportedImage(Sentence("tiff_kind", cause=str(error))) from None

    # What the samples mean

    def _to_band(self, rows: Samples) -> Band:
        model, count = self._model, self._colours
        if rows.dtype == np.uint8 and self._is_plain and self._bits == 8:
            return as_band(rows, count, self._alpha)
        colour = rows[..., :count]
        if model == PHOTOMETRIC.PALETTE:
            palette = self._page.colormap.T
            colour = palette[colour[..., 0].astype(int)] / np.float32(65535 if palette.max() > 255 else 255)
        else:
            colour = lab_to_srgb(self._lab(colour)) if model in _LAB else self._levels(colour)
        if self._alpha is not None:
            alpha = self._levels(rows[..., self._alpha, None])
            if self._is_multiplied:
                colour = colour / np.maximum(alpha, 1e-6)
        if model == PHOTOMETRIC.MINISWHITE:
            colour = 1 - colour
        count = colour.shape[2]
        if self._alpha is None:
            return as_band(colour, count, None)
        return as_band(np.concatenate([colour, alpha], axis=2), count, count)

    @property
    def _is_plain(self) -> bool:
        needs_conversion = self._model in (PHOTOMETRIC.MINISWHITE, PHOTOMETRIC.PALETTE, *_LAB)
        return not needs_conversion and not self._is_multiplied

    @property
    def _bits(self) -> int:
        bits = self._page.bitspersample  # tifffile widens 5-6-5 colour to eight bits each
        return bits if isinstance(bits, int) else 8

    def _levels(self, rows: Samples) -> Samples:
        black, white = self._range
        return (rows.astype(np.float32) - black) / (white - black)

    @cached_property
    def _range(self) -> tuple[float, float]:
        """Black and white. Signed, long and floating samples have no agreed ones, so the pixels decide."""
        kind, full = self._page.dtype.kind, 2.0**self._bits - 1
        if kind in "ub" and self._bits <= 24:
            return 0, full
        ends = [(np.nanmin(rows), rows[np.isfinite(rows)].max(initial=0)) for rows in self._rows()]
        darkest, lightest = float(min(low for low, _ in ends)), float(max(high for _, high in ends))
        lightest = next((usual for usual in (255, 65535) if usual / 2 < lightest <= usual), lightest)
        if kind == "f":
            return 0, 1 if lightest < 4 else lightest
        if darkest < 0:
            return -full / 2, full / 2
        return 0, full if kind == "u" and lightest > full / 256 else max(lightest, 1)

    def _lab(self, rows: Samples) -> Samples:
        lab = np.zeros((*rows.shape[:2], 3), np.float32)
        lab[..., : rows.shape[2]] = rows
        if rows.dtype.kind != "f":
            full = 2**self._bits
            lab[..., 0] = lab[..., 0] % full * 100 / (full - 1)
            if rows.shape[2] == 3:
                offset = full / 2 if self._model == PHOTOMETRIC.CIELAB else 0  # which stores them signed
                lab[..., 1:] = (lab[..., 1:] + offset) % full * 256 / full - 128
        return lab

    # Where they are

    def _rows(self) -> Iterator[Samples]:
        page = self._page
        is_jpeg = page.compression in (COMPRESSION.JPEG, COMPRESSION.JPEG_LOSSY)
        is_planar_jpeg = is_jpeg and page.planarconfig == 2 and self._colours == page.samplesperpixel == 3
        is_ycbcr = self._model == PHOTOMETRIC.YCBCR and not is_jpeg
        if is_planar_jpeg or is_ycbcr or page.compression == COMPRESSION.OJPEG:
            return self._by_libtiff()
        row_samples = page.imagewidth * page.samplesperpixel
        if not page.is_tiled and page.rowsperstrip * row_samples > _LARGE_STRIP / 2:
            is_whole_bytes = self._bits == page.dtype.itemsize * 8 and page.fillorder == 1
            if is_whole_bytes and page.compression == COMPRESSION.NONE and page.predictor == 1:
                return self._uncompressed()
            is_simple = (
                self._is_plain and not page.extrasamples and page.dtype.kind == "u" and self._bits <= 16
            )
            usual = (COMPRESSION.LZW, COMPRESSION.ADOBE_DEFLATE, COMPRESSION.DEFLATE, COMPRESSION.PACKBITS)
            if is_whole_bytes and is_simple and page.compression in usual and page.index == 0:
                return streamed(self._path)
        return self._segments()

    def _read(self, offset: int, count: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(count)

    def _segments(self) -> Iterator[Samples]:
        page = self._page
        planes, _, height, width, channels = page.shaped
        down, across = (page.tilelength, page.tilewidth) if page.is_tiled else (page.rowsperstrip, width)
        columns, in_plane = -(-width // across), len(page.dataoffsets) // planes
        for row, top in enumerate(range(0, height, down)):
            rows = np.zeros((min(down, height - top), width, planes * channels), page.dtype)
            for plane, column in np.ndindex(planes, columns):
                index = plane * in_plane + row * columns + column
                if not page.databytecounts[index]:  # a sparse file leaves black parts out
                    continue
                data = self._read(page.dataoffsets[index], page.databytecounts[index])
                if page.compression != COMPRESSION.NONE and len(data) < page.databytecounts[index]:
                    raise EOFError
                segment = page.decode(data, index, jpegtables=page.jpegtables, jpegheader=page.jpegheader)[0]
                place = rows[:, column * across :, plane * channels :][:, :across, :channels]
                place[:] = segment[0, : place.shape[0], : place.shape[1]]
            yield rows

    def _uncompressed(self) -> Iterator[Samples]:
        """Photoshop writes a whole scan as one strip, which is read in parts."""
        page = self._page
        planes, _, height, width, channels = page.shaped
        kind, step = page.dtype.newbyteorder(page.parent.byteorder), band_height(width)
        row_bytes, in_plane = width * channels * kind.itemsize, len(page.dataoffsets) // planes
        for strip, start in enumerate(range(0, height, page.rowsperstrip)):
            length = min(page.rowsperstrip, height - start)
            for top in range(0, length, step):
                count, offsets = min(step, length - top), page.dataoffsets[strip::in_plane]
                parts = (self._read(offset + top * row_bytes, count * row_bytes) for offset in offsets)
                yield np.dstack([np.frombuffer(part, kind).reshape(count, width, channels) for part in parts])

    def _by_libtiff(self) -> Iterator[Samples]:
        """It alone reads subsampled YCbCr and the odder JPEG. It gives RGBA, and mirrors that for display."""
        import imagecodecs

        page = self._page
        data_end = max(map(sum, zip(page.dataoffsets, page.databytecounts, strict=True)))
        if data_end > page.parent.filehandle.size:
            raise EOFError
        try:
            rows = imagecodecs.tiff_decode(self._read(0, -1), index=page.index, asrgb=True)
        except imagecodecs.TiffError as error:
            raise NotImplementedError(f"{_named(self._model)} with {_named(page.compression)}") from error
        yield np.flip(rows, _MIRRORED.get(page.tags.valueof(274), ()))
