"""Turns any scan into an upright sRGB picture of a size that every graphics chip can show."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image

from kiosk.media.errors import check_size
from kiosk.media.images import decode
from kiosk.media.images.decode import MAX_BYTES, MAX_PIXELS
from kiosk.media.images.decode.common import COMMON_FORMATS
from kiosk.problems import Sentence

LONGEST_SIDE = 2048

_LARGEST_CHEAP_FILE = 20_000_000


def fitted(path: Path, size: tuple[int, int]) -> Image.Image:
    """The whole picture, RGB or RGBA, as large as fits inside `size`. Raises `MediaError`."""
    with decode.opened(path, size) as scan:
        return scan.fitted(size)


def is_cheap(path: Path) -> bool:
    """Whether the file can be shown as it is. Reads only its header."""
    check_size(path, MAX_BYTES, Sentence("save_smaller"))
    # Whatever is wrong with it is found, and named, when it is normalised.
    with suppress(Exception), Image.open(path, formats=COMMON_FORMATS) as image:
        info = image.info
        across, down = info.get("dpi") or info.get("aspect") or info.get("jfif_density") or (1, 1)
        return (
            image.mode in ("RGB", "RGBA", "L", "P")
            and max(image.size) <= LONGEST_SIDE
            and path.stat().st_size <= _LARGEST_CHEAP_FILE
            and not {"exif", "icc_profile", "xmp"} & info.keys()
            and ("transparency" not in info or image.mode == "P")
            and abs(info.get("gamma", 0.45) - 0.45) < 0.01
            and across == down
        )
    return False


def normalised(path: Path) -> tuple[bytes, str]:
    """A cheap file of the same picture, and its extension."""
    box = LONGEST_SIDE, LONGEST_SIDE
    with decode.opened(path, box) as scan:
        picture = scan.fitted(box, enlarge=False)
    file = BytesIO()
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] != 255:
        picture.save(file, "PNG", compress_level=3)
        return file.getvalue(), ".png"
    picture.convert("RGB").save(file, "JPEG", quality=93, subsampling=0)
    return file.getvalue(), ".jpg"


def verify(path: Path) -> None:
    """Decode the file to its end: the header of a truncated picture looks whole."""
    with decode.opened(path, (1, 1)) as scan:
        for _ in scan.read():
            pass


def pillow_can_load(path: Path) -> bool:
    """Whether Pillow on its own gets pixels out of the file, be they right or wrong."""
    from kiosk.media.isolate import in_subprocess

    with suppress(Exception), Image.open(path, formats=(*COMMON_FORMATS, "TIFF")) as image:
        if image.width * image.height <= MAX_PIXELS and path.stat().st_size <= MAX_BYTES:
            in_subprocess(load_by_pillow, path)
            return True
    return False


def load_by_pillow(path: Path) -> None:
    with Image.open(path) as image:
        image.draft(None, (1, 1))
        image.load()
