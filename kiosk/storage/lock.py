"""Locks the state folder. A second kiosk would take the first's round, and delete the pictures it shows."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from kiosk.errors import KioskError


@contextmanager
def lock_state_folder(state: Path) -> Iterator[None]:
    """The lock is on the folder itself: it leaves no file, and ends with the process, however that ends."""
    with ExitStack() as cleanup:
        try:
            import fcntl

            state.mkdir(parents=True, exist_ok=True)
            folder = os.open(state, os.O_RDONLY)
            cleanup.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise KioskError(
                f"Another kiosk is already running on the state folder {state}. "
                "Stop that one, or give this one a folder of its own with --state."
            ) from None
        except (OSError, ImportError):  # the kiosk also plays with no folder, or with one that has no locks
            pass
        yield
