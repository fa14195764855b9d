"""Writes a backup. It only reads the state folder, so the kiosk may be running."""

import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zlib import crc32

from kiosk.backup.archive import CONTENT, HUB_FILE, MANIFEST, BackupManifest
from kiosk.backup.finish import finish_restore
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.content.listing import MAX_FILES, Listing
from kiosk.drawbox.tags import TAGS_FILE, read_balls
from kiosk.machine import process
from kiosk.machine.usb_files import MOST_BYTES, StickError, UsbErrorKind
from kiosk.problems import DocumentError
from kiosk.settings.model import SETTINGS_FILE, read_settings, written_settings
from kiosk.settings.store import settings_in_force
from kiosk.stats import database, transfer
from kiosk.storage.copying import is_hidden
from kiosk.yamlfile.last_good import HandEditedFile


class Snapshot:
    """A kiosk at one moment. `flag` is the value of --content.

    Of a file with a mistake it has the last good version, and `passed_over` says so.
    """

    def __init__(self, flag: Path, state: Path, now: datetime) -> None:
        if not state.is_dir():
            raise StickError(
                UsbErrorKind.BAD_STATE, f"There is no state folder {state}. Name it with --state."
            )
        finish_restore(state)
        settings = HandEditedFile(state / SETTINGS_FILE, read_settings)
        tags = HandEditedFile(state / TAGS_FILE, read_balls)
        try:
            statistics, errors = transfer.snapshot(state), settings.in_force.errors + tags.in_force.errors
        except DocumentError as error:
            errors = error.problems
        if errors:
            raise StickError(
                UsbErrorKind.BAD_STATE, "The kiosk's files have errors. No backup was made.", errors
            )
        self.passed_over = settings.found.errors + tags.found.errors
        values = settings_in_force(state)
        self._data = {
            SETTINGS_FILE: written_settings(values, settings.in_force.data),
            TAGS_FILE: tags.in_force.data if tags.in_force.has_values else b"",
            HUB_FILE: (state / HUB_FILE).read_bytes() if (state / HUB_FILE).is_file() else b"",
            database.NAME: statistics.data,
        }
        self.manifest = BackupManifest(
            now, process.version(), values.name or "", statistics.kiosk_id, statistics.visits
        )
        folder = content_folder(flag, state)
        self.content = None if ContentSwap(flag, state).is_packaged and folder == flag else folder.resolve()
        self._state = state.resolve()

    def write(self, file: BinaryIO, daily: int = 0) -> None:
        """The settings follow the manifest, so that no part of it can pass for a release's backup."""
        own = {name: data for name, data in self._data.items() if data}
        with ZipFile(file, "w") as zipped:
            files = dict(self._write_content(zipped)) | {name: crc32(data) for name, data in own.items()}
            manifest = replace(self.manifest, daily=daily, files=files)
            for name, data in {MANIFEST: manifest.encoded(), **own}.items():
                zipped.writestr(_entry(name), data, ZIP_DEFLATED)

    def _write_content(self, zipped: ZipFile) -> Iterator[tuple[str, int]]:
        """Media are compressed already, so they are only stored. That spares a running kiosk's processor."""
        if not (folder := self.content):
            return
        before = Listing.of(folder).fingerprint()
        sizes = {
            path: path.stat().st_size for path in islice(content_files(folder, self._state), MAX_FILES + 1)
        }
        if len(sizes) > MAX_FILES or sum(sizes.values()) > MOST_BYTES - sum(map(len, self._data.values())):
            limit = f"{MOST_BYTES // 10**9} GB or {MAX_FILES} files"
            raise StickError(UsbErrorKind.TOO_LARGE, f"{folder} holds more than {limit}. Make it smaller.")
        for path, size in sizes.items():
            name = f"{CONTENT}/{path.relative_to(folder).as_posix()}"
            with path.open("rb") as source, zipped.open(entry := _entry(name, size), "w") as target:
                shutil.copyfileobj(source, target)
            yield name, entry.CRC
        if Listing.of(folder).fingerprint() != before:
            raise StickError(UsbErrorKind.FAILED, f"{folder} changed while it was copied. Try again.")


def content_files(content: Path, state: Path) -> Iterator[Path]:
    """Links are followed, as the kiosk follows them, but never in a circle or to the state's other files."""

    def walk(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if is_hidden(path) or not (path.is_file() or path.is_dir()):
                continue
            real = path.resolve()
            if real in (state, *above) or (real.is_relative_to(state) and not real.is_relative_to(content)):
                continue
            yield from walk(path, (*above, real)) if path.is_dir() else [path]

    return walk(content, (content,))


def _entry(name: str, size: int = 0) -> ZipInfo:
    """A zip file has no names outside Unicode, and no dates before 1980, where a flat battery leads."""
    entry = ZipInfo(name.encode(errors="replace").decode(), max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    entry.file_size, entry.external_attr = size, 0o100644 << 16
    return entry
