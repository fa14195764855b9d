"""The button box with its real firmware, compiled and running in simavr behind a serial port.

with EmulatedBox(tmp_path / "port") as box:  # start the kiosk with --port box.port
    box.ball(7)
    box.unplug()
    box.plug()
"""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.drawbox.virtual import VirtualCable
from tests.support.paths import PROJECT

HARDWARE = PROJECT / "hardware"

# As in the wiring diagram. A0 is pin 14.
PINS = {**{ball: ball + 1 for ball in range(1, 12)}, 12: 14, "draw": 15, "new": 16}
LAMP_OUTPUTS = {ball: ball if ball <= 6 else ball + 2 for ball in range(1, 13)}


@cache
def _built():
    folder = TemporaryDirectory(prefix="cavagnole-firmware-")
    for part in ("firmware", "harness"):
        build = subprocess.run(
            ["sh", HARDWARE / "build.sh", part, folder.name], capture_output=True, text=True
        )
        assert build.returncode == 0, build.stdout + build.stderr
    return folder


class EmulatedBox(VirtualCable):
    """The cable powers the board, so plugging it in starts the firmware afresh.

    A `paced` board keeps time with the wall clock. Otherwise its time passes only in `run` and `press`.
    Buttons are named 1 to 12, "draw" and "new"; those in `stuck` are closed from the start.
    """

    def __init__(self, port, paced=True, stuck=()):
        self._build = Path(_built().name)
        self._mode = "paced" if paced else "stepped"
        self._stuck = stuck
        self._board = None
        super().__init__(port)

    def plug(self):
        if self._board:
            return
        super().plug()
        self._board = subprocess.Popen(
            [self._build / "harness", self._build / "buttons.ino.elf", str(self.descriptor), self._mode],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[self.descriptor],
            text=True,
        )
        for button in self._stuck:
            self.hold(button)
        if self._mode == "paced":
            self.run(50)  # until the firmware has seen that the buttons are open

    def unplug(self):
        if self._board:
            self._board.kill()
            self._board.communicate()
            self._board = None
        super().unplug()

    def ball(self, number):
        self.press(number)

    def press(self, button):
        self.hold(button)
        self.run(40)
        self.release(button)
        self.run(40)

    def hold(self, button):
        self._command(f"close {PINS[button]}")

    def release(self, button):
        self._command(f"open {PINS[button]}")

    def run(self, milliseconds):
        self._command(f"run {milliseconds}")

    def hang(self):
        """Trap the processor in a loop, as a fault would."""
        self._command("hang")

    @property
    def lamps(self):
        """The balls whose lamps are lit, in rising order."""
        outputs, _ = self._command("run 0")
        return tuple(ball for ball, output in LAMP_OUTPUTS.items() if outputs >> output & 1)

    @property
    def built_in_led(self):
        return bool(self._command("run 0")[1])

    def _command(self, command):
        print(command, file=self._board.stdin, flush=True)
        for line in self._board.stdout:  # simavr has things of its own to say
            if line.startswith("ok "):
                return [int(word) for word in line.split()[1:]]
        raise AssertionError(f"The emulator stopped at '{command}'.")
