"""What release 2.0.0 stored opens whole. `make_2_0_0.py` tells how it was made."""

import csv
import json
import shutil
from io import StringIO
from pathlib import Path

import pytest

from kiosk.cli.main import main
from kiosk.machine.pin import PinLock
from kiosk.machine.token import ControlToken
from kiosk.settings.store import settings_in_force
from tests.system.stored.test_b761773 import printed_days


@pytest.fixture
def said(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("2.0.0.zip"), tmp_path)
    return json.loads((tmp_path / "said.json").read_text())


def test_two_friends_go_on_with_their_round_on_the_late_evening(said, start):
    robot = start((640, 360))
    robot.settle()
    assert {key: robot.exhibit.status[key] for key in said["status"]} == said["status"]
    assert (said["status"]["visitors"], said["status"]["language"]) == (2, "de")
    assert said["status"]["balls"] and said["status"]["open_until"]


def test_the_pin_and_the_token_still_open(said, tmp_path):
    assert PinLock(tmp_path / "state").is_set_to("2468")
    assert ControlToken(tmp_path / "state").accepts(said["token"])


@pytest.mark.parametrize("folder", ["state", "restored"])
def test_the_settings_and_statistics_are_whole_and_so_is_their_backup(said, tmp_path, capsys, folder):
    backup, state = tmp_path / "backup.zip", tmp_path / folder
    assert main(["restore", str(backup), "--replacing", "--state", str(tmp_path / "restored")]) == 0
    capsys.readouterr()
    settings = settings_in_force(state)
    assert (settings.name, settings.sums, settings.lessons) == ("Hall", "hidden", False)
    [then], [now] = csv.DictReader(StringIO(said["csv"])), printed_days(capsys, "--state", state)
    assert then.items() <= now.items() and then["rounds_finished"] == "1"
