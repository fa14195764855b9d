import os
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from kiosk.backup.finish import finish_restore
from kiosk.cli.main import main
from kiosk.content.folder_swap import content_folder
from kiosk.faults import Faults
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.model import Settings
from kiosk.settings.store import SettingsStore, settings_in_force
from kiosk.stats.database import NAME, read_days
from kiosk.stats.recorder import Statistics
from tests.backup.kiosks import (
    HUB,
    NETWORK,
    TAGS,
    backed_up,
    count_visits,
    entries,
    files,
    refused,
    restored,
    used_kiosk,
    zipped_anew,
)
from tests.support.conditions import full_disk
from tests.support.miniature import build, edit, write


def visits(state):
    return [day.visits for day in read_days(state)]


def test_a_dead_kiosk_is_replaced_whole(hall, state, tmp_path, capsys):
    def said(*words):
        assert main([*map(str, words)]) == 0
        return capsys.readouterr().out

    said("backup", tmp_path / "hall.zip", "--state", hall)
    said("restore", tmp_path / "hall.zip", "--replacing", "--state", state)
    for flags in ([], ["--csv"]):
        assert said("stats", *flags, "--state", state) == said("stats", *flags, "--state", hall)
    assert visits(state) == [3]
    assert settings_in_force(state) == Settings(name="Hall", volume=10, **NETWORK)
    assert files(state / "content") == files(hall / "content")
    assert [(state / name).read_text() for name in ("tags.yaml", "hub.json")] == [TAGS, HUB]


@pytest.mark.parametrize(("port", "taken"), [("auto", "auto"), ("socket://hall.example:7000", None)])
def test_a_second_kiosk_stays_itself(hall, state, tmp_path, port, taken):
    SettingsStore(hall).change(port=port)
    SettingsStore(state).change(name="Library", idle=30, speech_command=("ours",))
    write(state / "tags.yaml", "tags: {61008EB2F9: 7}")
    count_visits(state, 1)
    restored(backed_up(hall, tmp_path / "hall.zip"), state)
    assert settings_in_force(state) == Settings(
        name="Library", volume=10, port=taken, speech_command=("ours",)
    )
    assert (visits(state), (state / "hub.json").exists()) == ([1], False)
    assert (state / "tags.yaml").read_text() == TAGS
    assert "61008EB2F9" in (state / "tags.yaml.previous").read_text()


def test_what_is_replaced_is_kept_and_can_be_restored_in_turn(backup, state):
    used_kiosk(state, "Library", visits=1, volume=90)
    before = settings_in_force(state), read_days(state), files(state / "content")
    result = restored(backup, state, replacing=True)
    assert (visits(state), files(result.previous_content)) == ([3], before[2])
    restored(result.set_aside, state, replacing=True)
    assert (settings_in_force(state), read_days(state)) == before[:2]


def test_a_kiosks_own_older_backup_takes_no_count_away(hall, backup):
    count_visits(hall, 2)
    count_visits(hall, 4, day=2)
    assert restored(backup, hall, replacing=True).previous_content is None
    assert visits(hall) == [5, 4]


def test_a_kiosk_that_is_counting_goes_on_in_the_restored_statistics(backup, state):
    with closing(Statistics(state, faults := Faults(), lambda: date(2026, 5, 1))) as running:
        running.visit(10, "fr")
        result = restored(backup, state, replacing=True)
        running.visit(10, "fr")
        assert (visits(state), visits(result.set_aside), faults.current) == ([4], [1], {})


