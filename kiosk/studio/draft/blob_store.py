"""Stores each file version that a draft or a publication needs, once, under its checksum."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from kiosk.content.listing import TEXT_TYPES, is_ignored, split
from kiosk.storage.atomic import retry_while_in_use, sync_folder, write_atomically
from kiosk.storage.copying import copy_file

Inventory = dict[str, str]  # a whole content folder: the checksum of each file, by name

_MAX_DEPTH = 6  # it also ends a loop of links


class BlobStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: dict[tuple[str, int, int, int], str] = {}
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, checksum: str) -> Path:
        return self._folder / checksum

    def read(self, checksum: str | None) -> bytes:
        return self.path(checksum).read_bytes() if checksum else b""

    def add(self, source: bytes | Path) -> str:
        if isinstance(source, bytes):
            if not self.path(checksum := sha256(source).hexdigest()).exists():
                write_atomically(self.path(checksum), source)
            return checksum
        if self.path(checksum := checksum_of(source)).exists():
            return checksum
        copy_file(source, copy := self._folder / f".{uuid4().hex}")
        checksum = checksum_of(copy)  # the source may have been saved meanwhile
        retry_while_in_use(lambda: copy.replace(self.path(checksum)))
        sync_folder(self._folder)
        return checksum

    def add_folder(self, folder: Path) -> Inventory:
        """Stores every file of a content folder. A picture that looks unchanged is not read again."""
        found = {}
        for name in sorted(_names(folder, "")):
            with suppress(FileNotFoundError):  # it went while we looked
                if is_document(name):
                    found[name] = self.add((folder / name).read_bytes())
                    continue
                status = (folder / name).stat()
                signature = name, status.st_size, status.st_mtime_ns, status.st_ino
                found[name] = self._seen[signature] = self._seen.get(signature) or self.add(folder / name)
        return found

    def keep_only(self, wanted: Iterable[str | None]) -> None:
        kept = set(wanted)
        self._seen = {signature: checksum for signature, checksum in self._seen.items() if checksum in kept}
        for path in self._folder.iterdir():
            if path.name not in kept:
                with suppress(OSError):
                    path.unlink()


def is_document(name: str) -> bool:
    return split(name)[1] in TEXT_TYPES


def checksum_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _names(folder: Path, prefix: str) -> Iterator[str]:
    """Unlike the kiosk, this counts what was set aside with a leading _."""
    with suppress(FileNotFoundError):
        for path in folder.iterdir():
            if is_ignored(path.name.removeprefix("_")):
                continue
            if path.is_file():
                yield prefix + path.name
            elif path.is_dir() and prefix.count("/") < _MAX_DEPTH:
                yield from _names(path, f"{prefix}{path.name}/")
