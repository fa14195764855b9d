"""The computer's clock and time zone. An installed kiosk has the clock set by cavagnole-clock.socket."""

import logging
import os
import socket
import subprocess
import sys
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.machine import process

SOCKET = Path("/run/cavagnole-clock.socket")
ASKING_SECONDS = 3  # the interface waits for this, so it must stay well under the watchdog's limit
SETTING_SECONDS = 60  # systemd ends the script before this

log = logging.getLogger(__name__)


class ClockSetter(StrEnum):
    """Who or what sets the clock."""

    STAFF = auto()
    NETWORK = auto()
    SYSTEM = auto()  # on a computer that is no installed kiosk, its own settings do


class SystemClock:
    def __init__(self, address: Path = SOCKET) -> None:
        self._address = address

    def setter(self) -> ClockSetter:
        if not process.is_installed():
            return ClockSetter.SYSTEM
        return ClockSetter.NETWORK if follows_network() else ClockSetter.STAFF

    def set(self, moment: datetime) -> bool:
        """Returns whether a hardware clock took the time too. That is slow, so call it from a thread."""
        if sys.platform == "win32":
            raise KioskError("Windows has no installed kiosk.")
        log.info("Staff set the clock to %s.", moment.isoformat(" ", "seconds"))
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(SETTING_SECONDS)
                connection.connect(str(self._address))
                connection.sendall(b"%d\n" % round(moment.timestamp()))
                with connection.makefile(encoding="utf-8", errors="replace") as reader:
                    answer = reader.read().strip()
        except OSError as error:
            raise KioskError(f"{self._address}: {error.strerror or error}.") from error
        lines = answer.splitlines()
        if "kept" not in lines:
            log.warning("Setting the clock gave: %s", answer)
        if "set" not in lines:
            raise KioskError(answer or f"{self._address} gave no answer.")
        return "kept" in lines


def follows_network() -> bool:
    """Whether a time server has been heard lately. That network time is switched on is not enough."""
    command = ["timedatectl", "show", "--value", "--property=NTPSynchronized"]
    try:
        return subprocess.run(command, capture_output=True, timeout=ASKING_SECONDS).stdout.strip() == b"yes"
    except (OSError, subprocess.TimeoutExpired):
        return False


def moments_at(local: datetime) -> list[datetime]:
    """When the clock shows this: never in the hour that summer time skips, twice in the one it repeats."""
    stamps = sorted({local.replace(fold=fold).timestamp() for fold in (0, 1)})
    shown = map(datetime.fromtimestamp, stamps)
    return [moment.astimezone() for moment in shown if moment == local]


def time_zone(local: datetime) -> str:
    """Such as "Europe/Brussels (UTC+01:00)", with the offset that holds at that local time."""
    moment = local.astimezone()
    path = os.environ.get("TZ") or str(Path("/etc/localtime").resolve())
    name = path.partition("zoneinfo/")[2] or os.environ.get("TZ") or moment.tzname()
    offset = f"{moment:%z}"
    return f"{name} (UTC{offset[:3]}:{offset[3:5]})"
