"""`cavagnole content publish`."""

import os

import pytest

from kiosk.cli.main import main
from kiosk.content import folder_swap
from tests.support.conditions import full_disk
from tests.support.miniature import edit, write


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def state(packaged, tmp_path, monkeypatch):
    monkeypatch.setattr(folder_swap, "PACKAGED_CONTENT", packaged)
    return tmp_path / "state"


def publish(folder, state, *more):
    return main(["content", "publish", str(folder), "--state", str(state), *map(str, more)])


def test_the_folder_replaces_the_content_whole_and_the_former_is_kept(folder, state):
    write(folder / "notes.txt", "soon gone")
    assert publish(folder, state) == 0
    first = files(folder)
    (folder / "notes.txt").unlink()
    assert publish(folder, state) == 0
    assert (files(state / "content"), files(state / "content.previous")) == (files(folder), first)


def test_the_same_files_again_change_nothing_whatever_their_dates_and_hidden_files(folder, state, capsys):
    publish(folder, state)
    assert capsys.readouterr().out.startswith("Published")
    before = files(state)
    os.utime(folder / "exhibit.yaml", (0, 0))
    write(folder / ".git/HEAD", "main")
    assert publish(folder, state) == 0
    assert capsys.readouterr().out.startswith("Unchanged")
    assert files(state) == before


def test_work_done_on_the_kiosk_outlives_later_publications_but_mere_copies_do_not(folder, state):
    publish(folder, state)
    write(state / "content/notes.txt", "a week’s work")
    for edition in "123":
        write(folder / "notes.txt", edition * int(edition))
        assert publish(folder, state) == 0
    kept = {path.parent.name: path.read_text("utf-8") for path in state.glob("*/notes.txt")}
    assert kept == {"content": "333", "content.previous": "22", "content-old-1": "a week’s work"}


def test_errors_are_named_in_the_folder_that_was_given_and_change_nothing(folder, state, capsys):
    publish(folder, state)
    before = files(state)
    line = edit(folder / "variants.yaml", "settles: neighbours", "settles: friends")
    assert publish(folder, state) == 1
    assert f"{folder / 'variants.yaml'}, line {line}: " in capsys.readouterr().err
    assert files(state) == before


def test_a_full_disk_changes_nothing(folder, state):
    publish(folder, state)
    before = files(state)
    write(folder / "notes.txt", "x" * 200_000)
    with full_disk(100_000):
        assert publish(folder, state) == 1
    assert files(state) == before


@pytest.mark.parametrize(
    ("source", "target", "own_state"),
    [("nowhere", "museum", "state"), ("museum", "letters", "state"), ("packaged", "museum", "museum/state")],
)
def test_only_content_replaces_and_only_content_is_replaced(folder, tmp_path, source, target, own_state):
    write(tmp_path / "letters/dear.txt", "no content")
    write(tmp_path / own_state / "settings.yaml", "volume: 40")
    before = files(tmp_path)
    assert publish(tmp_path / source, tmp_path / own_state, "--content", tmp_path / target) == 1
    assert files(tmp_path) == before
