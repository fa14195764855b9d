"""Asks the preview worker for pictures, and keeps a map of which text appears on which screen."""

import multiprocessing
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep

from kiosk.errors import KioskError
from kiosk.studio.i18n import StudioError
from kiosk.studio.preview.worker import PreviewOptions, PreviewResult, serve

_TIMEOUT_SECONDS = 300  # seconds for one screen, which may have to reduce a large scan first
_PAUSE_SECONDS = 5


class PreviewProcess:
    """A `PreviewWorker`'s process. It is started when it is needed, and again if it has died."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._process: multiprocessing.process.BaseProcess | None = None

    def ask(self, method: str, *arguments: object) -> Iterator[PreviewResult]:
        with self._lock:
            if not (self._process and self._process.is_alive()):
                spawning = multiprocessing.get_context("spawn")
                self._pipe, far_end = spawning.Pipe()
                self._process = spawning.Process(target=serve, args=(self._folder, far_end), daemon=True)
                self._process.start()
                far_end.close()
            with suppress(EOFError, OSError):
                self._pipe.send((method, arguments))
                while self._pipe.poll(_TIMEOUT_SECONDS):
                    if (answer := self._pipe.recv()) is None:
                        return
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
    def __init__(self, folder: Path) -> None:
        self._folder, self._process, self._lock = folder, PreviewProcess(folder), Lock()
        self._newest: dict[str, object] = {}  # by browser tab: its latest request
        self._maps: dict[str, dict[str, PreviewResult]] = {}  # by layout and screen
        self._mapped: dict[str, str] = {}  # by layout: the rules for which its map is complete
        self._survey_thread: Thread | None = None
        self._last: tuple[PreviewOptions, float] | None = None

    def screens(self, layout: str) -> dict[str, PreviewResult]:
        """Those that are known so far."""
        return dict(self._maps.get(layout, {}))

    def draw(
        self, options: PreviewOptions, screen: str, key: str, text_page: int, tab: str
    ) -> PreviewResult | None:
        """None if the draft cannot be drawn, or if that tab has gone on to another page meanwhile."""
        self._newest[tab] = ticket = object()
        with self._lock:
            if self._newest[tab] is not ticket:
                return None
            known = self.screens(options.layout)
            screen = _showing(key, screen, known)
            if screen not in known and options.layout == "upright" and self._is_mapped(options):
                screen = next((name for name in known if name.startswith(screen.partition("-")[0])), "home")
            results = list(self._process.ask("draw", options, screen, known.get(screen), text_page))
            for result in results:
                self._maps.setdefault(options.layout, {})[result.screen] = result._replace(picture="")
                self._last = options, monotonic()
                if not (self._is_mapped(options) or (self._survey_thread and self._survey_thread.is_alive())):
                    self._survey_thread = Thread(target=self._survey, name="survey", daemon=True)
                    self._survey_thread.start()
        return results[0] if results else None

    def audit(self, options: PreviewOptions) -> Iterator[PreviewResult]:
        with closing(PreviewProcess(self._folder)) as process:
            yield from process.ask("survey", options, True)

    def close(self) -> None:
        self._process.close()

    def _is_mapped(self, options: PreviewOptions) -> bool:
        return self._mapped.get(options.layout) == options.rules

    def _survey(self) -> None:
        """Visits every screen. After the first time, it waits until the curator pauses."""
        assert self._last
        while self._mapped and monotonic() < self._last[1] + _PAUSE_SECONDS:
            sleep(1)
        options, found = self._last[0]._replace(text_size=100), {}
        if self._is_mapped(options):
            return
        with closing(PreviewProcess(self._folder)) as process, suppress(KioskError):
            for result in process.ask("survey", options, False):
                found[result.screen] = self._maps[options.layout][result.screen] = result
            if found:
                self._maps[options.layout], self._mapped[options.layout] = found, options.rules


def _showing(key: str, screen: str, known: dict[str, PreviewResult]) -> str:
    """`screen`, unless this text has only been seen elsewhere. A page of the story knows its own screen."""
    showing = [name for name, result in known.items() if key in result.texts]
    if not showing or screen in showing or key.startswith(("chapter.", "page.", "hotspot.")):
        return screen
    return next((name for name in showing if set(name.split("-")[1:]) & set(key.split("."))), showing[0])
