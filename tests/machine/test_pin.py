import io
import json
import os
import pty
import re
import subprocess
import sys

import pytest

from kiosk.cli.main import main
from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults
from kiosk.machine.pin import PinLock, delay_after, offer_first_pin
from tests.support.conditions import Clock, full_disk, unusable_folder


def locked(folder, clock=None):
    lock = PinLock(folder, clock=clock or Clock())
    assert lock.set("0123")
    return lock


def test_no_pin_ships(tmp_path):
    lock = PinLock(tmp_path)
    assert not lock.is_set
    assert not any(lock.attempt(pin) for pin in ("", "0000", "1234"))


def test_only_the_right_pin_opens(tmp_path):
    locked(tmp_path)
    lock = PinLock(tmp_path)
    assert [lock.attempt(pin) for pin in ("123", "\ud800", "0123")] == [False, False, True]


def test_only_a_salted_hash_is_kept_and_only_for_its_owner(tmp_path):
    first, second = (json.loads(locked(tmp_path / name).path.read_text()) for name in "ab")
    assert set(first) == {"format", "salt", "digest", "iterations", "failures"}
    assert first["digest"] != second["digest"]
    assert (tmp_path / "a" / "pin.json").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("pin", ["", "123", "123456789", "12a4", "１２３４", "1234\n"])  # noqa: RUF001
def test_a_pin_that_the_keypad_could_not_type_is_refused(tmp_path, pin):
    with pytest.raises(KioskError, match="4 to 8 digits"):
        PinLock(tmp_path).set(pin)


def test_the_delay_grows_and_the_right_pin_ends_it(tmp_path):
    clock = Clock()
    lock, waits = locked(tmp_path, clock), []
    for _ in range(10):
        clock.now += lock.wait
        lock.attempt("9999")
        waits.append(lock.wait)
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300]
    assert delay_after(10**9) == 300
    clock.now += 299
    assert not lock.attempt("0123")
    clock.now += 1
    assert lock.attempt("0123")
    lock.attempt("9999")
    assert lock.wait == 0


@pytest.mark.parametrize("jump", [-86_400, 86_400])
def test_the_delay_survives_a_restart_whatever_the_clock_then_says(tmp_path, jump):
    lock = locked(tmp_path)
    for _ in range(3):
        lock.attempt("9999")
    restarted = PinLock(tmp_path, clock=Clock(Clock().now + jump))
    assert restarted.wait == 5
    assert not restarted.attempt("0123")


def test_a_wrong_try_a_day_never_brings_a_wait(tmp_path):
    lock = locked(tmp_path, clock := Clock())
    for _ in range(9):
        clock.now += 86_400
        lock.attempt("9999")
        assert (lock.wait, PinLock(tmp_path).wait) == (0, 0)


@pytest.mark.parametrize(("age", "wait"), [(600, 300), (86_400, 0), (-86_400, 0)])
def test_wrong_tries_expire_while_the_kiosk_is_off(tmp_path, age, wait):
    lock = locked(tmp_path, clock := Clock())
    for _ in range(9):
        clock.now += lock.wait
        lock.attempt("9999")
    then = lock.path.stat().st_mtime - age
    os.utime(lock.path, (then, then))
    restarted = PinLock(tmp_path, clock=Clock())
    assert restarted.wait == wait
    restarted.attempt("9999")
    assert restarted.wait == wait


def test_the_delay_holds_on_a_full_disk(tmp_path):
    lock = locked(tmp_path)
    with full_disk():
        for _ in range(3):
            lock.attempt("9999")
    assert lock.wait == 5


def test_without_a_state_folder_a_pin_holds_for_this_run(tmp_path):
    lock = PinLock(unusable_folder(tmp_path))
    assert not lock.set("4321")
    assert lock.attempt("4321")


