"""Measure the kiosk against a bare Kivy scene and Chromium: python -m tools.benchmark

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
from tools.benchmark.kiosk_run import TABLES
from tools.benchmark.launcher import Launcher, open_launcher
from tools.benchmark.report import Results, SizeResults, rows, table

VISITS_A_DAY = 300


def measure(launcher: Launcher, runs: int, *, brief: bool) -> Results:
    """The sides take turns, so that a change in the machine's load affects all."""
    seconds = 0.3 if brief else 4
    launcher.start_bare()  # compiles what the later starts find ready
    results = Results(launcher.session(brief=brief))
    launcher.start_until_status()
    launcher.browser(seconds)  # warms its profile
    results.sizes.append(measure_size(launcher, runs, brief=brief))
    for _ in range(runs):
        results.bare.append(launcher.bare(0, seconds))
        results.kiosk.append(launcher.session(brief=brief))
        results.attract.append(launcher.attract(seconds if brief else DRAWS * BEAT_SECONDS))
        results.browser.append(launcher.browser(3 * seconds))
        for _ in range(1 if brief else 3):
            results.starts.append((launcher.start_bare(), launcher.start_kiosk()))
            results.status_starts.append(launcher.start_until_status())
            results.browser.append(launcher.browser(0))
    return results


def measure_size(launcher: Launcher, runs: int, *, brief: bool) -> SizeResults:
    """What is measured at every size of screen. The day comes first, as it fills the cache."""
    results = SizeResults(launcher.size, launcher.day_of_visits(2 if brief else VISITS_A_DAY))
    for _ in range(runs):
        results.bare.append(launcher.bare(0, 0.3 if brief else 4))
        for name in TABLES:
            results.tables.setdefault(name, []).append(launcher.session(name, brief=brief))
    return results


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument(
        "--display", help="an X display such as :0, for 1920 by 1080 alone (default: an Xvfb for each size)"
    )
    parser.add_argument("--runs", type=whole_number(1, 100), default=3, metavar="N", help="six minutes each")
    parser.add_argument("--brief", action="store_true", help="only show that the benchmark works")
    args = parser.parse_args(arguments)
    load = os.getloadavg()[0]
    try:
        with open_launcher(args.display) as launcher:
            results = measure(launcher, args.runs, brief=args.brief)
        if not args.display:
            with open_launcher(None, scale=2) as launcher:
                results.sizes.append(measure_size(launcher, args.runs, brief=args.brief))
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
