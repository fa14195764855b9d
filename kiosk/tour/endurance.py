"""What the long runs share: varied visitors, a record of errors, and a count of memory that shows a leak."""

import gc
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from kiosk.machine.memory import allocated_mib
from kiosk.tour.robot import Robot
from kiosk.ui.kit import text_layout
from kiosk.ui.system.patches import libc_malloc
from kiosk.visit.state import TEXT_SIZES, Comfort

SWITCHES = ("contrast", "still", "low_reach", "speech", "muted")
KEPT_ERRORS = 5


def random_comfort(random: Random) -> Comfort:
    switches = {name: random.random() < 0.2 for name in SWITCHES}
    return Comfort(random.choices(TEXT_SIZES, (4, 1, 1))[0], **switches)


class ErrorLog(logging.Handler):
    """Counts the errors that are logged, and keeps the first few."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.count = 0
        self.entries: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info or record.levelno >= logging.ERROR:
            self.count += 1
            if len(self.entries) < KEPT_ERRORS:
                self.entries.append(self.format(record))


@contextmanager
def watching_errors() -> Iterator[ErrorLog]:
    """In every thread."""
    errors, usual_hook = ErrorLog(), threading.excepthook
    threading.excepthook = lambda failure: logging.error("A thread stopped.", exc_info=failure.exc_value)
    logging.root.addHandler(errors)
    try:
        yield errors
    finally:
        logging.root.removeHandler(errors)
        threading.excepthook = usual_hook


def settled_mib(robot: Robot) -> float:
    gc.collect()
    robot.draw()  # Kivy frees a texture in the frame after it is dropped
    libc_malloc.trim_heap()
    return allocated_mib()


def uncached_mib(robot: Robot) -> float:
    """What the bounded caches hold depends on the last few visitors, by more than a leak may grow."""
    robot.root.textures.clear()
    text_layout.font.cache_clear()
    return settled_mib(robot)
