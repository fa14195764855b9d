"""cavagnole-clock.socket without systemd. The real script finds only stand-ins, and so sets no clock."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseRequestHandler, UnixStreamServer
from tempfile import TemporaryDirectory
from threading import Thread
from unittest.mock import patch

from tests.support.paths import PROJECT

SCRIPT = PROJECT / "deploy/files/opt/cavagnole/bin/set-clock"


class StandInClock(UnixStreamServer):
    def __init__(self, folder):
        self.folder, self.address = folder, folder / "socket"
        (folder / "told").touch()
        super().__init__(str(self.address), _RunScript)

    @property
    def commands(self):
        return [line for line in (self.folder / "told").read_text().splitlines() if line[:4] != "grep"]


class _RunScript(BaseRequestHandler):
    def handle(self):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.request)
        subprocess.run([SCRIPT], env={"PATH": str(self.server.folder)}, **streams)


@contextmanager
def stand_in_clock(date="", hwclock="", grep="exit 1"):
    """Each argument is what that program does, as a line of shell."""
    with TemporaryDirectory() as name, StandInClock(folder := Path(name)) as server:
        for program, line in {"date": date, "hwclock": hwclock, "grep": grep}.items():
            (folder / program).write_text(f'#!/bin/sh\necho {program} "$*" >>{folder}/told\n{line}\n')
            (folder / program).chmod(0o755)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def in_time_zone(name):
    """For this process only."""
    try:
        with patch.dict(os.environ, TZ=name):
            time.tzset()
            yield
    finally:
        time.tzset()
