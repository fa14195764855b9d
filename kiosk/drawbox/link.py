"""The thread that keeps a serial box connected. Whatever can block or fail happens here."""

import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from kiosk.drawbox import errors
from kiosk.drawbox.config import AUTO, BoxConfig
from kiosk.drawbox.errors import BoxError
from kiosk.drawbox.inbox import Inbox
from kiosk.drawbox.lights import Lights
from kiosk.drawbox.ports import PortRank, finder_for
from kiosk.drawbox.session import Session

if TYPE_CHECKING:
    from serial import Serial

FIRST_RETRY, LAST_RETRY = 0.02, 0.5
TIMEOUT = 0.05  # the longest that one read or write may take
STALE_SECONDS = 0.05  # bytes that come this soon after opening were left in the adapter
PROBE_SECONDS = 3.0  # how long `auto` listens to one of several ports: an Arduino starts in two seconds
MAX_BURST_BYTES, BURST_PAUSE = 512, 0.01  # a box that floods the port must not starve the interface of CPU
# A reader on the network that loses power closes no socket. TCP keepalive gives up on it in ten seconds.
KEEPALIVE = {"TCP_KEEPIDLE": 4, "TCP_KEEPINTVL": 2, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 10_000}


class Link:
    """Other threads read `connected`, `device` and `fault`, and set `lights`."""

    def __init__(
        self, config: BoxConfig, inbox: Inbox, clock: Callable[[], float], after: "Link | None" = None
    ) -> None:
        """`after` is a stopped link that may still hold the port."""
        self.connected = False
        self.device: str | None = None
        self.fault: BoxError | None = None
        self.lights = Lights()
        self._config = config
        self._inbox = inbox
        self._clock = clock
        self._after = after
        self._finder = finder_for(config, clock)
        self._stopping = Event()
        self._thread = Thread(target=self._run, name="draw box", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def join(self, timeout: float | None = None) -> None:
        self._thread.join(timeout)

    def _run(self) -> None:
        if self._after:
            self._after.join()
            self._after = None
        pause = FIRST_RETRY
        while not self._stopping.is_set():
            pause = FIRST_RETRY if self._connect() else min(2 * pause, LAST_RETRY)
            self._stopping.wait(pause)

    def _connect(self) -> bool:
        """One attempt, for as long as it lasts. True if a box sent a valid message."""
        device = self._config.port or ""
        # pyserial fails with OSError, termios.error, ValueError and more, by platform and kind of URL.
        try:
            if not (found := self._finder.best()):
                self.fault = errors.none_found(device)
                return False
            device = found
            port = self._open(device)
        except Exception as error:
            self.fault = errors.diagnose(device, error)
            self._finder.set_rank(device, PortRank.REFUSED)
            return False

        session = Session(self._config.reader, self._inbox, self._clock)
        try:
            self._serve(port, device, session)
        except Exception:  # the cable was pulled; the next attempt says what is wrong, if anything still is
            self.fault = None
        finally:
            self.connected, self.device = False, None
            with suppress(Exception):
                port.reset_output_buffer()  # or closing waits for lamps that nobody reads
            with suppress(Exception):
                port.close()
        return session.responded

    def _open(self, device: str) -> "Serial":
        from serial import serial_for_url

        # DTR stays asserted, as pyserial leaves it: Parallax's USB reader needs that to read at all.
        port = serial_for_url(device, self._config.speed, timeout=TIMEOUT, exclusive=True, do_not_open=True)
        if not device.lower().startswith("rfc2217:"):  # which refuses the option
            port.write_timeout = TIMEOUT
        port.open()
        if sock := getattr(port, "_socket", None):  # pyserial has no public way to it
            _enable_keepalive(sock)
        return port

    def _serve(self, port: "Serial", device: str, session: Session) -> None:
        stale_until = time.monotonic() + STALE_SECONDS
        while time.monotonic() < stale_until:
            session.receive(_read(port), stale=True)
        self._inbox.resume()

        # A box that fell silent is not back just because its port opens: it has to send a valid message.
        needs_message = self.fault == errors.silent(device)
        opened = checked = self._clock()
        burst_bytes = 0
        while not self._stopping.is_set():
            if not self.connected and (session.responded or not needs_message):
                self.fault, self.device, self.connected = None, device, True
            data = _read(port)
            session.receive(data)
            if line := session.reply(self.lights):
                _write(port, line)

            if session.is_overdue and (session.pinged or not self.connected):
                self.fault = errors.silent(device)
                self._finder.set_rank(device, PortRank.QUIET)
                return  # opening the port again resets an Arduino
            if session.responded:
                self._finder.set_rank(device, PortRank.RESPONDED)
            elif self._config.port == AUTO and self._clock() - checked >= LAST_RETRY:
                checked = self._clock()
                if checked - opened >= PROBE_SECONDS:
                    self._finder.set_rank(device, PortRank.QUIET)
                if self._finder.best() != device:
                    return

            burst_bytes += len(data)
            if burst_bytes >= MAX_BURST_BYTES:
                burst_bytes = 0
                self._stopping.wait(BURST_PAUSE)


def _enable_keepalive(sock: socket.socket) -> None:
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in KEEPALIVE.items():
        if option := getattr(socket, name, None):  # Linux has them all
            sock.setsockopt(socket.IPPROTO_TCP, option, value)


def _read(port: "Serial") -> bytes:
    if sys.platform == "win32" and not port.in_waiting:  # under Wine, a read that times out is an error
        time.sleep(BURST_PAUSE)
        return b""
    return port.read(min(port.in_waiting, MAX_BURST_BYTES) or 1)


def _write(port: "Serial", line: bytes) -> None:
    from serial import SerialTimeoutException

    try:
        port.write(line)
    except SerialTimeoutException:  # a box that sends HELLO but never reads may still have working buttons
        port.reset_output_buffer()
