"""What the kiosk writes to disk in a day of the soak's visitors, on a fast clock.

python -m tools.benchmark.day_of_visits WIDTH HEIGHT VISITS prints it as JSON. A day before fills the cache.
"""

import json
import os
import re
import sys
from pathlib import Path

from kiosk.ui.system.window import Size, open_window

MINUTES_BETWEEN = 4  # visits: with their own time, 300 of them fill 24 hours


def measure(size: Size, visits: int) -> dict[str, float]:
    open_window(size, offscreen=True)

    from tools.endurance.scratch_kiosk import endurance_kiosk
    from tools.endurance.soak_visitors import SoakVisitors

    with endurance_kiosk(size, seed=1) as kiosk:
        kiosk.log_to_file()
        day = SoakVisitors(kiosk, seed=1, reload_every=sys.maxsize, frame_every=sys.maxsize).visits(
            2 * visits
        )
        for number in day:
            if number == visits:
                os.sync()
                before = _bytes_written()
            for _ in range(MINUTES_BETWEEN if number > visits else 0):
                kiosk.robot.wait(60)
                os.sync()  # as the kernel would have by now: a page that is changed again then counts again
        return {"megabytes": (_bytes_written() - before) / 1e6}


def _bytes_written() -> int:
    """By this process, in whole pages."""
    return int(re.findall(r"^write_bytes: (\d+)", Path("/proc/self/io").read_text(), re.M)[0])


if __name__ == "__main__":
    width, height, count = map(int, sys.argv[1:])
    print(json.dumps(measure((width, height), count)))
