"""The one disk cache. Its folder may be emptied, damaged, full or read-only at any time.

An entry is named after the whole contents of what it is made from, and is checked before it is used.
"""

import atexit
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from hashlib import file_digest, sha1
from pathlib import Path
from shutil import disk_usage, rmtree

from platformdirs import user_cache_path

from kiosk.storage.atomic import replacing, write_atomically
from kiosk.storage.file_stamp import short_hash, stamp

# The budget; that of a larger screen is in proportion to its pixels. It must hold every picture at every text
# size and reach, or the same pictures are deleted and written again all day.
FULL_HD_BYTES = 2_000_000_000
TRIM_EVERY = 20_000_000  # bytes written
_FOLDER = "entries-1"  # when anything is converted differently, raise it and list this name below
_EARLIER_FOLDERS = ("pictures-1", "pictures-2", "prints-1", "prints-2", "sounds-1", "texts-1", "tiles-1")
_HASHES, _MOST_HASHES = "hashes", 10_000
_CLOCK_TICK_SECONDS = 0.05  # a file that is changed twice within it may keep its dates
_DRAFT_SECONDS = 3600  # a draft that is older is no longer being written
_TEMPORARY = (None, "/dev/shm")  # the system's usual place; then memory, which a full disk leaves alone
_scratch: dict[str | None, Path] = {}
_written_since_trim: dict[Path, int] = {}


def folder() -> Path:
    return user_cache_path("cavagnole") / _FOLDER


def data_hash(data: bytes) -> str:
    return sha1(data, usedforsecurity=False).hexdigest()


def file_hash(path: Path) -> str:
    """Of all its bytes, which are read once for each version of the file. Raises `OSError`."""
    status, known = path.stat(), _known_hashes()
    version = short_hash(f"{path} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
    if found := known.get(version):
        return found
    changed = status.st_mtime if sys.platform == "win32" else status.st_ctime  # there, that is its birth
    is_settled = abs(time.time() - changed) > _CLOCK_TICK_SECONDS
    with path.open("rb") as file:
        found = file_digest(file, "sha1").hexdigest()
    if is_settled:
        if is_full := len(known) >= _MOST_HASHES:
            known.clear()
        known[version] = found
        with suppress(OSError):
            folder().mkdir(parents=True, exist_ok=True)
            with (folder() / _HASHES).open("w" if is_full else "a") as hashes:
                hashes.write(f"\n{version} {found}")
    return found


@lru_cache(maxsize=1)
def _known_hashes() -> dict[str, str]:
    with suppress(OSError):
        return dict(re.findall(r"([0-9a-f]{24}) ([0-9a-f]{40})", (folder() / _HASHES).read_text("latin-1")))
    return {}


def load(name: str) -> bytes | None:
    """What `save` was given, if it is still here and undamaged."""
    with suppress(OSError):
        checksum, _, data = (folder() / name).read_bytes().partition(b"\n")
        if checksum == data_hash(data).encode():
            return data
    return None


def save(name: str, data: bytes) -> None:
    with suppress(OSError):
        write_atomically(folder() / name, f"{data_hash(data)}\n".encode() + data)
        count_written(len(data))


def find(name: str, source: Path) -> Path | None:
    """The file that `storing` made from `source`, or from a copy of it, if it is here and undamaged."""
    for entry in (each / name for each in (folder(), *_scratch.values())):
        with suppress(OSError, ValueError):
            checksum, has_source = _read_record(entry)
            if checksum == file_hash(entry):
                if not has_source:
                    with suppress(OSError):
                        _write_record(entry, checksum, source)
                return entry
    return None


@contextmanager
def storing(entry: Path, source: Path) -> Iterator[Path]:
    """Where to write `entry`, which is slow to make and so stays while `source` does. Raises `OSError`."""
    with replacing(entry) as temporary:
        yield temporary
        _write_record(entry, file_hash(temporary), source)
    count_written(entry.stat().st_size)


def _write_record(entry: Path, checksum: str, source: Path) -> None:
    record = f"{checksum} {stamp(source)} {source.absolute()}"
    write_atomically(entry.with_name(f"{entry.name}.record"), os.fsencode(record))


def _read_record(entry: Path) -> tuple[str, bool]:
    """The entry's checksum, and whether the file that it was made from is still as it was."""
    checksum, version, source = os.fsdecode(Path(f"{entry}.record").read_bytes()).split(" ", 2)
    return checksum, stamp(Path(source)) == version


def scratch_folders() -> Iterator[Path]:
    """For when no other can be written: private ones, which last as long as this process."""
    from tempfile import mkdtemp

    for parent in _TEMPORARY:
        with suppress(OSError):
            if parent not in _scratch:
                _scratch[parent] = Path(mkdtemp(prefix="cavagnole-", dir=parent))
                atexit.register(rmtree, _scratch[parent], ignore_errors=True)
        if parent in _scratch:
            yield _scratch[parent]


def budget() -> int:
    """In bytes, for the largest screen that has used the cache: a command without one shares it."""
    screens = [int(mark[1]) for entry in _entries() if (mark := re.fullmatch(r"(\d+)\.screen", entry.name))]
    return FULL_HD_BYTES * max([1920 * 1080, *screens]) // (1920 * 1080)


def count_written(size: int, screen_pixels: int = 0) -> None:
    """Call it after writing an entry. It keeps the cache within its budget, and to half the free space."""
    home = folder()
    with suppress(OSError):
        if screen_pixels and not (mark := home / f"{screen_pixels}.screen").exists():
            mark.touch()
        _written_since_trim[home] = _written_since_trim.get(home, TRIM_EVERY) + size
        if _written_since_trim[home] >= TRIM_EVERY:
            _written_since_trim[home] = 0
            for name in _EARLIER_FOLDERS:
                rmtree(home.parent / name, ignore_errors=True)
            _trim()


def _trim() -> None:
    """It lists the entries only if some must go, as Python keeps the memory that such a list took."""
    used = sum(length for _, length, _ in _removable_entries())
    room = min(budget(), (disk_usage(folder()).free + used) // 2) - TRIM_EVERY
    for _, length, name in sorted(_removable_entries()) if used > room else ():
        room -= length
        if room < 0:
            with suppress(OSError):  # on Windows, it may be in use
                (folder() / name).unlink()


def _entries() -> Iterator[os.DirEntry[str]]:
    """One at a time, where `Path.glob` would hold them all."""
    with suppress(OSError), os.scandir(folder()) as entries:
        yield from entries


def _removable_entries() -> Iterator[tuple[float, int, str]]:
    """The age, size and name of all that counts towards the budget. A date in the future is old too."""
    kept, now = {_HASHES}, time.time()
    for name in (
        entry.name.removesuffix(".record") for entry in _entries() if entry.name.endswith(".record")
    ):
        with suppress(OSError, ValueError):
            if _read_record(folder() / name)[1]:
                kept |= {name, f"{name}.record"}
    for entry in _entries():
        with suppress(FileNotFoundError):
            name, status = entry.name, entry.stat()
            age = abs(now - max(status.st_atime, status.st_mtime))
            is_draft = name.startswith(".") and age < _DRAFT_SECONDS
            if not (name in kept or name.endswith(".screen") or is_draft):
                yield age, status.st_size, name
