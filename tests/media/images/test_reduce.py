import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from kiosk.media import conversion_cache
from kiosk.media.errors import MediaError
from kiosk.media.images import decode, reduce
from tests.support.miniature import GREEN, RED, paint, truncate

pytestmark = pytest.mark.process


def flag(size=(120, 60)):
    """Green, with a red upper left quarter: every turn and mirror of it looks different."""
    image = Image.new("RGB", size, GREEN)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


def quarters(image):
    spots = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [level for spot in spots for level in image.convert("RGB").getpixel(spot)]


def both_ways(path):
    """Straight from the scan, and from its prepared file as any program would open that."""
    with Image.open(conversion_cache.prepared(path)) as ready:
        assert ready.format != "TIFF"
        assert not ready.getexif()
        return reduce.fitted(path, (80, 80)), ready.copy()


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *(("a.jpg", mode) for mode in ("RGB", "CMYK")),
        *(("a.png", mode) for mode in ("RGB", "RGBA", "P")),
        *(("a.tif", mode) for mode in ("RGB", "CMYK", "RGBA", "P", "LAB")),
        ("a.webp", "RGB"),
    ],
)
def test_colours_survive(tmp_path, name, mode):
    flag().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name)
    for image in both_ways(tmp_path / name):
        assert quarters(image) == pytest.approx(quarters(flag()), abs=6)


@pytest.mark.parametrize(("name", "order"), [("a.png", "<u2"), ("a.tif", "<u2"), ("a.tif", ">u2")])
def test_sixteen_bits_are_scaled_rather_than_cut_off(tmp_path, name, order):
    Image.fromarray(np.full((60, 120), 100 * 257, order)).save(tmp_path / name)
    for image in both_ways(tmp_path / name):
        assert quarters(image) == pytest.approx([100] * 12, abs=1)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_the_picture_once(tmp_path, name, orientation):
    scan = flag()
    scan.getexif()[ExifTags.Base.Orientation] = orientation
    scan.save(tmp_path / name, exif=scan.getexif())
    upright = ImageOps.exif_transpose(scan)
    for image in both_ways(tmp_path / name):
        assert image.width / image.height == upright.width / upright.height
        assert quarters(image) == pytest.approx(quarters(upright), abs=8)
    assert reduce.fitted(tmp_path / name, (upright.width, 999)).size == upright.size


def test_a_colour_profile_is_applied_and_a_damaged_one_ignored(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    for profile, shown in ((swapped, RED[::-1]), (b"damaged", RED)):
        flag().save(tmp_path / "a.png", icc_profile=profile)
        assert quarters(reduce.fitted(tmp_path / "a.png", (80, 80)))[:3] == pytest.approx(shown, abs=3)


def test_transparency_is_kept(tmp_path):
    Image.new("LA", (3000, 30), (90, 0)).save(tmp_path / "logo.png")
    for image in both_ways(tmp_path / "logo.png"):
        assert (image.mode, image.getpixel((0, 0))[3]) == ("RGBA", 0)


@pytest.mark.parametrize(
    ("size", "box", "result"),
    [((120, 60), (40, 40), (40, 20)), ((60, 120), (400, 400), (200, 400)), ((9000, 2), (50, 50), (50, 1))],
)
def test_the_whole_picture_fits_the_box(tmp_path, size, box, result):
    assert reduce.fitted(paint(tmp_path / "a.jpg", size=size), box).size == result


def test_a_big_scan_is_normalised_once_for_each_version(tmp_path):
    scan = paint(tmp_path / "a.jpg", size=(10_000, 500))
    ready = conversion_cache.prepared(scan)
    written = ready.stat().st_ino
    with Image.open(ready) as image:
        assert image.size == (2048, 102)
    assert conversion_cache.prepared(scan).stat().st_ino == written
    truncate(ready)
    reduce.verify(conversion_cache.prepared(scan))
    assert conversion_cache.prepared(paint(scan, size=(10_000, 600))) != ready


def test_without_a_cache_and_then_without_any_room(tmp_path):
    (tmp_path / "cache").write_text("in the way")
    scan = paint(tmp_path / "a.tif")
    (tmp_path / "temporary").rmdir()
    assert conversion_cache.prepared(scan) == scan
    (tmp_path / "temporary").mkdir()
    assert conversion_cache.prepared(scan).suffix == ".jpg"


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp"])
def test_a_truncated_picture_is_named(tmp_path, name):
    Image.fromarray(np.random.default_rng(1).integers(0, 255, (90, 90, 3), np.uint8)).save(tmp_path / name)
    truncate(tmp_path / name)
    with pytest.raises(MediaError, match=f"{name}: .*cut short"):
        reduce.verify(conversion_cache.prepared(tmp_path / name))


def test_limits_are_applied_before_decoding(tmp_path):
    data = bytearray(paint(tmp_path / "a.png").read_bytes())
    data[16:24] = struct.pack(">II", 50_000, 50_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(MediaError, match="160 million"):
        conversion_cache.prepared(tmp_path / "a.png")
    with (tmp_path / "a.png").open("ab") as file:
        file.truncate(decode.MAX_BYTES + 1)
    with pytest.raises(MediaError, match="1 GB"):
        conversion_cache.prepared(tmp_path / "a.png")
    (tmp_path / "a.png").unlink()
