"""The stand-in for wlr-randr lists outputs as 0.4.1 does. deploy/trial/boot.py uses the real one."""

import os
from contextlib import closing

import pytest

from kiosk.faults import Fault, Faults
from kiosk.machine.display_power import DisplayPower
from tests.support.conditions import eventually

WLR_RANDR = """#!/bin/sh
cd "$(dirname "$0")"
[ ! -e old-cage ] || { echo "compositor doesn't support wlr-output-management" >&2; exit 1; }
case "$*" in
    "") printf 'HDMI-A-1 "Maker (HDMI-A-1)"\\n  Make: S\\n  Enabled: %s\\n  Modes:\\n' "$(cat enabled)" ;;
    "--output HDMI-A-1 --off") printf no >enabled ;;
    "--output HDMI-A-1 --on") [ ! -e stuck ] || { echo "not applied" >&2; exit 1; }; printf yes >enabled ;;
esac
"""
LIT, DARK = ("0", "yes"), ("4", "no")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (tmp_path / "panel").mkdir()
    (tmp_path / "panel" / "bl_power").write_text("4")  # as a kill left it
    (tmp_path / "enabled").write_text("yes")
    (tmp_path / "wlr-randr").write_text(WLR_RANDR)
    (tmp_path / "wlr-randr").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("CAVAGNOLE_INSTALLED", "1")
    return tmp_path


def wait_for_state(machine, expected):
    eventually(
        lambda: tuple((machine / name).read_text() for name in ("panel/bl_power", "enabled")) == expected
    )


@pytest.mark.process
def test_it_lights_the_screen_at_the_start_and_then_follows(machine):
    with closing(DisplayPower(grace=0, backlights=machine)) as display:
        wait_for_state(machine, LIT)
        for on, expected in ((False, DARK), (True, LIT), (False, DARK)):
            display.power(on)
            wait_for_state(machine, expected)
    wait_for_state(machine, LIT)


def test_within_the_grace_nothing_is_switched_off(machine):
    (machine / "stuck").touch()  # so that it would stay off
    with closing(DisplayPower(grace=3600, backlights=machine)) as display:
        display.power(False)
        wait_for_state(machine, LIT)
    wait_for_state(machine, LIT)


@pytest.mark.process
def test_an_old_cage_still_has_the_backlight(machine):
    (machine / "old-cage").touch()
    faults = Faults()
    with closing(DisplayPower(faults, grace=0, backlights=machine)) as display:
        wait_for_state(machine, LIT)
        display.power(False)
        wait_for_state(machine, ("4", "yes"))
    wait_for_state(machine, LIT)
    assert not faults.current


@pytest.mark.process
def test_a_screen_that_does_not_wake_is_a_fault_and_is_tried_again(machine):
    (machine / "stuck").touch()
    faults = Faults()
    with closing(DisplayPower(faults, grace=0, retry=0.01, backlights=machine)) as display:
        display.power(False)
        wait_for_state(machine, DARK)
        display.power(True)
        assert "not applied" in eventually(lambda: faults.current.get(Fault.SCREEN))
        (machine / "stuck").unlink()
        wait_for_state(machine, LIT)
        eventually(lambda: not faults.current)


@pytest.mark.parametrize(("name", "value"), [("CAVAGNOLE_INSTALLED", ""), ("CAVAGNOLE_SCREEN_OFF", "no")])
def test_elsewhere_the_screen_is_left_alone(machine, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with closing(DisplayPower(grace=0, backlights=machine)) as display:
        display.power(False)
    wait_for_state(machine, ("4", "yes"))


@pytest.mark.process
def test_a_monitor_that_reconnects_at_night_is_put_back_to_sleep(machine):
    with closing(DisplayPower(grace=0, retry=0.01, backlights=machine)) as display:
        display.power(False)
        wait_for_state(machine, DARK)
        (machine / "enabled").write_text("yes")
        wait_for_state(machine, DARK)
