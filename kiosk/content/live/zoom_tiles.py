"""Prepares the tiles of large scans ahead, in the disk cache.

An archive is named after the reduced picture, not after its original. So it still serves the last good
content once the original is gone, and what `check` has cut serves the kiosk, wherever the folder is copied.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from kiosk.content.listing import Listing
from kiosk.content.model import Content
from kiosk.content.readers import media_files
from kiosk.media.errors import MediaError
from kiosk.media.images.pyramid import Pyramid, write_pyramid
from kiosk.media.images.reduce import LONGEST_SIDE
from kiosk.problems import Problems
from kiosk.storage import cache
from kiosk.storage.file_stamp import stamp

_STALLED_SECONDS = 300

# Gets a picture's name and the share that is done. Returning False stops the work.
OnProgress = Callable[[str, float], bool]


@dataclass(frozen=True)
class Tiles:
    """Where the tiles of one picture are, or will be."""

    archive: Path

    @classmethod
    def of(cls, reduced: Path) -> "Tiles":
        return cls(cache.folder() / f"tiles-{cache.file_hash(reduced)}.zip")

    @property
    def progress_file(self) -> Path:
        """While they are being cut, this file has a byte for each per cent."""
        return self.archive.with_suffix(".progress")

    def progress(self) -> float | None:
        """None unless they are being cut. A file that a power cut left behind does not count."""
        try:
            status = self.progress_file.stat()
        except OSError:
            return None
        return status.st_size / 100 if abs(time.time() - status.st_mtime) < _STALLED_SECONDS else None

    def version(self) -> str:
        return stamp(self.archive)

    def open(self) -> Pyramid | None:
        try:
            return Pyramid(self.archive)
        except Exception:  # not made yet, or damaged in whatever way: `prepare_tiles` makes it again
            return None


def prepare_tiles(content: Content, listing: Listing, on_progress: OnProgress, problems: Problems) -> None:
    """Cut those that are lacking. `listing` has the originals of the content's pictures."""
    for name, original, tiles in _large_scans(content, listing):
        try:
            cut = cache.find(tiles.archive.name, original) and tiles.open()
            if not (cut and cut.original_hash == cache.file_hash(original)):
                _cut_in_subprocess(name, original, tiles, on_progress)
        except InterruptedError:
            return
        except MediaError as error:
            problems.warn(original, None, "tiles_lacking", pixels=LONGEST_SIDE, cause=error.sentence)
        except OSError as error:
            problems.warn(original, None, "tiles_not_written", pixels=LONGEST_SIDE, cause=error.strerror)


def _large_scans(content: Content, listing: Listing) -> Iterator[tuple[str, Path, Tiles]]:
    files = media_files.find(listing, "pictures", Problems())
    for name in sorted(content.own_pictures):
        if name in files:
            reduced = content.picture(name)
            with Image.open(reduced) as image:
                was_reduced = max(image.size) >= LONGEST_SIDE
            if was_reduced:
                yield name, listing.files[files[name]], Tiles.of(reduced)


def _cut_in_subprocess(name: str, original: Path, tiles: Tiles, on_progress: OnProgress) -> None:
    from kiosk.media.isolate import in_polled_subprocess

    def poll() -> None:
        if not on_progress(name, tiles.progress() or 0):
            raise InterruptedError

    try:
        with cache.storing(tiles.archive, original) as target:
            in_polled_subprocess(_cut, original, target, tiles.progress_file, poll=poll)
    finally:
        with suppress(OSError):
            tiles.progress_file.unlink()
    on_progress(name, 1)


def _cut(original: Path, target: Path, progress_file: Path) -> None:
    """Runs in a process of its own, at a lower priority than the screen."""
    from kiosk.media.images.decode import opened

    if sys.platform != "win32":
        os.nice(15)
    with progress_file.open("wb") as progress, opened(original) as scan:
        size, bands, checksum = scan.upright_size, scan.upright_bands(), cache.file_hash(original)
        write_pyramid(target, size, bands, checksum, lambda done: progress.truncate(int(done * 99)))
