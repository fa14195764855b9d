"""The HTTP server on which the Hub asks for a restart. That is not queued with its other commands."""

import socket
from collections.abc import Callable
from http import HTTPStatus
from threading import Thread

from kiosk.monitoring.status_http import BoundedServer, JsonHandler


class HubHelper(BoundedServer):
    """Serves from the moment it is made. Only `hub_ips` may call it."""

    def __init__(self, host: str, port: int, hub_ips: set[str], restart: Callable[[], object]) -> None:
        self.bound_to = host, port
        self.hub_ips = hub_ips
        self.restart = restart
        super().__init__(host, port, _Handler)
        Thread(target=self.serve_forever, args=[self.timeout], name="hub helper", daemon=True).start()

    @property
    def address(self) -> str:
        host, port = self.bound_to
        return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(JsonHandler):
    server: HubHelper

    def do_GET(self) -> None:
        if self.client_address[0] not in self.server.hub_ips:
            self.send_error(HTTPStatus.FORBIDDEN, "This port is for the Hub alone")
        elif self.path.partition("?")[0] != "/core/restart":
            self.send_error(HTTPStatus.NOT_FOUND, "There is only /core/restart")
        else:
            self.send_json({"success": True})
            self.server.restart()


def route_to(host: str, port: int) -> tuple[str, set[str]]:
    """Our address as that host would see it, and the host's own addresses. Nothing is sent."""
    found = sorted(socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM), key=lambda each: each[0])
    family, kind, _, _, address = found[0]  # IPv4 if there is any
    with socket.socket(family, kind) as probe:
        probe.connect(address)
        return probe.getsockname()[0], {str(each[4][0]) for each in found}
