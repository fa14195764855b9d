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

MOST_CLIENTS = 16
LONGEST_CALL = 4.0  # seconds for a whole request and its answer

log = logging.getLogger(__name__)


class BoundedServer(ThreadingTCPServer):
    """Slow clients hold up nobody: each is cut off at its deadline, and the oldest makes way for a new one.

    Not `HTTPServer`, which looks up its own name and can wait a long time for the answer.
    """

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 4 * MOST_CLIENTS
    timeout = 0.5

    def __init__(self, host: str, port: int, handler: type[BaseHTTPRequestHandler]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._lock = Lock()
        self._deadlines: dict[socket.socket, float] = {}  # the oldest first
        super().__init__((host, port), handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        with self._lock:
            self._deadlines[request] = time.monotonic() + LONGEST_CALL
        self.service_actions()
        return True

    def service_actions(self) -> None:
        with self._lock:
            for line, deadline in list(self._deadlines.items()):
                if len(self._deadlines) > MOST_CLIENTS or time.monotonic() > deadline:
                    del self._deadlines[line]
                    cut_off(line)

    def handle_timeout(self) -> None:
        self.service_actions()

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._deadlines.pop(request, None)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a client that hangs up is no news
            log.exception("The status could not be given.")


class Server(BoundedServer):
    def __init__(self, host: str, port: int, status: Callable[[], object]) -> None:
        self.status = status
        super().__init__(host, port, _Handler)


class JsonHandler(BaseHTTPRequestHandler):
    timeout = LONGEST_CALL  # for a client that is still there when the server closes

    def answer(self, value: object) -> None:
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
        """A monitor asks all day long."""


class _Handler(JsonHandler):
    server: Server

    def do_GET(self) -> None:
        if self.path.partition("?")[0] == "/status":
            self.answer(self.server.status())
        else:
            self.send_error(HTTPStatus.NOT_FOUND, "There is only /status")

    do_HEAD = do_GET


def cut_off(line: socket.socket) -> None:
    """Wakes the thread that waits on it. Beneath TLS, which is not for two threads at once."""
    with suppress(OSError):
        socket.socket.shutdown(line, socket.SHUT_RDWR)
