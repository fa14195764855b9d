"""Filters out a stuck button, or a ball that flickers at the edge of the reader."""

from dataclasses import dataclass

from kiosk.drawbox.events import Ball, Draw, New

Press = Ball | Draw | New

USELESS_PRESSES, USELESS_SECONDS = 4, 15  # it takes both: an impatient child is quick, but soon stops
UNATTENDED_SECONDS = 600  # a Draw button always does something, so only this time shows that it is stuck
SHORTEST_REST, LONGEST_REST = 15, 120
LONGEST_GAP = 45


@dataclass
class _Run:
    """The presses of one button, with no long pause between them."""

    began: float
    last: float
    longest_gap: float = 0
    useless_presses: int = 0
    is_stuck: bool = False

    def is_over(self, now: float) -> bool:
        """A stuck button must rest for much longer than it ever did."""
        rest = min(max(4 * self.longest_gap, SHORTEST_REST), LONGEST_REST) if self.is_stuck else LONGEST_GAP
        return now - self.last > rest


class StuckButtonFilter:
    def __init__(self) -> None:
        self._runs: dict[Press, _Run] = {}
        self._latest: Press | None = None
        self._alone_since = 0.0

    def stuck(self, now: float) -> list[Press]:
        return [press for press, run in self._runs.items() if run.is_stuck and not run.is_over(now)]

    def accepts(self, press: Press, now: float, *, is_useless: bool, touched: float) -> bool:
        """Record a press. `is_useless` if it can change nothing; `touched` is when someone was last seen."""
        run = self._runs.get(press)
        is_new = run is None or run.is_over(now)
        if run is None or is_new:
            run = self._runs[press] = _Run(now, now)
        run.longest_gap, run.last = max(run.longest_gap, now - run.last), now
        if run.is_stuck:
            return False
        if is_new or press != self._latest:
            self._latest, self._alone_since = press, now
        if is_useless:
            run.useless_presses += 1
        keeps_failing = (
            is_useless and run.useless_presses >= USELESS_PRESSES and now - run.began >= USELESS_SECONDS
        )
        run.is_stuck = keeps_failing or now - max(self._alone_since, touched) >= UNATTENDED_SECONDS
        return not run.is_stuck


def stuck_message(presses: list[Press]) -> str:
    names = ", ".join(sorted(map(_name, presses)))
    return f"The draw box keeps sending this, so it is ignored until it stops: {names}." if names else ""


def _name(press: Press) -> str:
    if isinstance(press, Ball):
        return f"{'ball' if press.by_tag else 'button'} {press.number}"
    return "DRAW" if isinstance(press, Draw) else "NEW"
