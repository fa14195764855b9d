"""A Piper voice that is loaded, in a process of its own."""

import re
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from kiosk.media.pcm import Pcm
from kiosk.playback.voices.errors import VoiceError

_WORKER = Path(__file__).with_name("piper_worker.py")
_POLL_SECONDS = 0.02
_KEPT_OUTPUT = 300


class PiperProcess:
    """Loading begins at once. Only `render` waits, and one thread at a time may call it."""

    def __init__(self, python: Path, model: Path) -> None:
        self.model = model
        self.failure: str | None = None
        self._asked = 0
        self._answers: SimpleQueue[tuple[int, Pcm]] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        try:
            self._process = subprocess.Popen(
                [python, "-I", "-X", "utf8", _WORKER, model],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for its parent
            )
        except OSError as error:
            self.failure = f"Piper could not be started: {error.strerror}."
        else:
            Thread(target=self._read, args=(self._process,), name="piper", daemon=True).start()

    def render(self, sentence: str, should_continue: Callable[[], bool]) -> Pcm | None:
        """None if it was cut short. Raises `VoiceError`."""
        self._asked += 1
        if self._process and self._process.stdin:
            with suppress(OSError, ValueError):  # it has ended, and `failure` will say why
                self._process.stdin.write(f"{self._asked} {sentence}\n".encode())
                self._process.stdin.flush()
        while should_continue():
            if self.failure:
                raise VoiceError(self.failure)
            with suppress(Empty):
                number, sound = self._answers.get(timeout=_POLL_SECONDS)
                if number == self._asked:
                    return sound
        return None

    def close(self) -> None:
        if self._process:
            self._process.kill()

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        line = b""
        with suppress(OSError), process:
            while header := re.fullmatch(rb"(\d+) (\d+) (\d+)\n", line := process.stdout.readline()):
                number, rate, size = map(int, header.groups())
                if len(samples := process.stdout.read(size)) == size:
                    self._answers.put((number, Pcm(samples, 1, rate)))
        cause = line.decode(errors="replace").strip()[:_KEPT_OUTPUT] or f"status {process.wait()}"
        self.failure = f"Piper ended ({cause})."
