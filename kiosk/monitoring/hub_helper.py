"""The HTTP server on which the Hub asks for a restart. That is not queued with its other commands."""

import socket
from collections.abc import Callable, Iterable
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from threading import Thread

from kiosk.monitoring.http_server import BoundedServer, JsonHandler, RequestRefused

# The Hub's schedule calls the first from the Hub. Its page calls the second from the operator's browser.
RESTART_PATHS = ("/core/restart", "/core/system/restart")
# Any origin, since operators know their Hub by many names. It is the caller's address that admits it.
CROSS_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Private-Network": "true"}


class HubHelper(BoundedServer):
    """Serves from the moment it is made. Only `clients`, which are addresses or networks, may call it."""

    def __init__(self, host: str, port: int, clients: Iterable[str], restart: Callable[[], object]) -> None:
        self.bound_to = host, port
        self.clients = clients
        self.restart = restart
        super().__init__(host, port, _Handler)
        Thread(target=self.serve_forever, args=[self.timeout], name="hub helper", daemon=True).start()

    @property
    def address(self) -> str:
        host, port = self.bound_to
        return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"

    def admits(self, address: str) -> bool:
        return any(ip_address(address) in ip_network(client, strict=False) for client in self.clients)

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(JsonHandler):
    server: HubHelper

    def answer(self, path: str, body: bytes) -> None:
        if not self.server.admits(caller := self.client_address[0]):
            raise RequestRefused(HTTPStatus.FORBIDDEN, f"{caller} is not the Hub, nor in helper_clients.")
        if path not in RESTART_PATHS:
            raise RequestRefused(HTTPStatus.NOT_FOUND, f"There are only {', '.join(RESTART_PATHS)}.")
        self.require_method("GET", "OPTIONS")
        self.send_json({"success": True}, headers=CROSS_ORIGIN)
        if self.command == "GET":  # with OPTIONS a browser only asks whether it may
            self.server.restart()


def route_to(host: str, port: int) -> tuple[str, set[str]]:
    """Our address as that host would see it, and the host's own addresses. Nothing is sent."""
    found = sorted(socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM), key=lambda each: each[0])
    family, kind, _, _, address = found[0]  # IPv4 if there is any
    with socket.socket(family, kind) as probe:
        probe.connect(address)
        return probe.getsockname()[0], {str(each[4][0]) for each in found}
