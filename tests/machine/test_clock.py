import socket
from datetime import UTC, datetime

import pytest

from kiosk.errors import KioskError
from kiosk.machine.clock import ClockSetter, SystemClock, moments_at, time_zone
from tests.support.stand_in_clock import in_time_zone, stand_in_clock

NOON = datetime(2027, 5, 4, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def brussels():
    with in_time_zone("Europe/Brussels"):
        yield


@pytest.mark.parametrize(
    ("local", "universal"),
    [
        ("2027-07-01 14:00", ["12:00"]),
        ("2027-03-28 01:59", ["00:59"]),
        ("2027-03-28 02:30", []),
        ("2027-03-28 03:00", ["01:00"]),
        ("2027-10-31 02:30", ["00:30", "01:30"]),
        ("2027-10-31 03:00", ["02:00"]),
    ],
)
def test_summer_time_skips_one_hour_and_repeats_another(local, universal):
    assert [
        f"{each.astimezone(UTC):%H:%M}" for each in moments_at(datetime.fromisoformat(local))
    ] == universal


@pytest.mark.parametrize(
    ("zone", "month", "shown"),
    [
        ("Europe/Brussels", 1, "Europe/Brussels (UTC+01:00)"),
        (":/usr/share/zoneinfo/Europe/Brussels", 7, "Europe/Brussels (UTC+02:00)"),
        ("America/St_Johns", 1, "America/St_Johns (UTC-03:30)"),
    ],
)
def test_the_time_zone_has_its_name_and_the_offset_of_that_season(zone, month, shown):
    with in_time_zone(zone):
        assert time_zone(datetime(2027, month, 1)) == shown


@pytest.mark.process
@pytest.mark.parametrize(
    ("installed", "timedatectl", "setter"),
    [
        ("", "echo yes", ClockSetter.SYSTEM),
        ("1", "echo yes", ClockSetter.NETWORK),
        ("1", "echo no", ClockSetter.STAFF),
        ("1", "exit 1", ClockSetter.STAFF),
        ("1", None, ClockSetter.STAFF),
    ],
)
def test_staff_set_an_installed_clock_that_hears_no_network(
    tmp_path, monkeypatch, installed, timedatectl, setter
):
    monkeypatch.setenv("CAVAGNOLE_INSTALLED", installed)
    monkeypatch.setenv("PATH", str(tmp_path))
    if timedatectl:
        (tmp_path / "timedatectl").write_text(f"#!/bin/sh\n{timedatectl}\n")
        (tmp_path / "timedatectl").chmod(0o755)
    assert SystemClock().setter() is setter


@pytest.mark.process
@pytest.mark.parametrize(("grep", "scale"), [("exit 1", "--utc"), ("exit 0", "--localtime")])
def test_the_script_sets_the_system_clock_and_then_the_hardware_clock(grep, scale):
    with stand_in_clock(grep=grep) as stand_in:
        assert SystemClock(stand_in.address).set(NOON) is True
        assert stand_in.commands == ["date --utc --set @1809432000", f"hwclock --systohc --noadjfile {scale}"]


@pytest.mark.process
@pytest.mark.parametrize(
    "hwclock", ["echo No such device >&2; exit 1", "kill $PPID"], ids=["missing", "too slow"]
)
def test_without_the_hardware_clock_the_time_is_set_all_the_same(hwclock):
    with stand_in_clock(hwclock=hwclock) as stand_in:
        assert SystemClock(stand_in.address).set(NOON) is False
        assert stand_in.commands[0] == "date --utc --set @1809432000"


@pytest.mark.process
def test_a_refusal_is_passed_on_and_leaves_the_hardware_clock_alone():
    with stand_in_clock(date="echo Not permitted >&2; exit 1") as stand_in:
        with pytest.raises(KioskError, match="Not permitted"):
            SystemClock(stand_in.address).set(NOON)
        assert len(stand_in.commands) == 1


@pytest.mark.process
@pytest.mark.parametrize(
    "line", [b"", b"0", b"-1809432000", b"9809432000", b"tomorrow", b"1809432000 +1 day"]
)
def test_the_script_takes_nothing_but_a_plausible_number(line):
    with stand_in_clock() as stand_in, socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(stand_in.address))
        connection.sendall(line + b"\n")
        assert connection.recv(100).startswith(b"That is no time")
        assert stand_in.commands == []


def test_a_socket_that_is_missing_is_named(tmp_path):
    with pytest.raises(KioskError, match="gone: No such file"):
        SystemClock(tmp_path / "gone").set(NOON)
