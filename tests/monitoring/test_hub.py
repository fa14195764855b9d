import json
import socket
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler
from queue import SimpleQueue
from socketserver import TCPServer
from threading import Thread
from uuid import UUID

import pytest

from kiosk.faults import Fault, Faults
from kiosk.monitoring.commands import Command
from kiosk.monitoring.hub import Hub
from kiosk.settings.model import Settings
from tests.support.conditions import eventually, unusable_folder
from tests.support.stand_in_hub import StandInHub

SUCCESS = 200, b'{"success": true, "commands": ["shutdown", "something new"], "definition": null}'


class Ping(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.pings.put((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
        code, body = self.server.answer
        self.send_response(code)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in_hub(answer=SUCCESS):
    with TCPServer(("127.0.0.1", 0), Ping) as server:
        server.pings, server.answer = SimpleQueue(), answer
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def running_hub(address, state, faults, screen="table", timeout=60):
    url = f"http://127.0.0.1:{address[1]}/"
    hub = Hub(url, state, lambda: {"screen": screen}, faults, every=0.01, timeout=timeout)
    hub.start()
    return closing(hub)


def first_ping(state, faults=None, screen="table"):
    with stand_in_hub() as server, running_hub(server.server_address, state, faults, screen):
        return server.pings.get(timeout=30)


def test_the_heartbeat_carries_faults_as_plain_text_and_grants_nothing(tmp_path):
    faults = Faults()
    faults.report(Fault.CONTENT, "'<b>' is unknown")
    path, ping = first_ping(tmp_path, faults)
    assert path == "/core/ping"
    assert UUID(ping["uuid"]).version == 4
    assert not any(ping["permissions"].values())
    assert ping["notifications"] == {
        "content": {"uuid": "content", "type": "warning", "message": "content: '\u2039b\u203a' is unknown"}
    }


@pytest.mark.parametrize(("screen", "active"), [("table", True), ("attract", False), ("closed", False)])
def test_it_says_whether_someone_is_there(tmp_path, screen, active):
    assert first_ping(tmp_path, screen=screen)[1]["current_interaction"] is active


def test_the_identity_survives_a_restart(tmp_path):
    first, second, other = (first_ping(tmp_path / name)[1]["uuid"] for name in "aab")
    assert first == second != other


def test_the_heartbeat_works_without_a_state_folder(tmp_path):
    assert "state" in first_ping(unusable_folder(tmp_path))[1]["notifications"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, b""), "404"),
        ((302, b""), "302"),
        ((200, b"<html>"), "Exhibitera Hub"),
        ((200, b"[]"), "Exhibitera Hub"),
        ((200, b'{"success": false, "reason": "no uuid"}'), "no uuid"),
    ],
)
def test_a_wrong_answer_is_a_fault_until_a_right_one(tmp_path, answer, cause):
    faults = Faults()
    with stand_in_hub(answer) as server, running_hub(server.server_address, tmp_path, faults):
        assert cause in eventually(lambda: faults.current.get(Fault.HUB))
        server.answer = SUCCESS
        eventually(lambda: not faults.current)


@pytest.mark.parametrize(("listens", "cause"), [(True, "timed out"), (False, "refused")])
def test_a_silent_or_absent_hub_is_only_a_fault(tmp_path, listens, cause):
    faults = Faults()
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listens:
            silent.listen()
        with running_hub(silent.getsockname(), tmp_path, faults, timeout=0.05):
            eventually(lambda: cause in faults.current.get(Fault.HUB, ""))


def test_a_sleep_that_waited_while_we_were_away_is_dropped(tmp_path):
    night = 15 * 3600
    # When each answer comes, and what it brings: after the start, soon, after a night, and after a hiccup.
    times = [0, 5, night, night + 50]
    brings = iter(
        [["power_off", "refresh_page"], ["power_off"], ["power_on", "sleep_display"], ["power_off"]]
    )

    def clock():
        server.queue = next(brings, [])
        return times.pop(0) if times else night + 50

    obeying = Settings(hub_control=True)
    with closing(StandInHub()) as server:
        server.queue = next(brings)
        with closing(
            Hub(server.url, tmp_path, dict, every=0.01, settings=lambda: obeying, clock=clock)
        ) as hub:
            hub.start()
            eventually(lambda: server.pings > 4)
            assert hub.commands() == [Command.RELOAD, Command.SLEEP, Command.WAKE, Command.SLEEP]
