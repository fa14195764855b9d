"""The running kiosk and the world around it: the watchdog, `/status`, the hub and the display's power."""

import logging

from kiosk.app.exhibit import Exit, House
from kiosk.machine.display_power import Display
from kiosk.monitoring.hub import Hub, HubCommand
from kiosk.monitoring.status import StatusServer
from kiosk.monitoring.watchdog import Watchdog
from kiosk.visit.state import Screen

log = logging.getLogger(__name__)


class Outside:
    def __init__(self, house: House, status_port: int | None) -> None:
        self._house = house
        self._watchdog = Watchdog()
        self._display = Display(house.services.faults)
        self._hub: Hub | None = None
        self._status: StatusServer | None = None
        if status_port is not None:
            host = house.visit.offer.settings.status_host
            self._status = StatusServer(host, status_port, lambda: house.status, house.services.faults)

    def start(self) -> None:
        """The first frame is on the screen."""
        self._watchdog.ready()
        if self._status:
            self._status.start()

    def tick(self) -> None:
        house = self._house
        self._watchdog.feed()
        self._display.power(house.visit.state.screen is not Screen.CLOSED or house.notice_minute is not None)
        url = house.visit.offer.settings.hub
        if url != (self._hub and self._hub.url):
            self._report_to(url)
        for command in self._hub.commands() if self._hub else ():
            self._obey(command)

    def _obey(self, command: HubCommand) -> None:
        house = self._house
        log.info("The Hub says: %s", command)
        match command:
            case HubCommand.SLEEP:
                house.chores.opening.sleep(house.services.launch.calendar())
            case HubCommand.WAKE:
                house.chores.opening.wake()
            case HubCommand.REFRESH:
                house.chores.reload()
            case HubCommand.RESTART:
                house.exit = house.exit or Exit.RESTART

    def _report_to(self, url: str | None) -> None:
        if self._hub:
            self._hub.close()
            self._hub = None
        if url:
            house, services = self._house, self._house.services
            self._hub = Hub(
                url,
                services.launch.state,
                lambda: house.status,
                services.faults,
                settings=lambda: house.visit.offer.settings,
            )
            self._hub.start()

    def close(self) -> None:
        self._report_to(None)
        self._display.close()
        if self._status:
            self._status.close()
