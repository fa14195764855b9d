"""Asks the preview's process for pictures of the draft."""

import multiprocessing
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, RLock
from typing import Any

from kiosk.errors import KioskError
from kiosk.storage.short_hash import short_hash
from kiosk.studio.i18n import StudioError
from kiosk.studio.preview.messages import PreviewFrame, PreviewOptions, PreviewResult, ScreenTitle
from kiosk.studio.preview.worker import serve

_TIMEOUT_SECONDS = 300  # for one screen, which may have to reduce a large scan first


class PreviewProcess:
    """It is started when it is needed, and again if it has died."""

    def __init__(self, folder: Path, state: Path) -> None:
        self._folders, self._lock = (folder, state), RLock()
        self._process: multiprocessing.process.BaseProcess | None = None

    def start(self) -> None:
        with self._lock:
            if not (self._process and self._process.is_alive()):
                spawning = multiprocessing.get_context("spawn")
                self._pipe, far_end = spawning.Pipe()
                self._process = spawning.Process(target=serve, args=(*self._folders, far_end), daemon=True)
                self._process.start()
                far_end.close()

    def ask(self, method: str, *arguments: object) -> Iterator[Any]:
        """What that method of `PreviewDrawing` yields."""
        with self._lock:
            self.start()
            with suppress(EOFError, OSError):
                self._pipe.send((method, arguments))
                while self._pipe.poll(_TIMEOUT_SECONDS):
                    if (answer := self._pipe.recv()) is None:
                        return
                    if answer is False:
                        raise StudioError("preview.failed")
                    if isinstance(answer, str):
                        raise KioskError(answer)
                    yield answer
            self.close()
            raise StudioError("preview.failed")

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            self._pipe.close()  # it then tidies up and ends
            process.join(5)
            process.kill()


class Previews:
    """`state` is the kiosk's state folder, for its settings."""

    def __init__(self, folder: Path, state: Path) -> None:
        self.titles: dict[str, ScreenTitle] = {}  # of every screen that has been offered
        self.sounds: dict[str, Path] = {}  # that have been played, by the name under which they are served
        self._folders, self._process, self._lock = (folder, state), PreviewProcess(folder, state), Lock()
        self._newest: dict[str, object] = {}  # by browser tab: its latest request

    def start(self) -> None:
        """Opens the kiosk's window before the first picture is asked for."""
        self._process.start()

    def draw(
        self,
        options: PreviewOptions,
        screen: str,
        subject: str = "",
        text_page: int = 0,
        *,
        tab: str = "",
        audited: bool = False,
    ) -> PreviewResult | None:
        """With `audited` it has findings, and no picture.

        None if the draft cannot be drawn, or if that tab has asked for something else meanwhile.
        """
        self._newest[tab] = ticket = object()
        with self._lock:
            if tab and self._newest[tab] is not ticket:
                return None
            results: list[PreviewResult] = list(
                self._process.ask("draw", options, screen, subject, text_page, audited)
            )
        for result in results:
            self.titles |= result.titles
        return results[0] if results else None

    def play(self, options: PreviewOptions, screen: str, motion: str, at: float) -> PreviewFrame | None:
        frames: list[PreviewFrame] = list(self._process.ask("play", options, screen, motion, at))
        return frames[0] if frames else None

    def sound_name(self, path: Path) -> str:
        self.sounds[name := short_hash((path, path.stat().st_mtime_ns))] = path
        return name

    def audit(self, options: PreviewOptions) -> Iterator[tuple[int, int, PreviewResult]]:
        """Each screen, after its number and their count. The preview goes on meanwhile."""
        with closing(PreviewProcess(*self._folders)) as process:
            for at, count, result in process.ask("audit", options):
                self.titles |= result.titles
                yield at, count, result

    def release_files(self) -> None:
        """Such as a film that it has played. It starts again for the next picture."""
        with self._lock:
            self._process.close()

    def close(self) -> None:
        self._process.close()
