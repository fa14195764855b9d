"""Import and export with a USB stick. Everything here blocks, so call it from a thread.

On the stick it all lies in one folder:

    cavagnole/content/                    what is exported, and what is imported
    cavagnole/backups/                    see kiosk/backup/stick.py
    cavagnole/statistics-2027-05-01.csv
    cavagnole/report-2027-05-01.pdf

Nothing on a stick is overwritten: what was there is renamed to NAME-old-N.
"""

import getpass
import os
import string
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from kiosk.content import check
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.machine import process
from kiosk.machine.usb_files import (
    BACKUPS,
    FOLDER,
    StickError,
    UsbErrorKind,
    copy_folder,
    usb_errors,
    writing,
)
from kiosk.problems import Problem
from kiosk.stats.recorder import Statistics
from kiosk.storage.atomic import write_atomically

_REMOVABLE = 2  # Windows' type for the drive of a stick


def find_sticks() -> list[Path]:
    """The mounted sticks. If CAVAGNOLE_STICKS names a folder, its subfolders count instead."""
    if named := os.environ.get("CAVAGNOLE_STICKS"):
        return _folders_in(Path(named))
    if sys.platform == "win32":
        from ctypes import windll

        drives = (f"{letter}:\\" for letter in string.ascii_uppercase)
        removable = (drive for drive in drives if windll.kernel32.GetDriveTypeW(drive) == _REMOVABLE)
        return [Path(drive) for drive in removable if os.path.isdir(drive)]  # noqa: PTH112 (not an empty slot)
    places = [Path("/Volumes")]
    with suppress(KeyError, OSError):  # an account without a name
        places += [Path(media, getpass.getuser()) for media in ("/run/media", "/media")]
    return [folder for place in places for folder in _folders_in(place) if os.path.ismount(folder)]


def backup_sticks() -> list[Path]:
    """Those for the daily backup. On a desktop, a disk is one only once somebody has made a backup on it."""
    takes_any = process.is_installed() or os.environ.get("CAVAGNOLE_STICKS")
    return [each for each in find_sticks() if takes_any or os.path.isdir(each / FOLDER / BACKUPS)]  # noqa: PTH112


def import_content(stick: Path, flag: Path, state: Path) -> Path:
    """Put the stick's content in use if it passes the check. Returns the folder to watch from now on."""
    source, swap = stick / FOLDER / "content", ContentSwap(flag, state)
    with usb_errors(stick):
        if not (source / "exhibit.yaml").is_file():
            raise StickError(UsbErrorKind.NO_CONTENT, f"There is no content in {source}. Export some first.")
        if any(folder.resolve().is_relative_to(swap.target.resolve()) for folder in (state, stick)):
            raise StickError(
                UsbErrorKind.FAILED, f"{swap.target} holds more than content, so it is not replaced."
            )
        with swap.replacing() as incoming:
            # The copy is what is checked: a stick can change, or be pulled out.
            copy_folder(source, incoming)
            if errors := [_as_on_stick(each, incoming) for each in check(incoming) if each.is_error]:
                raise StickError(
                    UsbErrorKind.BAD_CONTENT, "The content has errors. Nothing was changed.", errors
                )
            swap.allow_deleting(incoming)
    return content_folder(flag, state)


def can_undo_import(flag: Path, state: Path) -> bool:
    swap = ContentSwap(flag, state)
    sign = swap.previous if swap.is_packaged else swap.previous / "exhibit.yaml"
    return os.path.exists(sign)  # noqa: PTH110 - this one never raises


def undo_import(flag: Path, state: Path) -> Path:
    """Swap with the previous content. Returns the folder to watch from now on."""
    if not can_undo_import(flag, state):
        raise StickError(UsbErrorKind.NO_WAY_BACK, "There is no earlier content to go back to.")
    swap = ContentSwap(flag, state)
    with usb_errors():
        swap.adopt(swap.previous)
    return content_folder(flag, state)


def export_content(stick: Path, content: Path) -> Path:
    """Each export returns where it lies on the stick, which may be pulled out at once."""
    with writing(stick, "content") as temporary:
        copy_folder(content, temporary)
    return stick / FOLDER / "content"


def export_statistics(stick: Path, statistics: Statistics, today: date, kiosk: str | None = None) -> Path:
    text = statistics.csv(kiosk)
    if text is None:
        raise StickError(UsbErrorKind.FAILED, "The statistics cannot be read. See the kiosk's faults.")
    name = f"statistics-{today}.csv"
    return export_file(stick, name, text.encode("utf-8-sig"))  # without the mark, Excel garbles accents


def export_file(stick: Path, name: str, data: bytes) -> Path:
    with writing(stick, name) as temporary:
        write_atomically(temporary, data)
    return stick / FOLDER / name


def _as_on_stick(problem: Problem, copy: Path) -> Problem:
    inside = problem.file.relative_to(copy) if problem.file.is_relative_to(copy) else problem.file
    return replace(problem, file=Path(FOLDER, "content", inside))


def _folders_in(place: Path) -> list[Path]:
    try:
        return sorted(path for path in place.iterdir() if path.is_dir() and not path.is_symlink())
    except OSError:
        return []
