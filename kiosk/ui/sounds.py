"""Sound effects. They load and play in a thread of their own: a missing or hung device holds up nothing."""

import logging
from contextlib import suppress
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from typing import Any

from kiosk.station.faults import Fault, Faults
from kiosk.visit.state import Phase, Screen, State


def _is_news(record: logging.LogRecord) -> bool:
    """Kivy complains of every sound that it cannot load. The fault says so once."""
    return not record.getMessage().startswith("AudioSDL2")


logging.getLogger("kivy").addFilter(_is_news)


def cue(before: State, after: State) -> str | None:
    """The effect that goes with a change of state. The attract round is not in the state: it is silent."""
    if after.screen is Screen.RESULT and before.screen is Screen.TABLE:
        return "win" if any(seat < after.seated.visitors for seat in after.seated.round.winners) else None
    if after.screen is not Screen.TABLE or not after.seated.round.balls:
        return None
    if after.drawn_at != before.drawn_at:
        return "bag" if after.phase is Phase.DRAWING else "ball"
    if before.phase is Phase.DRAWING and after.phase is not Phase.DRAWING:
        return "jetons" if after.seated.round.settlements[-1].payments else "ball"
    return None


class Sounds:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._orders: Queue[tuple[str, Path, int] | None] = Queue(4)
        self._thread: Thread | None = None

    def play(self, name: str, path: Path | None, volume: int) -> None:
        if path is None or volume == 0:
            return
        if self._thread is None:
            self._thread = Thread(target=self._obey, name="sounds", daemon=True)
            self._thread.start()
        with suppress(Full):
            self._orders.put_nowait((name, path, volume))

    def close(self) -> None:
        if self._thread:
            with suppress(Full):
                self._orders.put_nowait(None)
            self._thread.join(timeout=1)

    def _obey(self) -> None:
        loaded: dict[str, tuple[Path, Any]] = {}
        while order := self._orders.get():
            name, path, volume = order
            try:
                from kivy.core.audio import SoundLoader

                if name not in loaded or loaded[name][0] != path or not loaded[name][1].length:
                    loaded[name] = path, SoundLoader.load(str(path))
                sound = loaded[name][1]
                if not sound.length:  # what Kivy gives when there is no device
                    raise OSError("no audio device was found")
                sound.volume = volume / 100
                sound.play()
            except Exception as error:
                loaded.pop(name, None)
                self._faults.report(Fault.AUDIO, f"Sound effects cannot be played: {error}.")
            else:
                self._faults.clear(Fault.AUDIO)
