"""What a restore reads from, an archive or a folder, and copying that to where it can be checked."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from kiosk.backup.archive import (
    CONTENT,
    MANIFEST,
    STATE_FILES,
    Archive,
    BackupManifest,
    damaged,
    open_archive,
)
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.machine.usb_files import FOLDER, StickError, UsbErrorKind, copy_folder
from kiosk.problems import DocumentError, Problem, Sentence
from kiosk.settings.model import SETTINGS_FILE
from kiosk.stats import database, transfer
from kiosk.storage.atomic import sync_folder, write_atomically
from kiosk.storage.copying import copy_file

Backup = Archive | Path  # or a folder: one that was unpacked, or set aside by a restore


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """A whole stick stands for the backup that a release wrote on it."""
    if not path.is_dir():
        with open_archive(path) as archive:
            yield archive
        return
    for folder in (path, path / "backup", path / FOLDER / "backup"):
        if (folder / SETTINGS_FILE).is_file():
            yield _from_folder(folder.resolve())
            return
    raise StickError(UsbErrorKind.NO_BACKUP, f"{path} is a folder, and no backup. Name a backup's zip file.")


def _from_folder(folder: Path) -> Backup:
    """One with only settings and tags, as the releases wrote it, is read now, while sudo's rights hold."""
    found = {name: folder / name for name in STATE_FILES if (folder / name).is_file()}
    for name, path in found.items():
        if path.stat().st_size > STATE_FILES[name]:
            limit = {"most": STATE_FILES[name] // 10**6, "remedy": Sentence("make_smaller")}
            with as_bad_backup(folder, folder):
                raise DocumentError([Problem(path, None, "file_over_megabytes", limit)])
    if (
        found.keys() - {SETTINGS_FILE, TAGS_FILE}
        or (folder / CONTENT).exists()
        or (folder / MANIFEST).exists()
    ):
        return folder
    zipped = ZipFile(BytesIO(), "w")
    for name, path in found.items():
        zipped.writestr(name, path.read_bytes())
    return Archive(folder, zipped)


def unpack(backup: Backup, unpacked: Path, content: Path) -> None:
    unpacked.mkdir()
    if isinstance(backup, Path):
        _copy_from_folder(backup, unpacked, content)
        return
    content.parent.mkdir(parents=True, exist_ok=True)
    if backup.size > (free := shutil.disk_usage(content.parent).free):
        room = f"needs {backup.size // 10**6 + 1} MB, and the disk has {free // 10**6} MB free"
        raise StickError(UsbErrorKind.FULL, f"{backup.path} {room}. Make room. Nothing was changed.")
    for name in backup.files:
        is_content = name not in STATE_FILES
        backup.extract(name, content / name.removeprefix(f"{CONTENT}/") if is_content else unpacked / name)
    for folder in (content, *content.rglob("*")):
        if folder.is_dir():
            sync_folder(folder)


def _copy_from_folder(folder: Path, unpacked: Path, content: Path) -> None:
    if (folder / MANIFEST).is_file():
        with (folder / MANIFEST).open("rb") as file:
            listed = BackupManifest.parse(file.read(2**24), folder).files
        if missing := [name for name in listed if name.isascii() and not (folder / name).is_file()]:
            raise damaged(folder, f"{missing[0]!r} is missing")
    for name in STATE_FILES:
        if not (path := folder / name).is_file():
            continue
        if name == database.NAME:  # with what its log holds
            with as_bad_backup(folder, folder):
                write_atomically(unpacked / name, transfer.snapshot(folder).data)
        else:
            copy_file(path, unpacked / name)
    if (folder / CONTENT / "exhibit.yaml").is_file():
        content.parent.mkdir(parents=True, exist_ok=True)
        copy_folder(folder / CONTENT, content)


@contextmanager
def as_bad_backup(backup: Backup, copy: Path) -> Iterator[None]:
    """Problems in the copy are told of the original."""
    try:
        yield
    except DocumentError as error:
        problems = moved([*error.problems], copy, backup if isinstance(backup, Path) else backup.path)
        raise StickError(
            UsbErrorKind.BAD_BACKUP, "The backup has errors. Nothing was changed.", problems
        ) from None


def moved(problems: list[Problem], old: Path, new: Path) -> list[Problem]:
    return [
        replace(each, file=new / each.file.relative_to(old)) if each.file.is_relative_to(old) else each
        for each in problems
    ]
