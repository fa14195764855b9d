import subprocess
import sys

import pytest

from kiosk.machine.logs import FILE_BYTES, OLD_FILES
from tests.support.conditions import unusable_folder

pytestmark = pytest.mark.process

START = """
import logging, sys, threading
from pathlib import Path
from kiosk.machine.logs import start_logging
from tests.support.conditions import full_disk
start_logging(Path(sys.argv[1]))
"""


def run(state, script):
    return subprocess.run([sys.executable, "-c", START + script, state], capture_output=True, text=True)


def test_a_flood_is_bounded_and_keeps_the_latest(tmp_path):
    run(tmp_path, "for number in range(700): logging.info('%s %d', 'x' * 50_000, number)")
    sizes = [path.stat().st_size for path in (tmp_path / "logs").iterdir()]
    assert len(sizes) == 1 + OLD_FILES
    assert max(sizes) <= FILE_BYTES
    assert (tmp_path / "logs" / "kiosk.log").read_text().endswith(" 699\n")


def test_logging_goes_on_after_a_full_disk(tmp_path):
    done = run(
        tmp_path, "logging.info('before')\nwith full_disk(): logging.info('lost')\nlogging.info('after')"
    )
    assert (done.returncode, done.stderr) == (0, "")
    lines = (tmp_path / "logs" / "kiosk.log").read_text().splitlines()
    assert [line.split()[-1] for line in lines] == ["before", "after"]


def test_without_a_state_folder_warnings_still_reach_standard_error(tmp_path):
    done = run(unusable_folder(tmp_path), "logging.info('quiet'); logging.warning('loud')")
    assert (done.returncode, done.stderr) == (0, "loud\n")


def test_uncaught_errors_are_logged(tmp_path):
    run(tmp_path, "thread = threading.Thread(target=lambda: 1 / 0); thread.start(); thread.join(); {}['key']")
    logged = (tmp_path / "logs" / "kiosk.log").read_text()
    assert "ZeroDivisionError" in logged
    assert "KeyError" in logged
