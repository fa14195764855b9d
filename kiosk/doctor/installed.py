"""On an installed kiosk the exhibit holds the screen, the sound card and the box. The doctor borrows them.

It runs as root, to stop and start the service. The checks run as the exhibit does: under its account, with
its environment, and in cage. deploy/files has the other half of these names.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kiosk.doctor.findings import Check, CheckFinding
from kiosk.errors import KioskError

ACCOUNT = SERVICE = "cavagnole"
CONFIGURATION = Path("/etc/cavagnole.conf")
CACHE = Path("/var/cache/cavagnole")
START_CAGE = "/opt/cavagnole/bin/start-cage"
SCRATCH_FOLDER = "/var/tmp"  # /tmp may be memory, and a kiosk keeps a copy of its content


def require_root() -> None:
    if sys.platform != "win32" and os.geteuid():
        raise KioskError("The exhibit has to be stopped for this test. Run: sudo cavagnole doctor")


def configuration() -> dict[str, str]:
    """The lines NAME=VALUE, which systemd reads as they stand, but for quotes round a value."""
    text = CONFIGURATION.read_text("utf-8", errors="replace") if CONFIGURATION.exists() else ""
    lines = re.findall(r"""^[ \t]*(\w+)[ \t]*=[ \t]*(["']?)(.*?)\2[ \t]*$""", text, re.MULTILINE)
    return {name: value for name, _, value in lines}


def exhibit_options() -> list[str]:
    """The options of the exhibit's command line, as start-exhibit puts them together."""
    values = configuration()
    layout = ["--layout", values["CAVAGNOLE_LAYOUT"]] if values.get("CAVAGNOLE_LAYOUT") else []
    return [*layout, *values.get("CAVAGNOLE_OPTIONS", "").split()]


def as_the_exhibit(scratch: Path) -> dict[str, Any]:
    """Options for `subprocess.Popen`. Nothing is taken over from the session that ran sudo."""
    if sys.platform == "win32":
        raise KioskError("Windows has no installed kiosk.")
    import pwd

    account = pwd.getpwnam(ACCOUNT)
    CACHE.mkdir(exist_ok=True)  # as systemd does, at the exhibit's first start
    for folder in (scratch, CACHE):
        shutil.chown(folder, account.pw_uid, account.pw_gid)
    environment = {
        "PATH": "/usr/local/bin:/usr/bin:/bin",
        "HOME": account.pw_dir,
        "XDG_RUNTIME_DIR": str(scratch),
        "XDG_CACHE_HOME": str(CACHE),
        "SDL_AUDIODRIVER": "alsa",
    }
    return {
        "user": account.pw_uid,
        "group": account.pw_gid,
        "extra_groups": os.getgrouplist(ACCOUNT, account.pw_gid),
        "env": environment | configuration(),
        "cwd": scratch,
    }


@contextmanager
def exhibit_stopped(report: Callable[[CheckFinding], None]) -> Iterator[None]:
    """It is started again however the block ends, unless someone else had stopped it."""
    if _systemctl("is-active").stdout.strip() not in ("active", "activating", "reloading"):
        report(CheckFinding(Check.SERVICE, "service_stopped"))
        yield
        return
    try:
        if (stopping := _systemctl("stop")).returncode:
            raise KioskError(f"The exhibit could not be stopped for the test. {stopping.stderr.strip()}")
        yield
    finally:
        has_failed = _systemctl("start").returncode  # which waits for the first frame
        report(CheckFinding(Check.SERVICE, "service_failed" if has_failed else "service_restarted"))


def _systemctl(verb: str) -> subprocess.CompletedProcess[str]:
    """In a session of its own, which a second Ctrl+C does not reach."""
    return subprocess.run(
        ["systemctl", verb, SERVICE], capture_output=True, text=True, start_new_session=True
    )
