"""The running program: its version and uptime, and starting it again."""

import os
import sys
import time
from datetime import datetime
from functools import cache
from typing import NoReturn

_STARTED = time.monotonic()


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
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
