"""The shared round as the whole table shows it: all that depends on the clock is asked here."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from kiosk.game.round import Round
from kiosk.visit.narration.poses import Pose, standing
from kiosk.visit.state import Phase
from kiosk.visit.table.timeline import Act, Beat, Timeline, timeline_of


@dataclass(frozen=True)
class Spectacle:
    """`people` has the seat that each station's person plays. `winners` are there once the result is up."""

    position: Round
    people: tuple[int | None, ...]
    phase: Phase = Phase.SETTLED
    beats: Timeline | None = None  # while a ball is being shown
    drawn_at: float = 0
    winners: tuple[int, ...] = ()

    @property
    def stilled(self) -> "Spectacle":
        """For someone who wants less motion: the outcome, as soon as the ball is out."""
        if self.phase is Phase.DRAWING:
            return replace(self, beats=None)
        return replace(self, phase=Phase.SETTLED, beats=None)

    @cached_property
    def shown(self) -> Round:
        """Stakes and outlook change only when the jetons have arrived."""
        position = self.position
        return position if self.phase is Phase.SETTLED else position.rewound(len(position.balls) - 1)

    @property
    def out(self) -> tuple[int, ...]:
        """The balls that can be seen."""
        return self.position.balls[:-1] if self.phase is Phase.DRAWING else self.position.balls

    @property
    def lit(self) -> int | None:
        return self.out[-1] if self.out and self.phase is not Phase.DRAWING else None

    def elapsed(self, now: float) -> float:
        return now - self.drawn_at if self.beats else inf

    def beat(self, now: float) -> Beat | None:
        return self.beats.at(self.elapsed(now)) if self.beats else None

    def jetons(self, seat: int, now: float) -> int:
        return self.beats.purse(seat, self.elapsed(now)) if self.beats else self.shown.jetons[seat]

    def claim(self, seat: int, now: float) -> int | None:
        """What `seat` has on the drawn picture, from its turn until the next draw."""
        if not self.lit or self.winners or not self.position.settlements[-1].before[seat]:
            return None
        turns = self.beats.of(Act.CLAIM) if self.beats else ()
        is_due = all(beat.start <= self.elapsed(now) for beat in turns if beat.seat == seat)
        return self.position.settlements[-1].claims[seat] if is_due else None

    def stand(self, seat: int, now: float) -> Pose:
        """The pose of a character."""
        if self.winners:
            return Pose.WINNING if seat in self.winners else standing(self.position, None, seat, inf)[0]
        last = self.position.settlements[-1:]
        return standing(
            self.position, self.beats or (timeline_of(*last) if last else None), seat, self.elapsed(now)
        )[0]
