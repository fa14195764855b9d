import json
import select
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from kiosk.faults import Fault, Faults
from kiosk.monitoring import http_server
from kiosk.monitoring.http_server import MAX_CLIENTS
from kiosk.monitoring.status_server import StatusServer
from tests.support.conditions import eventually


@pytest.fixture
def faults():
    return Faults()


@pytest.fixture
def visit():
    return {"screen": "table", "balls": (7, 2)}


@pytest.fixture
def server(visit, faults):
    with closing(StatusServer("127.0.0.1", 0, lambda: visit, None, faults)) as started:
        started.start()
        yield started


def request_status(server, method="GET", path="/status"):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        try:
            connection.request(method, path)
            response = connection.getresponse()
        except OSError:
            return None
        return response.status, response.read()


def test_status_adds_version_uptime_and_faults(server, faults):
    faults.report(Fault.BOX, "unplugged")
    status = json.loads(request_status(server)[1])
    assert status.pop("uptime") >= 0
    assert status.pop("version").count(".") == 2
    assert status == {"screen": "table", "balls": [7, 2], "faults": [{"kind": "box", "detail": "unplugged"}]}


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [("GET", "/status?at=1", 200), ("HEAD", "/status", 200), ("GET", "/", 404), ("POST", "/status", 405)],
)
def test_status_is_read_only(server, method, path, code):
    assert request_status(server, method, path)[0] == code


@pytest.mark.parametrize("method", ["PUT", "PATCH", "DELETE"])
def test_another_method_is_refused_with_the_right_one(server, method):
    code, body = request_status(server, method)
    assert (code, json.loads(body)) == (405, {"success": False, "reason": "Use GET."})


def test_a_client_that_says_nothing_holds_up_no_other(server):
    with socket.create_connection(("127.0.0.1", server.port)):
        assert request_status(server)[0] == 200


def test_it_recovers_from_more_clients_than_it_takes(server):
    with ExitStack() as clients:
        for _ in range(MAX_CLIENTS + 4):
            clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    assert eventually(lambda: request_status(server))[0] == 200


def test_a_report_that_fails_is_logged_and_costs_one_answer(server, visit, caplog):
    visit["screen"] = object()
    assert request_status(server) is None
    eventually(lambda: "A request could not be answered." in caplog.messages)
    visit["screen"] = "home"
    assert request_status(server)[0] == 200


def test_a_port_in_use_is_a_fault_until_it_comes_free(faults):
    with socket.create_server(("127.0.0.1", 0)) as other:
        server = StatusServer("127.0.0.1", other.getsockname()[1], dict, None, faults, retry=0.01)
        server.start()
        assert "in use" in faults.current[Fault.STATUS]
    with closing(server):
        eventually(lambda: not faults.current)
        assert request_status(server)[0] == 200


def test_the_maximum_of_slow_clients_blocks_no_other(server, monkeypatch):
    monkeypatch.setattr(http_server, "REQUEST_TIMEOUT", 3600)
    with ExitStack() as clients:
        for _ in range(2 * MAX_CLIENTS):
            clients.enter_context(socket.create_connection(("127.0.0.1", server.port))).send(b"GET /sta")
        assert request_status(server)[0] == 200


def test_a_client_that_sends_too_slowly_is_disconnected(server, monkeypatch):
    monkeypatch.setattr(http_server, "REQUEST_TIMEOUT", 0.1)
    with socket.create_connection(("127.0.0.1", server.port)) as connection:

        def trickle():
            with suppress(OSError):
                connection.send(b"G")

        eventually(lambda: select.select([connection], [], [], 0)[0], meanwhile=trickle)
