"""This process's memory use, from /proc/self/status."""

import re
from pathlib import Path


def resident_mib() -> float:
    return _status("VmRSS")


def allocated_mib() -> float:
    """Without mapped files, which the kernel drops when it likes: that would hide a leak."""
    return _status("RssAnon") + _status("VmSwap")


def peak_mib() -> float:
    """The most that was ever resident, however briefly."""
    return _status("VmHWM")


def _status(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) / 1024
