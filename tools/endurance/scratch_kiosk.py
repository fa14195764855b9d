"""A whole kiosk in a scratch folder: its own content, a virtual draw box, a PIN, and a log of errors."""

import logging
import os
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kiosk.content.live.zoom_tiles import Tiles
from kiosk.drawbox.box import BoxState
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.drawbox.virtual import VirtualBox, enrol_virtual_tags
from kiosk.machine.logs import start_logging
from kiosk.paths import PACKAGED_CONTENT
from kiosk.tour.endurance import ErrorLog, watching_errors
from kiosk.tour.robot import Robot
from kiosk.ui.flat.overlays import OVERLAYS
from kiosk.ui.system.window import Size
from kiosk.visit.flat.station import Station
from kiosk.visit.idle_timeout import CLASS_IDLE, WARNING_SECONDS
from kiosk.visit.state import Overlay, Screen
from tools.endurance.sample_media import add_sample_media

PIN = "73019284"
DEADLINE_SECONDS = 120
ON_A_FLAT_TABLE = ("attract", "setup", "table", "result", "howto", "history", "staff", "closed", *OVERLAYS)


class Failure(Exception):
    """The kiosk did something that it never should."""


class ScratchKiosk:
    def __init__(self, robot: Robot, box: VirtualBox, content: Path, errors: ErrorLog) -> None:
        self.robot = robot
        self.box = box
        self.content = content
        self.seen: Counter[str] = Counter()  # screens, overlays, languages and variants
        self._errors = errors
        self._reads = 0

    def observe(self) -> None:
        """Note what is on screen, and fail if anything has gone wrong out of sight."""
        if self._errors.entries:
            raise Failure(f"An error was logged: {self._errors.entries[0]}")
        visit = self.robot.exhibit.visit
        self.seen[visit.screen] += 1
        for each in visit.places:
            self.seen.update(filter(None, (each.state.screen, each.state.overlay, each.state.language)))
        state = visit.table.state
        if state.party and visit.screen is Screen.TABLE:
            self.seen[state.party.variant.name] += 1
        if state.party and state.party.round.balls and state.party.visitors > 1:
            self.seen["friends"] += 1
        if self.robot.exhibit.film_player.shown:
            self.seen["film"] += 1

    def log_to_file(self) -> None:
        """In the state folder, as the real kiosk does. It takes over the logging of the whole process."""
        start_logging(self.robot.exhibit.services.launch.state)
        files = [each for each in logging.root.handlers if isinstance(each, logging.FileHandler)]
        logging.root.handlers = [*files, self._errors]

    @property
    def stations(self) -> tuple[Station, ...]:
        """The stations, if it is a flat table."""
        return self.robot.exhibit.stations

    @property
    def unseen(self) -> list[str]:
        offer = self.robot.exhibit.offer
        pages = [*ON_A_FLAT_TABLE] if self.stations else [*Screen, *Overlay]
        if offer.content.films and not self.stations:
            pages.append("film")
        names = (*pages, "friends", *offer.languages, *(variant.name for variant in offer.variants))
        return [str(name) for name in names if name not in self.seen]

    def until(self, condition: Callable[[], object], what: str, *, tick: float = 0) -> None:
        """For what another thread does. The kiosk's clock goes on by `tick` with every poll."""
        deadline, pause = time.monotonic() + DEADLINE_SECONDS, 0.0002
        while not condition():
            if time.monotonic() > deadline:
                raise Failure(f"Waited in vain for {what}.")
            time.sleep(pause)
            pause = min(2 * pause, 0.2)
            self.robot.wait(tick)

    def walk_away(self) -> None:
        """Left alone, the kiosk asks whether anyone is there, and then returns to attract."""
        robot = self.robot
        robot.wait(max(robot.exhibit.offer.settings.idle, CLASS_IDLE if robot.table.lesson else 0) + 1)
        self.until(lambda: robot.screen is Screen.ATTRACT, "attract mode", tick=WARNING_SECONDS + 1)

    # The draw box

    @property
    def is_plugged(self) -> bool:
        return self.box.descriptor is not None

    def send(self, data: bytes) -> None:
        """Send one line from the box, and wait until the kiosk has read it."""
        reads = self._reads
        self.robot.exhibit.services.box.on_read = self._count_read
        if self.box.send(data + b"\r\n"):
            self.until(lambda: self._reads > reads, f"the kiosk to read {data!r}")

    def _count_read(self, _read: object) -> None:
        self._reads += 1

    def unplug(self) -> None:
        self.box.unplug()
        self.until(
            lambda: self.robot.exhibit.services.box.state is BoxState.SEARCHING, "the box to be missed"
        )

    def plug(self) -> None:
        self.box.plug()
        self.until(lambda: self.robot.exhibit.services.box.state is BoxState.CONNECTED, "the box to be found")


@contextmanager
def endurance_kiosk(
    size: Size, seed: int, layout: str = "upright", *, with_media: bool = False
) -> Iterator[ScratchKiosk]:
    """Sound effects and speech run as they do in the gallery, but into nothing.

    `with_media` adds a film, a large scan, and a cache folder of its own.
    """
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        content, state = shutil.copytree(PACKAGED_CONTENT, folder / "content"), folder / "state"
        stack.enter_context(patch.dict(os.environ, SDL_AUDIODRIVER="dummy", CAVAGNOLE_STICKS=str(state)))
        if with_media:
            stack.enter_context(patch.dict(os.environ, XDG_CACHE_HOME=str(folder / "cache")))
            add_sample_media(content)
        errors = stack.enter_context(watching_errors())
        enrol_virtual_tags(state / TAGS_FILE)
        box = stack.enter_context(VirtualBox(folder / "box"))
        flags = {"port": str(box.port), "speech_command": ("true",), "layout": layout}
        robot = stack.enter_context(closing(Robot(content, state, size, flags, seed)))
        robot.exhibit.services.pin.set(PIN)
        kiosk = ScratchKiosk(robot, box, content, errors)
        kiosk.plug()
        if with_media:
            loaded = robot.exhibit.offer.content
            kiosk.until(
                Tiles.of(loaded.picture(loaded.chapters[1].pages[0].picture)).archive.exists, "tiles", tick=1
            )
        yield kiosk
