import errno
import re
import shutil
import threading

import pytest

from kiosk.content.live import last_good
from kiosk.content.live.watcher import LiveContent
from kiosk.content.readers import media_files
from tests.support.miniature import GREEN, RED, colour_of, edit, paint, truncate, write, zero_fill

DUTCH, PICTURE = "languages/nl/visitor.yaml", "pictures/tableaus/7.png"


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def start(state):
    started = []

    def start(folder, pause=0):
        started.append(LiveContent(folder, state, pause=pause))
        return started[-1]

    yield start
    for live in started:
        live.close()


def follow(live):
    """Let the kiosk look at its folder until it is up to date. Whether the content changed."""
    changed = False
    for _ in range(3):
        changed |= live.refresh()
        live._worker.join()
    return changed


def shown(live):
    return live.content.languages["nl"]("home.play"), colour_of(live.content.picture("tableaus/7"))


def test_an_edit_arrives_only_when_asked_for(start, folder):
    live = start(folder)
    assert not follow(live)
    edit(folder / DUTCH, "Speel", "Begin")
    paint(folder / PICTURE, RED)
    assert not live.refresh()
    live._worker.join()
    assert shown(live) == ("Speel", GREEN)
    assert live.refresh()
    assert (shown(live), live.content.folder) == (("Begin", RED), folder)


BREAKAGES = {
    "syntax": lambda folder: edit(folder / DUTCH, "Goed", '"Goed'),
    "placeholder": lambda folder: edit(folder / DUTCH, "{name}", "{naam}"),
    "glyph": lambda folder: edit(folder / DUTCH, "Goed", "中"),
    "deleted picture": lambda folder: (folder / PICTURE).unlink(),
    "truncated picture": lambda folder: truncate(folder / PICTURE),
    "emptied rules": lambda folder: write(folder / "variants.yaml", ""),
    "emptied texts": lambda folder: write(folder / DUTCH, ""),
    "deleted folder": shutil.rmtree,
}


@pytest.mark.parametrize("breakage", BREAKAGES.values(), ids=BREAKAGES)
def test_a_broken_edit_never_reaches_the_screen_even_after_a_restart(start, folder, breakage):
    edit(folder / DUTCH, "Speel", "Goed")
    paint(folder / PICTURE, RED)
    live = start(folder)
    breakage(folder)
    assert not follow(live)
    for each in (live, start(folder), start(folder)):
        assert shown(each) == ("Goed", RED)
        assert each.content.sound("ball").exists()
        assert each.problems[0].file.is_relative_to(folder)


def test_a_fix_clears_the_errors(start, folder):
    edit(folder / DUTCH, "Speel", '"Begin')
    live = start(folder)
    assert (shown(live), len(live.problems)) == (("Speel", GREEN), 1)  # the packaged content
    edit(folder / DUTCH, '"Begin', "Begin")
    assert follow(live)
    assert (shown(live), live.problems) == (("Begin", GREEN), ())


def test_another_folders_content_is_not_fallen_back_on(start, folder, tmp_path):
    edit(folder / DUTCH, "Speel", "Begin")
    start(folder)
    assert shown(start(tmp_path / "elsewhere")) == ("Speel", GREEN)


def test_unchanged_files_are_not_checked_again(start, folder, packaged, monkeypatch):
    start(folder)
    checked = []
    monkeypatch.setattr(media_files, "verified", lambda name, path: checked.append(name) or path)
    live = start(folder)
    follow(live)
    paint(folder / PICTURE, RED)
    follow(live)
    assert not follow(start(packaged))
    assert checked == [PICTURE]


def test_edits_in_a_clone_are_guarded_too(start, packaged):
    follow(start(packaged))
    edit(packaged / DUTCH, "Speel", "Speel {naam}")
    live = start(packaged)
    assert (shown(live), len(live.problems)) == (("Speel", GREEN), 1)


def test_refresh_does_not_wait_for_the_check_and_half_a_save_is_not_taken(start, folder, monkeypatch):
    live = start(folder)
    busy, go_on, verified = threading.Event(), threading.Event(), media_files.verified

    def slowly(name, path):
        busy.set()
        go_on.wait(60)
        return verified(name, path)

    monkeypatch.setattr(media_files, "verified", slowly)
    edit(folder / DUTCH, "Speel", "Half")
    live.refresh()
    assert busy.wait(60)
    assert not live.refresh()
    paint(folder / PICTURE, RED)
    go_on.set()
    live._worker.join()
    assert not live.refresh()
    assert follow(live)
    assert shown(live) == ("Half", RED)


