"""A heartbeat to an Exhibitera Hub, and the commands that come back with it."""

import json
import re
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from math import inf
from pathlib import Path
from threading import Event, Thread, Timer
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from kiosk.faults import Fault, Faults
from kiosk.machine.process import version
from kiosk.monitoring.commands import Command
from kiosk.monitoring.status_server import Report
from kiosk.settings.model import Settings
from kiosk.storage.state_file import StateFile

if TYPE_CHECKING:
    from kiosk.monitoring.hub_helper import HubHelper

DEFAULT_PORT = 8082
MAX_REPLY_BYTES = 65_536
MAX_QUEUED_COMMANDS = 64
IDLE_SCREENS = ("attract", "closed")
FRESH_SECONDS = 60  # after a longer silence, the commands that come may be of any age

QUEUED_COMMANDS = {
    "sleep_display": Command.SLEEP,
    "wake_display": Command.WAKE,
    "power_off": Command.SLEEP,  # from the Hub's schedule
    "power_on": Command.WAKE,
    "refresh_page": Command.RELOAD,
}


class Hub:
    """Everything happens in its own thread, which also calls `report`: the same one as for `/status`.

    `timeout` is for a whole heartbeat, however the Hub spreads its answer. `clock` must go on
    while the machine is suspended.
    """

    def __init__(
        self,
        url: str,
        state: Path,
        report: Report,
        faults: Faults | None = None,
        *,
        every: float = 5.0,
        timeout: float = 4.0,
        settings: Callable[[], Settings] = Settings,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.url = url
        self._report = report
        self._faults = faults or Faults()
        self._file = StateFile(state / "hub.json", self._faults)
        self._every, self._timeout = every, timeout
        self._settings = settings
        self._clock = clock
        self._answered_at = -inf
        self._closing = Event()
        self._commands: deque[Command] = deque(maxlen=MAX_QUEUED_COMMANDS)
        self._helper: HubHelper | None = None
        parts = urlsplit(url)
        self._is_secure, self._path = parts.scheme == "https", parts.path.rstrip("/") + "/core/ping"
        self._host = parts.hostname or ""
        self._port = parts.port or (443 if self._is_secure else DEFAULT_PORT)

    def start(self) -> None:
        Thread(target=self._run, name="hub", daemon=True).start()

    def commands(self) -> list[Command]:
        """The commands received since the last call. Nothing without `hub_control`."""
        commands = [self._commands.popleft() for _ in range(len(self._commands))]
        return commands if commands and self._settings().hub_control else []

    def close(self) -> None:
        """Returns at once, even if the hub is keeping a heartbeat waiting."""
        self._closing.set()
        self._faults.clear(Fault.HUB)

    def _run(self) -> None:
        identity = self._identity()
        while not self._closing.is_set():
            try:
                settings = self._settings()
                self._update_helper(
                    settings.helper_port if settings.hub_control else None, settings.helper_clients
                )
                self._take(_parse_commands(*self._ping(self._heartbeat(identity, settings))))
            except Exception as error:  # whatever went wrong, the next heartbeat may work
                if not self._closing.is_set():
                    self._faults.report(Fault.HUB, f"The heartbeat to {self.url} failed: {error}")
            else:
                self._faults.clear(Fault.HUB)
            self._closing.wait(self._every)
        self._close_helper()

    def _take(self, commands: list[Command]) -> None:
        """The Hub keeps commands while we are away, and undated. Last night's sleep must not close today."""
        now = self._clock()
        is_fresh, self._answered_at = abs(now - self._answered_at) <= FRESH_SECONDS, now
        self._commands.extend(each for each in commands if is_fresh or each is not Command.SLEEP)

    def _update_helper(self, port: int | None, further_clients: tuple[str, ...]) -> None:
        """It listens only on the address by which we reach the Hub. Both may change while the kiosk runs."""
        if port is None:
            self._close_helper()
            return
        from kiosk.monitoring.hub_helper import HubHelper, route_to

        host, hub_ips = route_to(self._host, self._port)
        clients = {*hub_ips, *further_clients}
        if self._helper and self._helper.bound_to == (host, port):
            self._helper.clients = clients
            return
        try:
            helper = HubHelper(host, port, clients, lambda: self._commands.append(Command.RESTART))
        except OSError as error:
            detail = f"The helper port {port} on {host} cannot be opened: {error.strerror or error}."
            self._close_helper(detail)
        else:
            self._close_helper()
            self._helper = helper

    def _close_helper(self, error_detail: str = "") -> None:
        if self._helper:
            self._helper.close()
            self._helper = None
        if error_detail:
            self._faults.report(Fault.HUB, error_detail, source="helper")
        else:
            self._faults.clear(Fault.HUB, source="helper")

    def _identity(self) -> str:
        """The hub takes every new uuid for a new exhibit, so ours is kept."""
        identity = self._file.read_json(lambda stored: str(UUID(str(stored["uuid"]))))
        if identity is None:
            identity = str(uuid4())
            self._file.write_json({"uuid": identity})
        return identity

    def _heartbeat(self, identity: str, settings: Settings) -> dict[str, object]:
        import platform

        notifications = {
            str(kind): ("warning", f"{kind}: {detail}")
            for kind, detail in self._faults.current.items()
            if kind is not Fault.HUB
        }
        if settings.out_of_service:
            notifications["out_of_service"] = ("error", "Staff have put the kiosk out of service.")
        granted = {"refresh": settings.hub_control, "sleep": settings.hub_control}
        return {
            "uuid": identity,
            "id": _sanitise(settings.name or "Cavagnole"),
            "current_interaction": self._report().get("screen", "attract") not in IDLE_SCREENS,
            "permissions": {"audio": False, "shutdown": False, "restart": bool(self._helper), **granted},
            **({"helper_address": self._helper.address} if self._helper else {}),
            "platform_details": {
                "software_version": version(),
                "exhibitera_version": _version_parts(),
                "operating_system": f"{platform.system()} {platform.release()} ({platform.machine()})",
            },
            "notifications": {
                key: {"uuid": key, "type": level, "message": _sanitise(message)}
                for key, (level, message) in notifications.items()
            },
        }

    def _ping(self, heartbeat: dict[str, object]) -> tuple[int, bytes]:
        # Not urllib.request, which follows redirects and proxies: only the hub is ever contacted.
        from http.client import HTTPConnection, HTTPSConnection

        from kiosk.monitoring.http_server import disconnect

        kind = HTTPSConnection if self._is_secure else HTTPConnection
        with closing(kind(self._host, self._port, timeout=self._timeout)) as http:
            http.connect()
            sock, is_late = http.sock, Event()

            def give_up() -> None:
                is_late.set()
                disconnect(sock)

            deadline = Timer(self._timeout, give_up)
            deadline.daemon = True
            deadline.start()
            try:
                http.request("POST", self._path, json.dumps(heartbeat), {"Content-Type": "application/json"})
                with http.getresponse() as response:
                    return response.status, response.read(MAX_REPLY_BYTES)
            finally:
                deadline.cancel()
                if is_late.is_set():  # whatever was read, or went wrong, is due to that
                    raise TimeoutError("timed out")


def _parse_commands(status: int, body: bytes) -> list[Command]:
    try:
        reply = json.loads(body)
        success = reply["success"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"an unknown answer ({status}). Is this Exhibitera Hub 6 or later?") from None
    if not success:
        raise ValueError(f"the hub refused it ({str(reply.get('reason'))[:200]}).")
    commands = reply.get("commands")
    names = map(str, commands) if isinstance(commands, list) else ()
    return [QUEUED_COMMANDS[name] for name in names if name in QUEUED_COMMANDS]


def _version_parts() -> dict[str, int] | None:
    """The only shape in which the Hub's page can show a version."""
    found = re.match(r"(?P<major>\d+)\.(?P<minor>\d+)\.(?P<patch>\d+)", version())
    return {part: int(number) for part, number in found.groupdict().items()} if found else None


def _sanitise(text: str) -> str:
    """Details quote the content, and the hub shows them in a web page."""
    return text[:500].replace("<", "\u2039").replace(">", "\u203a")
