"""Copying to and from a stick that may be full, locked or pulled out at any moment."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.problems import Problem
from kiosk.storage.atomic import rename, set_aside, sync_folder
from kiosk.storage.copying import copy_tree, is_hidden

FOLDER, BACKUPS = "cavagnole", "backups"
MOST_BYTES, MOST_FILES = 16_000_000_000, 5000


class UsbErrorKind(StrEnum):
    """Why it did not work. The staff panel translates these."""

    NO_STICK = "no_stick"  # pulled out
    NO_CONTENT = "no_content"
    BAD_CONTENT = "bad_content"  # see `problems`
    TOO_LARGE = "too_large"
    NO_WAY_BACK = "no_way_back"
    NO_BACKUP = "no_backup"
    BAD_BACKUP = "bad_backup"  # see `problems`
    BAD_STATE = "bad_state"  # the kiosk's own settings or tags; see `problems`
    FULL = "full"  # the stick on the way out, the kiosk on the way in
    READ_ONLY = "read_only"
    FAILED = "failed"


class StickError(KioskError):
    def __init__(self, kind: UsbErrorKind, sentence: str, problems: Iterable[Problem] = ()) -> None:
        self.kind, self.problems = kind, tuple(problems)
        super().__init__("\n".join([sentence, *map(str, self.problems)]))


@contextmanager
def usb_errors(stick: Path | None = None) -> Iterator[None]:
    """Turn the system's errors into ours."""
    gone = StickError(UsbErrorKind.NO_STICK, "The stick is gone. Put it in again.")
    if stick and not os.path.isdir(stick):  # noqa: PTH112
        raise gone
    try:
        yield
    except OSError as error:
        if stick and not os.path.isdir(stick):  # noqa: PTH112
            raise gone from error
        kind = UsbErrorKind.FAILED
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            kind = UsbErrorKind.FULL
        elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            kind = UsbErrorKind.READ_ONLY
        raise StickError(
            kind, f"{error.filename or stick or 'Copying'}: {error.strerror or error}."
        ) from error


@contextmanager
def writing(stick: Path, name: str) -> Iterator[Path]:
    """A temporary path on the stick, which takes its name only when it is complete."""
    final = stick / FOLDER / name
    temporary = final.with_name(f".{final.name}.draft")
    with usb_errors(stick):
        for folder in (stick / FOLDER, final.parent):  # never the stick itself, if that has just gone
            folder.mkdir(exist_ok=True)
        _remove(temporary)
        try:
            yield temporary
            set_aside(final)
            rename(temporary, final)
        finally:
            _remove(temporary)
        for folder in {final.parent, stick / FOLDER, stick}:
            sync_folder(folder)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def copy_folder(source: Path, target: Path) -> None:
    """Links, devices and too much are refused before anything is copied."""
    paths, size = [source], 0
    for path in paths:
        if path != source and (path.is_symlink() or not (path.is_dir() or path.is_file())):
            problem = Problem(path, None, "file_is_link")
            raise StickError(UsbErrorKind.BAD_CONTENT, "The content cannot be copied.", [problem])
        if path.is_dir():
            paths += [each for each in path.iterdir() if not is_hidden(each)]
        size += path.stat().st_size
        if size > MOST_BYTES or len(paths) > MOST_FILES:
            limit = f"{MOST_BYTES // 10**9} GB or {MOST_FILES} files"
            raise StickError(UsbErrorKind.TOO_LARGE, f"{source} holds more than {limit}. Make it smaller.")
    copy_tree(source, target)
