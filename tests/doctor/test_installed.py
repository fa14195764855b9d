import os

import pytest

from kiosk.doctor import installed
from kiosk.doctor.job import JOB_VARIABLE
from kiosk.errors import KioskError
from tests.support.paths import PROJECT

FILES = PROJECT / "deploy/files"


def test_the_configuration_is_read_as_systemd_reads_it(tmp_path, monkeypatch):
    monkeypatch.setattr(installed, "CONFIGURATION", file := tmp_path / "cavagnole.conf")
    assert installed.exhibit_options() == []
    file.write_text('# A=1\nCAVAGNOLE_LAYOUT="flat"\nEMPTY=\nCAVAGNOLE_OPTIONS=--port auto \n')
    assert list(installed.configuration()) == ["CAVAGNOLE_LAYOUT", "EMPTY", "CAVAGNOLE_OPTIONS"]
    assert installed.exhibit_options() == ["--layout", "flat", "--port", "auto"]


def test_the_installer_s_files_have_the_same_names():
    assert str(installed.CACHE) in (FILES / installed.START_CAGE[1:]).read_text()
    assert JOB_VARIABLE in (FILES / "opt/cavagnole/bin/start-exhibit").read_text()
    unit = (FILES / f"etc/systemd/system/{installed.SERVICE}.service").read_text().splitlines()
    assert {f"User={installed.ACCOUNT}", f"EnvironmentFile=-{installed.CONFIGURATION}"} <= {*unit}


@pytest.mark.process
@pytest.mark.parametrize(
    ("state", "refused", "verbs", "outcome"),
    [
        ("active", "", "is-active stop start", "passed"),
        ("activating", "start", "is-active stop start", "failed"),
        ("active", "stop", "is-active stop start", "passed"),
        ("inactive", "", "is-active", "warning"),
    ],
)
def test_the_exhibit_is_left_as_it_was_found(tmp_path, monkeypatch, state, refused, verbs, outcome):
    script = f'#!/bin/sh\necho "$1" >>{tmp_path}/verbs\necho {state}\n[ "$1" != "{refused}" ]\n'
    (tmp_path / "systemctl").write_text(script)
    (tmp_path / "systemctl").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    found = []
    with (
        pytest.raises(KioskError if refused == "stop" else ZeroDivisionError),
        installed.exhibit_stopped(found.append),
    ):
        raise ZeroDivisionError
    assert (tmp_path / "verbs").read_text().split() == verbs.split()
    assert [finding.outcome for finding in found] == [outcome]
