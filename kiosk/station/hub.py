"""A heartbeat to an Exhibitera Hub. It only reports: the hub's commands are ignored."""

import json
from pathlib import Path
from threading import Event, Thread
from uuid import UUID, uuid4

from kiosk.station.faults import Fault, Faults
from kiosk.station.process import version
from kiosk.station.statefile import StateFile
from kiosk.station.status import Report

DEFAULT_PORT = 8082
LONGEST_REPLY = 65_536
NOBODY_THERE = ("attract", "closed")


class Hub:
    """Everything happens in its own thread, which also calls `report`: the same one as for `/status`."""

    def __init__(
        self,
        url: str,
        state: Path,
        report: Report,
        faults: Faults | None = None,
        *,
        every: float = 5.0,
        timeout: float = 4.0,
    ) -> None:
        self.url = url
        self._report = report
        self._faults = faults or Faults()
        self._file = StateFile(state / "hub.json", self._faults)
        self._every, self._timeout = every, timeout
        self._closing = Event()

    def start(self) -> None:
        Thread(target=self._run, name="hub", daemon=True).start()

    def close(self) -> None:
        """Returns at once, even if the hub is keeping a heartbeat waiting."""
        self._closing.set()
        self._faults.clear(Fault.HUB)

    def _run(self) -> None:
        identity = self._identity()
        while not self._closing.is_set():
            try:
                self._ping(self._heartbeat(identity))
            except Exception as error:  # whatever went wrong, the next beat may do better
                if not self._closing.is_set():
                    self._faults.report(Fault.HUB, f"The heartbeat to {self.url} failed: {error}")
            else:
                self._faults.clear(Fault.HUB)
            self._closing.wait(self._every)

    def _identity(self) -> str:
        """The hub takes every new uuid for a new exhibit, so ours is kept."""
        identity = self._file.read_json(lambda stored: str(UUID(str(stored["uuid"]))))
        if identity is None:
            identity = str(uuid4())
            self._file.write_json({"uuid": identity})
        return identity

    def _heartbeat(self, identity: str) -> dict[str, object]:
        return {
            "uuid": identity,
            "id": "Cavagnole",
            "current_interaction": self._report().get("screen", "attract") not in NOBODY_THERE,
            "permissions": dict.fromkeys(("audio", "refresh", "restart", "shutdown", "sleep"), False),
            "platform_details": {"software_version": version()},
            "notifications": {
                kind: {"uuid": kind, "type": "warning", "message": _plain(f"{kind}: {detail}")}
                for kind, detail in self._faults.current.items()
                if kind is not Fault.HUB
            },
        }

    def _ping(self, heartbeat: dict[str, object]) -> None:
        # Not urllib.request, which follows redirects and proxies: only the hub is ever contacted.
        from http.client import HTTPConnection, HTTPSConnection
        from urllib.parse import urlsplit

        url = urlsplit(self.url)
        kind, usual = (HTTPSConnection, 443) if url.scheme == "https" else (HTTPConnection, DEFAULT_PORT)
        line = kind(url.hostname or "", url.port or usual, timeout=self._timeout)
        try:
            path = url.path.rstrip("/") + "/core/ping"
            line.request("POST", path, json.dumps(heartbeat), {"Content-Type": "application/json"})
            with line.getresponse() as response:
                _check_answer(response.status, response.read(LONGEST_REPLY))
        finally:
            line.close()


def _check_answer(status: int, body: bytes) -> None:
    try:
        reply = json.loads(body)
        success = reply["success"]
    except (ValueError, LookupError, TypeError):
        raise ValueError(f"an unknown answer ({status}). Is this Exhibitera Hub 6 or later?") from None
    if not success:
        raise ValueError(f"the hub refused it ({str(reply.get('reason'))[:200]}).")


def _plain(text: str) -> str:
    """Details quote the content, and the hub shows them in a web page."""
    return text[:500].replace("<", "\u2039").replace(">", "\u203a")
