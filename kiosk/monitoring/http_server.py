"""The small HTTP server that the status port and the Hub's helper port share."""

import json
import logging
import socket
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Lock
from typing import Any

MAX_CLIENTS = 16
MAX_BODY_BYTES = 4096
REQUEST_TIMEOUT = 4.0  # seconds for a whole request and its answer

log = logging.getLogger(__name__)


class BoundedServer(ThreadingTCPServer):
    """Slow clients block nobody: each is disconnected at its deadline, and the oldest to admit a new one.

    Not `HTTPServer`, which looks up its own name and can wait a long time for the answer.
    """

    allow_reuse_address = sys.platform != "win32"  # there it would let two programs have the port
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
            log.exception("A request could not be answered.")


class RequestRefused(Exception):
    def __init__(self, status: HTTPStatus, reason: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(reason)
        self.status, self.headers = status, headers


class JsonHandler(BaseHTTPRequestHandler):
    """Every request goes to `answer`. A refusal is JSON too, with `success` and `reason`."""

    timeout = REQUEST_TIMEOUT  # for a client that is still there when the server closes

    def answer(self, path: str, body: bytes) -> None:
        raise NotImplementedError

    def do_GET(self) -> None:
        try:
            body = self._read_body()  # even for a refusal: closing on unread data would reset the connection
            try:
                self.answer(self.path.partition("?")[0], body)
            except TimeoutError:
                raise RequestRefused(
                    HTTPStatus.SERVICE_UNAVAILABLE, "The kiosk is busy. Try again."
                ) from None
        except RequestRefused as refusal:
            self.send_json({"success": False, "reason": str(refusal)}, refusal.status, refusal.headers)

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET

    def _read_body(self) -> bytes:
        """Some clients, such as Node's, send it in chunks unless they are told its length."""
        if self.headers.get("Transfer-Encoding", "").strip().lower() != "chunked":
            return self.rfile.read(_length(self.headers.get("Content-Length", "0"), 10, MAX_BODY_BYTES))
        body = b""
        while True:
            size = self.rfile.readline(MAX_BODY_BYTES).decode("latin-1").partition(";")[0]
            chunk = self.rfile.read(_length(size, 16, MAX_BODY_BYTES - len(body)))
            self.rfile.readline(MAX_BODY_BYTES)  # the line's end
            if not chunk:
                return body
            body += chunk

    def require_method(self, *methods: str) -> None:
        if self.command not in methods:
            allowed = {"Allow": ", ".join(methods)}
            raise RequestRefused(HTTPStatus.METHOD_NOT_ALLOWED, f"Use {methods[0]}.", allowed)

    def send_json(
        self, value: object, status: HTTPStatus = HTTPStatus.OK, headers: Mapping[str, str] | None = None
    ) -> None:
        self.send_body(json.dumps(value).encode() + b"\n", "application/json", status, headers)

    def send_body(
        self,
        body: bytes,
        content_type: str,
        status: HTTPStatus = HTTPStatus.OK,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def version_string(self) -> str:
        return "Cavagnole"

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: a monitor polls all day, and may put its token in the address."""


def _length(text: str, base: int, most: int) -> int:
    with suppress(ValueError):
        if 0 <= (length := int(text, base)) <= most:
            return length
    raise RequestRefused(HTTPStatus.BAD_REQUEST, f"The body's length must be 0 to {MAX_BODY_BYTES} bytes.")


def disconnect(connection: socket.socket) -> None:
    """Wakes the thread that is blocked on it. Acts below the TLS layer, which is not thread-safe."""
    with suppress(OSError):
        socket.socket.shutdown(connection, socket.SHUT_RDWR)
