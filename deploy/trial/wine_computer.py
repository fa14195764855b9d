"""The Windows computer that deploy/trial/wine has started: its commands, screen, mouse and loudspeaker."""

import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import requests
from PIL import Image, ImageGrab

SCREEN, RATE = (1366, 768), 44100
DRIVE_C = Path(os.environ["WINEPREFIX"], "drive_c")
RUN = ("cmd", "/c", "run.cmd")
PYTHON = (".venv/Scripts/python.exe", "-X", "utf8")


def on_c(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE_C).parts)


def start(*words: str | Path, **environment: str) -> subprocess.Popen[str]:
    command = ["wine", *(on_c(word) if isinstance(word, Path) else word for word in words)]
    pipes: Any = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=os.environ | environment, text=True, errors="replace", **pipes)


def start_server(*words: str | Path) -> subprocess.Popen[str]:
    """What it says on standard error goes on to DIR/errors.log."""
    process = start(*RUN, *words)
    with DRIVE_C.parents[1].joinpath("errors.log").open("a") as log:
        subprocess.Popen(["cat"], stdin=process.stderr, stdout=log)
    return process


def run(*words: str | Path, status: int = 0, typed: str = "", **environment: str) -> tuple[str, str]:
    """Its standard output and standard error."""
    process = start(*words, **environment)
    output, errors = process.communicate(typed, timeout=1200)
    assert process.returncode == status, f"{words} gave {process.returncode}:\n{output}{errors}"
    return output, errors


def restart_windows() -> None:
    """It ends every program. Wine's services are started apart, as they would keep a command's pipes open."""
    for command in (["wineserver", "--kill"], ["wineserver", "--wait"], ["wineserver", "-p"], ["wineboot"]):
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=120)


def until(condition: Callable[[], Any], what: str, seconds: float = 600) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.3)
    return found


def click(x: int, y: int) -> None:
    subprocess.run(["xdotool", "mousemove", str(x), str(y), "sleep", "0.3", "click", "1"], check=True)


def screen() -> Image.Image:
    return ImageGrab.grab()


@contextmanager
def listening(file: Path) -> Iterator[Callable[[], Any]]:
    """Gives a function for all that the loudspeaker has played so far, as mono samples."""
    command = ["parec", "--device=null.monitor", "--format=float32le", "--channels=1", f"--rate={RATE}"]
    with file.open("wb") as output, subprocess.Popen([*command, "--latency-msec=50"], stdout=output) as parec:
        try:
            yield lambda: np.fromfile(file, "f4")
        finally:
            parec.terminate()


def loudness(samples: Any) -> Any:
    """Of each twentieth of a second."""
    step = RATE // 20
    return samples[: len(samples) // step * step].reshape(-1, step).std(axis=1)


def seconds_of(pitch: int, samples: Any) -> float:
    """For how long that pitch was the strongest."""
    step = RATE // 20
    spectra = np.abs(np.fft.rfft(samples[: len(samples) // step * step].reshape(-1, step)))
    return float(np.sum((abs(spectra.argmax(axis=1) * 20 - pitch) <= 20) & (loudness(samples) > 0.005))) / 20


class Kiosk:
    """Fullscreen, in English, and on its first screen."""

    def __init__(self, state: Path, *flags: str | Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.address, self.log = f"http://127.0.0.1:{port}", state / "logs/kiosk.log"
        usual = "--state", state, "--status-port", str(port), "--language", "en", "--idle", "900"
        self.process = start_server(*usual, *flags)
        self.shows("attract")

    def status(self) -> dict[str, Any]:
        assert self.process.poll() is None, "The kiosk has ended: see errors.log."
        with suppress(requests.RequestException):
            return dict(requests.get(f"{self.address}/status", timeout=5).json())
        return {}

    def require_no_faults(self) -> None:
        faults = [each for each in self.status()["faults"] if "No voice is installed" not in each["detail"]]
        assert not faults, faults

    def shows(self, name: str) -> None:
        until(lambda: self.status().get("screen") == name, f"the screen '{name}'")
