"""Checks a backup and lays out all that it changes, beside what is in force. `finish.py` then puts it in."""

import filecmp
import json
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from uuid import UUID

from kiosk.backup import RESTART_WANTED, UNFINISHED_RESTORE
from kiosk.backup.archive import CONTENT, HUB_FILE, Archive
from kiosk.backup.create import content_files
from kiosk.backup.finish import NEW, finish_locked, restore_lock, staged_content, write_plan
from kiosk.backup.source import Backup, as_bad_backup, moved, unpack
from kiosk.content import check
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.drawbox.tags import TAGS_FILE, read_balls
from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.problems import DocumentError, Problem
from kiosk.settings.model import SETTINGS_FILE, Settings, read_settings, written_settings
from kiosk.settings.store import settings_in_force
from kiosk.stats import database, transfer
from kiosk.storage.atomic import free_name, rename, sync_folder, write_atomically
from kiosk.storage.copying import copy_file
from kiosk.storage.state_file import DAMAGED_NAME
from kiosk.yamlfile.last_good import HandEditedFile

# What tells one kiosk from another, and so comes only to one that takes the other's place.
IDENTITY = ("name", "status_host", "hub", "hub_control", "helper_port", "helper_clients")
NEVER_RESTORED = ("speech_command",)  # a stick must not choose a program


@dataclass(frozen=True)
class Restored:
    set_aside: Path  # the folder that has what was replaced
    has_statistics: bool
    previous_content: Path | None  # if the museum's own content was replaced
    content_errors: list[Problem]  # which it had when the backup was made


def restore(backup: Backup, flag: Path, state: Path, *, replacing: bool = False) -> Restored:
    """`flag` is the value of --content. A kiosk may be running: it follows as it follows any edit."""
    swap, staging = ContentSwap(flag, state), state / ".restore.incoming"
    content, unpacked = staged_content(swap), staging / "unpacked"
    with restore_lock(state):
        finish_locked(state)
        try:
            _remove(staging, content)
            (staging / NEW).mkdir(parents=True)
            unpack(backup, unpacked, content)
            _stage_settings_and_tags(backup, unpacked, staging, state, replacing=replacing)
            _stage_identity(backup, unpacked, staging, state, replacing=replacing)
            errors = _stage_content(backup, content, flag, state)
            has_statistics, has_content = (staging / NEW / database.NAME).exists(), content.exists()
            _remove(unpacked)
            write_plan(staging, None if swap.is_packaged else swap.target)
            rename(staging, state / UNFINISHED_RESTORE)
        except BaseException:
            _remove(staging, content)
            raise
        sync_folder(state)
        set_aside = finish_locked(state, may_give_up=True)
    assert set_aside
    had_own = has_content and (swap.previous / "exhibit.yaml").exists()
    return Restored(set_aside, has_statistics, swap.previous if had_own else None, errors)


def _stage_settings_and_tags(
    backup: Backup, unpacked: Path, staging: Path, state: Path, *, replacing: bool
) -> None:
    settings = HandEditedFile(unpacked / SETTINGS_FILE, read_settings).found
    tags = HandEditedFile(unpacked / TAGS_FILE, read_balls).found
    with as_bad_backup(backup, unpacked):
        if errors := settings.errors + tags.errors:
            raise DocumentError(errors)
    own, new = settings_in_force(state), staging / NEW
    values = _restored_settings(settings.values, own, replacing=replacing)
    for name in (SETTINGS_FILE, f"{SETTINGS_FILE}.last-good"):
        write_atomically(new / name, written_settings(values, settings.data))
    before = HandEditedFile(state / SETTINGS_FILE, read_settings)
    write_atomically(staging / SETTINGS_FILE, written_settings(own, before.good_data))
    if before.found.errors and before.path.is_file():
        copy_file(before.path, new / free_name(before.path, DAMAGED_NAME).name)
    if tags.has_values:
        for name in (TAGS_FILE, f"{TAGS_FILE}.last-good"):
            write_atomically(new / name, tags.data)
        if (enrolled := state / TAGS_FILE).is_file():
            copy_file(enrolled, staging / TAGS_FILE)
            if not filecmp.cmp(enrolled, new / TAGS_FILE, shallow=False):
                copy_file(enrolled, new / f"{TAGS_FILE}.previous")


def _restored_settings(theirs: Settings, own: Settings, *, replacing: bool) -> Settings:
    kept = {*NEVER_RESTORED, *(() if replacing else IDENTITY)}
    if "://" in (theirs.port or "") and not replacing:  # another kiosk's box, on the network
        kept.add("port")
    return replace(theirs, **{name: value for name, value in vars(own).items() if name in kept})


def _stage_identity(backup: Backup, unpacked: Path, staging: Path, state: Path, *, replacing: bool) -> None:
    """The statistics are checked even where they stay behind: a backup is taken whole or not at all."""
    statistics, hub, new = unpacked / database.NAME, unpacked / HUB_FILE, staging / NEW
    if statistics.exists():
        with as_bad_backup(backup, unpacked):
            sound = transfer.checked_copy(statistics)
        if replacing:
            write_atomically(new / database.NAME, sound)
    if not replacing:
        return
    (new / RESTART_WANTED).touch()
    with suppress(FileNotFoundError, ValueError, LookupError, TypeError, RecursionError):  # as the kiosk does
        UUID(str(json.loads(hub.read_bytes())["uuid"]))
        hub.rename(new / HUB_FILE)
        copy_file(state / HUB_FILE, staging / HUB_FILE)


def _stage_content(backup: Backup, content: Path, flag: Path, state: Path) -> list[Problem]:
    """`content` stays only if it is to be swapped in. Empty, it stands for the packaged content.

    Errors that the content had when it was backed up must not cost the rest, so they are only returned.
    """
    swap, in_force = ContentSwap(flag, state), content_folder(flag, state)
    if not content.exists():
        if isinstance(backup, Archive) and backup.manifest and swap.is_packaged and in_force == swap.target:
            content.mkdir()
        return []
    source = backup if isinstance(backup, Path) else backup.path
    if any(path.resolve().is_relative_to(swap.target.resolve()) for path in (state, source)):
        raise StickError(
            UsbErrorKind.FAILED, f"{swap.target} holds more than content, so it is not replaced."
        )
    if _is_same(content, swap.target, state):
        _remove(content)
        return []
    errors = [problem for problem in check(content) if problem.is_error]
    if errors and (isinstance(backup, Path) or backup.is_edited):
        with as_bad_backup(source / CONTENT, content):
            raise DocumentError(errors)
    return moved(errors, content, swap.target)


def _is_same(one: Path, other: Path, state: Path) -> bool:
    if not other.is_dir():
        return False
    names, others = (
        [path.relative_to(folder) for path in content_files(folder, state.resolve())]
        for folder in (one.resolve(), other.resolve())
    )
    return names == others and all(filecmp.cmp(one / name, other / name, shallow=False) for name in names)


def _remove(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
