"""Every short cut in drawing gives the same pixels as painting each primitive in turn."""

from itertools import chain
from pathlib import Path
from random import Random
from shutil import rmtree

import pytest
from PIL import Image, ImageChops

from kiosk.ui.graphics.bitmap_cache import Pixels, fitted_request
from kiosk.visit.state import Comfort
from tests.support.conditions import eventually

SCREEN = (0, 0, 60, 40)
COLOURS = [(1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 0.5)]


def fills(random, count):
    from kiosk.ui.graphics.primitives import Fill

    def box():
        return random.randint(-5, 59), random.randint(-5, 39), random.randint(1, 25), random.randint(1, 25)

    return [Fill(box(), random.choice(COLOURS)) for _ in range(count)]


def painted(primitives, box=SCREEN):
    """For each pixel of `box`, the colours that can be seen in it, back to front."""
    from kiosk.ui.kit.theme import BLACK

    pixels = {(x, y): [BLACK] for x in range(box[0], box[0] + box[2]) for y in range(box[1], box[1] + box[3])}
    for (left, bottom, w, h), colour in primitives:
        for pixel in ((x, y) for x in range(left, left + w) for y in range(bottom, bottom + h)):
            if pixel in pixels:
                pixels[pixel] = [colour] if colour[3] == 1 else [*pixels[pixel], colour]
    return pixels


@pytest.mark.usefixtures("robot")
def test_batches_keep_the_picture_and_are_fewer():
    from kiosk.ui.render.batching import batches

    for seed in range(20):
        primitives = fills(Random(seed), 40)
        grouped = batches(primitives)
        assert painted(chain(*grouped)) == painted(primitives)
        assert len(grouped) < len(primitives)


@pytest.mark.usefixtures("robot")
def test_repainting_the_damage_gives_the_new_picture():
    from kiosk.ui.render.damage import damage, seen_in

    for seed in range(30):
        random = Random(seed)
        old = fills(random, 15)
        new = [*old, *fills(random, seed % 2)]
        if seed % 3 == 0:
            new.append(old[0])
        new.insert(random.randrange(15), new.pop(random.randrange(15)))
        del new[3 : 3 + seed % 4]
        pixels = painted(old)
        for box in damage(old, new, SCREEN):
            pixels |= {at: seen for at, seen in painted(seen_in(box, new), box).items() if at in pixels}
        assert pixels == painted(new)
    assert damage(old, list(old), SCREEN) == []


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_a_page_painted_over_the_last_one_equals_one_painted_afresh(start, size):
    robot = start(size)
    from kiosk.tour.routes.upright import Route

    route = Route(robot, "en", Comfort())
    route.start_afresh()
    for screen in chain(route.setting_up(), route.comforts()):
        repainted = robot.screenshot()
        robot.root.renderer.paint([])
        assert ImageChops.difference(repainted, robot.screenshot()).getbbox() is None, screen


def test_a_frame_is_drawn_only_when_something_has_changed(robot):
    from kivy.clock import Clock

    def is_quiet():
        robot.draw()
        robot.loop.window.mainloop()
        return all(event.loop for event in Clock.get_events())

    eventually(is_quiet)  # Kivy answers the resize for this test in several delayed steps, and redraws
    flips = []
    robot.loop.window.fbind("on_flip", count := lambda _: flips.append(robot.screen))
    for key in ("wake", "gallery"):
        robot.tap(key)
        robot.wait(1)
        for _ in range(5):
            robot.draw()
            robot.wait(1)
    robot.loop.window.funbind("on_flip", count)
    assert flips == ["home", "gallery"]


@pytest.fixture
def cache(private_cache):
    from kiosk.ui.graphics.bitmap_cache import BitmapCache

    return BitmapCache(1920 * 1080)


@pytest.fixture
def plate(tmp_path):
    Image.radial_gradient("L").convert("RGB").save(tmp_path / "plate.png")
    return tmp_path / "plate.png"


