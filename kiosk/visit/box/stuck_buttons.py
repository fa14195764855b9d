"""Filters out input that no person gives: a stuck button, a ball at the reader's edge, a spot of the glass.

The rules are in docs/technicians/draw-box.md.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import Generic, TypeVar

Source = TypeVar("Source", bound=Hashable)

REGULAR_SECONDS, REGULAR_GAPS = 600, 5
ENDLESS_SECONDS, ENDLESS_PLAY_SECONDS = 3600, 6 * 3600
LONE_VISITS, SLOW_RETURNS = 3, 6  # of one ball from the bag
MOST_COMPANIONS = 2
SHORTEST_REST, LONGEST_REST = 15, 120
LONGEST_LONE_GAP = 1800


@dataclass(frozen=True)
class StuckLimits:
    """It takes both the presses and the seconds: an impatient child is quick, but soon stops."""

    useless_presses: int
    useless_seconds: float
    useless_gap: float  # a longer pause starts that count anew
    shared_gap: float  # and so does this one, if someone was seen meanwhile
    use_restarts: bool  # and, if this is set, a press that does something


@dataclass
class _Rhythm:
    """Presses whose gaps differ less than those of a hand do."""

    since: float
    gaps: int = 0
    shortest: float = inf
    longest: float = 0

    def continues(self, gap: float) -> bool:
        self.gaps += 1
        self.shortest, self.longest = min(self.shortest, gap), max(self.longest, gap)
        return self.longest - self.shortest <= max(0.3, self.shortest / 20)


@dataclass
class _Stretch:
    """A time with no sign of anyone but one source and its few `companions`, which may be faulty too."""

    since: float
    unbroken_since: float  # in one visit, with no long pause
    rhythm: _Rhythm
    companions: set[Hashable] = field(default_factory=set)
    has_played: bool = False
    slow_returns: int = 0


@dataclass(frozen=True)
class Effect:
    """What a press would do."""

    is_useless: bool
    wakes: bool  # it ends attract
    plays: bool  # one can play a game by this source alone
    is_from_bag: bool = False  # people aim at the same buttons, but do not keep drawing the same ball


class _Run:
    """The presses from one source. It is alone for as long as nothing else shows that someone is there."""

    def __init__(self, now: float) -> None:
        self.last = self.failing_since = self.alone_since = now
        self.longest_gap = self.longest_failing_gap = 0.0
        self.useless_presses = self.lone_visits = 0
        self.is_alone = False
        self.stretch: _Stretch | None = None
        self.stuck_since: float | None = None  # the first of the presses that gave it away

    def is_over(self, now: float, limits: StuckLimits) -> bool:
        """What is stuck must rest for much longer than it ever did, but not for long once visitors come."""
        if self.stuck_since is None:
            return now - self.last >= (LONGEST_LONE_GAP if self.stretch else limits.shared_gap)
        longest = LONGEST_LONE_GAP if self.stretch and self.longest_gap > limits.useless_gap else LONGEST_REST
        return now - self.last > min(max(4 * self.longest_gap, SHORTEST_REST), longest)

    def note_other(self, source: Hashable, *, is_useless: bool) -> None:
        """A useless press shows nobody, or two faults would hide each other."""
        is_stuck = self.stuck_since is not None
        if self.stretch and (is_stuck or not is_useless):
            self.is_alone, companions = False, self.stretch.companions
            if source in companions or (len(companions) < MOST_COMPANIONS and not is_stuck):
                companions.add(source)
            else:
                self.stretch = None

    def add(self, now: float, limits: StuckLimits, effect: Effect) -> None:
        gap, self.last = now - self.last, now
        self.longest_gap = max(self.longest_gap, gap)
        self._count_useless(now, gap, limits, effect)
        if not self.is_alone:
            self.is_alone, self.alone_since, self.lone_visits = True, now, 0
        if effect.is_from_bag and effect.wakes:
            self.lone_visits += gap > SHORTEST_REST or not self.lone_visits
        stretch = self._extend_stretch(now, gap, effect)
        if self.stuck_since is not None:
            return
        has_failed_often = effect.is_useless and self.useless_presses >= limits.useless_presses
        endless = ENDLESS_PLAY_SECONDS if stretch.has_played else ENDLESS_SECONDS
        if self.lone_visits >= LONE_VISITS:
            self.stuck_since = self.alone_since
        elif stretch.slow_returns >= SLOW_RETURNS:
            self.stuck_since = stretch.since
        elif stretch.rhythm.gaps >= REGULAR_GAPS and now - stretch.rhythm.since >= REGULAR_SECONDS:
            self.stuck_since, self.longest_gap = stretch.rhythm.since, stretch.rhythm.longest
        elif has_failed_often and now - self.failing_since >= limits.useless_seconds:
            self.stuck_since, self.longest_gap = self.failing_since, self.longest_failing_gap
        elif now - stretch.unbroken_since >= endless:
            self.stuck_since, self.longest_gap = stretch.unbroken_since, min(self.longest_gap, LONGEST_REST)

    def _count_useless(self, now: float, gap: float, limits: StuckLimits, effect: Effect) -> None:
        self.longest_failing_gap = max(self.longest_failing_gap, gap)
        is_late = gap > limits.useless_gap or (not self.is_alone and gap >= limits.shared_gap)
        if is_late or (limits.use_restarts and not effect.is_useless):
            self.failing_since, self.useless_presses, self.longest_failing_gap = now, 0, 0
        self.useless_presses += effect.is_useless

    def _extend_stretch(self, now: float, gap: float, effect: Effect) -> _Stretch:
        if self.stretch is None:
            self.stretch = _Stretch(now, now, _Rhythm(now))
        elif not self.stretch.rhythm.continues(gap):
            self.stretch.rhythm = _Rhythm(now)
        stretch = self.stretch
        if effect.wakes or gap > LONGEST_REST:
            stretch.unbroken_since, stretch.has_played = now, False
        stretch.has_played |= effect.plays
        if effect.is_from_bag and gap > SHORTEST_REST:
            stretch.slow_returns += effect.wakes or effect.is_useless
        return stretch


class StuckInputFilter(Generic[Source]):
    def __init__(self, limits: StuckLimits) -> None:
        self._limits = limits
        self._runs: dict[Source, _Run] = {}

    def recent(self, now: float) -> list[Source]:
        self._runs = {source: run for source, run in self._runs.items() if not run.is_over(now, self._limits)}
        return list(self._runs)

    def stuck(self, now: float) -> list[Source]:
        return [source for source in self.recent(now) if self._runs[source].stuck_since is not None]

    def alone_since(self, source: Source) -> float:
        return self._runs[source].alone_since

    def nobody_since(self, source: Source) -> float:
        """Since when all input has come from this stuck source, or from others that are stuck too."""
        run = self._runs[source]
        assert run.stretch and run.stuck_since is not None
        are_all_stuck = run.stretch.companions <= set(self.stuck(run.last))
        return max(run.stuck_since, run.stretch.since if are_all_stuck else run.alone_since)

    def note_visitor(self) -> None:
        """Something else has shown that someone is there."""
        for run in self._runs.values():
            run.is_alone, run.stretch = False, None

    def accepts(self, source: Source, now: float, effect: Effect) -> bool:
        """Record a press."""
        if source not in self.recent(now):
            self._runs[source] = _Run(now)
        run = self._runs[source]
        run.add(now, self._limits, effect)
        if run.stuck_since is not None:
            return False
        for other in self._runs.values():
            if other is not run:
                other.note_other(source, is_useless=effect.is_useless)
        return True
