"""Telling a stuck button, or a ball that flickers at the edge of the reader, from a visitor."""

from dataclasses import dataclass

from kiosk.drawbox import Ball, Draw, New

Press = Ball | Draw | New

FUTILE_PRESSES, FUTILE_SECONDS = 4, 15  # it takes both: an impatient child is quick, but soon stops
UNATTENDED_SECONDS = 600  # a Draw button always does something, so only its keeping on gives it away
SHORTEST_REST, LONGEST_REST = 15, 120
LONGEST_GAP = 45


@dataclass
class _Run:
    """The presses of one button, with no long pause between them."""

    began: float
    last: float
    longest_gap: float = 0
    futile: int = 0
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

    def believes(self, press: Press, now: float, *, is_futile: bool, touched: float) -> bool:
        """Note a press. `is_futile` if it can change nothing; `touched` is when someone was last seen."""
        run = self._runs.get(press)
        is_new = run is None or run.is_over(now)
        if run is None or is_new:
            run = self._runs[press] = _Run(now, now)
        run.longest_gap, run.last = max(run.longest_gap, now - run.last), now
        if run.is_stuck:
            return False
        if is_new or press != self._latest:
            self._latest, self._alone_since = press, now
        run.futile += is_futile
        is_senseless = is_futile and run.futile >= FUTILE_PRESSES and now - run.began >= FUTILE_SECONDS
        run.is_stuck = is_senseless or now - max(self._alone_since, touched) >= UNATTENDED_SECONDS
        return not run.is_stuck


def stuck_sentence(presses: list[Press]) -> str:
    names = ", ".join(sorted(map(_name, presses)))
    return names and f"The draw box keeps sending this, so it is ignored until it stops: {names}."


def _name(press: Press) -> str:
    if isinstance(press, Ball):
        return f"{'ball' if press.by_tag else 'button'} {press.number}"
    return "DRAW" if isinstance(press, Draw) else "NEW"
