"""Reads and writes one file in the state folder. Errors are reported as faults, and never raised."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from kiosk.faults import Fault, Faults
from kiosk.storage.atomic import free_name, write_atomically

FORMAT = 1
DAMAGED_NAME = "{path.name}.damaged-{number}"
MAX_JSON_BYTES = 1_000_000  # a saved evening, the largest of ours, takes a few thousand

T = TypeVar("T")


class StateFile:
    def __init__(self, path: Path, faults: Faults | None) -> None:
        self.path = path
        self.faults = faults or Faults()
        self.is_newer = False  # written by a later version, so never overwritten

    def stamp(self) -> tuple[int, ...] | None:
        """A value that changes whenever the file does. None when there is no file."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def read_json(self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """The result of `parse` for the file. If that raises, the file is damaged and is set aside."""
        self.is_newer = False
        try:
            if self.path.stat().st_size > MAX_JSON_BYTES:
                self.set_aside(f"It is too large: over {MAX_JSON_BYTES // 10**6} MB.")
                return None
            stored = json.loads(self.path.read_bytes())
            if stored["format"] > FORMAT:
                self.refuse_newer(stored["format"])
                return None
            return parse(stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (IsADirectoryError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
            self.set_aside()
        except OSError as error:
            self.report_error(error)
        return None

    def write_json(self, values: Mapping[str, object], *, mode: int = 0o644) -> bool:
        return self.write(encode(values), mode=mode)

    def write(self, data: bytes, *, mode: int = 0o644) -> bool:
        """Replace the file whole, and say whether that worked."""
        if self.is_newer:
            return False
        try:
            write_atomically(self.path, data, mode=mode)
        except OSError as error:
            self.report_error(error)
            return False
        self.clear_error()
        return True

    def remove_temporary_files(self) -> None:
        """Remove the temporary files left by a kill in mid-write."""
        with suppress(OSError):
            for temporary in self.path.parent.glob(f".{self.path.name}.*.draft"):
                temporary.unlink()

    def set_aside(self, why: str = "") -> Path | None:
        """Rename the file. Returns its new path, or None if it could not be moved."""
        try:
            aside = free_name(self.path, DAMAGED_NAME)
            self.path.rename(aside)
        except OSError as error:
            self.report_error(error, "is damaged and cannot be set aside")
            return None
        detail = f"{self.path} could not be understood and was set aside as {aside.name}. {why}"
        self.faults.report(Fault.DAMAGED, detail.strip(), source=self.path.name)
        return aside

    def refuse_newer(self, found: object) -> None:
        self.is_newer = True
        detail = f"{newer_format_message(self.path, found)} It is left as it is."
        self.faults.report(Fault.STATE, detail, source=self.path.name)

    def report_error(self, error: Exception, what: str = "cannot be read or saved") -> None:
        cause = getattr(error, "strerror", None) or error
        self.faults.report(Fault.STATE, f"{self.path} {what}: {cause}.", source=self.path.name)

    def clear_error(self) -> None:
        self.faults.clear(Fault.STATE, source=self.path.name)


def give_to_folder_owner(path: Path) -> None:
    """For a private file that is written under sudo: the kiosk's account must still read it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def encode(values: Mapping[str, object]) -> bytes:
    return json.dumps({"format": FORMAT, **values}).encode() + b"\n"


def newer_format_message(path: Path, found: object) -> str:
    return f"{path} has format {found}, and this version reads format {FORMAT}. Upgrade Cavagnole."
