"""Checks of the computer itself: touchscreen, clock, time zone and disk."""

import os
import shutil
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryFile

from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.job import Job
from kiosk.machine import clock as system_clock
from kiosk.machine.clock import follows_network
from kiosk.machine.process import local_now
from kiosk.machine.touchscreens import touchscreens
from kiosk.settings.hours import Hours
from kiosk.storage import cache

HARDWARE_CLOCKS = Path("/sys/class/rtc")
LOW_DISK_BYTES, FULL_DISK_BYTES = 2_000_000_000, 500_000_000


def touch(job: Job) -> CheckFinding:
    found = touchscreens()
    if not found:
        return CheckFinding(Check.TOUCH, "touch_unknown" if found is None else "touch_absent")
    best = max(found, key=lambda each: each.is_multi_touch)
    single = "touch_single_flat" if job.settings.layout == "flat" else "touch_single"
    return CheckFinding(Check.TOUCH, "touch_found" if best.is_multi_touch else single, {"name": best.name})


def clock(_job: Job) -> CheckFinding:
    now = local_now()
    if follows_network():
        code = "clock_synchronised"
    elif now < datetime.fromtimestamp(Path(__file__).stat().st_mtime) - timedelta(days=1):
        code = "clock_behind"
    elif HARDWARE_CLOCKS.is_dir() and not any(HARDWARE_CLOCKS.iterdir()):
        code = "clock_forgets"
    else:
        code = "clock_unconfirmed"
    return CheckFinding(Check.CLOCK, code, {"now": f"{now:%H:%M} on {now.day} {now:%B %Y}"})


def time_zone(job: Job) -> CheckFinding:
    now = local_now()
    if now.astimezone().tzname() in ("UTC", "Coordinated Universal Time"):  # London and Reykjavik say GMT
        has_hours = job.settings.hours != Hours()
        return CheckFinding(Check.TIME_ZONE, "zone_unset_with_hours" if has_hours else "zone_unset")
    return CheckFinding(Check.TIME_ZONE, "zone_set", {"zone": system_clock.time_zone(now)})


def disk(job: Job) -> CheckFinding:
    free = {}
    for folder in (job.state, cache.folder()):
        try:
            free[str(folder)] = _free_bytes_after_writing(folder)
        except OSError as error:
            return CheckFinding(
                Check.DISK, "disk_unwritable", {"folder": str(folder), "cause": error.strerror}
            )
    fullest = min(free, key=free.__getitem__)
    least = free[fullest]
    code = "disk_full" if least < FULL_DISK_BYTES else "disk_low" if least < LOW_DISK_BYTES else "disk_fine"
    return CheckFinding(Check.DISK, code, {"folder": fullest, "free_gb": round(least / 1e9, 2)})


def _free_bytes_after_writing(folder: Path) -> int:
    """A folder that the kiosk has yet to make is tried where it would be made."""
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    with TemporaryFile(dir=existing, buffering=0) as file:
        file.write(bytes(4096))
        os.fsync(file.fileno())
    return shutil.disk_usage(existing).free