def test_close_ends_the_worker(start, folder):
    live = start(folder, pause=600)
    live.refresh()
    live.close()
    live._worker.join(60)
    assert not live.refresh()
    assert not live._worker.is_alive()


def test_an_unwritable_state_folder_still_guards_the_running_kiosk(start, folder, state):
    state.write_text("in the way")
    live = start(folder)
    paint(folder / PICTURE, RED)
    assert follow(live)
    truncate(folder / PICTURE)
    assert not follow(live)
    assert shown(live) == ("Speel", RED)


def test_a_full_disk_keeps_the_older_content_for_a_restart(start, folder, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    edit(folder / DUTCH, "Speel", "Eerst")
    live = start(folder)
    monkeypatch.setattr(last_good, "write_atomically", full)
    edit(folder / DUTCH, "Eerst", "Daarna")
    assert follow(live)
    assert shown(live) == ("Daarna", GREEN)
    write(folder / "variants.yaml", "")
    assert shown(start(folder)) == ("Eerst", GREEN)


@pytest.mark.parametrize("pattern", ["kept.json", "*.png", "*.yaml", "*"])
@pytest.mark.parametrize("damage", [truncate, zero_fill])
def test_damaged_state_is_made_again(start, folder, state, pattern, damage):
    edit(folder / DUTCH, "Speel", "Begin")
    start(folder)
    for path in (state / "last-good-content").glob(pattern):
        damage(path)
    assert shown(start(folder)) == ("Begin", GREEN)
    shutil.rmtree(folder)
    assert shown(start(folder)) == ("Begin", GREEN)


@pytest.mark.parametrize("pattern", ["*.png", "*.wav"])
def test_a_damaged_copy_heals_while_another_file_has_a_mistake(start, folder, state, pattern):
    edit(folder / DUTCH, "Speel", "Begin")
    start(folder)
    copies = {path: path.read_bytes() for path in (state / "last-good-content").glob(pattern)}
    for path in copies:
        zero_fill(path)
    write(folder / "variants.yaml", "")
    assert shown(start(folder)) == ("Begin", GREEN)
    assert copies and all(path.read_bytes() == data for path, data in copies.items())


def test_a_copy_that_is_damaged_while_running_heals(start, folder):
    live = start(folder)
    zero_fill(live.content.picture("tableaus/7"))
    assert follow(live)
    assert shown(live) == ("Speel", GREEN)
    assert not follow(live)


def test_a_large_copy_is_not_read_at_the_start_and_heals_after_it(start, folder, monkeypatch):
    monkeypatch.setattr(last_good, "_HELD_BYTES", 0)
    zero_fill(copy := start(folder).content.picture("tableaus/7"))
    live = start(folder)
    assert not any(copy.read_bytes())
    assert follow(live)
    assert shown(live) == ("Speel", GREEN)


def test_the_copies_of_an_earlier_release_are_replaced_by_ones_that_can_be_checked(start, folder, state):
    zero_fill(start(folder).content.picture("tableaus/7"))
    for path in list((state / "last-good-content").iterdir()):
        path.rename(path.with_name(re.sub(r"-[0-9a-f]{40}", "", path.name)))
    live = start(folder)
    assert follow(live)
    assert shown(live) == ("Speel", GREEN)
    assert not follow(live)
    assert not follow(restarted := start(folder))
    assert shown(restarted) == ("Speel", GREEN)
    assert all(map(last_good.is_intact, (state / "last-good-content").iterdir()))


def test_state_that_is_wiped_while_running_is_made_again(start, folder, state):
    live = start(folder)
    shutil.rmtree(state)
    follow(live)
    assert shown(live) == ("Speel", GREEN)


def test_state_of_a_newer_format_is_left_alone(start, folder, state, caplog):
    kept = state / "last-good-content" / "kept.json"
    write(kept, '{"format": 2}')
    assert shown(start(folder)) == ("Speel", GREEN)
    assert (list(kept.parent.iterdir()), kept.read_text()) == ([kept], '{"format": 2}')
    assert "newer format 2" in caplog.text


def test_old_copies_are_removed_and_nothing_else(start, folder, state):
    live = start(folder)
    write(state / "last-good-content" / "notes.txt", "someone’s own")
    before = len(list(state.rglob("*")))
    for level in range(8):
        paint(folder / PICTURE, (level, 0, 0), size=(30 + level * 50, 40))
        assert follow(live)
    assert len(list(state.rglob("*"))) <= before + 2
    assert (state / "last-good-content" / "notes.txt").exists()
