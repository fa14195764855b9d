"""Plays visit after visit, and reports after each, so that there is a result whenever it is interrupted."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import median

from kiosk.doctor.findings import Check, CheckFinding
from kiosk.doctor.player import Player
from kiosk.faults import Fault
from kiosk.game.variant import TABLEAUS
from kiosk.tour.endurance import ErrorLog, random_comfort, uncached_mib, watching_errors
from kiosk.visit.idle_timeout import CLASS_IDLE, WARNING_SECONDS

WARM_UP_VISITS = 30  # by then every kind of screen has loaded its code
MOST_GROWTH_MIB = 50  # a graphics driver's own use swings by some tens
MEMORY_COUNTS = 5
SCREEN_SECONDS, ATTRACT_SECONDS = 0.5, 5
REPORT_EVERY = 5  # seconds

log = logging.getLogger(__name__)


class Soak:
    """Visits take turns: a whole round at a visitor's pace, and then one section of the tour's route."""

    def __init__(self, player: Player, seconds: float, report: Callable[[CheckFinding], None]) -> None:
        self._player, self._robot, self._seconds, self._report = player, player.robot, seconds, report
        self._random, self._began = Random(1), player.clock()
        self._visits = 0
        self._first_mib = 0.0
        self._latest_mib: deque[float] = deque(maxlen=MEMORY_COUNTS)

    def play(self) -> Iterator[None]:
        with watching_errors() as errors:
            self._count_memory()
            due = 0.0
            for _ in self._endless_visits():
                if (played := self._player.clock() - self._began) >= self._seconds:
                    break
                if played >= due:
                    due = played + REPORT_EVERY
                    self._report(self._finding(errors, played))
                yield
            self._report(self._finding(errors, played))

    def _endless_visits(self) -> Iterator[None]:
        for number in count():
            try:
                yield from self._visit(number)
            except Exception:
                log.exception("A visit could not be finished.")
                self._robot.exhibit.visit.end()
            self._robot.exhibit.services.faults.clear(Fault.SCREEN)  # it was logged, and the next one will be
            yield from self._player.watch(ATTRACT_SECONDS)
            self._visits += 1
            self._count_memory()

    def _visit(self, number: int) -> Iterator[None]:
        player, offer = self._player, self._robot.exhibit.offer
        route = player.route(self._random.choice(offer.languages), random_comfort(self._random))
        if number % 2:
            sections = route.sections()
            route.start_afresh()
            for _ in sections[number // 2 % len(sections)]():
                yield from player.hold(SCREEN_SECONDS)
        else:
            yield from player.sit_down(route)
            yield from player.play_balls(len(TABLEAUS))
        self._robot.wait(max(offer.settings.idle, CLASS_IDLE) + 1)  # the visitor walks away
        self._robot.wait(WARNING_SECONDS + 1)

    def _finding(self, errors: ErrorLog, played: float) -> CheckFinding:
        figures = {"played": _duration(played), "seconds": round(played), "visits": self._visits}
        if errors.entries:
            first = errors.entries[0].strip().splitlines()[-1]
            found = {"errors": errors.count, "first": first, "log": errors.entries}
            return CheckFinding(Check.SOAK, "soak_errors", figures | found)
        code = "soak_passed" if played >= self._seconds else "soak_cut_short"
        return CheckFinding(Check.SOAK, code, figures | {"wanted": _duration(self._seconds)})

    def _count_memory(self) -> None:
        """Growth is from the end of the warm-up. The median of the last few counts passes over a swing."""
        try:
            self._latest_mib.append(uncached_mib(self._robot))
        except OSError:
            self._report(CheckFinding(Check.MEMORY, "memory_unknown"))
            return
        mib = median(self._latest_mib)
        is_warm = self._visits >= WARM_UP_VISITS + MEMORY_COUNTS
        growth = mib - (self._first_mib or mib)
        if self._visits in (0, WARM_UP_VISITS):
            self._first_mib = mib
        code = "memory_grew" if growth > MOST_GROWTH_MIB else "memory_level"
        figures = {"mib": round(mib, 1), "growth_mib": round(growth, 1), "most_mib": MOST_GROWTH_MIB}
        self._report(CheckFinding(Check.MEMORY, code if is_warm else "memory_warming_up", figures))


def _duration(seconds: float) -> str:
    hours, minutes = divmod(int(seconds) // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {int(seconds) % 60} s"
