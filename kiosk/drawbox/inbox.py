"""The queue of reads between the serial thread and the interface loop."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from threading import Lock

from kiosk.drawbox.reads import ACTIONS, Read

CAPACITY = 256
LOW_PRIORITY_CAPACITY = 64
MAX_RESTING = 32
START_UP = 2.5  # seconds that a reader may need, once it has power, to report the tag that lies on it


class Inbox:
    """A bounded queue that marks the repeats of a resting tag.

    Tags are timed as they arrive, so a pause in the interface never looks like a ball being lifted.
    """

    def __init__(self, repeat_gap: float, clock: Callable[[], float]) -> None:
        self.repeat_gap = repeat_gap
        self._clock = clock
        self._lock = Lock()
        self._queue: deque[Read] = deque(maxlen=CAPACITY)
        self._last_read: dict[str, float] = {}  # when each resting tag was last read, the oldest first

    def __bool__(self) -> bool:
        return bool(self._queue)

    def put(self, read: Read) -> None:
        with self._lock:
            if read.tag and self._is_repeat(read.tag):
                read = replace(read, repeat=True)
            # Repeats and non-actions are dropped well before the queue is full, so they push no ball out.
            if (read.kind in ACTIONS and not read.repeat) or len(self._queue) < LOW_PRIORITY_CAPACITY:
                self._queue.append(read)

    def take(self, limit: int) -> list[Read]:
        with self._lock:
            return [self._queue.popleft() for _ in range(min(limit, len(self._queue)))]

    def resume(self) -> None:
        """After a reconnection: the last tags read may still lie there, however long it took."""
        with self._lock:
            self._last_read = dict.fromkeys(self._last_read, self._clock() + START_UP)

    def _is_repeat(self, tag: str) -> bool:
        now = self._clock()
        self._last_read = {
            other: min(read_at, now)
            for other, read_at in list(self._last_read.items())[-MAX_RESTING:]
            if now - read_at < self.repeat_gap
        }
        repeat = self._last_read.pop(tag, None) is not None
        self._last_read[tag] = now
        return repeat
