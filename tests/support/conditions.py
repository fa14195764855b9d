"""Disk failures that work for root too, a fake clock, and waiting for another thread."""

import resource
import time
from contextlib import contextmanager


class Clock:
    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now


@contextmanager
def full_disk(room=0):
    """No file of this process can grow beyond `room` bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def unusable_folder(tmp_path):
    """A folder that cannot be read or made, since its parent is a file."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "state"


def eventually(condition, seconds=30, meanwhile=lambda: None):
    deadline = time.monotonic() + seconds
    while True:
        meanwhile()
        if result := condition():
            return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
