"""With a small program in the worker's place, which ends in each of the ways that a worker can."""

import sys

import pytest

from kiosk.doctor import examination
from kiosk.doctor.examination import Examination
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import Job, finding_line
from kiosk.paths import PACKAGED_CONTENT

pytestmark = pytest.mark.process
SOAKING = CheckFinding(
    Check.SOAK, "soak_cut_short", {"played": "1 h 0 min", "wanted": "2 h 0 min", "visits": 70}
)
TOUCH = CheckFinding(Check.TOUCH, "touch_found", {"name": "Panel"})


@pytest.fixture
def examine(tmp_path, monkeypatch):
    def examine(finding, then, interrupts=False):
        """Only the worker whose check it is says `finding`."""
        script = f"""import json, os, signal
if json.loads(os.environ["CAVAGNOLE_DOCTOR"])["on_screen"] == {finding is SOAKING}:
    print("a driver's remark", {finding_line(finding)!r}, flush=True)
    {then}
print("@done")"""
        monkeypatch.setattr(examination, "WORKER", (sys.executable, "-Sc", script))
        job = Job(PACKAGED_CONTENT, tmp_path, soak_hours=2)
        running = Examination(job, lambda _: interrupts and running.interrupt())
        running.run()
        return {each.check: each for each in running.findings}

    return examine


def test_a_crash_fails_the_check_under_way_and_passes_no_other(examine):
    found = examine(TOUCH, "raise SystemExit('out of memory')")
    assert found.pop(Check.TOUCH) == TOUCH
    assert found.pop(Check.CLOCK).message.endswith("Its last words: out of memory")
    assert {each.outcome for each in found.values()} == {"not_checked"}
    assert found.keys() == {*Check} - {Check.TOUCH, Check.CLOCK, Check.SERVICE}


def test_a_soak_that_dies_in_silence_fails_and_keeps_its_figures(examine):
    soak = examine(SOAKING, "os._exit(0)")[Check.SOAK]
    assert (soak.outcome, "after 1 h 0 min. Visits: 70." in soak.message) == ("failed", True)


def test_an_interrupted_soak_gives_its_latest_result(examine):
    assert examine(SOAKING, "signal.pause()", interrupts=True)[Check.SOAK] == SOAKING


def test_a_worker_that_hangs_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(examination, "WORKER", (sys.executable, "-Sc", "import signal; signal.pause()"))
    monkeypatch.setattr(examination, "SILENT_SECONDS", 0)
    running = Examination(Job(PACKAGED_CONTENT, tmp_path), lambda _: None)
    running.run()
    assert [each.check for each in running.findings if each.code == "check_hung"] == ["screen", "touch"]
