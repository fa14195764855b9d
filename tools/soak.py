"""Take the real interface through thousands of visits on a fast clock: python -m tools.soak

It fails if memory grows by 5 MiB after the warm-up; if widgets, textures, scheduled events, threads or
descriptors pile up; if the disk fills beyond its bounds; if an error is logged; or if a screen, language or
variant never came up.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from time import process_time

from kiosk.cli.options import screen_size, whole_number
from kiosk.errors import KioskError
from kiosk.ui.system.window import open_window

COUNTS = 10
WARM_UP = 200  # visits, or half of a shorter run. The first count is taken at its end


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--visits", type=whole_number(2 * COUNTS, 10**9), default=5000, metavar="N")
    parser.add_argument("--reload-every", type=whole_number(1, 10**9), default=25, metavar="VISITS")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=screen_size, default=(640, 360), metavar="WxH")
    parser.add_argument("--layout", choices=("upright", "flat"), default="upright")
    args = parser.parse_args(arguments)
    # With threads, Mesa's software renderer holds 8 MiB more whenever its queue of frames has been full.
    os.environ["LP_NUM_THREADS"] = "0"
    open_window(args.size, offscreen=True)

    from tools.endurance.disk_usage import DiskUsage, exceeded_bounds, measure_disk_usage
    from tools.endurance.resource_counts import (
        MOST_GROWTH_MIB,
        ResourceCounts,
        count_resources,
        growth_mib,
        rising,
    )
    from tools.endurance.scratch_kiosk import Failure, endurance_kiosk
    from tools.endurance.soak_visitors import FlatSoakVisitors, SoakVisitors

    warm_up = min(WARM_UP, args.visits // 2)
    moments = {warm_up + (args.visits - warm_up) * step // (COUNTS - 1) for step in range(COUNTS)}
    counts, usages = [], []
    print(*(f"{name:>11}" for name in (*ResourceCounts._fields, *DiskUsage._fields)))
    try:
        with endurance_kiosk(args.size, args.seed, args.layout, with_media=True) as kiosk:
            kiosk.log_to_file()
            visitors = (FlatSoakVisitors if kiosk.stations else SoakVisitors)(
                kiosk, args.seed, args.reload_every
            )
            for visits in visitors.visits(args.visits):
                if visits in moments:
                    counts.append(count_resources(kiosk.robot, visits))
                    usages.append(measure_disk_usage(kiosk.robot.exhibit.services.launch.state))
                    print(*(f"{value:>11}" for value in (*counts[-1], *usages[-1])), flush=True)
            faults = [f"No visit saw '{name}'." for name in kiosk.unseen]
            faults += [*rising(counts), *exceeded_bounds(usages)]
    except (Failure, KioskError) as failure:
        print(f"FAILED with seed {args.seed}. {failure}", file=sys.stderr)
        return 1
    growth = growth_mib(counts)
    if growth >= MOST_GROWTH_MIB:
        faults.append(f"Memory grew by {MOST_GROWTH_MIB} MiB or more.")
    print(
        f"{'FAILED' if faults else 'Passed'}: {args.visits:,} visits and {kiosk.seen['reload']} reloads in "
        f"{process_time():.0f} s of processor time. After the warm-up, memory changed by {growth:+.1f} MiB.",
        *faults,
        sep="\n",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
