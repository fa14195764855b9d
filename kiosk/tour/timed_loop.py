"""The kiosk's own loop, with every frame timed and a script that acts between two frames."""

from collections.abc import Iterator
from time import perf_counter, thread_time
from typing import Any, NamedTuple

from kivy.graphics import opengl as gl

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.app.monitoring import Monitoring
from kiosk.ui.loop import Loop


class TimedFrame(NamedTuple):
    ended: float
    ms: float  # from reading input until the last pixel is drawn
    python_ms: float  # this thread's processor time up to the flip, Kivy's drawing calls included


class FrameTimingLoop(Loop):
    def __init__(self, window: Any, exhibit: Exhibit) -> None:
        super().__init__(window, exhibit)
        self.frames: list[TimedFrame] = []
        self._began = perf_counter(), thread_time()
        window.bind(on_flip=self._flip)

    def frame(self) -> None:
        self._began = perf_counter(), thread_time()
        super().frame()

    def close(self) -> None:
        self.window.unbind(on_flip=self._flip)
        super().close()

    def _flip(self, window: Any) -> bool:
        work = thread_time() - self._began[1]
        window.flip()
        gl.glFinish()
        now = perf_counter()
        self.frames.append(TimedFrame(now, 1000 * (now - self._began[0]), 1000 * work))
        return True


class _ScriptRunner(Monitoring):
    def __init__(self, exhibit: Exhibit, script: Iterator[None]) -> None:
        super().__init__(exhibit, None)
        self._script = script

    def tick(self) -> None:
        super().tick()
        try:
            next(self._script)
        except StopIteration:
            self._exhibit.exit = Exit.QUIT


def run_script(loop: Loop, script: Iterator[None]) -> None:
    """The script goes on just before the loop sleeps, which is the worst moment for input to arrive."""
    loop.run(_ScriptRunner(loop.exhibit, script))


def renderer_name() -> str:
    return str(gl.glGetString(gl.GL_RENDERER).decode(errors="replace"))
