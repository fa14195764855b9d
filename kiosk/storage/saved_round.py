"""The visitors' round, kept so that a kiosk that was killed can take it up again."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from kiosk.faults import Faults
from kiosk.storage.state_file import StateFile, encode

RESUME_WITHIN = 120


class SavedRound:
    """The date of round.json is the last moment at which the kiosk was known to be alive."""

    def __init__(
        self, state: Path, faults: Faults | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self._file = StateFile(state / "round.json", faults)
        self._clock = clock

    def save(self, data: Mapping[str, Any]) -> None:
        """Keep `data`, which must fit JSON. It survives a kill, but does not wait for the disk."""
        if self._file.is_newer:
            return
        draft = self._file.path.with_name(".round.json.draft")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(encode({"visit": data}))
            self._date(draft)
            draft.replace(self._file.path)
        except OSError as error:
            self._file.failed(error)
            self.clear()  # an earlier position must not pass for this one
        else:
            self._file.worked()

    def touch(self) -> None:
        """Still alive. Call it every few seconds while there is a round."""
        with suppress(OSError):
            self._date(self._file.path)

    def clear(self) -> None:
        if not self._file.is_newer:
            with suppress(OSError):
                self._file.path.unlink()

    def load(self) -> dict[str, Any] | None:
        """What was saved, if the kiosk was alive with it in the last two minutes."""
        data = self._file.read_json(lambda stored: {**stored["visit"]})
        with suppress(OSError):
            if abs(self._clock() - self._file.path.stat().st_mtime) <= RESUME_WITHIN:
                return data
        self.clear()  # or the next `touch` would make it fresh again
        return None

    def discard(self) -> None:
        """Set aside a snapshot that the visit cannot understand."""
        if self._file.stamp() and not self._file.is_newer:
            self._file.set_aside()

    def _date(self, path: Path) -> None:
        now = self._clock()
        os.utime(path, (now, now))