@pytest.mark.parametrize("is_newer", [False, True])
def test_statistics_that_cannot_be_opened_are_set_aside_as_they_are(backup, state, is_newer):
    count_visits(state, 1)
    with closing(sqlite3.connect(state / NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    if not is_newer:
        (state / NAME).write_bytes(b"rubbish" * 1000)
    before = (state / NAME).read_bytes()
    assert (restored(backup, state, replacing=True).set_aside / NAME).read_bytes() == before
    assert visits(state) == [3]


@pytest.mark.parametrize("text", ["", "volume: [1"])
def test_it_mends_the_settings_of_a_running_kiosk_and_keeps_the_faulty_file(hall, backup, text):
    store = SettingsStore(hall, faults := Faults())
    (hall / "settings.yaml").write_text(text)
    store.change(volume=80)
    result = restored(backup, hall)
    store.refresh()
    assert (store.current.volume, store.current.name, faults.current) == (10, "Hall", {})
    assert (hall / "settings.yaml.damaged-1").read_text() == text
    assert settings_in_force(result.set_aside).volume == 80


def test_a_kiosk_with_the_packaged_content_hands_that_on(hall, state, tmp_path):
    state.mkdir()
    own = files(hall / "content")
    result = restored(backed_up(state, tmp_path / "plain.zip"), hall)
    assert (content_folder(PACKAGED_CONTENT, hall), files(result.previous_content)) == (PACKAGED_CONTENT, own)


def test_a_named_content_folder_is_backed_up_and_replaced(hall, state, tmp_path):
    theirs, ours = build(tmp_path / "theirs"), build(tmp_path / "ours")
    write(theirs / "notes.txt", "theirs")
    restored(backed_up(hall, tmp_path / "hall.zip", theirs), state, ours)
    assert (files(ours), (state / "content").exists()) == (files(theirs), False)


def test_errors_that_the_content_had_do_not_cost_the_statistics(hall, state, tmp_path):
    edit(hall / "content/exhibit.yaml", "default_players: 6", "default_players: many")
    [error] = restored(backed_up(hall, tmp_path / "hall.zip"), state, replacing=True).content_errors
    assert (error.file, visits(state)) == (state / "content/exhibit.yaml", [3])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("settings.yaml", ""),
        ("settings.yaml", "volume: loud"),
        ("settings.yaml", "format: 2"),
        ("tags.yaml", "tags: {0004650743: 13}"),
        ("statistics.sqlite", ""),
        ("statistics.sqlite", "rubbish" * 99),
        ("content/exhibit.yaml", "title: ["),
    ],
    ids=lambda value: value[:20],
)
def test_a_backup_with_one_bad_file_changes_nothing(backup, state, name, data):
    count_visits(state, 1)
    assert f"hall.zip/{name}" in refused(zipped_anew(backup, entries(backup) | {name: data}), state)


def test_a_full_disk_changes_nothing(backup, state):
    before = files(used_kiosk(state, "Library"))
    with full_disk(), pytest.raises(OSError, match="too large"):
        restored(backup, state, replacing=True)
    assert files(state) == before


def dies_at_step(fatal, action):
    """Run `action` in a child that dies, with no cleaning up, just before that rename or removal."""
    if (child := os.fork()) == 0:
        steps, status = count(), 1

        def mortal(call):
            return lambda *paths, **more: os._exit(9) if next(steps) == fatal else call(*paths, **more)

        os.rename, os.replace, Path.unlink = mortal(os.rename), mortal(os.replace), mortal(Path.unlink)
        try:
            action()
            status = 0
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 9


@pytest.mark.process
@pytest.mark.exhaustive
def test_a_kill_at_any_step_leaves_the_old_kiosk_or_the_new(backup, tmp_path):
    outcomes = set()
    for step in count():
        state = used_kiosk(tmp_path / str(step), "Library", visits=1)
        if not dies_at_step(step, lambda state=state: restored(backup, state, replacing=True)):
            break
        finish_restore(state)
        note = content_folder(PACKAGED_CONTENT, state) / "notes/été.txt"
        aside = sum(visits(state / "before-restore-1"))
        outcomes.add((settings_in_force(state).name, note.read_text(), *visits(state), aside))
    assert outcomes == {("Library", "Library", 1, 0), ("Hall", "Hall", 3, 1)}
