"""The HTTP side of the status server, which the Hub's helper port shares."""

import json
import logging
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Lock
from typing import Any

MAX_CLIENTS = 16
REQUEST_TIMEOUT = 4.0  # seconds for a whole request and its answer

log = logging.getLogger(__name__)


class BoundedServer(ThreadingTCPServer):
    """Slow clients block nobody: each is disconnected at its deadline, and the oldest to admit a new one.

    Not `HTTPServer`, which looks up its own name and can wait a long time for the answer.
    """

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 4 * MAX_CLIENTS
    timeout = 0.5

    def __init__(self, host: str, port: int, handler: type[BaseHTTPRequestHandler]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._lock = Lock()
        self._deadlines: dict[socket.socket, float] = {}  # the oldest first
        super().__init__((host, port), handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        with self._lock:
            self._deadlines[request] = time.monotonic() + REQUEST_TIMEOUT
        self.service_actions()
        return True

    def service_actions(self) -> None:
        with self._lock:
            for connection, deadline in list(self._deadlines.items()):
                if len(self._deadlines) > MAX_CLIENTS or time.monotonic() > deadline:
                    del self._deadlines[connection]
                    disconnect(connection)

    def handle_timeout(self) -> None:
        self.service_actions()

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._deadlines.pop(request, None)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a client that disconnects is not worth logging
            log.exception("The status could not be given.")


class StatusHttpServer(BoundedServer):
    def __init__(self, host: str, port: int, status: Callable[[], object]) -> None:
        self.status = status
        super().__init__(host, port, _Handler)


class JsonHandler(BaseHTTPRequestHandler):
    timeout = REQUEST_TIMEOUT  # for a client that is still there when the server closes

    def send_json(self, value: object) -> None:
        body = json.dumps(value).encode() + b"\n"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def version_string(self) -> str:
        return "Cavagnole"

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: a monitor polls all day."""


class _Handler(JsonHandler):
    server: StatusHttpServer

    def do_GET(self) -> None:
        if self.path.partition("?")[0] == "/status":
            self.send_json(self.server.status())
        else:
            self.send_error(HTTPStatus.NOT_FOUND, "There is only /status")

    do_HEAD = do_GET


def disconnect(connection: socket.socket) -> None:
    """Wakes the thread that is blocked on it. Acts below the TLS layer, which is not thread-safe."""
    with suppress(OSError):
        socket.socket.shutdown(connection, socket.SHUT_RDWR)
