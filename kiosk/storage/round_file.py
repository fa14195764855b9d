"""Saves the visitors' round, so that a kiosk that was killed can resume it."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.faults import Faults
from kiosk.storage.atomic import write_atomically
from kiosk.storage.state_file import StateFile, encode

RESUME_WITHIN = 120


class RoundFile:
    """The mtime of round.json is the last moment at which the kiosk was known to be alive."""

    def __init__(
        self, state: Path, faults: Faults | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self._file = StateFile(state / "round.json", faults)
        self._clock = clock

    def save(self, data: Mapping[str, Any]) -> None:
        """Save `data`, which must fit JSON. It survives a kill, but does not wait for the disk."""
        if self._file.is_newer:
            return
        try:
            write_atomically(self._file.path, encode({"visit": data}), sync=False)
        except OSError as error:
            self._file.report_error(error)
            self.clear()  # an earlier position must not be mistaken for this one
        else:
            self.touch()
            self._file.clear_error()

    def touch(self) -> None:
        """Mark the kiosk as alive. Call it every few seconds while there is a round."""
        now = self._clock()
        with suppress(OSError):
            os.utime(self._file.path, (now, now))

    def clear(self) -> None:
        if not self._file.is_newer:
            with suppress(OSError):
                self._file.path.unlink()

    def load(self) -> dict[str, Any] | None:
        """What was saved, if the kiosk was alive with it in the last two minutes."""
        self._file.remove_temporary_files()
        data = self._file.read_json(lambda stored: {**stored["visit"]})
        with suppress(OSError):
            if abs(self._clock() - self._file.path.stat().st_mtime) <= RESUME_WITHIN:
                return data
        self.clear()  # or the next `touch` would make it fresh again
        return None

    def discard(self) -> None:
        """Set aside a saved round that the visit cannot load."""
        if self._file.stamp() and not self._file.is_newer:
            self._file.set_aside()
