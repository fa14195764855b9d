"""Measure the kiosk against a bare Kivy scene and Chromium, at 1920 by 1080: python -m tools.benchmark

Exits with 1 if a target is missed. It needs Linux, and a machine that is doing nothing else.
"""

import argparse
import os
import platform
import sys
from collections.abc import Sequence

from kiosk.cli.options import whole_number
from kiosk.errors import KioskError
from kiosk.game.variant import DRAWS
from kiosk.visit.attract import BEAT_SECONDS
from tools.benchmark.launcher import Launcher, open_launcher
from tools.benchmark.report import Results, rows, table


def measure(launcher: Launcher, runs: int, *, brief: bool) -> Results:
    """The sides take turns, so that a change in the machine's load affects all."""
    seconds = 0.3 if brief else 4
    launcher.start_bare()  # compiles what the later starts find ready
    results = Results(launcher.session(brief=brief))
    launcher.start_kiosk()
    launcher.browser(seconds)  # warms its profile
    for _ in range(runs):
        results.bare.append(launcher.bare(0, seconds))
        results.kiosk.append(launcher.session(brief=brief))
        results.flat.append(launcher.session(brief=brief, flat=True))
        results.attract.append(launcher.attract(seconds if brief else DRAWS * BEAT_SECONDS))
        results.browser.append(launcher.browser(3 * seconds))
        for _ in range(1 if brief else 3):
            results.starts.append((launcher.start_bare(), launcher.start_kiosk()))
            results.browser.append(launcher.browser(0))
    return results


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("--display", help="an X display such as :0 (default: an Xvfb of its own)")
    parser.add_argument(
        "--runs", type=whole_number(1, 100), default=3, metavar="N", help="three minutes each"
    )
    parser.add_argument("--brief", action="store_true", help="only show that the benchmark works")
    args = parser.parse_args(arguments)
    load = os.getloadavg()[0]
    try:
        with open_launcher(args.display) as launcher:
            results = measure(launcher, args.runs, brief=args.brief)
    except KioskError as error:
        print(error, file=sys.stderr)
        return 1
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, {results.bare[0]['renderer']}, "
        f"Python {platform.python_version()}; load {load:.1f} before and {os.getloadavg()[0]:.1f} after\n"
    )
    judged = list(rows(results))
    print(table(judged))
    return 0 if all(row.is_met for row in judged) else 1


if __name__ == "__main__":
    sys.exit(main())
