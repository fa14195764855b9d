"""The real `cavagnole` process on an X display of its own, seen only through `/status`."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from threading import Thread

TIMEOUT_SECONDS = 90  # seconds, for a very busy machine
KIOSK = (sys.executable, "-m", "kiosk")


def environment(home, **extra):
    """Nothing of the desktop that runs the tests: not its display, sound, home or service manager."""
    kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    return {**kept, "HOME": str(home), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy", **extra}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Kiosk:
    def __init__(self, command, env, folder):
        self.port = free_port()
        self._output = []
        self.process = subprocess.Popen(
            [*map(str, command), "--status-port", str(self.port)],
            env=env,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._listener = Thread(target=self._output.extend, args=[self.process.stdout])
        self._listener.start()

    @property
    def output(self):
        return "".join(self._output)

    @property
    def status(self):
        return self.until(lambda _: True)

    @property
    def faults(self):
        return {fault["kind"] for fault in self.status["faults"]}

    def reaches(self, **expected):
        return self.until(lambda status: expected.items() <= status.items())

    def until(self, condition):
        status = self.within(TIMEOUT_SECONDS, condition)
        assert status, f"The kiosk stayed at {self._ask()}\n{self.output}"
        return status

    def within(self, seconds, condition):
        """The first status that meets the condition, if one comes in time."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            assert self.process.poll() is None, (
                f"The kiosk ended with {self.process.returncode}\n{self.output}"
            )
            if (status := self._ask()) and condition(status):
                return status
            time.sleep(0.03)
        return None

    def _ask(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)
        with suppress(OSError, HTTPException):
            try:
                connection.request("GET", "/status")
                return json.load(connection.getresponse())
            finally:
                connection.close()

    def ended(self):
        """Waits for the exit status."""
        self.process.wait(TIMEOUT_SECONDS)
        self._listener.join()
        self.process.stdout.close()
        return self.process.returncode

    def kill(self):
        self.process.kill()
        self.ended()


def game(status):
    return {name: status[name] for name in ("screen", "overlay", "language", "variant", "balls", "jetons")}


def repeat_until(kiosk, act, screen):
    """Does `act` until the screen comes up.

    Skipping an animation does not show in `/status`, so an action that changes nothing is repeated, with
    a longer wait each time. At the last ball it waits longer, or it might run past the result.
    """
    wait = 0.5
    while (now := game(kiosk.status))["screen"] != screen:
        assert wait < TIMEOUT_SECONDS, f"The kiosk stayed at {now}\n{kiosk.output}"
        act()
        is_last = len(now["balls"]) == 6 or len([purse for purse in now["jetons"] if purse]) == 1
        changed = kiosk.within(wait + 3 if is_last else wait, lambda status, now=now: game(status) != now)
        wait = 0.5 if changed else wait * 4
    return kiosk.status
