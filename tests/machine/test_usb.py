import os
import shutil
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from kiosk import paths
from kiosk.content import check
from kiosk.content.folder_swap import content_folder
from kiosk.machine import usb, usb_files
from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.paths import PACKAGED_CONTENT
from kiosk.stats.recorder import Statistics
from tests.support.conditions import full_disk
from tests.support.miniature import build, edit, write


@pytest.fixture(autouse=True)
def small_reference(tmp_path_factory, monkeypatch):
    """The check compares with the packaged content, so a miniature needs a miniature to be compared with."""
    folder = tmp_path_factory.mktemp("reference")
    monkeypatch.setattr(paths, "PACKAGED_CONTENT", build(folder / "content"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "cache"))


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick" / "cavagnole").mkdir(parents=True)
    return tmp_path / "stick"


@pytest.fixture
def on_stick(stick):
    return build(stick / "cavagnole" / "content")


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def error_of(action, *arguments):
    with pytest.raises(StickError) as caught:
        action(*arguments)
    return caught.value


def test_sticks_are_found_in_the_named_folder(stick, monkeypatch):
    monkeypatch.setenv("CAVAGNOLE_STICKS", str(stick.parent))
    (stick.parent / "a file").touch()
    assert usb.find_sticks() == [stick]


def test_an_import_over_the_packaged_content_goes_to_the_state_folder_and_back(stick, on_stick, state):
    assert content_folder(PACKAGED_CONTENT, state) == PACKAGED_CONTENT
    assert error_of(usb.undo_import, PACKAGED_CONTENT, state).kind is UsbErrorKind.NO_WAY_BACK
    assert usb.import_content(stick, PACKAGED_CONTENT, state) == state / "content"
    assert files(content_folder(PACKAGED_CONTENT, state)) == files(on_stick)
    assert usb.undo_import(PACKAGED_CONTENT, state) == PACKAGED_CONTENT
    assert files(usb.undo_import(PACKAGED_CONTENT, state)) == files(on_stick)


def test_an_import_replaces_the_staffs_own_folder_whole(stick, on_stick, state, tmp_path):
    own = build(tmp_path / "own")
    (own / "notes.txt").write_text("ours")
    before = files(own)
    assert usb.import_content(stick, own, state) == own
    assert files(own) == files(on_stick)
    assert files(usb.undo_import(own, state)) == before


def import_editions(stick, flag, state, editions="1234"):
    for edition in editions:
        (stick / "cavagnole/content/edition.txt").write_text(edition)
        usb.import_content(stick, flag, state)


def test_imports_delete_nothing_of_the_museums(stick, on_stick, state, tmp_path):
    own, theirs = build(tmp_path / "work/museum"), build(tmp_path / "work/museum.previous")
    write(own / "masters/7.tif", "the only scan")
    first, untouched = files(own), files(theirs)
    write(own / ".git/HEAD", "ours")
    import_editions(stick, own, state)
    assert (own / ".git/HEAD").read_text() == "ours"
    assert files(theirs) == untouched
    assert [files(each) for each in own.parent.glob("museum-old-?")] == [first]
    assert (usb.undo_import(own, state) / "edition.txt").read_text() == "3"
    assert (own / ".git/HEAD").read_text() == "ours"


@pytest.mark.parametrize("name", ["content/edition.txt", "content/pictures/.notes", "content.previous/.x"])
def test_imported_content_that_was_edited_by_hand_is_kept(stick, on_stick, state, name):
    import_editions(stick, PACKAGED_CONTENT, state, "12")
    write(state / name, "a week of work")
    import_editions(stick, PACKAGED_CONTENT, state, "345")
    (kept,) = state.glob("content-old-*")
    assert (kept / name.partition("/")[2]).read_text() == "a week of work"
    assert (state / "content.previous/edition.txt").read_text() == "4"


@pytest.mark.parametrize("name", ["state/content", "museum"])
def test_the_previous_content_that_a_release_left_serves_for_undo(state, tmp_path, name):
    flag = tmp_path / name if name == "museum" else PACKAGED_CONTENT
    write(build(tmp_path / name) / "edition.txt", "new")
    write(build(tmp_path / f"{name}.previous") / "edition.txt", "old")
    assert [(usb.undo_import(flag, state) / "edition.txt").read_text() for _ in "12"] == ["old", "new"]


def test_a_folder_that_is_only_called_previous_is_no_way_back(state, tmp_path):
    write(tmp_path / "museum.previous/notes.txt", "ours")
    assert not usb.can_undo_import(build(tmp_path / "museum"), state)


@pytest.mark.process
@pytest.mark.parametrize("fatal", range(5))
def test_a_kill_does_not_part_the_folder_from_its_hidden_files(stick, on_stick, state, tmp_path, fatal):
    own = build(tmp_path / "museum")
    write(own / ".git/HEAD", "ours")
    import_editions(stick, own, state, "1")
    assert dies_at_rename(fatal, lambda: import_editions(stick, own, state, "2"))
    assert (content_folder(own, state) / ".git/HEAD").read_text() == "ours"
    assert (own / "edition.txt").read_text() == ("2" if fatal else "1")


