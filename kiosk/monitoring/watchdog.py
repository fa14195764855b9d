"""Telling systemd that the interface loop is alive. Without systemd it does nothing."""

import os
import socket
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import Event, Thread

FEED_EVERY = 1.0


class Watchdog:
    """Feed it from the interface loop and nowhere else: a thread would carry on through a freeze."""

    def __init__(
        self, environment: Mapping[str, str] = os.environ, clock: Callable[[], float] = time.monotonic
    ) -> None:
        # WATCHDOG_PID is not checked: it names the compositor, whose child we are.
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._clock = clock
        self._due = clock()

    @contextmanager
    def extending_start(self, every: float = 10) -> Iterator[None]:
        """Keep systemd waiting while the block runs: the first reading of a long film takes minutes."""
        done = Event()

        def extend() -> None:
            while not done.wait(every):
                self._send(b"EXTEND_TIMEOUT_USEC=90000000")

        Thread(target=extend, name="start", daemon=True).start()
        try:
            yield
        finally:
            done.set()

    def ready(self) -> None:
        """The first frame is on the screen."""
        self._send(b"READY=1")

    def feed(self) -> None:
        """Cheap enough for every frame: it sends at most once a second."""
        now = self._clock()
        if now >= self._due:
            self._due = now + FEED_EVERY
            self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if sys.platform != "win32" and self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
                sock.sendto(message, socket.MSG_DONTWAIT, self._address)
