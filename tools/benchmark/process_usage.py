"""A running program's processor time and memory, from /proc: all the processes of its session together."""

import os
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep


def measure_usage(session: int, seconds: float) -> dict[str, float]:
    """Processor time in per cent of one core, and the most memory seen in a sample every two seconds."""
    began, before, samples = perf_counter(), _totals(session), []
    while (left := began + seconds - perf_counter()) > 0:
        sleep(min(left, 2))
        samples.append(_totals(session))
    ticks = samples[-1]["ticks"] - before["ticks"]
    return {
        "processor": 100 * ticks / os.sysconf("SC_CLK_TCK") / (perf_counter() - began),
        "pss": max(sample["Pss"] for sample in samples) / 1024,
        "resident": max(sample["Rss"] for sample in samples) / 1024,
    }


def _totals(session: int) -> Counter[str]:
    """Clock ticks, and KiB under the kernel's names."""
    totals = Counter[str]()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (process / "stat").read_text().rpartition(")")[2].split()
            if int(fields[3]) == session:
                totals["ticks"] += sum(map(int, fields[11:15]))  # with those of its children that have ended
                for name, kib in re.findall(
                    r"^([PR]ss): +(\d+)", (process / "smaps_rollup").read_text(), re.M
                ):
                    totals[name] += int(kib)
    return totals
