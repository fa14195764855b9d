"""The format of a backup, and reading one that may be damaged, foreign or zipped anew.

backup.json          the `BackupManifest`
settings.yaml
tags.yaml            these and the rest only if the kiosk has them
hub.json
statistics.sqlite
content/
"""

import io
import json
import os
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kiosk.content.listing import MAX_FILES
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.machine.usb_files import MOST_BYTES, StickError, UsbErrorKind
from kiosk.settings.model import SETTINGS_FILE
from kiosk.stats import database
from kiosk.storage.copying import is_hidden
from kiosk.yamlfile.reader import MAX_BYTES

FORMAT = 1
MANIFEST, HUB_FILE, CONTENT = "backup.json", "hub.json", "content"
# The files beside the content, each with its greatest size.
STATE_FILES = {
    SETTINGS_FILE: MAX_BYTES,
    TAGS_FILE: MAX_BYTES,
    HUB_FILE: MAX_BYTES,
    database.NAME: 100_000_000,
}
_MOST_INDEX_BYTES = 16_000_000  # of the manifest, and of the archive's own list of its files
_MOST_INFLATION, _SMALL = 100, 200_000_000  # what is not small may unpack to so many times its size
_KIND = "cavagnole backup"


@dataclass(frozen=True)
class BackupManifest:
    made: datetime
    version: str = ""
    name: str = ""
    kiosk_id: str = ""
    visits: int = 0
    daily: int = 0  # counts a kiosk's automatic backups, whatever its clock says; 0 if a person made it
    files: Mapping[str, int] = field(default_factory=dict)  # each with its CRC-32

    def is_of_same_kiosk(self, other: "BackupManifest | None") -> bool:
        """A wiped kiosk has a new identity, and the clones of one card differ in name."""
        return other is not None and (self.kiosk_id, self.name) == (other.kiosk_id, other.name)

    @property
    def summary(self) -> str:
        kiosk = repr(self.name) if self.name else "a kiosk without a name"
        visits = "1 visit" if self.visits == 1 else f"{self.visits} visits"
        return f"It is the backup of {kiosk} on {self.made:%Y-%m-%d at %H:%M}, with {visits}."

    def encoded(self) -> bytes:
        values = {
            "kind": _KIND,
            "format": FORMAT,
            **asdict(self),
            "made": self.made.isoformat("T", "seconds"),
        }
        return json.dumps(values, indent=1).encode()

    @classmethod
    def parse(cls, data: bytes, source: Path) -> Self:
        try:
            stored = json.loads(data)
            if stored.get("kind") != _KIND:
                raise foreign(source)
            if stored["format"] > FORMAT:
                found = f"has format {stored['format']}, and this version reads format {FORMAT}"
                raise refusal(source, f"{found}. Upgrade Cavagnole")
            return cls(
                made=datetime.fromisoformat(stored["made"]).replace(tzinfo=None),
                version=str(stored["version"]),
                name=str(stored["name"]),
                kiosk_id=str(stored["kiosk_id"]),
                visits=min(max(int(stored["visits"]), 0), 10**9),
                daily=int(stored["daily"]),
                files={name: int(checksum) for name, checksum in stored["files"].items()},
            )
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise damaged(source, f"{MANIFEST} cannot be understood") from None


def refusal(source: Path, why: str) -> StickError:
    return StickError(UsbErrorKind.BAD_BACKUP, f"{source} {why}. Nothing was changed.")


def foreign(source: Path) -> StickError:
    return refusal(
        source, "is not a backup of Cavagnole. Name a file that `cavagnole backup` or the kiosk made"
    )


def damaged(source: Path, detail: str) -> StickError:
    return refusal(source, f"is damaged or incomplete: {detail}. Copy it again, or use another backup")


def _oversized(source: Path) -> StickError:
    return refusal(source, "holds more than a backup can. Use another backup")


