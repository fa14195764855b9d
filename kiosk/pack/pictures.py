"""Turns any scan into an upright sRGB picture of a size that every graphics chip can show."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

# Asked for a format that it has not met, Pillow loads all forty, which would delay the first frame.
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin  # noqa: F401

from kiosk.pack.media import MediaError

MAX_BYTES = 1_000_000_000
MAX_PIXELS = 160_000_000
LONGEST_SIDE = 2048

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF")
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is too low for a scan; `_opened` applies ours


def fitted(path: Path, size: tuple[int, int]) -> Image.Image:
    """The whole picture, RGB or RGBA, as large as fits inside `size`. Raises `MediaError`."""
    with _opened(path) as image:
        return _fit(image, size)


def is_cheap(path: Path) -> bool:
    """Whether the file can be shown as it is. Reads only its header."""
    with _opened(path) as image:
        return (
            image.format != "TIFF"
            and image.mode in ("RGB", "RGBA", "L", "P")
            and max(image.size) <= LONGEST_SIDE
            and not {"exif", "icc_profile", "xmp"} & image.info.keys()
        )


def normalised(path: Path) -> tuple[bytes, str]:
    """A cheap file of the same picture, and its extension."""
    with _opened(path) as image:
        side = min(max(image.size), LONGEST_SIDE)
        picture = _fit(image, (side, side))
    file = BytesIO()
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] != 255:
        picture.save(file, "PNG", compress_level=3)
        return file.getvalue(), ".png"
    picture.convert("RGB").save(file, "JPEG", quality=93, subsampling=0)
    return file.getvalue(), ".jpg"


def verify(path: Path) -> None:
    """Decode the file to its end: the header of a truncated picture looks whole."""
    with _opened(path) as image:
        image.draft(None, (1, 1))
        image.load()


def is_whole(path: Path) -> bool:
    with suppress(MediaError):
        verify(path)
        return True
    return False


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise MediaError(path, f"The file is larger than {MAX_BYTES // 10**9} GB. Save a smaller copy.")
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise MediaError(
                    path,
                    f"The picture has {image.width} × {image.height} pixels, and the limit is "
                    f"{MAX_PIXELS // 10**6} million. Save a copy of about {LONGEST_SIDE} pixels wide.",
                )
            yield image
    except MediaError:
        raise
    except MemoryError:
        raise MediaError(path, "The picture does not fit in memory. Save a smaller copy.") from None
    except (FileNotFoundError, PermissionError) as error:
        raise MediaError.unreadable(path, error) from error
    except Exception as error:  # on a damaged file, Pillow's decoders raise errors of many kinds
        message = "The picture is damaged, cut short or of another type. Save it as JPEG, PNG, TIFF or WebP."
        raise MediaError(path, message) from error


def _fit(image: Image.Image, box: tuple[int, int]) -> Image.Image:
    profile = image.info.get("icc_profile")
    # A TIFF already states its upright size, and turns itself as it loads.
    if image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
        box = box[1], box[0]
    scale = min(box[0] / image.width, box[1] / image.height)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    drafted = image.draft(None, (round(size[0] * 1.5), round(size[1] * 1.5)))
    image.load()
    small = _resizable(image).resize(size, Image.Resampling.LANCZOS, drafted and drafted[1], reducing_gap=3)
    small.info = {}
    if (turn := image.getexif().get(ExifTags.Base.Orientation, 1)) != 1:
        small.getexif()[ExifTags.Base.Orientation] = turn
        ImageOps.exif_transpose(small, in_place=True)
    return _in_srgb(small, profile)


def _resizable(image: Image.Image) -> Image.Image:
    """In a mode of eight bits a channel and no palette."""
    if image.mode.startswith("I;16"):
        wide = image if image.mode == "I;16" else image.convert("I")
        return wide.point(lambda level: level / 257 + 0.5).convert("L")
    if image.mode in ("I", "F"):  # these have no agreed white, so the lightest pixel is taken for it
        white = max(1e-9, *map(float, image.getextrema()))  # type: ignore[arg-type]
        return image.point(lambda level: level * (255 / white)).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode == "1":
        return image.convert("L")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        # With a damaged or mismatched profile, plain conversion is the best there is.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    image.info = {}
    return image if image.mode == mode else image.convert(mode)
