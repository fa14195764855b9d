"""Connects the running kiosk to the watchdog, the status port, the hub and the display's power."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from kiosk.app.exhibit import Exhibit, Exit
from kiosk.machine.display_power import DisplayPower
from kiosk.machine.token import ControlToken
from kiosk.monitoring.commands import Command, CommandRequest, RemoteAccess
from kiosk.monitoring.hub import Hub
from kiosk.monitoring.loop_calls import LoopCalls
from kiosk.monitoring.status_server import StatusServer
from kiosk.monitoring.watchdog import Watchdog
from kiosk.visit.state import Screen

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)


class Monitoring:
    def __init__(self, exhibit: Exhibit, status_port: int | None) -> None:
        self._exhibit = exhibit
        self._status_port = status_port
        self._watchdog = Watchdog()
        self._display = DisplayPower(exhibit.services.faults)
        self._calls = LoopCalls()
        self._hub: Hub | None = None
        self._status: StatusServer | None = None

    def start(self, screenshot: Callable[[], "Image | None"]) -> None:
        """The first frame is on the screen."""
        self._watchdog.ready()
        if self._status_port is None:
            return
        exhibit, services = self._exhibit, self._exhibit.services
        access = RemoteAccess(
            accepts_token=ControlToken(services.launch.state, services.faults).accepts,
            obey=self._pass_to_loop,
            screenshot=lambda: self._calls.call(screenshot),
            today=lambda: services.statistics.by_day(1)[0],
        )
        host = exhibit.offer.settings.status_host
        self._status = StatusServer(host, self._status_port, lambda: exhibit.status, access, services.faults)
        self._status.start()

    def tick(self) -> None:
        exhibit = self._exhibit
        self._watchdog.feed()
        self._display.power(exhibit.visit.screen is not Screen.CLOSED or exhibit.notice_minute is not None)
        url = exhibit.offer.settings.hub
        if url != (self._hub.url if self._hub else None):
            self._connect_hub(url)
        for command in self._hub.commands() if self._hub else ():
            self._obey(CommandRequest(command, from_hub=True))
        self._calls.run_waiting()

    def _obey(self, request: CommandRequest) -> None:
        exhibit = self._exhibit
        log.info("%s says: %s", "The Hub" if request.from_hub else "The control system", request.command)
        match request.command:
            case Command.SLEEP:
                exhibit.housekeeping.opening.sleep(from_hub=request.from_hub)
            case Command.WAKE:
                exhibit.housekeeping.opening.wake()
            case Command.RELOAD:
                exhibit.housekeeping.reload()
            case Command.RESTART:
                exhibit.exit = exhibit.exit or Exit.RESTART
            case Command.VOLUME:
                exhibit.services.store.change(volume=request.volume)

    def _pass_to_loop(self, request: CommandRequest) -> None:
        if request.command is Command.RESTART:  # its caller has had the answer, so it must not time out
            self._calls.submit(lambda: self._obey(request))
        else:
            self._calls.call(lambda: self._obey_at_once(request))

    def _obey_at_once(self, request: CommandRequest) -> None:
        """`/status` then has the outcome as soon as the caller has its answer."""
        self._obey(request)
        self._exhibit.do_housekeeping()
        self._exhibit.publish_state()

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
