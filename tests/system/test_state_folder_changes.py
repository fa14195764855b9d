"""What staff do to the state folder and the machine while the kiosk runs."""

import os
import shutil
import time
from contextlib import closing
from datetime import timedelta

import pytest

from kiosk.app.services import Launch
from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults
from kiosk.machine.pin import PinLock
from kiosk.settings.model import Settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.database import NAME, read_days
from kiosk.stats.figures import total
from kiosk.stats.recorder import Statistics
from kiosk.storage.lock import lock_state_folder
from kiosk.storage.round_file import RoundFile
from tests.support.conditions import unusable_folder


def visits(state):
    return total(read_days(state)).visits


def test_deleting_the_settings_brings_back_the_defaults(tmp_path):
    store = SettingsStore(tmp_path)
    store.change(out_of_service=True)
    (tmp_path / "settings.yaml").unlink()
    assert (store.refresh(), store.current) == (True, Settings())


@pytest.mark.parametrize(
    ("pattern", "count"), [(NAME, 1), (f"{NAME}*", 1), (f"{NAME}-*", 3), (f"{NAME}-wal", 3)]
)
def test_counting_goes_on_when_the_statistics_are_deleted(tmp_path, pattern, count):
    faults = Faults()
    with closing(Statistics(tmp_path, faults)) as statistics:
        for _ in range(2):
            statistics.visit(10, "nl")
        for path in tmp_path.glob(pattern):
            path.unlink()
        statistics.visit(10, "nl")
        assert (visits(tmp_path), faults.current) == (count, {})
    assert visits(tmp_path) == count


def test_statistics_can_be_moved_away_and_others_put_in_their_place(tmp_path):
    state, backup, archive = (tmp_path / name for name in ("state", "backup", "archive"))
    archive.mkdir()
    with closing(Statistics(backup)) as statistics:
        for _ in range(5):
            statistics.visit(10, "fr")
    with closing(Statistics(state)) as statistics:
        statistics.visit(10, "nl")
        shutil.move(state / NAME, archive)
        shutil.move(backup / NAME, state)
        statistics.visit(10, "nl")
        assert (visits(state), visits(archive)) == (6, 1)


def test_the_calendar_follows_the_time_zone(tmp_path, monkeypatch):
    calendar = Launch(tmp_path, tmp_path).calendar
    with monkeypatch.context() as machine:
        machine.setenv("TZ", "UTC0")
        here = calendar()
        machine.setenv("TZ", "JST-9")
        there = calendar()
    time.tzset()
    assert round((there - here) / timedelta(hours=1)) == 9


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("pin.json", lambda *given: PinLock(*given).is_set),
        ("round.json", lambda *given: RoundFile(*given).load()),
    ],
)
def test_a_file_of_three_gigabytes_is_set_aside_unread(tmp_path, name, read):
    (tmp_path / name).touch()
    os.truncate(tmp_path / name, 3 * 2**30)
    faults = Faults()
    assert not read(tmp_path, faults)
    assert "too large" in faults.current[Fault.DAMAGED]
    assert [path.name for path in tmp_path.iterdir()] == [f"{name}.damaged-1"]


def test_a_state_folder_has_one_kiosk_at_a_time_by_whatever_name(tmp_path):
    (tmp_path / "link").symlink_to("state")
    with lock_state_folder(tmp_path / "state"), pytest.raises(KioskError, match="Another kiosk"):
        lock_state_folder(tmp_path / "link").__enter__()
    with lock_state_folder(tmp_path / "link"), lock_state_folder(unusable_folder(tmp_path)):
        assert not list((tmp_path / "state").iterdir())
