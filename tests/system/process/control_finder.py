"""Finds where controls lie, so that no test knows a pixel: a robot goes the same way in another process."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.machine.pin import PinLock
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window
from tests.support.paths import PROJECT
from tests.system.process.display import SIZE
from tests.system.process.running import environment

PIN = "2468"
CORNER = "corner"  # stands for the staff's long press


def find_points(*keys, size=SIZE, content=PACKAGED_CONTENT, **flags):
    """The point at which each of these controls is tapped, in turn, from attract on."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", __name__, folder, json.dumps([keys, size, str(content), flags])]
        done = subprocess.run(command, cwd=PROJECT, env=environment(folder), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def _points(state, keys, size, content, flags):
    open_window(size := tuple(size), offscreen=True)
    from kiosk.tour.robot import Robot

    PinLock(state).set(PIN)
    with closing(Robot(Path(content), state, size, flags)) as robot:
        for key in keys:
            if key == CORNER:
                yield 10, 10
                robot.hold_corner()
            else:
                control = robot.page.find(key)
                assert control, f"no '{key}' among {[each.key for each in robot.page.controls]}"
                x, y = robot.page.to_pixels(control.rect.centre)
                yield round(x), round(size[1] - y)
                robot.tap(key)
            robot.wait_for_analysis()


if __name__ == "__main__":
    print(json.dumps(list(_points(Path(sys.argv[1]), *json.loads(sys.argv[2])))))
