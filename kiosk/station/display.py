"""Powering the screen down outside opening hours, where the display allows it."""

from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread


class Display:
    def __init__(self, backlights: Path = Path("/sys/class/backlight")) -> None:
        self._backlights = backlights
        self._wanted: bool | None = None
        self._orders: SimpleQueue[bool] = SimpleQueue()
        Thread(target=self._obey, name="display", daemon=True).start()

    def power(self, on: bool) -> None:
        """Returns at once, and repeats cost nothing. Call it at the start too: a kill may leave it off."""
        if on != self._wanted:
            self._wanted = on
            self._orders.put(on)

    def close(self) -> None:
        """Leave the screen lit."""
        self.power(True)

    def _obey(self) -> None:
        while True:
            on = self._orders.get()
            for switch in self._backlights.glob("*/bl_power"):
                with suppress(OSError):
                    switch.write_text("0" if on else "4")
