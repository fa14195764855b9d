"""The HTTP side of the status server."""

import json
import logging
import socket
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import BoundedSemaphore
from typing import Any

MOST_CLIENTS = 16

log = logging.getLogger(__name__)


class Server(ThreadingTCPServer):
    """Not `HTTPServer`, which looks up its own name and can wait a long time for the answer."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = MOST_CLIENTS
    timeout = 0.5

    def __init__(self, host: str, port: int, status: Callable[[], object]) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.status = status
        self._room = BoundedSemaphore(MOST_CLIENTS)
        super().__init__((host, port), _Handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._room.acquire(blocking=False)

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            super().finish_request(request, client_address)
        finally:
            self._room.release()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a client that hangs up is no news
            log.exception("The status could not be given.")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 5

    def do_GET(self) -> None:
        if self.path.partition("?")[0] != "/status":
            self.send_error(HTTPStatus.NOT_FOUND, "There is only /status")
            return
        body = json.dumps(self.server.status()).encode() + b"\n"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def version_string(self) -> str:
        return "Cavagnole"

    def log_message(self, format: str, *args: Any) -> None:
        """A monitor asks all day long."""
