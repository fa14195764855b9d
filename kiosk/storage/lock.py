"""Locks the state folder. A second kiosk would take the first's round, and delete the pictures it shows."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiosk.errors import KioskError


@contextmanager
def lock_state_folder(state: Path) -> Iterator[None]:
    """The lock ends with the process, however that ends."""
    with ExitStack() as cleanup:
        try:
            state.mkdir(parents=True, exist_ok=True)
            _lock(state, cleanup)
        except BlockingIOError:
            raise KioskError(
                f"Another kiosk is already running on the state folder {state}. "
                "Stop that one, or give this one a folder of its own with --state."
            ) from None
        except OSError:  # the kiosk also plays with no folder, or with one that has no locks
            pass
        yield


def _lock(state: Path, cleanup: ExitStack) -> None:
    """On the folder itself, which leaves no file. Windows can lock only a file."""
    if sys.platform == "win32":
        import msvcrt

        cleanup.callback(os.close, file := os.open(state / ".lock", os.O_RDWR | os.O_CREAT))
        try:
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error
    else:
        import fcntl

        cleanup.callback(os.close, folder := os.open(state, os.O_RDONLY))
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
