"""Asks the easel for pictures, and keeps a map of which text appears on which screen."""

import multiprocessing
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Thread

from kiosk.errors import KioskError
from kiosk.studio.easel import Sight, Sitting, serve_easel
from kiosk.studio.speaking import Declined

_PATIENCE = 300  # seconds for one screen, which may have to reduce a large scan first


class Painter:
    """An easel's process. It is started when it is needed, and again if it has died."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, Lock()
        self._process: multiprocessing.process.BaseProcess | None = None

    def ask(self, method: str, *arguments: object) -> Iterator[Sight]:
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
            raise Declined("preview.failed")

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            self._line.close()  # it then tidies up and ends
            process.join(5)
            process.kill()


class Previews:
    def __init__(self, folder: Path) -> None:
        self._folder, self._painter = folder, Painter(folder)
        self._maps: dict[str, dict[str, Sight]] = {}  # by layout and stop
        self._mapped: dict[str, str] = {}  # the rules for which each map was begun
        self._whole: dict[str, str] = {}  # and those for which it is complete
        self._surveyor: Thread | None = None

    def stops(self, layout: str) -> dict[str, Sight]:
        """Those that are known so far."""
        return dict(self._maps.get(layout, {}))

    def draw(self, sitting: Sitting, stop: str, key: str, leaf: int) -> Sight | None:
        """`stop`, unless the text `key` is only on other screens. None if the draft cannot be drawn."""
        known = self.stops(sitting.layout)
        showing = [name for name, sight in known.items() if key in sight.texts]
        is_its_own = stop.startswith(("history-", "zoom-")) and key.startswith(
            ("chapter.", "page.", "hotspot.")
        )
        if showing and stop not in showing and not is_its_own:
            stop = next(
                (name for name in showing if set(name.split("-")[1:]) & set(key.split("."))), showing[0]
            )
        if (
            sitting.layout in self._whole
            and stop not in known
            and sitting.rules == self._whole.get(sitting.layout)
        ):
            stop = next(
                (name for name in known if name.startswith(stop.partition("-")[0])), next(iter(known))
            )
        sights = list(self._painter.ask("draw", sitting, stop, known.get(stop), leaf))
        for sight in sights:
            self._maps.setdefault(sitting.layout, {})[sight.stop] = sight._replace(picture="")
            self._survey(sitting)
        return sights[0] if sights else None

    def audit(self, sitting: Sitting) -> Iterator[Sight]:
        with closing(Painter(self._folder)) as painter:
            yield from painter.ask("survey", sitting, True)

    def close(self) -> None:
        self._painter.close()

    def _survey(self, sitting: Sitting) -> None:
        """Walks everywhere in the background, whenever the draft has gained or lost screens."""
        if self._mapped.get(sitting.layout) == sitting.rules or (
            self._surveyor and self._surveyor.is_alive()
        ):
            return
        self._mapped[sitting.layout] = sitting.rules

        def walk() -> None:
            found = {}
            with closing(Painter(self._folder)) as painter, suppress(KioskError):
                for sight in painter.ask("survey", sitting._replace(text_size=100), False):
                    found[sight.stop] = self._maps[sitting.layout][sight.stop] = sight
                if found:
                    self._maps[sitting.layout], self._whole[sitting.layout] = found, sitting.rules

        self._surveyor = Thread(target=walk, name="survey", daemon=True)
        self._surveyor.start()
