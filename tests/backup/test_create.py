import os
from contextlib import closing
from datetime import date
from threading import Event, Thread

import pytest

from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.settings.store import SettingsStore, settings_in_force
from kiosk.stats.database import read_days
from kiosk.stats.recorder import Statistics
from tests.backup.kiosks import TAGS, backed_up, entries, files, restored
from tests.support.miniature import write


def test_no_secret_or_draft_is_in_it_even_through_a_link_and_nothing_changes(hall, tmp_path):
    for name in ("pin.json", "token.json", "studio/1/bench.json", "voices/a.onnx", "content/.git/config"):
        write(hall / name, "secret")
    write(tmp_path / "scans/7.txt", "linked")
    links = {"pin": hall / "pin.json", "state": hall, "circle": hall / "content", "scans": tmp_path / "scans"}
    for name, target in links.items():
        (hall / "content/notes" / name).symlink_to(target)
    os.mkfifo(hall / "content/pipe")
    before = files(hall)
    found = entries(backed_up(hall, tmp_path / "hall.zip"))
    assert b"secret" not in found.values() and files(hall) == before
    assert [name for name in found if "notes" in name] == [
        "content/notes/scans/7.txt",
        "content/notes/été.txt",
    ]


def test_names_that_a_zip_file_cannot_hold_come_back(hall, state, tmp_path):
    write(hall / "content/notes" / os.fsdecode(b"\xe9t\xe9.txt"), "from Windows")
    os.utime(hall / "content/exhibit.yaml", (0, 0))
    restored(backed_up(hall, tmp_path / "hall.zip"), state)
    assert files(state / "content") == files(hall / "content")


@pytest.mark.exhaustive
def test_the_statistics_are_of_one_moment_while_the_kiosk_counts(hall, tmp_path):
    done = Event()

    def count():
        while not done.wait(0.001):
            statistics.visit(40, "nl")

    with closing(Statistics(hall, today=lambda: date(2026, 5, 1))) as statistics:
        statistics.visit(40, "nl")  # which is only in the database's log yet
        (counting := Thread(target=count)).start()
        try:
            backups = [backed_up(hall, tmp_path / f"{number}.zip") for number in range(5)]
        finally:
            done.set()
            counting.join()
    for backup in backups:
        restored(backup, backup.with_suffix(""), replacing=True)
        [day] = read_days(backup.with_suffix(""))
        assert day.visits >= 4 and day.seconds == 40 * day.visits


def test_of_a_spoilt_file_it_has_the_last_good_version_with_the_panels_changes(hall, state, tmp_path):
    write(hall / "tags.yaml.last-good", TAGS)
    for name in ("settings.yaml", "tags.yaml"):
        write(hall / name, "tags: [1")
    SettingsStore(hall).change(idle=30)
    restored(backed_up(hall, tmp_path / "hall.zip"), state)
    assert (settings_in_force(state).volume, settings_in_force(state).idle) == (10, 30)
    assert (state / "tags.yaml").read_text() == TAGS


@pytest.mark.parametrize("name", ["tags.yaml", "statistics.sqlite"])
def test_with_no_good_version_no_backup_is_made(hall, tmp_path, name):
    write(hall / name, "\0" * 40)
    with pytest.raises(StickError) as caught:
        backed_up(hall, tmp_path / "hall.zip")
    assert (caught.value.kind, caught.value.problems[0].file) == (UsbErrorKind.BAD_STATE, hall / name)
