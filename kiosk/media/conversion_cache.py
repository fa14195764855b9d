"""Converts large or unusual scans and sounds once, and keeps the result in the disk cache."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from kiosk.media.errors import MediaError, read_errors
from kiosk.storage import cache


def prepared(path: Path) -> Path:
    """A cheap file of this picture; the file itself if it is one, or if nothing can be written anywhere."""
    from kiosk.media.images import reduce
    from kiosk.media.isolate import in_subprocess

    if reduce.is_cheap(path):
        return path
    name = f"picture-{content_hash(path)}"
    if known := cache.find(f"{name}.jpg", path) or cache.find(f"{name}.png", path):
        return known
    data, extension = in_subprocess(reduce.normalised, path)
    return _stored(path, name + extension, lambda target: target.write_bytes(data)) or path


def converted(path: Path, name: str, convert: Callable[[Path, Path], object]) -> Path:
    """The sound file `name`, which `convert(path, target)` writes unless cached. Raises `MediaError`."""
    from kiosk.media.isolate import in_subprocess

    sound = cache.find(name, path) or _stored(path, name, lambda target: in_subprocess(convert, path, target))
    if not sound:
        raise MediaError(path, "no_room_for_sound")
    return sound


def content_hash(path: Path) -> str:
    """Names a file by its bytes, so that a copy has the same name. Raises `MediaError`."""
    with read_errors(path):
        return cache.file_hash(path)


def _stored(source: Path, name: str, write: Callable[[Path], object]) -> Path | None:
    for folder in chain([cache.folder()], cache.scratch_folders()):
        with suppress(OSError):
            with cache.storing(folder / name, source) as target:
                write(target)
            return folder / name
    return None
