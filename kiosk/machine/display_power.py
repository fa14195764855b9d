"""Powering the screen down outside opening hours, where the display allows it.

A built-in panel has a backlight to switch. Under cage 0.2 the video signal can be cut too; cage 0.1.4
cannot do that. While the signal is cut, keys and touches still arrive, but every touch is at the top left.
"""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from kiosk.faults import Fault, Faults
from kiosk.machine.process import is_installed

_BACKLIGHT_ON, _BACKLIGHT_OFF = "0", "4"
_OUTPUT = re.compile(r"^(\S+) .*\n(?: .*\n)*? +Enabled: (yes|no)$", re.MULTILINE)


class DisplayPower:
    """Acts only on an installed kiosk, and not if CAVAGNOLE_SCREEN_OFF is `no`.

    The screen goes off `grace` seconds after it is asked to, and on at once. Some screens report no touch
    while they sleep, and staff then get in during the minute after switching the kiosk off and on.
    """

    def __init__(
        self,
        faults: Faults | None = None,
        *,
        grace: float = 60.0,
        retry: float = 10.0,
        backlights: Path = Path("/sys/class/backlight"),
    ) -> None:
        self._faults = faults or Faults()
        self._grace, self._retry, self._backlights = grace, retry, backlights
        self._wanted = True
        self._requests: SimpleQueue[bool | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="display", daemon=True)
        if is_installed() and os.environ.get("CAVAGNOLE_SCREEN_OFF") != "no":
            self._thread.start()

    def power(self, on: bool) -> None:
        """Returns at once, and repeats cost nothing. Ask for `on` at every touch: it restarts the delay."""
        if on != self._wanted and self._thread.is_alive():
            self._wanted = on
            self._requests.put(on)

    def close(self) -> None:
        """Leave the screen lit."""
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(timeout=2)

    def _run(self) -> None:
        self._set_backlight(True)  # a kill may have left it off
        wanted: bool | None = True
        is_lit, wait = True, None
        while wanted is not None:
            try:
                wanted = self._requests.get(timeout=wait)
            except Empty:
                if not wanted:
                    self._set_backlight(False)
                    self._set_signal(False)
                    is_lit, wait = False, self._retry  # cage lights any monitor that reconnects
                    continue
            if wanted is False:
                wait = self._grace
                continue
            if not is_lit:
                self._set_backlight(True)
                is_lit = self._wake()
            wait = None if is_lit else self._retry

    def _wake(self) -> bool:
        if failure := self._set_signal(True):
            self._faults.report(Fault.SCREEN, f"The screen does not wake: {failure}", source="display")
        else:
            self._faults.clear(Fault.SCREEN, source="display")
        return not failure

    def _set_backlight(self, on: bool) -> None:
        for switch in self._backlights.glob("*/bl_power"):
            with suppress(OSError):
                switch.write_text(_BACKLIGHT_ON if on else _BACKLIGHT_OFF)

    def _set_signal(self, on: bool) -> str | None:
        """Returns what went wrong. A compositor that lists no outputs has no signal to switch."""
        try:
            for name, enabled in _OUTPUT.findall(_wlr_randr().stdout):
                if (enabled == "yes") != on:
                    result = _wlr_randr("--output", name, "--on" if on else "--off")
                    if result.returncode:
                        return result.stderr.strip() or "wlr-randr failed"
        except FileNotFoundError:
            pass
        except (OSError, subprocess.TimeoutExpired) as error:
            return str(error)
        return None


def _wlr_randr(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["wlr-randr", *arguments], capture_output=True, errors="replace", timeout=10)
