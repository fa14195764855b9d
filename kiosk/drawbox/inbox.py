"""Where reads wait between the thread that hears them and the loop that acts on them."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from threading import Lock

from kiosk.drawbox.reads import ACTIONS, Read

CAPACITY = 256
CHATTER_CAPACITY = 64
MOST_RESTING = 32
START_UP = 2.5  # seconds that a reader may need, once it has power, to report the tag that lies on it


class Inbox:
    """A bounded queue that marks the repeats of a resting tag.

    Tags are timed as they arrive, so a pause in the interface never looks like a ball being lifted.
    """

    def __init__(self, repeat_gap: float, clock: Callable[[], float]) -> None:
        self.repeat_gap = repeat_gap
        self._clock = clock
        self._lock = Lock()
        self._waiting: deque[Read] = deque(maxlen=CAPACITY)
        self._heard: dict[str, float] = {}  # when each resting tag last spoke, the longest silent first

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def put(self, read: Read) -> None:
        with self._lock:
            if read.tag and self._is_repeat(read.tag):
                read = replace(read, repeat=True)
            # Chatter is dropped well before the queue is full, so that it cannot push a ball out.
            if (read.kind in ACTIONS and not read.repeat) or len(self._waiting) < CHATTER_CAPACITY:
                self._waiting.append(read)

    def take(self, most: int) -> list[Read]:
        with self._lock:
            return [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]

    def resume(self) -> None:
        """After a reconnection: the last tags heard may still lie there, however long we were deaf."""
        with self._lock:
            self._heard = dict.fromkeys(self._heard, self._clock() + START_UP)

    def _is_repeat(self, tag: str) -> bool:
        now = self._clock()
        self._heard = {
            other: min(heard, now)
            for other, heard in list(self._heard.items())[-MOST_RESTING:]
            if now - heard < self.repeat_gap
        }
        repeat = self._heard.pop(tag, None) is not None
        self._heard[tag] = now
        return repeat
