"""Asks the easel for pictures, and keeps a map of which text appears on which screen."""

import multiprocessing
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep

from kiosk.errors import KioskError
from kiosk.studio.i18n import StudioError
from kiosk.studio.preview.worker import PreviewOptions, PreviewResult, serve_easel

_PATIENCE = 300  # seconds for one screen, which may have to reduce a large scan first
_PAUSE = 5


class PreviewProcess:
    """An easel's process. It is started when it is needed, and again if it has died."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._process: multiprocessing.process.BaseProcess | None = None

    def ask(self, method: str, *arguments: object) -> Iterator[PreviewResult]:
        with self._lock:
            if not (self._process and self._process.is_alive()):
                spawning = multiprocessing.get_context("spawn")
                self._line, far_end = spawning.Pipe()
                self._process = spawning.Process(
                    target=serve_easel, args=(self._folder, far_end), daemon=True
                )
                self._process.start()
                far_end.close()
            with suppress(EOFError, OSError):
                self._line.send((method, arguments))
                while self._line.poll(_PATIENCE):
                    if (answer := self._line.recv()) is None:
                        return
                    if isinstance(answer, str):
                        raise KioskError(answer)
                    yield answer
            self.close()
            raise StudioError("preview.failed")

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            self._line.close()  # it then tidies up and ends
            process.join(5)
            process.kill()


class Previews:
    def __init__(self, folder: Path) -> None:
        self._folder, self._painter, self._lock = folder, PreviewProcess(folder), Lock()
        self._newest: dict[str, object] = {}  # by browser tab: its latest request
        self._maps: dict[str, dict[str, PreviewResult]] = {}  # by layout and stop
        self._mapped: dict[str, str] = {}  # by layout: the rules for which its map is complete
        self._surveyor: Thread | None = None
        self._last: tuple[PreviewOptions, float] | None = None

    def stops(self, layout: str) -> dict[str, PreviewResult]:
        """Those that are known so far."""
        return dict(self._maps.get(layout, {}))

    def draw(self, sitting: PreviewOptions, stop: str, key: str, leaf: int, tab: str) -> PreviewResult | None:
        """None if the draft cannot be drawn, or if that tab has gone on to another page meanwhile."""
        self._newest[tab] = ticket = object()
        with self._lock:
            if self._newest[tab] is not ticket:
                return None
            known = self.stops(sitting.layout)
            stop = _showing(key, stop, known)
            if stop not in known and sitting.layout == "upright" and self._is_mapped(sitting):
                stop = next((name for name in known if name.startswith(stop.partition("-")[0])), "home")
            sights = list(self._painter.ask("draw", sitting, stop, known.get(stop), leaf))
            for sight in sights:
                self._maps.setdefault(sitting.layout, {})[sight.stop] = sight._replace(picture="")
                self._last = sitting, monotonic()
                if not (self._is_mapped(sitting) or (self._surveyor and self._surveyor.is_alive())):
                    self._surveyor = Thread(target=self._survey, name="survey", daemon=True)
                    self._surveyor.start()
        return sights[0] if sights else None

    def audit(self, sitting: PreviewOptions) -> Iterator[PreviewResult]:
        with closing(PreviewProcess(self._folder)) as painter:
            yield from painter.ask("survey", sitting, True)

    def close(self) -> None:
        self._painter.close()

    def _is_mapped(self, sitting: PreviewOptions) -> bool:
        return self._mapped.get(sitting.layout) == sitting.rules

    def _survey(self) -> None:
        """Walks everywhere. After the first time, it waits until the curator pauses."""
        assert self._last
        while self._mapped and monotonic() < self._last[1] + _PAUSE:
            sleep(1)
        sitting, found = self._last[0]._replace(text_size=100), {}
        with closing(PreviewProcess(self._folder)) as painter, suppress(KioskError):
            for sight in () if self._is_mapped(sitting) else painter.ask("survey", sitting, False):
                found[sight.stop] = self._maps[sitting.layout][sight.stop] = sight
            if found:
                self._maps[sitting.layout], self._mapped[sitting.layout] = found, sitting.rules


def _showing(key: str, stop: str, known: dict[str, PreviewResult]) -> str:
    """`stop`, unless this text has only been seen elsewhere. A page of the story knows its own stop."""
    showing = [name for name, sight in known.items() if key in sight.texts]
    if not showing or stop in showing or key.startswith(("chapter.", "page.", "hotspot.")):
        return stop
    return next((name for name in showing if set(name.split("-")[1:]) & set(key.split("."))), showing[0])