def read(cache, request):
    """As a texture is filled: each band is put at its row."""
    if not (pixel_format := cache.ensure(request)):
        return cache.remake(request)
    data = bytearray()
    for top, band in cache.bands(request, pixel_format):
        data[4 * top * band.size[0] :] = band.data
    return Pixels(*pixel_format, bytes(data))


def test_a_fitted_picture_is_read_back_wherever_its_file_has_moved(cache, plate, monkeypatch):
    first = read(cache, fitted_request(plate, (50, 40)))
    monkeypatch.delattr("kiosk.media.images.reduce.fitted")
    assert read(cache, fitted_request(plate.rename(plate.with_name("moved.png")), (50, 40))) == first
    assert first.size == (40, 40)


def test_a_changed_picture_is_fitted_anew(cache, plate):
    read(cache, fitted_request(plate, (4, 4)))
    Image.new("RGB", (8, 8), "red").save(plate)
    assert read(cache, fitted_request(plate, (4, 4))).data[:3] == b"\xff\0\0"


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda _: b"",
        lambda data: bytes(len(data)),
        lambda data: data[:-1],
        lambda data: data[:99].ljust(len(data), b"\0"),
        bytes.swapcase,
    ],
)
def test_what_a_power_cut_leaves_is_not_shown(cache, plate, corrupt):
    first = read(cache, fitted_request(plate, (50, 40)))
    [file] = cache.folder.glob("bitmap-*")
    file.write_bytes(corrupt(file.read_bytes()))
    assert read(cache, fitted_request(plate, (50, 40))) == first


def test_pictures_are_shown_without_a_cache_folder(cache, plate):
    cache.folder.parent.mkdir(parents=True)
    cache.folder.touch()
    assert read(cache, fitted_request(plate, (50, 40))).size == (40, 40)


def test_the_cache_folder_stays_within_bounds(cache, plate, monkeypatch):
    monkeypatch.setattr("kiosk.storage.cache.FULL_HD_BYTES", 30_000)
    monkeypatch.setattr("kiosk.storage.cache.TRIM_EVERY", 0)
    for side in range(40, 50):
        read(cache, fitted_request(plate, (side, side)))
    assert 20_000 < sum(file.stat().st_size for file in cache.folder.iterdir()) <= 40_000


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/cavagnole/entries-1"


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "corrupt", [Path.unlink, lambda file: file.write_bytes(file.read_bytes()[:-4000] + bytes(4000))]
)
def test_a_picture_corrupted_between_layout_and_painting_is_shown_whole(start, cache_folder, corrupt):
    robot = start((640, 360))
    robot.tap("wake", "gallery")
    whole = robot.screenshot()
    robot.root.textures.clear()
    robot.root.force_layout()
    files = [file for file in cache_folder.glob("bitmap-*") if file.stat().st_size > 5000]
    assert len(files) > 12
    for file in files:
        corrupt(file)
    assert robot.screenshot() == whole


@pytest.mark.exhaustive
def test_a_screen_looks_the_same_without_a_cache_folder(start, cache_folder):
    robot = start((640, 360))
    robot.tap("wake")
    whole = robot.screenshot()
    rmtree(cache_folder)
    cache_folder.touch()
    robot.root.textures.clear()
    robot.root.force_layout()
    assert robot.screenshot() == whole


@pytest.mark.parametrize(("size", "is_reused"), [((640, 360), True), ((2560, 1440), False)])  # stretched
def test_backdrops_share_one_texture_and_none_shows_through(start, size, is_reused):
    robot = start(size)

    def texture():
        return robot.page.draw_items(robot.now)[0].run.primitives[0].bitmap.texture

    robot.screenshot()
    first = texture()  # that of attract, which is the largest
    robot.tap("wake")
    after_attract = robot.screenshot()
    assert (texture() is first) == is_reused
    robot.root.textures.clear()
    robot.root.force_layout()
    assert robot.screenshot() == after_attract
