"""The robot at a visitor's pace. Each `yield` lets the kiosk's loop run once."""

from collections.abc import Callable, Generator, Iterator
from time import perf_counter
from typing import cast

from kiosk.errors import KioskError
from kiosk.faults import Fault
from kiosk.tour.robot import Robot
from kiosk.tour.routes.flat import FlatRoute
from kiosk.tour.routes.upright import Route
from kiosk.tour.timed_loop import FrameTimingLoop
from kiosk.ui.flat.table import station_key
from kiosk.visit.state import Comfort
from kiosk.visit.table.stations import STATIONS

Timing = Generator[None, None, list[float]]  # returns milliseconds

LONGEST_STEP = 0.5  # seconds: a very slow machine then still draws some frames of every ball
PAUSE = 0.6  # seconds, in which a change of screen is complete


class Player:
    """The robot's loop must be a `FrameTimingLoop`."""

    def __init__(self, robot: Robot, clock: Callable[[], float] = perf_counter) -> None:
        self.robot, self.clock = robot, clock
        self._frames = cast(FrameTimingLoop, robot.loop).frames
        self._is_flat = robot.exhibit.layout == "flat"

    def route(self, language: str | None = None, comfort: Comfort | None = None) -> Route:
        route_class = FlatRoute if self._is_flat else Route
        return route_class(self.robot, language or self.robot.exhibit.offer.language, comfort or Comfort())

    def watch(self, seconds: float, speed: float = 1) -> Timing:
        """Let the kiosk's time pass. Returns how long each frame took."""
        self._frames.clear()
        end, before = self.robot.now + seconds, self.clock()
        while self.robot.now < end:
            yield
            now = self.clock()
            self.robot.now += min(speed * (now - before), LONGEST_STEP)
            before = now
        return [frame.ms for frame in self._frames]

    def hold(self, seconds: float) -> Iterator[None]:
        """Show the page while the kiosk's time stands still, as a route expects of it."""
        self.robot.root.renderer.cut()
        end = self.clock() + seconds
        yield
        while self.clock() < end:
            yield

    def sit_down(self, route: Route | None = None) -> Iterator[None]:
        """At the largest table that the content has; at a flat table, on all six stations."""
        route, exhibit = route or self.route(), self.robot.exhibit
        if isinstance(route, FlatRoute):
            route.start_afresh()
            route.arrive(*STATIONS)
        else:
            variant = max(exhibit.offer.variants, key=lambda each: each.players[-1])
            route.sit_down(variant, variant.players[-1])
        yield from self.watch(PAUSE)

    def play_balls(self, most: int, speed: float = 1) -> Timing:
        """The first balls of a round move the most jetons. Each is watched to its end."""
        robot, times = self.robot, []
        for _ in range(most):
            position = robot.table.seated.round
            if position.is_over:
                break
            robot.exhibit.play.draw(position.bag[len(position.bag) // 2])
            for place in robot.exhibit.visit.places:
                place.note_activity()
            timeline = robot.table.timeline
            times += yield from self.watch(timeline.seconds if timeline else PAUSE, speed)
            self._require_no_fault()
        return times

    def change_screens(self) -> Timing:
        """Into the game and out of it. Returns the time from each lifted finger to the frame that answers."""
        self.route().start_afresh()
        station = station_key(0)
        flat_keys = [f"{station}.{key}" for key in ("sit", "menu", "close")]
        times = []
        for key in flat_keys if self._is_flat else ("comfort", "close", "play", "choices", "close", "home"):
            yield from self.watch(PAUSE)
            finger = self.robot.press(self.robot.find_control(key).rect.centre)
            yield from self.watch(0.1)
            self._frames.clear()
            began = perf_counter()
            finger.lift()
            self.robot.draw()  # at once, as the loop does when input comes
            self._require_no_fault()
            times.append(1000 * (self._frames[0].ended - began))
        return times

    def _require_no_fault(self) -> None:
        if fault := self.robot.exhibit.services.faults.current.get(Fault.SCREEN):
            raise KioskError(fault)
