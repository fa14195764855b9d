"""Connects the running kiosk to the watchdog, `/status`, the hub and the display's power."""

import logging

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.machine.display_power import DisplayPower
from kiosk.monitoring.hub import Hub, HubCommand
from kiosk.monitoring.status_server import StatusServer
from kiosk.monitoring.watchdog import Watchdog
from kiosk.visit.state import Screen

log = logging.getLogger(__name__)


class Monitoring:
    def __init__(self, exhibit: Exhibit, status_port: int | None) -> None:
        self._exhibit = exhibit
        self._watchdog = Watchdog()
        self._display = DisplayPower(exhibit.services.faults)
        self._hub: Hub | None = None
        self._status: StatusServer | None = None
        if status_port is not None:
            host = exhibit.offer.settings.status_host
            self._status = StatusServer(host, status_port, lambda: exhibit.status, exhibit.services.faults)

    def start(self) -> None:
        """The first frame is on the screen."""
        self._watchdog.ready()
        if self._status:
            self._status.start()

    def tick(self) -> None:
        exhibit = self._exhibit
        self._watchdog.feed()
        self._display.power(exhibit.visit.screen is not Screen.CLOSED or exhibit.notice_minute is not None)
        url = exhibit.offer.settings.hub
        if url != (self._hub.url if self._hub else None):
            self._connect_hub(url)
        for command in self._hub.commands() if self._hub else ():
            self._handle_command(command)

    def _handle_command(self, command: HubCommand) -> None:
        exhibit = self._exhibit
        log.info("The Hub says: %s", command)
        match command:
            case HubCommand.SLEEP:
                exhibit.housekeeping.opening.sleep(exhibit.services.launch.calendar())
            case HubCommand.WAKE:
                exhibit.housekeeping.opening.wake()
            case HubCommand.REFRESH:
                exhibit.housekeeping.reload()
            case HubCommand.RESTART:
                exhibit.exit = exhibit.exit or Exit.RESTART

    def _connect_hub(self, url: str | None) -> None:
        if self._hub:
            self._hub.close()
            self._hub = None
        if url:
            exhibit, services = self._exhibit, self._exhibit.services
            self._hub = Hub(
                url,
                services.launch.state,
                lambda: exhibit.status,
                services.faults,
                settings=lambda: exhibit.offer.settings,
            )
            self._hub.start()

    def close(self) -> None:
        self._connect_hub(None)
        self._display.close()
        if self._status:
            self._status.close()
