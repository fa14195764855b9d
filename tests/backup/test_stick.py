import shutil
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from kiosk.backup.stick import back_up, back_up_daily, find_backups
from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.store import SettingsStore
from tests.backup.kiosks import NOW, count_visits, files, restored
from tests.support.conditions import full_disk
from tests.support.miniature import write


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def hall(tmp_path):
    """With the packaged content, and a name that no file can have."""
    SettingsStore(tmp_path / "hall").change(name="../Hall: [1]*")
    count_visits(tmp_path / "hall", 3)
    return tmp_path / "hall"


def daily(stick, state, days, first=NOW):
    return [back_up_daily(stick, PACKAGED_CONTENT, state, first + timedelta(day)) for day in days]


def kept(stick):
    return [f"{found.made:%m-%d}" for found in reversed(find_backups(stick))]


def test_one_a_day_of_which_a_week_and_three_months_stay(stick, hall):
    assert daily(stick, hall, [0, 0.5])[1] is None
    daily(stick, hall, [31, 35, 62, 70, 93, *range(100, 108)])
    assert kept(stick) == ["06-03", "07-04", "08-04", *(f"08-{day}" for day in range(12, 19))]


def test_a_clock_that_went_back_does_not_cost_the_latest(stick, hall):
    daily(stick, hall, range(8))
    assert all(path.exists() for path in daily(stick, hall, range(3), datetime(2001, 1, 1)))


@pytest.mark.exhaustive
def test_nothing_is_deleted_but_this_kiosks_own_daily_backups(stick, hall, tmp_path):
    wiped, clone = tmp_path / "wiped", shutil.copytree(hall, tmp_path / "clone")
    SettingsStore(wiped).change(name=SettingsStore(hall).current.name)
    count_visits(wiped, 9)
    SettingsStore(clone).change(name="Hall 1")  # which has the same file names
    *_, last = daily(stick, hall, range(4))
    by_hand, renamed = (
        back_up(stick, PACKAGED_CONTENT, hall, NOW),
        last.with_name(last.name.replace("2026", "x")),
    )
    last.rename(renamed)
    write(look_alike := last.with_name(last.name.replace("2026", "2020")), "the curator's")
    before = files(stick)
    for other in (wiped, clone):
        daily(stick, other, range(10, 20))
    assert files(stick).items() >= before.items()
    daily(stick, hall, range(30, 40))
    assert by_hand.exists() and renamed.exists() and look_alike.exists()


def test_a_kiosk_restored_from_an_old_backup_keeps_the_later_ones(stick, hall, state):
    [old] = daily(stick, hall, [0])
    count_visits(hall, 1)
    [later] = daily(stick, hall, [1])
    restored(old, state, replacing=True)
    daily(stick, state, range(2, 11))
    assert later.exists()


def test_a_full_stick_keeps_its_backups_and_no_half_of_one(stick, hall):
    daily(stick, hall, [0])
    before = files(stick)
    with full_disk(), pytest.raises(StickError) as caught:
        daily(stick, hall, [1])
    assert (caught.value.kind, files(stick)) == (UsbErrorKind.FULL, before)


def test_the_oldest_make_room_but_never_the_newest(stick, hall, monkeypatch):
    daily(stick, hall, range(3))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    daily(stick, hall, [3])
    assert kept(stick) == ["05-05", "05-06"]


def test_backups_are_found_wherever_a_person_would_put_one(stick, hall):
    made = back_up(stick, PACKAGED_CONTENT, hall, NOW)
    shutil.copy(made, stick / "HALL.ZIP")
    for name in (
        "photos.zip",
        "cavagnole/backups/._x.zip",
        "cavagnole/backups/cut.zip",
        "cavagnole/backup/settings.yaml",
    ):
        write(stick / name, "PK")
    assert {found.path.name for found in find_backups(stick)} == {made.name, "HALL.ZIP", "cut.zip", "backup"}