@pytest.mark.parametrize(
    "damage", ["", '{"format": 1, "sa', "[]", '{"format": 1, "salt": 1, "digest": 2, "iterations": 1e999}']
)
def test_a_damaged_file_is_set_aside_and_the_panel_stays_shut(tmp_path, damage):
    (tmp_path / "pin.json").write_text(damage)
    faults = Faults()
    assert not PinLock(tmp_path, faults).is_set
    assert (tmp_path / "pin.json.damaged-1").read_text() == damage
    assert Fault.DAMAGED in faults.current


def run_pin(monkeypatch, state, typed):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    return main(["pin", "--state", str(state)])


def test_the_command_recovers_a_running_kiosk(tmp_path, monkeypatch, capsys):
    lock = locked(tmp_path)
    for _ in range(3):
        lock.attempt("9999")
    assert run_pin(monkeypatch, tmp_path, "864209\r\n") == 0
    assert lock.attempt("864209")
    assert "864209" not in "".join(capsys.readouterr())


def test_the_same_pin_again_changes_nothing_unless_it_ends_a_wait(tmp_path, monkeypatch, capsys):
    lock = locked(tmp_path)
    before = lock.path.read_bytes()
    assert run_pin(monkeypatch, tmp_path, "0123\n") == 0
    assert capsys.readouterr().out.startswith("Unchanged")
    assert lock.path.read_bytes() == before
    for _ in range(3):
        lock.attempt("9999")
    assert run_pin(monkeypatch, tmp_path, "0123\n") == 0
    assert capsys.readouterr().out.startswith("The staff PIN is set")
    assert lock.attempt("0123")


@pytest.mark.parametrize("typed", ["", "12\n", "letters\n"])
def test_the_command_keeps_the_old_pin_after_bad_input(tmp_path, monkeypatch, capsys, typed):
    lock = locked(tmp_path)
    assert run_pin(monkeypatch, tmp_path, typed) == 1
    assert "4 to 8 digits" in capsys.readouterr().err
    assert lock.attempt("0123")


def test_the_command_does_not_overwrite_a_newer_format(tmp_path, monkeypatch, capsys):
    (tmp_path / "pin.json").write_text('{"format": 2}')
    assert run_pin(monkeypatch, tmp_path, "1234\n") == 1
    assert "format 2" in capsys.readouterr().err
    assert (tmp_path / "pin.json").read_text() == '{"format": 2}'


@pytest.mark.process
def test_the_command_says_once_why_it_cannot_save(tmp_path):
    command = [sys.executable, "-m", "kiosk", "pin", "--state", unusable_folder(tmp_path)]
    done = subprocess.run(command, input="1234\n", capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"The PIN was not changed\. .*pin\.json.*\n", done.stderr)


@pytest.mark.process
@pytest.mark.parametrize(("again", "status"), [("864209", 0), ("864200", 1)])
def test_in_a_terminal_the_command_asks_twice_and_shows_nothing(tmp_path, again, status):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "kiosk", "pin", "--state", tmp_path]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    ) as asking:
        os.close(theirs)
        shown = b""
        for prompt, answer in ((b"digits): ", "864209"), (b"again: ", again)):
            while prompt not in shown:
                shown += os.read(ours, 1000)
            os.write(ours, f"{answer}\n".encode())
    os.close(ours)
    assert asking.returncode == status
    assert b"8642" not in shown
    assert PinLock(tmp_path).attempt("864209") is (status == 0)


def test_a_first_start_in_a_terminal_shows_a_pin_once(tmp_path, monkeypatch, caplog):
    ours, theirs = pty.openpty()
    with os.fdopen(theirs, "w") as terminal, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal)
        offer_first_pin(PinLock(tmp_path))
        pin = re.search(r"PIN is (\d{6})", os.read(ours, 1000).decode())[1]
        offer_first_pin(PinLock(tmp_path))
    os.close(ours)
    assert PinLock(tmp_path).attempt(pin)
    assert not caplog.text


def test_a_start_without_a_terminal_makes_none(tmp_path, capsys):
    offer_first_pin(PinLock(tmp_path))
    assert not PinLock(tmp_path).is_set
    assert capsys.readouterr() == ("", "")
