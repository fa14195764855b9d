"""The last good content, kept in the state folder where no edit can reach it.

The folder holds one file for each version of each content file, and `kept.json`, which lists the set that
last passed its check. Copies are written first and the list last, so a power cut leaves a whole set.
"""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kiosk.documents.reader import MAX_BYTES
from kiosk.files import write_atomically
from kiosk.pack import cache, media
from kiosk.pack.listing import TEXT_TYPES, Listing, split, stamp

_FORMAT = 1
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Kept:
    """Copies of a folder's files, made when it had this fingerprint."""

    listing: Listing
    fingerprint: str


class Store:
    """When its folder cannot be written, copies go to a temporary one, and last until the kiosk stops."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._list = folder / "kept.json"
        self._is_ours = True
        self._spare: Path | None = None
        self._copies: dict[str, Path] = {}
        with suppress(OSError):
            # A copy's name ends in its size, so that one which has been cut short is not used.
            for copy in folder.glob("*-*"):
                version, _, size = copy.stem.partition("-")
                if size == str(copy.stat().st_size):
                    self._copies[version] = copy

    def kept(self, source: Path) -> Kept | None:
        """The last good content of the folder `source`, if all of it is still here."""
        try:
            record = json.loads(self._list.read_bytes())
            if record["format"] > _FORMAT:
                _log.warning("%s is of the newer format %s, and is left alone.", self._list, record["format"])
                self._is_ours, self._copies = False, {}
            if not self._is_ours or record["source"] != str(source):
                return None
            files = {name: self._copies[version] for name, version in record["files"].items()}
            return Kept(Listing(source, files), record["fingerprint"])
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None

    def copy(self, name: str, original: Path, *, trusted: bool = False) -> Path:
        """A verified copy of a content file, or the original if there is no room. Raises `MediaError`."""
        version = stamp(original)
        if version in self._copies and self._copies[version].exists():
            return self._copies[version]
        if not trusted:
            media.verify(name, original)
        kind = media.kind_of(name)
        source = cache.prepared(original) if kind == "pictures" and not trusted else original
        try:
            with source.open("rb") as file:
                data = file.read(-1 if kind else MAX_BYTES + 1 if split(name)[1] in TEXT_TYPES else 0)
        except OSError as error:
            raise media.MediaError.unreadable(original, error) from error
        copy = self._write(f"{version}-{len(data)}{split(source.name)[1][:8]}", data)
        if copy:
            self._copies[version] = copy
        return copy or original

    def keep(self, kept: Kept) -> bool:
        """Make this the content to fall back on after a restart. False if that could not be done."""
        files = kept.listing.files
        record = {
            "format": _FORMAT,
            "source": str(kept.listing.folder),
            "fingerprint": kept.fingerprint,
            "files": {name: copy.stem.partition("-")[0] for name, copy in files.items()},
        }
        if self._is_ours and all(copy.parent == self._folder for copy in files.values()):
            with suppress(OSError):
                write_atomically(self._list, json.dumps(record, indent=1).encode())
                return True
        _log.warning(
            "The content could not be kept in %s, so a restart cannot fall back on it.", self._folder
        )
        return False

    def prune(self, in_use: Iterable[Listing]) -> None:
        """Remove every copy that none of these listings uses."""
        wanted = {self._list, *(copy for listing in in_use for copy in listing.files.values())}
        self._copies = {version: copy for version, copy in self._copies.items() if copy in wanted}
        for folder in filter(None, (self._is_ours and self._folder, self._spare)):
            with suppress(OSError):
                for path in set(folder.iterdir()) - wanted:
                    path.unlink()

    def _write(self, name: str, data: bytes) -> Path | None:
        if self._is_ours:
            with suppress(OSError):
                write_atomically(self._folder / name, data)
                return self._folder / name
        with suppress(OSError):
            self._spare = self._spare or cache.scratch_folder() / f"content-{id(self)}"
            write_atomically(self._spare / name, data)
            return self._spare / name
        return None
