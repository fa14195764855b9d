"""Copying to and from a stick that may be full, locked or pulled out at any moment."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from itertools import count
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.problems import Problem
from kiosk.storage.atomic import sync_folder

FOLDER = "cavagnole"
MOST_BYTES, MOST_FILES = 16_000_000_000, 5000
_JUNK_FILES = ("thumbs.db", "desktop.ini", "__macosx")


class UsbErrorKind(StrEnum):
    """Why it did not work. The staff panel translates these."""

    NO_STICK = "no_stick"  # pulled out
    NO_CONTENT = "no_content"
    BAD_CONTENT = "bad_content"  # see `problems`
    TOO_LARGE = "too_large"
    NO_WAY_BACK = "no_way_back"
    NO_BACKUP = "no_backup"
    BAD_BACKUP = "bad_backup"  # see `problems`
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
        raise StickError(kind, f"{error.filename or 'Copying'}: {error.strerror or error}.") from error


@contextmanager
def writing(stick: Path, name: str) -> Iterator[Path]:
    """A temporary path on the stick, which takes its name only when it is complete."""
    final, temporary = stick / FOLDER / name, stick / FOLDER / f".{name}.draft"
    with usb_errors(stick):
        final.parent.mkdir(exist_ok=True)
        _remove(temporary)
        try:
            yield temporary
            if final.exists():
                names = (final.with_stem(f"{final.stem}-old-{number}") for number in count(1))
                final.rename(next(older for older in names if not older.exists()))
            temporary.rename(final)
        finally:
            _remove(temporary)
        sync_folder(final.parent)
        sync_folder(stick)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def copy_folder(source: Path, target: Path) -> None:
    """Copy durably, without the permissions, and without the junk files that desktops leave."""
    folders, size = [Path()], 0
    files: list[Path] = []
    for folder in folders:
        for path in sorted((source / folder).iterdir()):
            if path.name.startswith(".") or path.name.lower() in _JUNK_FILES:
                continue
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                problem = Problem(path, None, "file_is_link")
                raise StickError(UsbErrorKind.BAD_CONTENT, "The content cannot be copied.", [problem])
            if path.is_dir():
                folders.append(folder / path.name)
            else:
                files.append(folder / path.name)
            size += path.stat().st_size
            if size > MOST_BYTES or len(folders) + len(files) > MOST_FILES:
                limit = f"{MOST_BYTES // 10**9} GB or {MOST_FILES} files"
                raise StickError(
                    UsbErrorKind.TOO_LARGE, f"{source} holds more than {limit}. Make it smaller."
                )
    for folder in folders:
        (target / folder).mkdir()
    for file in files:
        with (source / file).open("rb") as original, (target / file).open("wb") as copy:
            shutil.copyfileobj(original, copy)
            copy.flush()
            os.fsync(copy.fileno())
    for folder in folders:
        sync_folder(target / folder)
