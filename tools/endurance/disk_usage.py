"""Measures the kiosk's use of the disk, and checks it against its bounds."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from kiosk.machine import logs
from kiosk.storage import cache

MOST_GROWTH_MB = 1


class DiskUsage(NamedTuple):
    """In MB. The statistics are a record, and alone may grow for ever."""

    state: float  # without the next two
    statistics: float
    logs: float
    cache: float


def measure_disk_usage(state: Path) -> DiskUsage:
    statistics = sum(map(_size, state.glob("statistics.*")))
    log = _folder_size(state / "logs")
    cached = _folder_size(user_cache_path("cavagnole"))
    sizes = _folder_size(state) - statistics - log, statistics, log, cached
    return DiskUsage(*(round(size / 1e6, 2) for size in sizes))


def exceeded_bounds(usages: Sequence[DiskUsage]) -> Iterator[str]:
    """The whole cache is held to its budget, even the tiles and the sound that do not count towards it."""
    bounds = {
        "state": usages[0].state + MOST_GROWTH_MB,
        "logs": logs.FILE_BYTES * (logs.OLD_FILES + 1) / 1e6,
        "cache": cache.budget() / 1e6,
    }
    for name, bound in bounds.items():
        if (most := max(getattr(each, name) for each in usages)) > bound:
            yield f"On disk, '{name}' reached {most} MB, where {bound:.2f} is the most."


def _folder_size(folder: os.PathLike[str]) -> int:
    """One entry at a time: a list of the cache's files would take memory that the soak then counts."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        return sum(
            _folder_size(each) if each.is_dir(follow_symlinks=False) else _size(each) for each in entries
        )
    return 0


def _size(file: Path | os.DirEntry[str]) -> int:
    with suppress(FileNotFoundError):  # a draft that was just renamed
        return file.stat().st_size
    return 0
