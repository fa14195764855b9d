"""The backups on a USB stick, in cavagnole/backups/. Everything here blocks, so call it from a thread."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from kiosk.backup.archive import BackupManifest, manifest_of
from kiosk.backup.create import Snapshot
from kiosk.machine.usb_files import BACKUPS, FOLDER, usb_errors, writing
from kiosk.settings.model import SETTINGS_FILE
from kiosk.storage.copying import is_hidden

KEPT_DAYS, KEPT_MONTHS = 7, 3
_KEPT_WHEN_FULL = 1


@dataclass(frozen=True)
class FoundBackup:
    """Without a `manifest`, it is a folder that a release wrote, or a file that cannot be read."""

    path: Path
    made: datetime
    manifest: BackupManifest | None

    @property
    def kiosk(self) -> tuple[str, str] | None:
        return (self.manifest.kiosk_id, self.manifest.name) if self.manifest else None


def find_backups(stick: Path) -> list[FoundBackup]:
    """Newest first. Outside the folder of backups, a zip file counts only if it is a sound one."""
    with usb_errors(stick):
        own = stick / FOLDER / BACKUPS
        paths = [path.parent for path in (stick / FOLDER).glob(f"backup*/{SETTINGS_FILE}")]
        found = [FoundBackup(path, _modified(path / SETTINGS_FILE), None) for path in paths]
        for path in (path for folder in (own, own.parent, stick) for path in folder.glob("*.[zZ][iI][pP]")):
            if not is_hidden(path) and ((manifest := manifest_of(path)) or path.parent == own):
                found.append(FoundBackup(path, manifest.made if manifest else _modified(path), manifest))
    return sorted(found, key=lambda each: (each.made, -len(each.path.name)), reverse=True)


def back_up(stick: Path, flag: Path, state: Path, now: datetime) -> Path:
    """One that a person asked for. The kiosk never deletes it."""
    with usb_errors(stick):
        snapshot = Snapshot(flag, state, now)
    return _write(stick, snapshot, f"{_label(snapshot.manifest)}-{now:%Y-%m-%d-%H%M}.zip")


def back_up_daily(stick: Path, flag: Path, state: Path, now: datetime) -> Path | None:
    """Unless the stick has today's. It deletes only earlier daily ones of this name and identity."""
    with usb_errors(stick):
        snapshot = Snapshot(flag, state, now)
        folder, label = stick / FOLDER / BACKUPS, _label(snapshot.manifest)
        earlier = _daily_backups(folder, snapshot.manifest)
        if any(manifest.made.date() == now.date() for manifest in earlier.values()):
            return None
        for cut_off in folder.glob(f".{label}-*-daily.zip.draft"):
            cut_off.unlink()
        # A kiosk that was restored from an older backup must not delete what the newer ones know.
        fuller = {path for path, manifest in earlier.items() if manifest.visits > snapshot.manifest.visits}
        _make_room(stick, [path for path in earlier if path not in fuller])
        number = max((manifest.daily for manifest in earlier.values()), default=0) + 1
        path = _write(stick, snapshot, _daily_name(snapshot.manifest), number)
        for outdated in {*_outdated(earlier | {path: snapshot.manifest})} - fuller:
            outdated.unlink(missing_ok=True)
    return path


def _write(stick: Path, snapshot: Snapshot, name: str, daily: int = 0) -> Path:
    with writing(stick, f"{BACKUPS}/{name}") as temporary, temporary.open("wb") as file:
        snapshot.write(file, daily)
        file.flush()
        os.fsync(file.fileno())
    return stick / FOLDER / BACKUPS / name


def _daily_backups(folder: Path, kiosk: BackupManifest) -> dict[Path, BackupManifest]:
    """Oldest first. One that a person has renamed is theirs."""
    found = {
        path: manifest
        for path in folder.glob(f"{_label(kiosk)}-*-daily.zip")
        if (manifest := manifest_of(path)) and manifest.daily and kiosk.is_of_same_kiosk(manifest)
        if path.name == _daily_name(manifest)
    }
    return dict(sorted(found.items(), key=lambda item: item[1].daily))


def _outdated(backups: dict[Path, BackupManifest]) -> list[Path]:
    """All but the latest, and the first of each of the latest months: a mistake may be noticed late."""
    firsts: dict[tuple[int, int], Path] = {}
    for path, manifest in backups.items():
        firsts.setdefault((manifest.made.year, manifest.made.month), path)
    return [path for path in [*backups][:-KEPT_DAYS] if path not in [*firsts.values()][-KEPT_MONTHS:]]


def _make_room(stick: Path, earlier: list[Path]) -> None:
    """The oldest give way to a new one of about the last one's size, if that is enough."""
    sizes = [path.stat().st_size for path in earlier]
    lacking = (sizes[-1] * 21 // 20 if sizes else 0) - shutil.disk_usage(stick).free
    if lacking <= sum(sizes[:-_KEPT_WHEN_FULL]):
        for path, size in zip(earlier, sizes, strict=True):
            if lacking > 0:
                path.unlink()
                lacking -= size


def _daily_name(manifest: BackupManifest) -> str:
    return f"{_label(manifest)}-{manifest.made:%Y-%m-%d}-daily.zip"


def _label(manifest: BackupManifest) -> str:
    """A kiosk's name and the start of its identity, in what any stick allows."""
    return re.sub(r"\W+", "-", f"{manifest.name[:40] or 'kiosk'} {manifest.kiosk_id[:8]}").strip("-")


def _modified(path: Path) -> datetime:
    with suppress(OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(path.stat().st_mtime)
    return datetime(1980, 1, 1)
