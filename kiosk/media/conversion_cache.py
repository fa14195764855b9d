"""Converts large or unusual scans and sounds once, and caches the result in the user's cache folder."""

import atexit
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import chain
from pathlib import Path

from kiosk.media.errors import MediaError, read_errors
from kiosk.storage.atomic import replacing, write_atomically
from kiosk.storage.file_stamp import stamp

MOST_FILES = 300
MOST_SOUND_BYTES = 3_000_000_000
_SAMPLE, _SAMPLES = 2**17, 256
_TEMPORARY = (None, "/dev/shm")  # the system's usual place; then memory, which a full disk leaves alone
_scratch: dict[str | None, Path] = {}


def cache_folder(name: str) -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("cavagnole") / name


def prepared(path: Path) -> Path:
    """A cheap file of this picture; the file itself if it is one, or if nothing can be written anywhere."""
    from kiosk.media.images import reduce
    from kiosk.media.isolate import in_subprocess

    if reduce.is_cheap(path):
        return path
    name, home = stamp(path), cache_folder("pictures-2")
    for folder in (home, *_scratch.values()):
        for known in (folder / f"{name}.jpg", folder / f"{name}.png"):
            if reduce.is_whole(known):
                return known
    data, extension = in_subprocess(reduce.normalised, path)
    try:
        write_atomically(home / (name + extension), data)
    except OSError:
        return write_temporary(name + extension, data) or path
    with suppress(OSError):
        for old in sorted(home.glob("*.??g"), key=lambda file: file.stat().st_mtime_ns)[:-MOST_FILES]:
            old.unlink()
    return home / (name + extension)


def converted(path: Path, name: str, convert: Callable[[Path, Path], object]) -> Path:
    """The sound file `name`, which `convert(path, target)` writes unless cached. Raises `MediaError`."""
    from kiosk.media.isolate import in_subprocess

    home = cache_folder("sounds-1")
    for folder in (home, *_scratch.values()):
        if os.path.isfile(folder / name):  # noqa: PTH113 (unlike Path.is_file, this never raises)
            return folder / name
    for folder in chain([home], _scratch_folders()):
        with suppress(OSError):
            with replacing(folder / name) as temporary:
                in_subprocess(convert, path, temporary)
            trim(home, MOST_SOUND_BYTES)
            return folder / name
    raise MediaError(path, "no_room_for_sound")


def content_hash(path: Path) -> str:
    """Names a file by its bytes, so that a copy has the same name. Of a very large one, it takes samples."""
    with read_errors(path):
        size = path.stat().st_size
        digest = blake2b(str(size).encode(), digest_size=12)
        with path.open("rb") as file:
            for start in range(0, size, max(_SAMPLE, size // _SAMPLES)):
                file.seek(start)
                digest.update(file.read(_SAMPLE))
    return digest.hexdigest()


def write_temporary(name: str, data: bytes) -> Path | None:
    """A private file that lasts as long as this process, or None if there is no room for one."""
    for folder in _scratch_folders():
        with suppress(OSError):
            write_atomically(folder / name, data)
            return folder / name
    return None


def _scratch_folders() -> Iterator[Path]:
    from shutil import rmtree
    from tempfile import mkdtemp

    for parent in _TEMPORARY:
        with suppress(OSError):
            if parent not in _scratch:
                _scratch[parent] = Path(mkdtemp(prefix="cavagnole-", dir=parent))
                atexit.register(rmtree, _scratch[parent], ignore_errors=True)
        if parent in _scratch:
            yield _scratch[parent]


def trim(folder: Path, most_bytes: int, in_use: Collection[Path] = ()) -> None:
    """Remove the oldest files, temporary ones included. Those `in_use` stay, and do not count."""
    with suppress(OSError):
        unused = [file for file in folder.iterdir() if file not in in_use]
        for file in sorted(unused, key=lambda file: -file.stat().st_mtime_ns):
            most_bytes -= file.stat().st_size
            if most_bytes < 0:
                file.unlink()
