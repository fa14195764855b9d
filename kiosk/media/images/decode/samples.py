"""Converts arrays of samples (rows, columns, channels), of any depth, to bands of eight bits."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import imagecodecs
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from kiosk.media.images.decode.scan import Band, UnsupportedImage, band_height
from kiosk.problems import Sentence

Samples = NDArray[Any]

_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_D50 = np.array([0.96422, 1, 0.82521], np.float32)
_XYZ_TO_SRGB = np.array(  # from D50, by Bradford's adaptation
    [[3.13386, -1.61687, -0.49061], [-0.97877, 1.91614, 0.03345], [0.07195, -0.22899, 1.40524]], np.float32
)
_D65 = (0.3127, 0.3290, 1)
_SRGB = (0.64, 0.33, 1, 0.30, 0.60, 1, 0.15, 0.06, 1)
_WIDE_GAMUTS = {  # by their numbers in ITU-T H.273: BT.2020 and Display P3
    9: (0.708, 0.292, 1, 0.170, 0.797, 1, 0.131, 0.046, 1),
    12: (0.680, 0.320, 1, 0.265, 0.690, 1, 0.150, 0.060, 1),
}
HDR_CURVES = (16, 18)  # PQ and HLG


def as_band(rows: Samples, colours: int, alpha: int | None) -> Band:
    """The first `colours` channels, and the channel `alpha`. Floats run from 0 to 1."""
    if rows.dtype != np.uint8:
        levels = rows if rows.dtype.kind == "f" else rows / np.float32(np.iinfo(rows.dtype).max)
        rows = (np.nan_to_num(levels).clip(0, 1) * 255 + 0.5).astype(np.uint8)
    size = rows.shape[1], rows.shape[0]
    colour = Image.frombytes(_MODES[colours], size, rows[..., :colours].tobytes())
    return colour, None if alpha is None else Image.frombytes("L", size, rows[..., alpha].tobytes())


def as_usual_band(rows: Samples, *, is_cmyk: bool = False) -> Band:
    """Of a format in which a channel after the colours is always the alpha."""
    colours = 4 if is_cmyk else 3 if rows.shape[2] >= 3 else 1
    return as_band(rows, colours, colours if rows.shape[2] > colours else None)


def in_bands(rows: Samples) -> Iterator[Samples]:
    step = band_height(rows.shape[1] * 2)  # they will be floats for a while
    return (rows[top : top + step] for top in range(0, len(rows), step))


def lab_to_srgb(lab: Samples) -> Samples:
    middle = (lab[..., 0] + 16) / 116
    roots = np.stack([middle + lab[..., 1] / 500, middle, middle - lab[..., 2] / 200], axis=-1)
    xyz = np.where(roots > 6 / 29, roots**3, (roots - 4 / 29) * 108 / 841) * _D50
    light = (xyz @ _XYZ_TO_SRGB.T).clip(0, 1)
    return np.asarray(np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light))


def gamma_profile(gamma: float, primaries: tuple[float, ...] = _SRGB) -> bytes:
    return bytes(imagecodecs.cms_profile("rgb", whitepoint=_D65, primaries=primaries, gamma=gamma))


def coded_profile(primaries: int, curve: int) -> bytes | None:
    """For a picture that names its colours by number, as video does."""
    if curve in HDR_CURVES:
        raise UnsupportedImage(Sentence("is_high_dynamic_range"))
    return gamma_profile(2.2, _WIDE_GAMUTS[primaries]) if primaries in _WIDE_GAMUTS else None


def streamed(path: Path, **options: Any) -> Iterator[Samples]:
    """By libvips, which holds only a few rows at a time."""
    import pyvips

    source = pyvips.Source.new_from_file(os.fsencode(path))
    image = pyvips.Image.new_from_source(
        source, "", access="sequential", fail_on="truncated", unlimited=True, **options
    )
    region, step = pyvips.Region.new(image), band_height(image.width * 2)
    kind = {"uchar": np.uint8, "ushort": np.uint16}[image.format]
    for top in range(0, image.height, step):
        data = region.fetch(0, top, image.width, min(step, image.height - top))
        yield np.frombuffer(data, kind).reshape(-1, image.width, image.bands)


def deep_jpeg(file: BinaryIO) -> Iterator[Band]:
    """JPEG of twelve bits or more."""
    data = file.read()
    if b"\xff\xd9" not in data[data.rfind(b"\xff\xda") :]:
        raise EOFError  # its decoder would fill in the rest, and say nothing
    rows = np.atleast_3d(imagecodecs.jpeg8_decode(data))
    if rows.max() < 2**12:
        rows <<= 4
    return map(as_usual_band, in_bands(rows))


def deep_jpeg2000(file: BinaryIO, bits: int, *, is_cmyk: bool) -> Iterator[Band]:
    file.seek(0)
    for rows in in_bands(np.atleast_3d(imagecodecs.jpeg2k_decode(file.read(), planar=False))):
        middle = 0.5 if rows.dtype.kind == "i" else 0
        yield as_usual_band(rows / np.float32(2**bits - 1) + middle, is_cmyk=is_cmyk)
