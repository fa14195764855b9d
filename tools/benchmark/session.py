"""One run of the kiosk at twelve seats, in its own loop and on the real clock.

python -m tools.benchmark.session FOLDER [--brief] prints its figures as JSON.
"""

import json
import sys
from contextlib import closing
from pathlib import Path

from kiosk.drawbox.virtual import VirtualBox
from kiosk.places import PACKAGED_CONTENT
from kiosk.ui.window import open_window
from kiosk.visit.house import House
from kiosk.visit.services import Launch, Services
from tools.benchmark.bare import HEIGHT, WIDTH


def main(folder: Path, *, brief: bool) -> None:
    window = open_window((WIDTH, HEIGHT))

    from tools.benchmark.script import Script
    from tools.benchmark.stopwatch import Director, TimedLoop

    with VirtualBox(folder / "box") as box:
        launch = Launch(PACKAGED_CONTENT, folder / "state", {"players": 12, "port": str(box.port)}, seed=1)
        with closing(House(Services(launch))) as house, closing(TimedLoop(window, house)) as loop:
            script = Script(loop, box, brief=brief)
            loop.run(Director(house, script.play()))
    print(json.dumps(script.figures))


if __name__ == "__main__":
    main(Path(sys.argv[1]), brief="--brief" in sys.argv)
