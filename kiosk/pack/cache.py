"""Big or odd scans are normalised once, and the result is remembered in the user's cache folder."""

import atexit
from contextlib import suppress
from pathlib import Path

from kiosk.files import write_atomically
from kiosk.pack.listing import stamp

MOST_FILES = 300
_TEMPORARY = (None, "/dev/shm")  # the system's usual place; then memory, which a full disk leaves alone
_scratch: dict[str | None, Path] = {}


def prepared(path: Path) -> Path:
    """A cheap file of this picture; the file itself if it is one, or if nothing can be written anywhere."""
    from platformdirs import user_cache_path

    from kiosk.pack import pictures

    if pictures.is_cheap(path):
        return path
    name, home = stamp(path), user_cache_path("cavagnole") / "pictures-1"
    for folder in (home, *_scratch.values()):
        for known in (folder / f"{name}.jpg", folder / f"{name}.png"):
            if pictures.is_whole(known):
                return known
    data, extension = pictures.normalised(path)
    try:
        write_atomically(home / (name + extension), data)
    except OSError:
        return write_for_now(name + extension, data) or path
    with suppress(OSError):
        for old in sorted(home.glob("*.??g"), key=lambda file: file.stat().st_mtime_ns)[:-MOST_FILES]:
            old.unlink()
    return home / (name + extension)


def write_for_now(name: str, data: bytes) -> Path | None:
    """A private file that lasts as long as this process, or None if there is no room for one."""
    from shutil import rmtree
    from tempfile import mkdtemp

    for parent in _TEMPORARY:
        with suppress(OSError):
            if parent not in _scratch:
                _scratch[parent] = Path(mkdtemp(prefix="cavagnole-", dir=parent))
                atexit.register(rmtree, _scratch[parent], ignore_errors=True)
            write_atomically(_scratch[parent] / name, data)
            return _scratch[parent] / name
    return None
