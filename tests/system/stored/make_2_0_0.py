"""Made 2.0.0.zip: what that release stores and the one before did not.

Run it in a checkout of that release: PYTHONPATH=. python make_2_0_0.py OUT.zip

    state/      as after a kill, with two friends in mid-round, a PIN, a token and an evening of staying open
    backup.zip  of that folder
    said.json   /status, the statistics as CSV and the token
"""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window

SIZE = 640, 360


def command(*words, typed=""):
    line = [sys.executable, "-m", "kiosk", *map(str, words), "--state", state]
    return subprocess.run(line, input=typed, capture_output=True, text=True, check=True).stdout


open_window(SIZE, offscreen=True)

from kiosk.tour.robot import Robot  # noqa: E402 (needs the window)

with TemporaryDirectory() as running, TemporaryDirectory() as kept:
    state = Path(running)
    with closing(Robot(PACKAGED_CONTENT, state, SIZE, {"speech_command": ("true",)})) as robot:
        exhibit = robot.exhibit
        exhibit.services.store.change(name="Hall", sums="hidden", lessons=False, volume=0)
        exhibit.housekeeping.opening.stay_open(robot.calendar() + timedelta(hours=8))
        robot.tap("play", "start")
        exhibit.play.jump_to_result()
        robot.wait(30)
        exhibit.visit.end()
        robot.wait(1)
        robot.tap("play", "language.de", "invite", "tile.7", "start")
        robot.settle()
        command("pin", typed="2468\n")
        said = {"status": exhibit.status, "token": command("token").strip()}
        command("backup", Path(kept, "backup.zip"))
        said["csv"] = command("stats", "--csv")
        shutil.copytree(
            state, Path(kept, "state"), ignore=shutil.ignore_patterns("logs", "*-shm", "last-good-content*")
        )
    Path(kept, "said.json").write_text(json.dumps(said))
    shutil.make_archive(sys.argv[1].removesuffix(".zip"), "zip", kept)
