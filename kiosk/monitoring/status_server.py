"""Keeps the status port open, for the museum's own monitor and control system."""

from collections.abc import Callable, Mapping
from threading import Event, Thread
from typing import TYPE_CHECKING

from kiosk.faults import Fault, Faults
from kiosk.machine.process import uptime, version
from kiosk.monitoring.commands import RemoteAccess

if TYPE_CHECKING:
    from kiosk.monitoring.status_http import StatusHttpServer

Report = Callable[[], Mapping[str, object]]


class StatusServer:
    """Answers with `report()` plus version, uptime and faults. `report` is called from other threads.

    A port that cannot be opened is a fault, and is tried again: at boot the network may come up late.
    """

    def __init__(
        self,
        host: str,
        port: int,
        report: Report,
        access: RemoteAccess,
        faults: Faults | None = None,
        *,
        retry: float = 5.0,
    ) -> None:
        self.host, self.port = host, port
        self._report = report
        self._access = access
        self._faults = faults or Faults()
        self._retry = retry
        self._closing = Event()
        self._thread: Thread | None = None

    def start(self) -> None:
        """Call it once the first frame is drawn. With port 0, `port` then holds the one that was chosen."""
        self._thread = Thread(target=self._serve, args=[self._listen()], name="status", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _status(self) -> dict[str, object]:
        faults = [{"kind": kind, "detail": detail} for kind, detail in self._faults.current.items()]
        return {"version": version(), "uptime": uptime(), "faults": faults, **self._report()}

    def _listen(self) -> "StatusHttpServer | None":
        from kiosk.monitoring.status_http import StatusHttpServer  # http.server is slow to import

        try:
            server = StatusHttpServer(self.host, self.port, self._status, self._access)
        except OSError as error:
            detail = f"Port {self.port} on {self.host} cannot be opened: {error.strerror or error}."
            self._faults.report(Fault.STATUS, detail)
            return None
        self.port = server.socket.getsockname()[1]
        self._faults.clear(Fault.STATUS)
        return server

    def _serve(self, server: "StatusHttpServer | None") -> None:
        while server is None:
            if self._closing.wait(self._retry):
                return
            server = self._listen()
        with server:
            while not self._closing.is_set():
                server.handle_request()
