import os
import time
import tracemalloc
from types import SimpleNamespace

import pytest

from kiosk.storage import cache
from tests.support.miniature import write, zero_fill

pytestmark = pytest.mark.usefixtures("private_cache")


@pytest.fixture
def source(tmp_path):
    write(tmp_path / "source", "original")
    return tmp_path / "source"


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(cache, "FULL_HD_BYTES", 10_000)
    monkeypatch.setattr(cache, "TRIM_EVERY", 2000)


def store(name, source, size=1000):
    with cache.storing(cache.folder() / name, source) as target:
        target.write_bytes(b"x" * size)
    return cache.folder() / name


def fill():
    """Writes three times the small budget. The most that the folder held."""
    sizes = []
    for number in range(30):
        cache.save(f"filler-{number}", bytes(1000))
        sizes.append(sum(file.stat().st_size for file in cache.folder().iterdir()))
    return max(sizes)


def test_a_version_of_a_file_is_read_once_even_across_a_restart(source, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: source.stat().st_ctime + 1)
    first = cache.file_hash(source)
    cache._known_hashes.cache_clear()
    monkeypatch.delattr(cache, "file_digest")
    assert cache.file_hash(source) == first == cache.data_hash(b"original")


def test_an_edit_that_keeps_the_size_and_the_date_changes_the_hash(source):
    first, status = cache.file_hash(source), source.stat()
    source.write_text("Original")
    os.utime(source, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert cache.file_hash(source) != first


@pytest.mark.parametrize("pattern", ["made", "*.record", "*"])
def test_a_zero_filled_file_is_not_found_until_it_is_made_again(source, pattern):
    entry = store("made", source)
    assert cache.find("made", source) == entry
    for file in cache.folder().glob(pattern):
        zero_fill(file)
    cache._known_hashes.cache_clear()
    assert cache.find("made", source) is None
    assert store("made", source) == cache.find("made", source)


def test_the_budget_holds_after_every_write(small_budget):
    assert 8000 < fill() <= cache.budget() == 10_000


def test_on_a_small_disk_it_leaves_half_of_the_room(small_budget, monkeypatch):
    def usage(folder):
        return SimpleNamespace(free=12_000 - sum(file.stat().st_size for file in folder.iterdir()))

    monkeypatch.setattr(cache, "disk_usage", usage)
    assert 4000 < fill() <= 6000


def test_a_cache_within_its_budget_is_checked_without_holding_a_list_of_it():
    cache.save("first", b"")
    for number in range(10_000):
        (cache.folder() / f"bitmap-{number}").touch()
    tracemalloc.start()
    cache.count_written(cache.TRIM_EVERY)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_500_000


def test_what_was_stored_by_a_wrong_clock_does_not_push_out_what_is_new(small_budget):
    fill()
    for file in cache.folder().iterdir():
        os.utime(file, (time.time() + 10**8,) * 2)
    cache.save("new", bytes(3000))
    assert cache.load("new")


def test_a_conversion_stays_as_long_as_its_source_or_a_copy_that_is_in_use(small_budget, source):
    entry = store("made", source, 20_000)
    fill()
    copy = source.rename(source.with_name("copy"))
    assert cache.find("made", copy)
    fill()
    assert entry.exists()
    copy.unlink()
    fill()
    assert not entry.exists()


def test_a_draft_is_removed_only_once_it_is_abandoned(small_budget):
    write(draft := cache.folder() / ".sound.draft", "x" * 20_000)
    fill()
    os.utime(draft, (0, 0))
    fill()
    assert not draft.exists()


def test_the_budget_is_that_of_the_largest_screen():
    cache.save("any", b"")
    assert cache.budget() == 2_000_000_000
    for pixels in (3840 * 2160, 1920 * 1080, 0):
        cache.count_written(0, pixels)
        assert cache.budget() == 8_000_000_000


def test_the_folders_of_earlier_releases_are_cleared_away_and_nothing_else():
    top = cache.folder().parent
    for name in ("pictures-1", "pictures-2", "prints-1", "prints-2", "sounds-1", "texts-1", "tiles-1", "own"):
        write(top / name / "file", "old")
    cache.save("any", b"")
    assert set(top.iterdir()) == {cache.folder(), top / "own"}
