"""Prepares the tiles of large scans ahead, in the user's cache folder.

An archive is named after the reduced picture, not after its original. So it still serves the last good
content once the original is gone, and what `check` has cut serves the kiosk, wherever the folder is copied.
"""

import os
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path
from subprocess import TimeoutExpired

from PIL import Image
from platformdirs import user_cache_path

from kiosk.content.listing import Listing
from kiosk.content.model import Content
from kiosk.content.readers import media_files
from kiosk.media.errors import MediaError
from kiosk.media.images.pyramid import Pyramid, write_pyramid
from kiosk.media.images.reduce import LONGEST_SIDE
from kiosk.problems import Problems
from kiosk.storage.file_stamp import stamp

MOST_BYTES = 4_000_000_000  # of tiles that the present content does not use
_STALLED_SECONDS = 300

Watcher = Callable[
    [str, float], bool
]  # gets a picture's name and the share that is done; False stops the work


@dataclass(frozen=True)
class Tiles:
    """Where the tiles of one picture are, or will be."""

    archive: Path

    @classmethod
    def of(cls, reduced: Path) -> "Tiles":
        return cls(user_cache_path("cavagnole") / "tiles-1" / f"{_digest(reduced, stamp(reduced))}.zip")

    @property
    def gauge(self) -> Path:
        """While they are being cut, this file has a byte for each per cent."""
        return self.archive.with_suffix(".progress")

    def progress(self) -> float | None:
        """None unless they are being cut. A gauge that a power cut left behind does not count."""
        try:
            gauge = self.gauge.stat()
        except OSError:
            return None
        return gauge.st_size / 100 if abs(time.time() - gauge.st_mtime) < _STALLED_SECONDS else None

    def open(self) -> Pyramid | None:
        try:
            return Pyramid(self.archive)
        except Exception:  # not made yet, or damaged in whatever way: `prepare_tiles` makes it again
            return None


@lru_cache(maxsize=64)
def _digest(path: Path, _version: str) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha1").hexdigest()


def prepare_tiles(content: Content, listing: Listing, watch: Watcher, problems: Problems) -> None:
    """Cut those that are lacking. `listing` has the originals of the content's pictures."""
    wanted = set()
    for name, original, tiles in _large_scans(content, listing):
        wanted.add(tiles.archive)
        try:
            if not ((cut := tiles.open()) and cut.original_bytes == original.stat().st_size):
                _cut_apart(name, original, tiles, watch)
        except InterruptedError:
            return
        except MediaError as error:
            problems.warn(original, None, "tiles_lacking", pixels=LONGEST_SIDE, cause=error.sentence)
        except OSError as error:
            problems.warn(original, None, "tiles_not_written", pixels=LONGEST_SIDE, cause=error.strerror)
    if wanted:
        _make_room(next(iter(wanted)).parent, wanted)


def _large_scans(content: Content, listing: Listing) -> Iterator[tuple[str, Path, Tiles]]:
    files = media_files.find(listing, "pictures", Problems())
    for name in sorted(content.own_pictures):
        if name in files:
            reduced = content.picture(name)
            with Image.open(reduced) as image:
                was_reduced = max(image.size) >= LONGEST_SIDE
            if was_reduced:
                yield name, listing.files[files[name]], Tiles.of(reduced)


def _cut_apart(name: str, original: Path, tiles: Tiles, watch: Watcher) -> None:
    from kiosk.media.isolate import start_apart
    from kiosk.storage.atomic import replacing

    try:
        with replacing(tiles.archive) as draft, start_apart(_cut, original, draft, tiles.gauge) as child:
            try:
                while child.returncode is None:
                    if not watch(name, tiles.progress() or 0):
                        raise InterruptedError
                    with suppress(TimeoutExpired):
                        answer, _ = child.communicate(timeout=0.2)
            finally:
                child.kill()
            if child.returncode:
                raise MediaError(original, "tiling_stopped")
            if error := pickle.loads(answer):
                raise error
    finally:
        with suppress(OSError):
            tiles.gauge.unlink()
    watch(name, 1)


def _cut(original: Path, target: Path, gauge: Path) -> None:
    """Runs in a process of its own, which gives way to the screen."""
    from kiosk.media.images.decode import opened

    if hasattr(os, "nice"):  # not on Windows, where the studio may run
        os.nice(15)
    with gauge.open("wb") as dial, opened(original) as scan:
        size, weight = scan.upright_size, original.stat().st_size
        write_pyramid(target, size, scan.upright_bands(), weight, lambda done: dial.truncate(int(done * 99)))


def _make_room(folder: Path, in_use: set[Path]) -> None:
    """The oldest go first, drafts that a power cut left included."""
    room = MOST_BYTES
    with suppress(OSError):
        for path in sorted(set(folder.iterdir()) - in_use, key=lambda path: -path.stat().st_mtime_ns):
            if (room := room - path.stat().st_size) < 0:
                path.unlink()
