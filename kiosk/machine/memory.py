"""This process's memory use, as Linux gives it. Elsewhere these raise `OSError`."""

import re
from pathlib import Path


def status_mib(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) / 1024


def allocated_mib() -> float:
    """Without mapped files, which the kernel drops when it likes: that would hide a leak."""
    return status_mib("RssAnon") + status_mib("VmSwap")
