"""The running program: its version and uptime, and starting it again."""

import os
import signal
import sys
import time
from datetime import datetime
from functools import cache
from typing import NoReturn

_STARTED = time.monotonic()
_START_AGAIN = 75  # the exit status with which a child asks for that


@cache
def version() -> str:
    from importlib import metadata  # too slow for every start

    try:
        return metadata.version("cavagnole")
    except metadata.PackageNotFoundError:
        return "unknown"


def uptime() -> int:
    """Seconds since the kiosk started. Setting the clock does not change it."""
    return int(time.monotonic() - _STARTED)


def local_now() -> datetime:
    """In the machine's time zone as it is now. Left alone, the C library keeps the one it found first."""
    if sys.platform != "win32":
        time.tzset()
    return datetime.now()


def is_installed() -> bool:
    """Whether this is the locked kiosk that deploy/ sets up."""
    return os.environ.get("CAVAGNOLE_INSTALLED") == "1"


def restart() -> NoReturn:
    """Start again with the same arguments. Close the window, the port and the status server first."""
    if is_installed():
        sys.exit(0)  # systemd starts the compositor afresh too
    sys.stdout.flush()
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":
        _restart_as_child(command)
    os.execv(sys.executable, command)


def _restart_as_child(command: list[str]) -> NoReturn:
    """Windows cannot replace a process. The first one stays, so that whatever started it sees no end."""
    import logging
    import subprocess

    if os.environ.get("CAVAGNOLE_RESTARTED"):
        sys.exit(_START_AGAIN)
    logging.shutdown()  # a log that is open here could not be rotated
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child
    status = _START_AGAIN
    while status == _START_AGAIN:
        status = subprocess.call(command, env=os.environ | {"CAVAGNOLE_RESTARTED": "1"})
    sys.exit(status)
