"""Plays a film on the real screen, in real time, and counts the frames that were shown.

python -m tools.film_benchmark FILM [WIDTHxHEIGHT]
"""

import os
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.content import load
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import Size, open_window


def measure(film: Path, size: Size, folder: Path) -> str:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    open_window(size, offscreen=True)
    from kiosk.tour.robot import Robot

    content = shutil.copytree(PACKAGED_CONTENT, folder / "content")
    (content / "films/chapters").mkdir(parents=True)
    shutil.copy(film, content / "films/chapters" / f"{load(content).chapters[0].id}{film.suffix}")
    with closing(Robot(content, folder / "state", size)) as robot:
        film_player = robot.exhibit.film_player
        robot.tap("wake", "history")
        robot.screenshot()
        film_player.wait()
        robot.tap("film.play")
        offset = robot.now - time.monotonic()
        lateness: dict[float, float] = {}
        while film_player.playback.is_playing:
            robot.now = time.monotonic() + offset
            robot.draw()
            if frame := film_player.shown:
                lateness.setdefault(
                    frame.moment,
                    film_player.playback.at(time.monotonic() + offset) - frame.moment,
                )
            time.sleep(max(robot.now + 1 / 60 - offset - time.monotonic(), 0))
        seconds = film_player.progress(robot.now)[1]
    late = sorted(lateness.values())[len(lateness) // 2]
    return f"{len(lateness)} frames in {seconds:.1f} s; the median one was {late * 1000:.0f} ms late."


if __name__ == "__main__":
    size = sys.argv[2] if len(sys.argv) > 2 else "1920x1080"
    width, height = map(int, size.split("x"))
    with TemporaryDirectory() as scratch:
        print(measure(Path(sys.argv[1]), (width, height), Path(scratch)))
