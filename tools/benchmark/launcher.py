"""Starting the kiosk and its baselines, each in a fresh process, on one display."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter
from typing import Any

from kiosk.errors import KioskError
from tools.benchmark.baseline_chromium import browser_command, served_scene
from tools.benchmark.baseline_kivy import HEIGHT, WIDTH
from tools.benchmark.process_usage import measure_usage

ROOT = Path(__file__).parents[2]
DEADLINE_SECONDS = 600


class Launcher:
    """Its cache folder starts empty. Python may keep bytecode, as it does in an installed kiosk."""

    def __init__(self, folder: Path, display: str) -> None:
        self._folder = folder
        unwanted = ("PYTHONDONTWRITEBYTECODE", "NOTIFY_SOCKET")
        self._environment = {name: value for name, value in os.environ.items() if name not in unwanted} | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_CACHE_HOME": str(folder / "cache"),
        }

    def bare(self, frames_a_second: int, seconds: float) -> dict[str, Any]:
        return self._figures("tools.benchmark.baseline_kivy", str(frames_a_second), str(seconds))

    def session(self, *, brief: bool, flat: bool = False) -> dict[str, Any]:
        flags = []
        if brief:
            flags.append("--brief")
        if flat:
            flags.append("--flat")
        return self._figures("tools.benchmark.kiosk_run", mkdtemp(dir=self._folder), *flags)

    def browser(self, seconds: float) -> dict[str, float]:
        """Chromium's start in milliseconds, and with any `seconds` its usage over those."""
        with served_scene() as (address, drawn):
            command, began = browser_command(self._folder / "profile", address), perf_counter()
            with _running(command, env=self._environment, stdout=subprocess.DEVNULL) as process:
                if not drawn.wait(DEADLINE_SECONDS):
                    raise KioskError("Chromium drew no frame.")
                start = {"start": 1000 * (perf_counter() - began)}
                return start | (measure_usage(process.pid, seconds) if seconds else {})

    def attract(self, seconds: float) -> dict[str, float]:
        """The usage of the real command, from its first frame on."""
        with self._started("kiosk", "--state", str(self._folder / "state"), "--seed", "1") as (process, _):
            return measure_usage(process.pid, seconds)

    def start_bare(self) -> float:
        return self._first_frame("tools.benchmark.baseline_kivy", "60", str(DEADLINE_SECONDS))

    def start_kiosk(self) -> float:
        return self._first_frame("kiosk", "--state", str(self._folder / "state"))

    def _figures(self, *command: str) -> dict[str, Any]:
        done = subprocess.run(
            [sys.executable, "-m", *command],
            cwd=ROOT,
            env=self._environment,
            capture_output=True,
            text=True,
            timeout=DEADLINE_SECONDS,
        )
        if done.returncode:
            raise KioskError(f"{command[0]} failed:\n{done.stderr}")
        return dict(json.loads(done.stdout))

    def _first_frame(self, *command: str) -> float:
        with self._started(*command) as (_, milliseconds):
            return milliseconds

    @contextmanager
    def _started(self, *command: str) -> Iterator[tuple["subprocess.Popen[bytes]", float]]:
        """With the milliseconds from starting it until it says that its first frame is on the screen."""
        address = self._folder / "notify"
        address.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.bind(str(address))
            line.settimeout(DEADLINE_SECONDS)
            environment, began = self._environment | {"NOTIFY_SOCKET": str(address)}, perf_counter()
            with _running([sys.executable, "-m", *command], cwd=ROOT, env=environment) as process:
                try:
                    line.recv(64)
                except TimeoutError:
                    raise KioskError(f"{command[0]} drew no frame.") from None
                yield process, 1000 * (perf_counter() - began)


@contextmanager
def open_launcher(display: str | None) -> Iterator[Launcher]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        yield Launcher(folder, display or stack.enter_context(_xvfb()))


@contextmanager
def _xvfb() -> Iterator[str]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
    ]
    with _running(command, stdout=subprocess.PIPE) as server:
        if not (number := server.stdout and server.stdout.readline().decode().strip()):
            raise KioskError("Xvfb did not start.")
        yield f":{number}"


@contextmanager
def _running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    try:
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options)
    except FileNotFoundError:
        raise KioskError(f"{command[0]} is not installed. Install it first.") from None
    with process:
        try:
            yield process
        finally:
            process.terminate()
