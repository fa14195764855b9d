"""Big or odd scans are normalised once, and the result is remembered in the user's cache folder."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from kiosk.files import write_atomically
from kiosk.pack.listing import stamp

_MOST_FILES = 300


def prepared(path: Path) -> Path:
    """A cheap file of this picture; the file itself if it is one, or if nothing can be written anywhere."""
    from kiosk.pack import pictures

    if pictures.is_cheap(path):
        return path
    name = stamp(path)
    if known := _lookup(name):
        return known
    data, extension = pictures.normalised(path)
    places: tuple[Callable[[], Path], ...] = (_cache_folder, scratch_folder)
    for place in places:
        with suppress(OSError):
            write_atomically(target := place() / (name + extension), data)
            _trim(target.parent)
            return target
    return path


@cache
def scratch_folder() -> Path:
    """A private folder that lasts as long as this process. Raises `OSError`."""
    from tempfile import TemporaryDirectory

    folder = TemporaryDirectory(prefix="cavagnole-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return Path(folder.name)


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("cavagnole") / "pictures-1"


def _lookup(name: str) -> Path | None:
    from kiosk.pack import pictures
    from kiosk.pack.media import MediaError

    folders = [_cache_folder(), *([scratch_folder()] if scratch_folder.cache_info().currsize else [])]
    for path in (folder / (name + extension) for folder in folders for extension in (".jpg", ".png")):
        with suppress(MediaError):
            if pictures.is_cheap(path):
                return path
    return None


def _trim(folder: Path) -> None:
    with suppress(OSError):
        for old in sorted(folder.glob("*.??g"), key=lambda path: path.stat().st_mtime_ns)[:-_MOST_FILES]:
            old.unlink()