class Archive:
    """An open backup whose list of files is sound. Without a `manifest`, it is a release's folder, zipped."""

    def __init__(self, path: Path, zipped: ZipFile) -> None:
        self.path, self._zipped = path, zipped
        entries = self._entries()
        self.manifest: BackupManifest | None = None
        if listed := entries.pop(MANIFEST, None):
            if listed.file_size > _MOST_INDEX_BYTES:
                raise _oversized(path)
            with _reading(path):
                self.manifest = BackupManifest.parse(zipped.read(listed), path)
            entries = self._as_listed(entries, self.manifest.files)
        elif not entries.keys() <= {SETTINGS_FILE, TAGS_FILE}:
            raise foreign(path)
        if SETTINGS_FILE not in entries:
            raise foreign(path)
        self.files = {
            name: entry
            for name, entry in entries.items()
            if name in STATE_FILES or name.startswith(f"{CONTENT}/")
        }
        self.size = sum(entry.file_size for entry in self.files.values())
        self._require_within_limits()

    @property
    def is_edited(self) -> bool:
        found = {name: entry.CRC for name, entry in self.files.items()}
        return not self.manifest or found != self.manifest.files

    def extract(self, name: str, target: Path) -> None:
        """No more is written than the list of files says, and its checksum must fit."""
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            file = target.open("xb")
        except (FileExistsError, NotADirectoryError, ValueError):
            raise damaged(self.path, f"{name!r} cannot be a file beside the others") from None
        with file, _reading(self.path), self._zipped.open(self.files[name]) as packed:
            shutil.copyfileobj(packed, file)
            file.flush()
            os.fsync(file.fileno())

    def _entries(self) -> dict[str, ZipInfo]:
        """Without what a desktop adds: its own files, and a folder around it all."""
        entries: dict[PurePosixPath, ZipInfo] = {}
        for entry in self._zipped.infolist():
            name, kind = self._inside(entry.filename), stat.S_IFMT(entry.external_attr >> 16)
            if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
                raise refusal(self.path, f"holds a link or a device, {entry.filename!r}. Use another backup")
            if entry.filename.endswith(("/", "\\")) or any(is_hidden(Path(part)) for part in name.parts):
                continue
            if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusal(self.path, "has a password or an unusual compression. Zip it again without")
            if entries.setdefault(name, entry) is not entry or entry.header_offset < 0:
                raise damaged(self.path, f"{entry.filename!r} is listed wrongly")
        tops = [name.parent for name in entries if name.name in (MANIFEST, SETTINGS_FILE)]
        top = min(tops, key=lambda folder: len(folder.parts), default=PurePosixPath())
        if sum(len(each.parts) == len(top.parts) for each in set(tops)) > 1:
            raise refusal(self.path, "holds several backups. Zip only one")
        return {str(name.relative_to(top)): entries[name] for name in entries if name.is_relative_to(top)}

    def _inside(self, name: str) -> PurePosixPath:
        path = PureWindowsPath(name)  # which takes either slash
        if path.anchor or any(part.rstrip(" ") == ".." or PureWindowsPath(part).drive for part in path.parts):
            raise refusal(self.path, f"holds a path that leads outside it, {name!r}. Use another backup")
        return PurePosixPath(*path.parts)

    def _as_listed(self, entries: dict[str, ZipInfo], listed: Mapping[str, int]) -> dict[str, ZipInfo]:
        """Desktops respell names with accents, each in its own way. Such a file is known by its checksum."""
        others = {name: entry for name, entry in entries.items() if name not in listed}
        by_checksum = {entry.CRC: entry for entry in others.values()}
        by_spelling = {unicodedata.normalize("NFC", name): entry for name, entry in others.items()}
        found = {}
        for name, checksum in listed.items():
            entry = entries.get(name) or by_spelling.get(unicodedata.normalize("NFC", name))
            if not (entry := entry or by_checksum.get(checksum)):
                raise damaged(self.path, f"{name!r} is missing")
            found[str(self._inside(name))] = entry
        respelled = {entry.CRC for name, entry in found.items() if name not in entries}
        return found | {name: entry for name, entry in others.items() if entry.CRC not in respelled}

    def _require_within_limits(self) -> None:
        packed = sum(entry.compress_size for entry in self.files.values())
        if (
            len(self.files) > MAX_FILES + len(STATE_FILES)
            or self.size > min(MOST_BYTES, max(_SMALL, _MOST_INFLATION * packed))
            or any(entry.file_size > STATE_FILES.get(name, MOST_BYTES) for name, entry in self.files.items())
        ):
            raise _oversized(self.path)


class _BoundedReader(io.BufferedReader):
    """zipfile reads an archive's list of files in one piece, however long it claims to be."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_INDEX_BYTES:
            raise _oversized(Path(self.name))
        return super().read(size)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    if not path.is_file():
        raise StickError(UsbErrorKind.NO_BACKUP, f"There is no backup {path}. Check its name and folder.")
    with _BoundedReader(io.FileIO(path)) as file:
        with _reading(path):
            try:
                zipped = ZipFile(file)
            except BadZipFile:
                file.seek(0)
                is_ours = file.read(2) in (b"PK", b"", b"\0\0")
                raise damaged(path, "its end is missing") if is_ours else foreign(path) from None
        yield Archive(path, zipped)


def manifest_of(path: Path) -> BackupManifest | None:
    """None for anything but a backup that this version can open."""
    with suppress(StickError, OSError), open_archive(path) as archive:
        return archive.manifest
    return None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise damaged(path, str(error).rstrip(".") or "it ends too soon") from None
