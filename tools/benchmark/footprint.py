"""What a program costs while it runs, seen from outside: all the processes of its session together."""

import os
import re
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep


def footprint(session: int, seconds: float) -> dict[str, float]:
    """Processor time in per cent of one core, and the highest PSS of a look every two seconds."""
    began, work, sizes = perf_counter(), _totals(session)[0], []
    while (left := began + seconds - perf_counter()) > 0:
        sleep(min(left, 2))
        used, mib = _totals(session)
        sizes.append(mib)
    return {"processor": 100 * (used - work) / (perf_counter() - began), "pss": max(sizes)}


def _totals(session: int) -> tuple[float, float]:
    ticks = kib = 0
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (process / "stat").read_text().rpartition(")")[2].split()
            if int(fields[3]) == session:
                ticks += sum(map(int, fields[11:15]))  # its own, and those of its children that have ended
                kib += sum(
                    map(int, re.findall(r"^Pss: +(\d+)", (process / "smaps_rollup").read_text(), re.M))
                )
    return ticks / os.sysconf("SC_CLK_TCK"), kib / 1024
