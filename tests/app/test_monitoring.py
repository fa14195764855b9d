"""The Hub's commands, from its reply to the visit."""

import socket
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from functools import partial
from threading import Event, Thread

import pytest

from kiosk.app import monitoring
from kiosk.app.exhibit import Exit
from kiosk.faults import Fault, Faults
from kiosk.machine.process import version
from kiosk.monitoring.hub import Hub
from kiosk.settings.hours import Hours, Span
from tests.support.conditions import eventually
from tests.support.stand_in_hub import StandInHub, call
from tests.system.process.running import free_port

TEN_TO_FIVE = Hours((Span(600, 1020),) * 7)


class Museum:
    def __init__(self, driver, hub, monitor):
        self.driver, self.hub, self._monitoring = driver, hub, monitor

    def tick(self):
        self._monitoring.tick()
        self.driver.exhibit.do_housekeeping()

    def change(self, **settings):
        self.driver.change(**settings)
        self.order()

    def order(self, *commands):
        for command in commands:
            self.hub.order(command)
        self.hub.settle(self.tick)
        return self.driver.screen

    @property
    def granted(self):
        return {name for name, is_granted in self.hub.shown["permissions"].items() if is_granted}


@pytest.fixture
def open_museum(driver, monkeypatch):
    monkeypatch.setattr(monitoring, "Hub", partial(Hub, every=0.01, timeout=60))
    with ExitStack() as stack:

        def open_museum(**settings):
            hub = stack.enter_context(closing(StandInHub()))
            museum = Museum(
                driver, hub, stack.enter_context(closing(monitoring.Monitoring(driver.exhibit, None)))
            )
            museum.change(hub=hub.url, **settings)
            return museum

        yield open_museum


@pytest.fixture
def museum(open_museum):
    return open_museum(hub_control=True)


@pytest.mark.parametrize(("name", "shown"), [(None, "Cavagnole"), ("Salle 2 à l'étage", "Salle 2 à l'étage")])
def test_it_gives_its_name_version_and_platform(open_museum, name, shown):
    hub = open_museum(name=name).hub
    assert hub.shown["id"] == shown
    parts = hub.shown["platform_details"]["exhibitera_version"]
    assert "{major}.{minor}.{patch}".format(**parts) == version()
    assert hub.shown["platform_details"]["operating_system"].startswith("Linux")


def test_out_of_service_shows_for_as_long_as_it_lasts(open_museum):
    museum = open_museum(out_of_service=True)
    assert "out of service" in museum.hub.shown["notifications"]["out_of_service"]["message"]
    museum.change(out_of_service=False)
    assert museum.hub.shown["notifications"] == {}


def test_without_hub_control_nothing_is_granted_or_obeyed(open_museum):
    port = free_port()
    museum = open_museum(helper_port=port)
    assert (museum.order("sleep_display"), museum.granted) == ("attract", set())
    assert "helper_address" not in museum.hub.shown
    with pytest.raises(ConnectionRefusedError):
        call(f"127.0.0.1:{port}", "/core/restart")
    museum.change(hub_control=True)
    assert (museum.driver.screen, museum.granted) == ("attract", {"sleep", "refresh", "restart"})


def test_sleep_waits_for_the_last_visitor_and_lets_staff_in(museum, driver):
    assert museum.granted == {"sleep", "refresh"}
    driver.begin()
    assert museum.order("sleep_display") == "table"
    driver.wait(85)
    assert (driver.screen, driver.exhibit.notice_minute) == ("closed", None)
    driver.visit.enter_staff()
    assert museum.order() == "staff"
    driver.visit.leave_staff()
    assert museum.order() == "closed"
    assert museum.order("wake_display") == "attract"


@pytest.mark.parametrize(
    ("hours", "now", "screen"),
    [
        (TEN_TO_FIVE, datetime(2026, 6, 2, 16, 59), "closed"),
        (TEN_TO_FIVE, datetime(2026, 6, 3, 10), "attract"),
        (TEN_TO_FIVE, datetime(2026, 6, 9, 12), "attract"),
        (Hours(), datetime(2026, 6, 4, 12), "closed"),
        (Hours().with_day(2, None), datetime(2026, 6, 4, 0, 1), "attract"),
    ],
)
def test_sleep_ends_at_the_next_opening_time(museum, driver, hours, now, screen):
    driver.change(hours=hours)
    assert museum.order("sleep_display") == "closed"
    driver.date = now
    assert museum.order() == screen


