"""Reads a picture of any kind and size as bands of sRGB. Each decoder is loaded when a file needs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from kiosk.media.errors import MediaError, check_size
from kiosk.media.images.decode import common
from kiosk.media.images.decode.scan import Scan, UnsupportedImage
from kiosk.problems import Sentence

__all__ = ["Scan", "opened"]

MAX_BYTES = 1_000_000_000
MAX_PIXELS = 160_000_000

_TIFF = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_JPEG_XL = (b"\xff\x0a", b"\0\0\0\x0cJXL ")
_NO_PIXELS = {
    b"%PDF": Sentence("is_pdf"),
    b"%!PS": Sentence("is_postscript"),
    b"<svg": Sentence("is_svg"),
    b"<html": Sentence("is_web_page"),
}


@contextmanager
def opened(path: Path, wanted: tuple[int, int] | None = None) -> Iterator[Scan]:
    """The picture; at less than its full size, if that is quicker and still ample to fill `wanted`.

    Whatever goes wrong, also while its bands are read, becomes a `MediaError`.
    """
    check_size(path, MAX_BYTES, Sentence("save_smaller"))
    try:
        with path.open("rb") as file:
            scan = _read(path, file, wanted)
            width, height = scan.full_size or scan.size
            if width * height > MAX_PIXELS:
                raise UnsupportedImage(
                    Sentence("too_many_pixels", width=width, height=height, millions=MAX_PIXELS // 10**6)
                )
            yield scan
    except MediaError:
        raise
    except UnsupportedImage as error:
        raise MediaError(path, "picture_unsupported", cause=error.args[0]) from None
    except MemoryError:
        raise MediaError(path, "picture_out_of_memory") from None
    except Exception as error:  # on a damaged file, decoders raise errors of many kinds
        if isinstance(error, OSError) and error.errno not in (None, 22):  # 22: a seek to a senseless place
            raise MediaError(path, "picture_not_prepared", cause=error.strerror) from error
        raise MediaError(path, "picture_damaged") from error


def _read(path: Path, file: BinaryIO, wanted: tuple[int, int] | None) -> Scan:
    start = file.read(512)
    file.seek(0)
    if start.startswith(_TIFF):
        from kiosk.media.images.decode import tiff

        return tiff.read_tiff(path, file)
    if start.startswith(_JPEG_XL):
        if sys.platform == "win32":  # where imagecodecs does not expose its libjxl
            raise UnsupportedImage(Sentence("is_jpeg_xl_on_windows"))
        from kiosk.media.images.decode import jpeg_xl

        return jpeg_xl.read_jpeg_xl(file.read())
    if size := common.deep_jpeg_size(file):
        from kiosk.media.images.decode import samples

        return Scan(size, lambda: samples.deep_jpeg(file))
    if scan := common.read_common(path, file, wanted):
        return scan
    kinds = (kind for mark, kind in _NO_PIXELS.items() if mark in start)
    raise UnsupportedImage(next(kinds, Sentence("is_unknown_type")))
