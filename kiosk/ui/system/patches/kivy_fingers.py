"""Multi-touch input. On Linux, Kivy reads SDL's finger events and throws them away."""

from typing import Any

from kivy.base import EventLoop
from kivy.core.window.window_sdl2 import SDL2MotionEventProvider


class FingerRelay:
    """Wraps the window's private link to SDL, and passes fingers on as Kivy does on a phone."""

    def __init__(self, link: Any) -> None:
        self._link = link

    def __getattr__(self, name: str) -> Any:
        return getattr(self._link, name)

    def poll(self) -> Any:
        event = self._link.poll()
        if not event or not event[0].startswith("finger"):
            return event
        SDL2MotionEventProvider.q.appendleft(event)
        EventLoop.dispatch_input()  # at once: left to wait, a quick drag would start where it ends
        return None
