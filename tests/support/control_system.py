"""A house's control system, which calls the status port of an exhibit in this process."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple

import pytest

from kiosk.app.monitoring import Monitoring
from kiosk.machine.token import ControlToken
from kiosk.monitoring import http_server, loop_calls
from tests.support.conditions import eventually
from tests.support.paths import PROJECT
from tests.system.process.running import free_port

MANUAL = (PROJECT / "docs/technicians/control.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)


class Answer(NamedTuple):
    status: int
    content_type: str
    body: bytes


class ControlSystem:
    def __init__(self, exhibit, screenshot=lambda: None):
        """No deadline passes on a busy machine, and the server closes without delay."""
        self._patch = pytest.MonkeyPatch()
        self._patch.setattr(loop_calls, "LOOP_TIMEOUT", 600)
        self._patch.setattr(http_server, "REQUEST_TIMEOUT", 600)
        self._patch.setattr(http_server.BoundedServer, "timeout", 0.01)
        self.port = free_port()
        self.token = ControlToken(exhibit.services.launch.state).renew()
        self.monitoring = Monitoring(exhibit, self.port)
        exhibit.tick()
        self.monitoring.start(screenshot)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.monitoring.close()
        self._patch.undo()

    @property
    def status(self):
        return json.loads(self.send("GET", "/status", authorization="").body)

    def command(self, name, body=None):
        return self.request("POST", f"/control/{name}", body)

    def request(self, *what, **how):
        return self.while_running(lambda: self.send(*what, **how))

    def while_running(self, call):
        """Calls from another thread, while this one plays the interface loop."""
        with ThreadPoolExecutor(1) as client:
            answer = client.submit(call)
            eventually(answer.done, meanwhile=self.monitoring.tick)
            return answer.result()

    def send(self, method, path, body=None, *, authorization=None, headers=()):
        authorization = f"Bearer {self.token}" if authorization is None else authorization
        headers = dict(headers) | ({"Authorization": authorization} if authorization else {})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers["Content-Type"], response.read())
