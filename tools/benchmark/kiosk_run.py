"""One run of the kiosk at twelve seats or six stations, in its own loop and on the real clock.

python -m tools.benchmark.kiosk_run FOLDER [--brief] [--flat] prints its figures as JSON.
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


def main(folder: Path, *, brief: bool, flat: bool = False) -> None:
    window = open_window((WIDTH, HEIGHT))

    from tools.benchmark.scenario import Scenario
    from tools.benchmark.timed_loop import ScenarioRunner, TimedLoop

    with VirtualBox(folder / "box") as box:
        flags = {"port": str(box.port), **({"layout": "flat"} if flat else {"players": 12})}
        launch = Launch(PACKAGED_CONTENT, folder / "state", flags, seed=1)
        with closing(Exhibit(Services(launch))) as exhibit, closing(TimedLoop(window, exhibit)) as loop:
            script = Scenario(loop, box, brief=brief)
            loop.run(ScenarioRunner(exhibit, script.play_flat() if flat else script.play()))
    print(json.dumps(script.figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), brief="--brief" in sys.argv, flat="--flat" in sys.argv)
