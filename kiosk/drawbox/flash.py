"""Puts our firmware on an Arduino Uno or Nano, with avrdude."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from serial import Serial

from kiosk.drawbox import errors
from kiosk.drawbox.config import BAUDS
from kiosk.drawbox.ports import Port, candidate_ports, is_plugged_in
from kiosk.errors import KioskError

FIRMWARE = Path(__file__).with_name("firmware.hex")  # built from hardware/firmware
GREETING = "HELLO cavagnole-box 2 ring"

BOOTLOADER_BAUD, OLD_BOOTLOADER_BAUD = 115200, 57600
AVRDUDE_SECONDS = 120
START_SECONDS = 15

_NO_ANSWER = re.compile(r"not in sync|not responding")
_INTERRUPTED = (
    "The board on {device} stopped answering halfway. Plug it in again and repeat this command: "
    "its bootloader is unharmed."
)
_CAUSES = {
    r"expected signature": (
        "The board on {device} has another chip than the ATmega328P, so nothing was written. "
        "Use an Arduino Uno R3 or a classic Nano."
    ),
    r"verification (error|mismatch)": (
        "The board on {device} did not keep what was written to it. "
        "Try again with another USB cable. If that fails too, replace the board."
    ),
    r"writing (\d+ bytes )?flash": _INTERRUPTED,
    _NO_ANSWER.pattern: (
        "No bootloader answers on {device}, so nothing was written. Check that this is an Arduino Uno R3 "
        "or a classic Nano, with nothing wired to its pins 0 and 1. A bare tag reader needs no firmware."
    ),
}


def only_board() -> Port:
    """The one port that may be an Arduino. Flashing erases a board, so of several none is guessed."""
    ports = [port for port in candidate_ports() if port.is_likely]
    if not ports:
        raise KioskError("No Arduino was found. Try another USB cable, as some only charge, or use --port.")
    if len(ports) > 1:
        listed = "".join(f"\n  {port.device} ({port.description})" for port in ports)
        raise KioskError(f"Several ports may be the box. Name one with --port:{listed}")
    return ports[0]


def flash(device: str) -> None:
    """Write, verify, and hear the board start. Raises a `KioskError` that says what to do."""
    if "://" in device:
        raise KioskError("A board cannot be flashed over the network. Plug it into this computer.")
    if not shutil.which("avrdude"):
        remedy = "Put it on the PATH." if sys.platform == "win32" else "Run: sudo apt-get install avrdude"
        raise KioskError(f"Flashing needs the program avrdude. {remedy}")
    _open(device).close()  # avrdude would not notice a kiosk that has the port
    written = _avrdude(device, BOOTLOADER_BAUD, "-D", "-U", f"flash:w:{FIRMWARE.name}:i")
    if written.returncode:
        raise KioskError(_explained(device, written.stdout))
    if not _greets(device):
        raise KioskError(
            f"The firmware is on the board, but nothing is heard from {device}. Plug it in again and run "
            "'cavagnole box monitor'. A board that does not run at 16 MHz cannot be used."
        )


def _open(device: str) -> Serial:
    try:
        return Serial(device, BAUDS["lines"], timeout=0.5, exclusive=True)
    except Exception as error:  # pyserial fails with OSError, termios.error and more
        raise KioskError(errors.diagnose(device, error).message) from error


def _avrdude(device: str, baud: int, *action: str) -> subprocess.CompletedProcess[str]:
    """avrdude never ends by itself if the cable is pulled."""
    board = ["-p", "atmega328p", "-c", "arduino", "-x", "attempts=2"]
    port = device if sys.platform == "win32" else Path(device).absolute()
    deadline = time.monotonic() + AVRDUDE_SECONDS
    with subprocess.Popen(
        ["avrdude", *board, "-b", str(baud), "-P", port, *action],
        cwd=FIRMWARE.parent,  # a colon in a path would split avrdude's option
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        try:
            while is_plugged_in(device) and time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    output, _ = process.communicate(timeout=0.2)
                    return subprocess.CompletedProcess(process.args, process.returncode, output)
        finally:
            process.kill()
    raise KioskError(_INTERRUPTED.format(device=device))


def _explained(device: str, output: str) -> str:
    if not is_plugged_in(device):
        return _INTERRUPTED.format(device=device)
    cause = next((cause for cause in _CAUSES if re.search(cause, output, re.IGNORECASE)), None)
    if cause == _NO_ANSWER.pattern and _avrdude(device, OLD_BOOTLOADER_BAUD).returncode == 0:
        return (
            f"The board on {device} has the Nano's old bootloader, which restarts endlessly after a watchdog "
            "reset, so nothing was written. Burn the new bootloader on it, or use another board."
        )
    if cause:
        return _CAUSES[cause].format(device=device)
    return f"The board on {device} could not be flashed. avrdude said:\n{output.strip()}"


def _greets(device: str) -> bool:
    deadline = time.monotonic() + START_SECONDS
    with _open(device) as port:
        try:
            while time.monotonic() < deadline:
                if GREETING.encode() in port.readline(256):
                    return True
        except OSError:  # the cable was pulled
            pass
    return False
