import threading
from datetime import datetime, timedelta

import pytest

from kiosk.app.backups import Backups
from kiosk.app.services import Launch
from kiosk.backup import UNFINISHED_RESTORE
from kiosk.backup.stick import find_backups
from kiosk.faults import Fault, Faults
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.store import SettingsStore, settings_in_force
from tests.backup.kiosks import backed_up, count_visits, restored
from tests.support.miniature import write


class Running:
    def __init__(self, state, *, backs_up=True):
        self.seconds, self.faults = 0, Faults()
        count_visits(state, 1)
        launch = Launch(
            PACKAGED_CONTENT, state, clock=lambda: self.seconds, calendar=self.now, backs_up=backs_up
        )
        self.backups = Backups(launch, self.faults)
        self.after(0)

    def now(self):
        return datetime(2026, 5, 1, 9) + timedelta(seconds=self.seconds)

    def after(self, seconds, *, is_unused=True):
        self.seconds += seconds
        self.backups.tick(is_unused=is_unused)
        for thread in threading.enumerate():
            if thread.name == "backup":
                thread.join()


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setenv("CAVAGNOLE_STICKS", str(tmp_path / "sticks"))
    (tmp_path / "sticks/ONE").mkdir(parents=True)
    return tmp_path / "sticks/ONE"


def test_a_stick_that_is_left_in_gets_one_a_day_while_nobody_plays(stick, tmp_path):
    kiosk, counts = Running(tmp_path / "state"), []
    for seconds, is_unused in ((30, True), (60, False), (10, True), (3600, True), (15 * 3600, True)):
        kiosk.after(seconds, is_unused=is_unused)
        counts.append(len(find_backups(stick)))
    assert counts == [0, 0, 1, 1, 2]
    Running(tmp_path / "state").after(60)
    assert len(find_backups(stick)) == 2


def test_a_tour_leaves_the_stick_alone(stick, tmp_path):
    Running(tmp_path / "state", backs_up=False).after(60)
    assert list(stick.iterdir()) == []


@pytest.mark.parametrize("is_pulled_out", [False, True])
def test_a_failure_is_a_fault_until_it_is_mended(stick, tmp_path, is_pulled_out):
    write(in_the_way := stick / "cavagnole", "a file")
    kiosk = Running(tmp_path / "state")
    kiosk.after(60)
    assert str(stick) in kiosk.faults.current[Fault.BACKUP]
    in_the_way.unlink()
    if is_pulled_out:
        stick.rmdir()
    kiosk.after(5 if is_pulled_out else 3600)
    assert (kiosk.faults.current, in_the_way.is_dir()) == ({}, not is_pulled_out)


def test_it_finishes_a_restore_that_was_cut_off_and_restarts_once(stick, tmp_path, monkeypatch):
    SettingsStore(tmp_path / "hall").change(name="Hall")
    kiosk = Running(state := tmp_path / "state")
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):
        killed.setattr("kiosk.backup.finish._take_files", interrupt)
        restored(backed_up(tmp_path / "hall", tmp_path / "hall.zip"), state, replacing=True)
    assert (state / UNFINISHED_RESTORE).exists() and not kiosk.backups.wants_restart
    kiosk.after(5)
    assert (settings_in_force(state).name, kiosk.backups.wants_restart) == ("Hall", True)
    assert not Running(state).backups.wants_restart


def interrupt(*_):
    raise KeyboardInterrupt
