import os
import shutil
import time
from datetime import datetime
from types import SimpleNamespace

import pytest

from kiosk.doctor import machine_checks
from kiosk.machine import touchscreens

MOUSE = 'N: Name="Mouse"\nH: Handlers=mouse0 event1\nB: PROP=0\n\n'


def panel(axes):
    return f'{MOUSE}N: Name="Panel"\nB: PROP=2\nB: ABS={axes}\n\n'


@pytest.mark.parametrize(
    ("listing", "layout", "outcome", "words"),
    [
        (panel("260800000000003"), "flat", "passed", "connected: Panel."),
        (panel("2608000 3"), "flat", "passed", "connected: Panel."),
        (panel("1000003"), "upright", "warning", "one finger"),
        (panel("1000003"), "flat", "failed", "one finger"),
        (MOUSE, "upright", "failed", "No touchscreen"),
        (None, "upright", "not_checked", "does not list"),
    ],
)
def test_touch(job_with, tmp_path, monkeypatch, listing, layout, outcome, words):
    monkeypatch.setattr(touchscreens, "INPUT_DEVICES", tmp_path / "devices")
    if listing:
        (tmp_path / "devices").write_text(listing)
    finding = machine_checks.touch(job_with(f"layout: {layout}"))
    assert (finding.outcome, words in finding.message) == (outcome, True)


@pytest.mark.parametrize(
    ("is_synchronised", "year", "clocks", "outcome"),
    [
        (True, 2200, [], "passed"),
        (False, 2200, ["rtc0"], "not_checked"),
        (False, 2200, [], "warning"),
        (False, 2200, None, "not_checked"),
        (False, 1999, ["rtc0"], "failed"),
    ],
)
def test_a_clock_passes_only_if_a_server_confirms_it(
    job_with, tmp_path, monkeypatch, is_synchronised, year, clocks, outcome
):
    monkeypatch.setattr(machine_checks, "follows_network", lambda: is_synchronised)
    monkeypatch.setattr(machine_checks, "local_now", lambda: datetime(year, 3, 4, 5, 6))
    monkeypatch.setattr(machine_checks, "HARDWARE_CLOCKS", tmp_path / "rtc")
    for name in ["", *clocks] if clocks is not None else ():
        (tmp_path / "rtc" / name).mkdir()
    finding = machine_checks.clock(job_with())
    assert (finding.outcome, f"05:06 on 4 March {year}" in finding.message) == (outcome, True)


@pytest.mark.parametrize(
    ("zone", "settings", "outcome"),
    [
        ("Europe/Brussels", "hours: {monday: closed}", "passed"),
        ("Atlantic/Reykjavik", "volume: 50", "passed"),
        ("UTC", "volume: 50", "warning"),
        ("UTC", "hours: {monday: closed}", "failed"),
    ],
)
def test_time_zone(job_with, monkeypatch, zone, settings, outcome):
    with monkeypatch.context() as patch:
        patch.setitem(os.environ, "TZ", zone)
        finding = machine_checks.time_zone(job_with(settings))
    time.tzset()
    assert (finding.outcome, zone in finding.message) == (outcome, True)


@pytest.mark.parametrize(("free", "outcome"), [(3e9, "passed"), (1e9, "warning"), (1e8, "failed")])
def test_free_space(job_with, private_cache, monkeypatch, free, outcome):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    job = job_with()
    finding = machine_checks.disk(job)
    assert (finding.outcome, f"{free / 1e9:.1f} GB" in finding.message) == (outcome, True)
    assert list(job.state.iterdir()) == []


def test_a_state_that_cannot_be_written_fails(job_with):
    job = job_with()
    job.state.rmdir()
    job.state.touch()
    assert machine_checks.disk(job).message == f"Nothing can be saved in {job.state}: Not a directory."
