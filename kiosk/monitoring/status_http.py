"""The requests that the status port answers. docs/technicians/control.md lists them."""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from io import BytesIO
from threading import Lock
from typing import Any

from kiosk.monitoring.commands import Command, CommandRequest, RemoteAccess
from kiosk.monitoring.http_server import BoundedServer, JsonHandler, RequestRefused
from kiosk.settings.model import LIMITS

JPEG_QUALITY = 85
CONTROL_PATHS = {f"/control/{command}": command for command in Command}


class StatusHttpServer(BoundedServer):
    def __init__(
        self, host: str, port: int, status: Callable[[], Mapping[str, Any]], access: RemoteAccess
    ) -> None:
        self.status = status
        self.access = access
        self.screenshot_lock = Lock()  # one at a time: each holds a whole frame in memory
        super().__init__(host, port, _Handler)


class _Handler(JsonHandler):
    server: StatusHttpServer

    def answer(self, path: str, body: bytes) -> None:
        if path == "/status":
            self.require_method("GET", "HEAD")
            self.send_json(self.server.status())
        elif path == "/metrics":
            self.require_method("GET", "HEAD")
            self._send_metrics()
        elif path == "/screenshot":
            self._require_token()
            self.require_method("GET", "HEAD")
            self._send_screenshot()
        elif path in CONTROL_PATHS:
            self._require_token()
            self.require_method("POST")
            self._obey(CONTROL_PATHS[path], body)
        else:
            known = ", ".join(["/status", "/metrics", "/screenshot", *CONTROL_PATHS])
            raise RequestRefused(HTTPStatus.NOT_FOUND, f"There are only {known}.")

    def _require_token(self) -> None:
        scheme, _, token = self.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not self.server.access.accepts_token(token.strip()):
            reason = "Send 'Authorization: Bearer TOKEN', with the token that `cavagnole token` made last."
            raise RequestRefused(HTTPStatus.UNAUTHORIZED, reason, {"WWW-Authenticate": "Bearer"})

    def _send_metrics(self) -> None:
        from kiosk.monitoring.metrics import CONTENT_TYPE, metrics_text  # loads prometheus_client

        self.send_body(metrics_text(self.server.status(), self.server.access.today()), CONTENT_TYPE)

    def _send_screenshot(self) -> None:
        jpeg = BytesIO()
        with self.server.screenshot_lock:
            if (picture := self.server.access.screenshot()) is None:
                raise RequestRefused(HTTPStatus.CONFLICT, "Staff are using the screen. Try again later.")
            with picture:
                picture.save(jpeg, "JPEG", quality=JPEG_QUALITY)
        self.send_body(jpeg.getvalue(), "image/jpeg")

    def _obey(self, command: Command, body: bytes) -> None:
        request = CommandRequest(command, _volume(body) if command is Command.VOLUME else None)
        if command is Command.RESTART:  # afterwards there is nobody to answer
            self.send_json({"success": True})
            self.server.access.obey(request)
        else:
            self.server.access.obey(request)
            self.send_json({"success": True})


def _volume(body: bytes) -> int:
    least, most = LIMITS["volume"]
    try:
        volume = json.loads(body)["volume"]
    except (ValueError, LookupError, TypeError, RecursionError):
        volume = None
    if type(volume) is not int or not least <= volume <= most:
        reason = f'Send JSON such as {{"volume": 40}}, with a whole number from {least} to {most}.'
        raise RequestRefused(HTTPStatus.BAD_REQUEST, reason)
    return volume
