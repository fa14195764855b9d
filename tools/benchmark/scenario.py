"""The benchmark's script for the kiosk. Each `yield` lets its loop run once."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter, process_time
from typing import Any

from kiosk.drawbox.virtual import VirtualBox
from kiosk.faults import Fault
from kiosk.game.round import Round
from kiosk.settings.hours import Hours
from kiosk.tour.timed_loop import FrameTimingLoop
from kiosk.ui.flat.table import station_key
from kiosk.ui.input.pointer import DOUBLE_TAP_SECONDS
from kiosk.ui.salon.winners import WINNERS_SECONDS
from kiosk.visit.attract import BEAT_SECONDS
from kiosk.visit.state import PlaceState, Screen
from kiosk.visit.table.timeline import Phase
from tools.process_memory import peak_mib

Steps = Iterator[None]

BROWSING = "howto home history next home gallery tile.1 close home desk home takehome home comfort close"
SITTING_DOWN = "play choices close"
NEVER_OPEN = Hours((None,) * 7)
DEADLINE_SECONDS = 60


class Scenario:
    """`figures` holds lists of numbers; for responses, frames and milliseconds under a name for each step."""

    def __init__(self, loop: FrameTimingLoop, box: VirtualBox, *, brief: bool) -> None:
        self.figures: dict[str, Any] = defaultdict(list)
        self._loop, self._exhibit, self._root = loop, loop.exhibit, loop.root
        self._box = box
        self._brief = brief

    @property
    def _state(self) -> PlaceState:
        return self._exhibit.place.state

    def visits(self) -> Steps:
        yield from self._attract()
        for lap in ("first", "again"):
            for key in ("play" if self._brief else f"wake {BROWSING} {SITTING_DOWN}").split():
                yield from self._tap(key, lap)
            if lap == "again" or not self._brief:
                yield from self._round(lap)
                yield from self._pause(WINNERS_SECONDS)
                yield from self._count_redraws("still")
            self._exhibit.visit.end()
            yield from self._pause(0.2)
        self._exhibit.services.store.change(hours=NEVER_OPEN)
        yield from self._until(lambda: self._exhibit.visit.screen is Screen.CLOSED)
        yield from self._count_redraws("closed")
        self.figures["mib"].append(peak_mib())

    def two_balls(self) -> Steps:
        """Someone sits down, or six people at a flat table, and the first two balls are watched."""
        if self._exhibit.stations:
            yield from self._fill_stations()
        else:
            yield from self._tap("play", "first")
        for _ in range(1 if self._brief else 2):
            yield from self._pause(0.5)
            position = self._exhibit.table.seated.round
            self._box.ball(position.bag[6])
            yield from self._until(partial(self._has_left, position))
            yield from self._watch_payments()

    def _fill_stations(self) -> Steps:
        for station in range(6):
            yield from self._pause(0.4)
            if sit := self._root.page.find(f"{station_key(station)}.sit"):
                sit.button.action()
        yield from self._until(lambda: self._exhibit.status["visitors"] == 6)

    def _watch_payments(self) -> Steps:
        frames = self._loop.frames
        yield from self._until(lambda: self._exhibit.table.phase is not Phase.DRAWING)
        start = len(frames) - 1  # the frame that lays out the payments counts too
        yield from self._until(lambda: self._exhibit.table.phase is Phase.SETTLED)
        self.figures["frames"] += [frame.ms for frame in frames[start:]]
        self.figures["python"] += [frame.python_ms for frame in frames[start:]]

    def _attract(self) -> Steps:
        began, work = perf_counter(), process_time()
        yield from self._pause(0.5 if self._brief else 2 * BEAT_SECONDS)
        self.figures["processor"].append(100 * (process_time() - work) / (perf_counter() - began))

    def _round(self, lap: str) -> Steps:
        """The first two balls move the most jetons. The others are cut short, as by an eager visitor."""
        for watched in (True, not self._brief, False, False, False, False):
            position = self._exhibit.table.seated.round
            if position.is_over:
                break
            ball = f"ball {len(position.balls) + 1}"
            self._box.ball(position.bag[len(position.bag) // 2])
            yield from self._response(f"box {lap}", partial(self._has_left, position), ball)
            if watched:
                yield from self._watch_payments()
            self._exhibit.play.skip()
            yield from self._pause(0.1 if self._brief else 0.5)
        yield from self._tap("proceed", lap)

    def _has_left(self, position: Round) -> bool:
        return self._exhibit.table.seated.round is not position

    def _tap(self, key: str, lap: str) -> Steps:
        """By the route that a touchscreen takes under X11: as the mouse."""
        root, window = self._root, self._loop.window
        yield from self._pause(DOUBLE_TAP_SECONDS)
        step, control = f"{key} on {self._state.overlay or self._exhibit.visit.screen}", root.page.find(key)
        if control is None:
            raise RuntimeError(f"There is no {step}.")
        x, y = (value * root.page.unit for value in control.rect.centre)
        landed = perf_counter()
        window.dispatch("on_mouse_down", x, y, "left", [])
        yield from self._response(
            f"touch {lap}", lambda: root.pointer.pressed_controls(root.page, root.screen_id), step
        )
        self.figures[f"held {lap}"].append((step, 0, 1000 * (perf_counter() - landed)))
        yield from self._pause(0.05)
        before = self._state
        window.dispatch("on_mouse_up", x, y, "left", [])
        yield from self._response(f"change {lap}", lambda: self._state is not before, step)

    def _response(self, name: str, is_answered: Callable[[], object], step: str) -> Steps:
        """From now until the end of the first frame that is drawn with the answer."""
        frames, began = self._loop.frames, perf_counter()
        before = unanswered = len(frames)
        for _ in self._until(is_answered):
            unanswered = len(frames)
            yield
        yield from self._until(lambda: len(frames) > unanswered)
        self.figures[name].append((step, len(frames) - before, 1000 * (frames[-1].ended - began)))

    def _count_redraws(self, name: str) -> Steps:
        yield from self._pause(0.3)
        before = len(self._loop.frames)
        yield from self._pause(0.3 if self._brief else 3)
        self.figures[name].append(len(self._loop.frames) - before)

    def _pause(self, seconds: float) -> Steps:
        end = perf_counter() + seconds
        return self._until(lambda: perf_counter() >= end)

    def _until(self, condition: Callable[[], object]) -> Steps:
        deadline = perf_counter() + DEADLINE_SECONDS
        while not condition():
            if fault := self._exhibit.services.faults.current.get(Fault.SCREEN):
                raise RuntimeError(fault)
            if perf_counter() > deadline:
                raise RuntimeError(f"The benchmark is stuck on the {self._exhibit.visit.screen} screen.")
            yield