def test_the_schedule_closes_and_wakes_it(museum):
    assert (museum.order("power_off"), museum.order("power_on")) == ("closed", "attract")


def test_a_wake_does_not_overrule_the_hours_or_the_staff(museum, driver):
    driver.change(out_of_service=True)
    assert museum.order("sleep_display", "wake_display") == "closed"
    driver.date = datetime(2026, 6, 2, 20)
    driver.change(out_of_service=False, hours=TEN_TO_FIVE)
    assert museum.order("wake_display") == "closed"


def test_a_kiosk_that_can_no_longer_be_woken_wakes_by_itself(museum, driver):
    museum.order("sleep_display")
    driver.change(hub_control=False)
    assert driver.screen == "attract"


def test_commands_that_it_does_not_know_reach_no_visitor(museum, driver):
    driver.begin()
    before = driver.state
    museum.hub.queue = ["shutdown", "restart", "reboot", "", None, 7, ["sleep_display"], {"a": 1}]
    museum.order()
    assert (driver.state, driver.exhibit.exit, driver.services.faults.current) == (before, None, {})
    driver.wait(85)
    assert driver.screen == "attract"


def test_only_the_hub_may_ask_for_a_restart(museum, driver):
    museum.change(helper_port=free_port())
    address = museum.hub.shown["helper_address"]
    assert call(address, "/core/restart", source="127.0.0.2") == 403
    assert museum.hub.order("shutdown") == 404
    museum.order()
    assert driver.exhibit.exit is None
    assert museum.hub.order("restart") == 200
    eventually(lambda: driver.exhibit.exit is Exit.RESTART, meanwhile=museum.tick)

    museum.change(hub_control=False)
    with pytest.raises(ConnectionRefusedError):
        museum.hub.order("restart")


def test_the_helper_clients_may_ask_too(museum, driver):
    museum.change(helper_port=free_port(), helper_clients=("::1", "127.0.0.2", "127.0.1.0/24"))
    address = museum.hub.shown["helper_address"]
    answers = {last: call(address, "/", source=f"127.0.{last}") for last in ("0.1", "0.2", "0.3", "1.9")}
    assert answers == {"0.1": 404, "0.2": 404, "0.3": 403, "1.9": 404}
    museum.change(helper_clients=("127.0.0.3",))
    assert call(address, "/core/system/restart", source="127.0.0.2") == 403
    assert call(address, "/core/system/restart", source="127.0.0.3") == 200
    eventually(lambda: driver.exhibit.exit is Exit.RESTART, meanwhile=museum.tick)


@pytest.mark.exhaustive
@pytest.mark.process
def test_the_hubs_page_restarts_it_from_a_browser_on_another_origin(museum, driver):
    from tests.studio.curator import chromium

    museum.change(helper_port=free_port())
    with chromium() as browser:
        browser.get(museum.hub.url)
        browser.find_element("id", "restart").click()
        assert eventually(lambda: browser.find_element("id", "answer").text) == "true"
    eventually(lambda: driver.exhibit.exit is Exit.RESTART, meanwhile=museum.tick)


def test_a_helper_port_in_use_is_a_fault_until_it_comes_free(museum, driver):
    with socket.create_server(("127.0.0.1", 0)) as other:
        museum.change(helper_port=other.getsockname()[1])
        assert "in use" in driver.services.faults.current[Fault.HUB]
        assert "restart" not in museum.granted
    museum.order()
    assert ("restart" in museum.granted, driver.services.faults.current) == (True, {})


@pytest.mark.parametrize("start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_hub_that_trickles_its_reply_is_a_fault(tmp_path, start):
    faults, done = Faults(), Event()

    def trickle(line):
        with line, suppress(OSError):
            line.send(start)
            while not done.wait(0.02):
                line.send(b" ")

    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        with closing(Hub(url, tmp_path, dict, faults, timeout=0.3)) as hub:
            hub.start()
            Thread(target=trickle, args=[server.accept()[0]], daemon=True).start()
            assert "timed out" in eventually(lambda: faults.current.get(Fault.HUB))
            done.set()


@pytest.mark.exhaustive
def test_a_refresh_reads_the_content_anew(museum, driver):
    before = driver.visit.offer.content
    museum.order("refresh_page")
    driver.services.live_content.check_now()
    museum.tick()
    assert driver.visit.offer.content is not before
