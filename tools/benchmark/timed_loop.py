"""The kiosk's own loop, with every frame timed and a script that acts between two frames."""

from collections.abc import Iterator
from time import perf_counter, thread_time
from typing import Any, NamedTuple

from kivy.graphics import opengl as gl

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.app.monitoring import Monitoring
from kiosk.faults import Fault
from kiosk.ui.loop import Loop


class Frame(NamedTuple):
    ended: float
    ms: float  # from reading input until the last pixel is drawn
    python_ms: float  # this thread's processor time up to the flip, Kivy's drawing calls included


class TimedLoop(Loop):
    def __init__(self, window: Any, exhibit: Exhibit) -> None:
        super().__init__(window, exhibit)
        self.frames: list[Frame] = []
        self._began = perf_counter(), thread_time()
        window.bind(on_flip=self._flip)

    def frame(self) -> None:
        self._began = perf_counter(), thread_time()
        super().frame()

    def _flip(self, window: Any) -> bool:
        work = thread_time() - self._began[1]
        window.flip()
        gl.glFinish()
        now = perf_counter()
        self.frames.append(Frame(now, 1000 * (now - self._began[0]), 1000 * work))
        return True


class ScenarioRunner(Monitoring):
    """The script goes on just before the loop sleeps, which is the worst moment for input to arrive."""

    def __init__(self, exhibit: Exhibit, script: Iterator[None]) -> None:
        super().__init__(exhibit, None)
        self._script = script

    def tick(self) -> None:
        super().tick()
        if fault := self._exhibit.services.faults.current.get(Fault.SCREEN):
            raise RuntimeError(fault)
        try:
            next(self._script)
        except StopIteration:
            self._exhibit.exit = Exit.QUIT
