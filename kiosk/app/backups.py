"""The running kiosk's part in backups: the daily one, and following a restore that a command made."""

import logging
import os
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from kiosk.backup import RESTART_WANTED, UNFINISHED_RESTORE
from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults

if TYPE_CHECKING:
    from kiosk.app.services import Launch

LOOK_SECONDS = 5
LEFT_IN_SECONDS = 60
RETRY_SECONDS = 3600

log = logging.getLogger(__name__)


class Backups:
    """Make it before the state folder is read. All that touches a stick happens in a thread."""

    def __init__(self, launch: "Launch", faults: Faults) -> None:
        self._launch, self._faults = launch, faults
        self._thread: Thread | None = None
        self._next_look = launch.clock()
        self._not_before: dict[Path, float] = {}  # for each stick that is in
        self._done: dict[Path, date] = {}
        self._finish_restore()
        with suppress(OSError):
            (launch.state / RESTART_WANTED).unlink()
        self._can_restart = not self._is_marked(RESTART_WANTED)  # or a read-only disk would do so for ever

    @property
    def wants_restart(self) -> bool:
        """A restore has given the kiosk another identity and place in the network."""
        return (
            self._can_restart and self._is_marked(RESTART_WANTED) and not self._is_marked(UNFINISHED_RESTORE)
        )

    def tick(self, *, is_unused: bool) -> None:
        now = self._launch.clock()
        if (
            now >= self._next_look
            and self._launch.backs_up
            and not (self._thread and self._thread.is_alive())
        ):
            self._next_look = now + LOOK_SECONDS
            self._thread = Thread(target=self._look, args=(is_unused,), name="backup", daemon=True)
            self._thread.start()

    def _look(self, is_unused: bool) -> None:
        from kiosk.machine.usb import backup_sticks

        self._finish_restore()
        sticks, clock, now = backup_sticks(), self._launch.clock(), self._launch.calendar()
        for gone in self._not_before.keys() - sticks:
            del self._not_before[gone]
            self._done.pop(gone, None)
            self._faults.clear(Fault.BACKUP, source=str(gone))
        for stick in sticks:
            is_due = clock >= self._not_before.setdefault(stick, clock + LEFT_IN_SECONDS)
            if is_due and is_unused and self._done.get(stick) != now.date():
                self._back_up(stick, now)

    def _back_up(self, stick: Path, now: datetime) -> None:
        from kiosk.backup.stick import back_up_daily

        launch = self._launch
        try:
            if path := back_up_daily(stick, launch.content, launch.state, now):
                log.info("The daily backup is %s.", path)
        except Exception as error:
            if not isinstance(error, KioskError):
                log.exception("The daily backup failed")
            self._not_before[stick] = launch.clock() + RETRY_SECONDS
            self._faults.report(Fault.BACKUP, str(error), source=str(stick))
        else:
            self._done[stick] = now.date()
            self._faults.clear(Fault.BACKUP, source=str(stick))

    def _finish_restore(self) -> None:
        try:
            if self._is_marked(UNFINISHED_RESTORE):
                from kiosk.backup.finish import finish_restore

                finish_restore(self._launch.state)
        except (OSError, KioskError) as error:
            self._faults.report(Fault.STATE, f"A restore was cut off. {error}", source="restore")
        else:
            self._faults.clear(Fault.STATE, source="restore")

    def _is_marked(self, name: str) -> bool:
        return os.path.exists(self._launch.state / name)  # noqa: PTH110 - this one never raises