def test_content_with_errors_changes_nothing_and_is_named_as_on_the_stick(stick, on_stick, state):
    usb.import_content(stick, PACKAGED_CONTENT, state)
    before = files(state)
    line = edit(on_stick / "exhibit.yaml", "default_players: 6", "default_players: many")
    error = error_of(usb.import_content, stick, PACKAGED_CONTENT, state)
    assert error.kind is UsbErrorKind.BAD_CONTENT
    assert (error.problems[0].file, error.problems[0].line) == (Path("cavagnole/content/exhibit.yaml"), line)
    assert files(state) == before


def test_desktop_junk_stays_behind(stick, on_stick, state):
    clean = files(on_stick)
    for name in ("._exhibit.yaml", "languages/nl/._visitor.yaml", "pictures/Thumbs.db"):
        (on_stick / name).write_bytes(b"\0\5\x16\7")
    assert files(usb.import_content(stick, PACKAGED_CONTENT, state)) == clean


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to(path.parent)])
def test_only_plain_files_are_imported(stick, on_stick, state, make):
    make(on_stick / "odd")
    assert error_of(usb.import_content, stick, PACKAGED_CONTENT, state).kind is UsbErrorKind.BAD_CONTENT
    assert content_folder(PACKAGED_CONTENT, state) == PACKAGED_CONTENT
    assert not usb.can_undo_import(PACKAGED_CONTENT, state)


def test_too_much_is_refused_before_it_is_copied(stick, on_stick, state):
    with (on_stick / "film.mp4").open("wb") as film:
        film.truncate(usb_files.MOST_BYTES + 1)
    assert error_of(usb.import_content, stick, PACKAGED_CONTENT, state).kind is UsbErrorKind.TOO_LARGE


def test_a_folder_that_holds_the_state_is_not_replaced(stick, on_stick, tmp_path):
    own = build(tmp_path / "own")
    assert "more than content" in str(error_of(usb.import_content, stick, own, own / "state"))


def test_an_empty_or_absent_stick(stick, state):
    assert error_of(usb.import_content, stick, PACKAGED_CONTENT, state).kind is UsbErrorKind.NO_CONTENT
    shutil.rmtree(stick)
    assert error_of(usb.export_file, stick, "a.pdf", b"").kind is UsbErrorKind.NO_STICK
    assert not stick.exists()


def test_a_full_disk_leaves_both_sides_as_they_were(stick, on_stick, state):
    usb.import_content(stick, PACKAGED_CONTENT, state)
    before = files(state), files(stick)
    with full_disk():
        kinds = (
            error_of(usb.import_content, stick, PACKAGED_CONTENT, state).kind,
            error_of(usb.export_content, stick, state / "content").kind,
        )
    assert kinds == (UsbErrorKind.FULL, UsbErrorKind.FULL)
    assert (files(state), files(stick)) == before


def dies_at_rename(fatal, action):
    """Run `action` in a child that dies, with no cleaning up, just before that rename."""
    if (child := os.fork()) == 0:
        renames, rename = count(), os.rename
        os.rename = lambda *paths: os._exit(9) if next(renames) == fatal else rename(*paths)
        Path.rename = lambda path, target: os.rename(path, target)  # noqa: PTH104
        try:
            action()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


@pytest.mark.process
@pytest.mark.parametrize("undo", [False, True])
@pytest.mark.parametrize("fatal", range(3))
def test_a_kill_at_any_step_leaves_the_old_content_or_the_new(stick, on_stick, state, undo, fatal):
    versions = []
    for version in "123":
        (on_stick / "edition.txt").write_text(version)
        versions.append(files(on_stick))
        if version != "3":
            usb.import_content(stick, PACKAGED_CONTENT, state)
    if undo:
        assert dies_at_rename(fatal, lambda: usb.undo_import(PACKAGED_CONTENT, state))
    else:
        assert dies_at_rename(fatal and fatal + 1, lambda: usb.import_content(stick, PACKAGED_CONTENT, state))
    first, second, third = versions
    now, back = (second, first) if fatal == 0 else (first if undo else third, second)
    assert files(content_folder(PACKAGED_CONTENT, state)) == now
    assert files(usb.undo_import(PACKAGED_CONTENT, state)) == back
    assert files(usb.import_content(stick, PACKAGED_CONTENT, state)) == third
    assert {path.name for path in state.iterdir()} == {"content", "content.previous", ".content-swaps.json"}


def test_an_export_can_be_imported_and_overwrites_nothing(stick, on_stick, tmp_path):
    (on_stick / "unfinished.txt").write_text("a week of work")
    edited, own = files(on_stick), build(tmp_path / "own")
    assert usb.export_content(stick, own) == on_stick
    assert files(on_stick) == files(own)
    assert not [problem for problem in check(on_stick) if problem.is_error]
    assert files(on_stick.with_name("content-old-1")) == edited


def test_statistics_go_out_as_a_spreadsheet(stick, state):
    with closing(Statistics(state, today=lambda: date(2027, 5, 1))) as statistics:
        statistics.visit(40, "nl")
        for _ in range(2):
            path = usb.export_statistics(stick, statistics, date(2027, 5, 2))
    assert path.read_text("utf-8").startswith("\ufeffday,visits,seconds,")
    assert "\n2027-05-01,1,40," in path.read_text("utf-8")
    assert {each.name for each in path.parent.iterdir()} == {path.name, "statistics-2027-05-02-old-1.csv"}
