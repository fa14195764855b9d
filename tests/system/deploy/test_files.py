"""The scripts, units and rules that the installer puts in place."""

import os
import re
import subprocess

import pytest

from kiosk.drawbox import ports
from tests.support.paths import PROJECT

DEPLOY = PROJECT / "deploy"
FILES = DEPLOY / "files"
UNITS = FILES / "etc" / "systemd" / "system"
PROGRAMS = FILES / "opt" / "cavagnole" / "bin"


def is_script(path):
    return path.suffix == ".sh" or re.match(rb"#!.*sh\n", path.read_bytes())


@pytest.mark.process
def test_the_scripts_pass_shellcheck():
    scripts = [path for path in DEPLOY.rglob("*") if path.is_file() and is_script(path)]
    assert DEPLOY / "install" in scripts
    done = subprocess.run(["shellcheck", "--external-sources", *scripts], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.process
@pytest.mark.parametrize(
    "name", ["cavagnole.service", "cavagnole-stick@.service", "cavagnole-clock@.service"]
)
def test_systemd_accepts_the_units(tmp_path, name):
    (tmp_path / "opt").symlink_to(FILES / "opt")  # the programs must exist
    (tmp_path / name).write_text((UNITS / name).read_text().replace("=/opt/", f"={tmp_path}/opt/"))
    command = ["systemd-analyze", "verify", "--recursive-errors=no", tmp_path / name.replace("@", "@sda1")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_freeze_restarts_within_30_seconds_and_it_never_gives_up():
    unit = dict(re.findall(r"^(\w+)=(.*)", (UNITS / "cavagnole.service").read_text(), re.MULTILINE))
    assert sum(int(unit[name]) for name in ("WatchdogSec", "TimeoutStopSec", "RestartSec")) <= 20
    assert (unit["Restart"], unit["StartLimitIntervalSec"], unit["NotifyAccess"]) == ("always", "0", "all")


def test_udev_shields_every_device_that_auto_can_choose():
    rules = (FILES / "etc" / "udev" / "rules.d" / "99-cavagnole.rules").read_text()
    found = re.findall(r'idVendor}=="(.*?)", (?:ATTRS{idProduct}=="(.*?)", )?GOTO="cavagnole_box"', rules)
    makers = {int(maker, 16) for named, products in found if not products for maker in named.split("|")}
    adapters = {(int(maker, 16), int(one, 16)) for maker, named in found if named for one in named.split("|")}
    assert (makers, adapters) == (ports._BOARD_MAKERS, ports._ADAPTERS)


def commands_of(tmp_path, script, *arguments, **stand_ins):
    """Run a script among stand-ins, each a line of shell. Returns what they wrote to $TOLD."""
    for name, line in stand_ins.items():
        (tmp_path / name.replace("_", "-")).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name.replace("_", "-")).chmod(0o755)
    told = tmp_path / "told"
    told.touch()
    environment = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}", "TOLD": str(told)}
    subprocess.run([PROGRAMS / script, *arguments], env=environment, check=True, capture_output=True)
    return told.read_text()


@pytest.mark.process
@pytest.mark.parametrize(
    ("in_use", "partition", "is_mounted"),
    [
        ("", "0xc", True),
        ("/run/media/cavagnole/sda2", "0xc", True),
        ("/", "0xc", False),
        ("", "c12a7328-f81f-11d2-ba4b-00a0c93ec93b", False),
    ],
)
def test_a_stick_is_mounted_safely_and_the_systems_own_disk_never(tmp_path, in_use, partition, is_mounted):
    lsblk = (
        f'case "$*" in *PKNAME*) echo /dev/sda ;; *MOUNTPOINT\\ /dev/sda) printf "\\n\\n{in_use}\\n" ;; '
        f"*PARTTYPE*) echo {partition} ;; *FSTYPE*) echo vfat ;; esac"
    )
    told = commands_of(tmp_path, "stick", "mount", "sda1", lsblk=lsblk, mkdir="", mount='echo "$*" >$TOLD')
    assert bool(told) is is_mounted
    assert ("nosuid,nodev,noexec" in told) is is_mounted


@pytest.mark.process
def test_only_a_lit_screen_that_lies_wrong_is_turned(tmp_path):
    listing = 'A "a"\\n  Transform: normal\\nB "b"\\n  Enabled: no\\nC "c"\\n  Transform: 270\\n'
    wlr_randr = f"if [ $# = 0 ]; then printf '{listing}'; else echo \"$*\" >>$TOLD; fi"
    assert commands_of(tmp_path, "turn-screen", "90", wlr_randr=wlr_randr) == "--output A --transform 270\n"


@pytest.mark.process
def test_the_installed_command_leaves_the_kiosks_options_to_the_installer():
    command = ["sh", FILES / "usr/local/bin/cavagnole", "--status-host", "0.0.0.0"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "deploy/install --help" in done.stderr
