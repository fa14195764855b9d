"""The status port's control, from a request to the visit."""

import json
import logging
import re
import socket
from datetime import datetime
from unittest.mock import patch

import pytest

from kiosk.app.exhibit import Exit
from kiosk.machine.token import ControlToken
from kiosk.monitoring import loop_calls
from kiosk.monitoring.commands import Command
from kiosk.settings.hours import Hours, Span
from kiosk.settings.store import SettingsStore
from tests.support.conditions import eventually
from tests.support.control_system import ControlSystem

GUARDED = [("GET", "/screenshot"), *(("POST", f"/control/{command}") for command in Command)]


@pytest.fixture
def house(driver):
    with ControlSystem(driver.exhibit) as house:
        yield house


def send_raw(house, request):
    """All that the kiosk sends, until it has done with the request."""
    with socket.create_connection(("127.0.0.1", house.port), timeout=60) as connection:
        connection.sendall(request)
        with connection.makefile("rb") as answer:
            return answer.read()


def test_nothing_is_done_without_the_latest_token(house, driver):
    old, stored = house.token, ControlToken(driver.services.launch.state)
    new = stored.renew()
    wrong = ["", "Bearer", "Bearer é", f"Bearer {old}", f"Bearer {new[:-1]}", f"Basic {new}", new]
    for method, path in GUARDED:
        for header in wrong:
            assert house.request(method, path, b'{"volume": 1}', authorization=header).status == 401
    assert (driver.screen, driver.exhibit.exit, house.status["volume"]) == ("attract", None, 60)
    assert house.request("POST", "/control/wake", authorization=f"bearer {new}").status == 200
    stored.path.unlink()
    assert house.request("POST", "/control/wake", authorization=f"Bearer {new}").status == 401


def test_sleep_and_wake_need_no_hub_and_show_at_once(house, driver, caplog):
    caplog.set_level(logging.DEBUG)
    assert json.loads(house.command("sleep").body) == {"success": True}
    assert (house.status["screen"], house.status["opening"]) == ("closed", "asleep")
    driver.wait(5)
    assert house.request("GET", f"/control/wake?token={house.token}").status == 405
    assert driver.screen == "closed"
    house.command("wake")
    assert (house.status["screen"], house.status["opening"]) == ("attract", "open")
    assert "The control system says: sleep" in caplog.messages
    assert house.token not in caplog.text + json.dumps(house.status)


def test_a_sleep_waits_for_the_last_visitor_and_ends_at_opening_time(house, driver):
    driver.change(hours=Hours((Span(600, 1020),) * 7))
    driver.begin()
    house.command("sleep")
    assert (house.status["screen"], house.status["opening"]) == ("table", "asleep")
    driver.wait(85)
    assert driver.screen == "closed"
    driver.date = datetime(2026, 6, 3, 10)
    driver.wait(2)
    assert driver.screen == "attract"


def test_the_volume_is_set_and_saved_and_a_bad_one_changes_nothing(house, driver):
    assert house.command("volume", b'{"volume": 40}').status == 200
    bad = [b"", b"40", b"[]", b"\xff", b"[" * 4000, b'{"level": 4}']
    bad += [b'{"volume": %s}' % value for value in (b"101", b"-1", b"true", b'"40"', b"4.5", b"null", b"NaN")]
    for body in bad:
        answer = house.command("volume", body)
        assert (answer.status, "from 0 to 100" in json.loads(answer.body)["reason"]) == (400, True)
    for length in ("-1", "many", "5000"):
        assert house.request("POST", "/control/volume", headers={"Content-Length": length}).status == 400
    assert house.status["volume"] == SettingsStore(driver.services.launch.state).current.volume == 40


def test_a_body_may_come_in_chunks_within_the_same_limit(house):
    assert house.command("volume", iter([b'{"volume":', b" " * 20, b"33}"])).status == 200
    assert house.status["volume"] == 33
    head = b"POST /control/volume HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
    for chunks in (b"many\r\n", b"-1\r\n", b"1000\r\n" + bytes(4096) + b"\r\n1\r\n"):
        assert b"must be 0 to 4096 bytes" in send_raw(house, head + chunks)


def test_a_restart_is_answered_and_then_made(house, driver):
    assert house.command("shutdown").status == 404
    assert house.command("restart").status == 200
    eventually(lambda: driver.exhibit.exit is Exit.RESTART, meanwhile=house.monitoring.tick)


def test_a_restart_that_was_answered_is_made_however_busy_the_loop_is(house, driver):
    request = f"POST /control/restart HTTP/1.0\r\nAuthorization: Bearer {house.token}\r\n\r\n"
    with patch.object(loop_calls, "LOOP_TIMEOUT", 0.01):
        answer = send_raw(house, request.encode())
    assert re.findall(rb"HTTP/1.0 (\d+)", answer) == [b"200"]
    house.monitoring.tick()
    assert driver.exhibit.exit is Exit.RESTART


def test_a_command_that_the_loop_does_not_take_in_time_is_refused_and_dropped(house, driver):
    with patch.object(loop_calls, "LOOP_TIMEOUT", 0.01):
        assert house.send("POST", "/control/sleep").status == 503
    house.monitoring.tick()
    assert driver.screen == "attract"


@pytest.mark.exhaustive
def test_a_reload_reads_the_content_anew(house, driver):
    before = driver.visit.offer.content
    house.command("reload")
    driver.services.live_content.check_now()
    driver.exhibit.do_housekeeping()
    assert driver.visit.offer.content is not before
