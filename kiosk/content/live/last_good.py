"""The last good content, kept in the state folder where no edit can reach it.

The folder holds one file for each version of each content file, and `kept.json`, which lists the set that
last passed its check. Copies are written first and the list last, so a power cut leaves a whole set.
"""

import json
import logging
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kiosk.content.listing import CAPTION_TYPES, TEXT_TYPES, Listing, split
from kiosk.content.readers import media_files
from kiosk.media.errors import MediaError, read_errors
from kiosk.storage import cache
from kiosk.storage.atomic import replacing, write_atomically
from kiosk.storage.file_stamp import stamp
from kiosk.yamlfile.reader import MAX_BYTES

_FORMAT = 1
_HELD_BYTES = 20_000_000
_LIST = "kept.json"
# A copy is named after its original's stamp, and its own size and hash. An earlier release's has no hash.
_COPY = re.compile(r"([0-9a-f]{24})-(\d+)(?:-([0-9a-f]{40}))?(\.\w+)?")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ContentVersion:
    """Copies of a folder's files, made when it had this fingerprint."""

    listing: Listing
    fingerprint: str


class LastGoodStore:
    """When its folder cannot be written, copies go to a temporary one, and last until the kiosk stops."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._is_ours = True
        self._copies: dict[str, Path] = {}
        with suppress(OSError):
            for named in filter(None, map(_COPY.fullmatch, sorted(os.listdir(folder), key=len))):  # noqa: PTH208
                path, size = folder / named[0], int(named[2])
                is_left_to_the_first_poll = not named[3] or size > _HELD_BYTES
                if size == path.stat().st_size and (is_left_to_the_first_poll or is_intact(path)):
                    self._copies[named[1]] = path  # one with a hash comes later, and wins

    def load(self, source: Path) -> ContentVersion | None:
        """The last good content of the folder `source`, if all of it is still here."""
        try:
            return self.from_record(self.read_record(_LIST, source), source)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None

    def read_record(self, name: str, source: Path) -> Any:
        """What `write_record` wrote about this folder. Else raises `OSError` or `ValueError`."""
        record = json.loads((self._folder / name).read_bytes())
        if record["format"] > _FORMAT:
            message = "%s is of the newer format %s, and is left alone."
            _log.warning(message, self._folder / name, record["format"])
            self._is_ours, self._copies = False, {}
        if not self._is_ours or record["source"] != str(source):
            raise ValueError(f"{name} is not about {source}.")
        return record

    def write_record(self, name: str, source: Path, record: Mapping[str, object]) -> bool:
        """False if it could not be written."""
        whole = {"format": _FORMAT, "source": str(source), **record}
        return self._write(name, json.dumps(whole, indent=1).encode()) is not None

    def to_record(self, version: ContentVersion) -> dict[str, object] | None:
        """A record of these copies, if all of them outlast a restart."""
        files = version.listing.files
        if not all(copy.parent == self._folder for copy in files.values()):
            return None
        stamps = {name: copy.name.partition("-")[0] for name, copy in files.items()}
        return {"fingerprint": version.fingerprint, "files": stamps}

    def from_record(self, record: Any, source: Path) -> ContentVersion | None:
        """The reverse of `to_record`, if every copy is still here or can be made again."""
        if not record:
            return None
        for name, version in record["files"].items():
            if version not in self._copies and stamp(source / name) == version:
                with suppress(MediaError):
                    self.copy(name, source / name)
            if version not in self._copies:
                return None
        files = {name: self._copies[version] for name, version in record["files"].items()}
        return ContentVersion(Listing(source, files), record["fingerprint"])

    def copy(self, name: str, original: Path, *, trusted: bool = False) -> Path:
        """A verified copy of a content file, or the original if there is no room. Raises `MediaError`."""
        version = stamp(original)
        if version in self._copies and is_intact(self._copies[version]):
            return self._copies[version]
        source = original if trusted else media_files.verified(name, original)
        is_whole = media_files.kind_of(name) and split(name)[1] not in CAPTION_TYPES
        is_text = split(name)[1] in (*TEXT_TYPES, *CAPTION_TYPES)  # of any other file, only the name matters
        with read_errors(original):
            size = source.stat().st_size if is_whole else 0
            if size > _HELD_BYTES:  # too large to hold, or for a temporary folder that may be memory
                copy = self._write(
                    f"{version}-{size}-{cache.file_hash(source)}{source.suffix.lower()}", source
                )
            else:
                data, suffix = b"", ""
                if is_whole or is_text:
                    with source.open("rb") as file:
                        data, suffix = file.read(-1 if is_whole else MAX_BYTES + 1), source.suffix.lower()
                file_name = f"{version}-{len(data)}-{cache.data_hash(data)}{suffix}"
                copy = self._write(file_name, data) or _write_temporary(file_name, data)
        if copy:
            self._copies[version] = copy
        return copy or original

    def save(self, version: ContentVersion) -> bool:
        """Make this the content to fall back on after a restart. False if that could not be done."""
        if (record := self.to_record(version)) and self.write_record(_LIST, version.listing.folder, record):
            return True
        _log.warning(
            "The content could not be kept in %s, so a restart cannot fall back on it.", self._folder
        )
        return False

    def prune(self, in_use: Iterable[Listing]) -> None:
        """Remove every copy that none of these listings uses, and what a power cut left half written."""
        wanted = {copy for listing in in_use for copy in listing.files.values()}
        found = set(self._copies.values())
        with suppress(OSError):
            if self._is_ours:
                found |= {path for path in self._folder.iterdir() if _COPY.search(path.name)}
        for path in found - wanted:
            with suppress(OSError):
                path.unlink()
        self._copies = {version: copy for version, copy in self._copies.items() if copy in wanted}

    def _write(self, name: str, source: bytes | Path) -> Path | None:
        """None if the folder is a newer release's, or cannot be written."""
        if self._is_ours:
            with suppress(OSError):
                if isinstance(source, bytes):
                    write_atomically(self._folder / name, source)
                else:
                    with replacing(self._folder / name) as temporary:
                        shutil.copyfile(source, temporary)
                return self._folder / name
        return None


def is_intact(path: Path) -> bool:
    """Whether a copy is known to be as it was written. An original only has to be there."""
    try:
        named = _COPY.fullmatch(path.name)
        return named[3] == cache.file_hash(path) if named else path.exists()
    except OSError:
        return False


def _write_temporary(name: str, data: bytes) -> Path | None:
    for folder in cache.scratch_folders():
        with suppress(OSError):
            write_atomically(folder / name, data)
            return folder / name
    return None
