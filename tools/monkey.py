"""Run a monkey test on the real interface: python -m tools.monkey

It taps, drags, presses with many fingers, types, waits and plays with the draw box, on a fast clock, in and
out of opening hours. It fails on a logged error, a lost jeton, a dead end, or a step past the PIN pad.
"""

import argparse
import sys
from collections.abc import Sequence
from time import process_time

from kiosk.cli.options import screen_size, whole_number
from kiosk.ui.system.window import open_window


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=whole_number(1, 10**9), default=100_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=screen_size, default=(640, 360), metavar="WxH")
    parser.add_argument("--layout", choices=("upright", "flat"), default="upright")
    args = parser.parse_args(arguments)
    open_window(args.size, offscreen=True)

    from tools.endurance.monkey_run import run
    from tools.endurance.scratch_kiosk import Failure, endurance_kiosk

    try:
        with endurance_kiosk(args.size, args.seed, args.layout, with_media=True) as kiosk:
            done = run(kiosk, args.events, args.seed)
            unseen = kiosk.unseen
    except Failure as failure:
        print(f"FAILED with seed {args.seed}. {failure}", file=sys.stderr)
        return 1
    for title, counts in (("Did", done), ("Saw", kiosk.seen)):
        print(f"{title}:", ", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    print("Never saw:", ", ".join(unseen) or "nothing")
    print(f"Passed: {args.events:,} events in {process_time():.0f} s of processor time.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
