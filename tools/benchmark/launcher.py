"""Starting the kiosk and its baselines, each in a fresh process, on one display."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter, sleep
from typing import Any

from kiosk.errors import KioskError
from tools.benchmark.baseline_chromium import browser_command, served_scene
from tools.benchmark.baseline_kivy import HEIGHT, WIDTH
from tools.benchmark.process_usage import measure_usage

ROOT = Path(__file__).parents[2]
DEADLINE_SECONDS = 3600


class Launcher:
    """Its cache folder starts empty. Python may keep bytecode, as it does in an installed kiosk."""

    def __init__(self, folder: Path, display: str, scale: int) -> None:
        self._folder, self._scale = folder, str(scale)
        self.size = scale * WIDTH, scale * HEIGHT
        unwanted = ("PYTHONDONTWRITEBYTECODE", "NOTIFY_SOCKET")
        self._environment = {name: value for name, value in os.environ.items() if name not in unwanted} | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_CACHE_HOME": str(folder / "cache"),
        }

    def bare(self, frames_a_second: int, seconds: float) -> dict[str, Any]:
        return self._figures("tools.benchmark.baseline_kivy", str(frames_a_second), str(seconds), self._scale)

    def session(self, script: str = "visits", *, brief: bool) -> dict[str, Any]:
        folder, flags = mkdtemp(dir=self._folder), ["--brief"] if brief else []
        return self._figures("tools.benchmark.kiosk_run", folder, script, self._scale, *flags)

    def day_of_visits(self, visits: int) -> float:
        """The megabytes written."""
        figures = self._figures("tools.benchmark.day_of_visits", *map(str, (*self.size, visits)))
        return float(figures["megabytes"])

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
        return self._first_frame("tools.benchmark.baseline_kivy", "60", str(DEADLINE_SECONDS), self._scale)

    def start_kiosk(self) -> float:
        return self._first_frame("kiosk", "--state", str(self._folder / "state"))

    def start_until_status(self) -> float:
        """As a technician starts it, until `/status` has answered."""
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        command = [str(ROOT / "run"), "--state", str(self._folder / "state"), "--status-port", str(port)]
        began = perf_counter()
        with _running(command, env=self._environment) as process:
            while process.poll() is None and perf_counter() - began < DEADLINE_SECONDS:
                with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
                    connection.request("GET", "/status")
                    if connection.getresponse().status == 200:
                        return 1000 * (perf_counter() - began)
                sleep(0.005)
        raise KioskError("The kiosk did not answer /status.")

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
def open_launcher(display: str | None, scale: int = 1) -> Iterator[Launcher]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        yield Launcher(folder, display or stack.enter_context(_xvfb(scale)), scale)


@contextmanager
def _xvfb(scale: int) -> Iterator[str]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{scale * WIDTH}x{scale * HEIGHT}x24",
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
