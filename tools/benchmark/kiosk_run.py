"""One run of the kiosk, in its own loop and on the real clock.

python -m tools.benchmark.kiosk_run FOLDER SCRIPT SCALE [--brief] prints its figures as JSON.
SCRIPT is `visits`, or one of `TABLES` for two balls alone.
"""

import json
import sys
from contextlib import closing
from pathlib import Path

from kiosk.app.exhibit import Exhibit
from kiosk.app.services import Launch, Services
from kiosk.drawbox.virtual import VirtualBox
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window
from tools.benchmark.baseline_kivy import HEIGHT, WIDTH

TABLES: dict[str, dict[str, object]] = {
    "six seats": {"players": 6},
    "twelve seats": {"players": 12},
    "flat table": {"layout": "flat"},
}


def main(folder: Path, name: str, scale: int, *, brief: bool) -> None:
    window = open_window((scale * WIDTH, scale * HEIGHT))

    from kiosk.tour.timed_loop import FrameTimingLoop, run_script
    from tools.benchmark.scenario import Scenario

    with VirtualBox(folder / "box") as box:
        flags = {"port": str(box.port), **TABLES["twelve seats" if name == "visits" else name]}
        launch = Launch(PACKAGED_CONTENT, folder / "state", flags, seed=1)
        with closing(Exhibit(Services(launch))) as exhibit, closing(FrameTimingLoop(window, exhibit)) as loop:
            script = Scenario(loop, box, brief=brief)
            run_script(loop, script.visits() if name == "visits" else script.two_balls())
    print(json.dumps(script.figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), brief="--brief" in sys.argv)
