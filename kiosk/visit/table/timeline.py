"""A settlement as a list of timed beats. Picture, caption, sound and speech all read that list.

Every query takes the seconds since the draw, so it can be entered at any moment, or skipped.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from itertools import groupby
from math import inf
from typing import NamedTuple

from kiosk.game.settlement import Payment, Settlement

SHAKE, ROLL = 0.8, 0.6  # seconds, as are all that follow
REVEAL, LAST_REVEAL = 0.8, 1.3
CLAIM, CLAIMS_AT_MOST, AFTER_CLAIMS = 0.15, 0.9, 0.35
OWN_PAYMENT, BRISK_PAYMENTS = 1.5, 0.7  # one of a visitor's; all others that one size of claim makes
OWN_OVERLAP = 0.3  # the share of a visitor's payment that is left when the next begins
RUIN, OWN_RUIN = 0.5, 1.0
LONGEST_BALL = SHAKE + ROLL + 8.5
FLYING = 0.62  # the share of a payment that each of its jetons is on its way


class Phase(StrEnum):
    """How much of the latest ball has been shown. The round itself is settled at once."""

    DRAWING = auto()
    PAYING = auto()
    SETTLED = auto()


class Act(StrEnum):
    SHAKE = auto()
    ROLL = auto()
    REVEAL = auto()
    CLAIM = auto()
    PAY = auto()
    RUIN = auto()


@dataclass(frozen=True)
class Beat:
    """`seat` claims `count`, pays `count` to `payee`, or is ruined. `is_own` if a visitor takes part."""

    act: Act
    start: float
    end: float
    seat: int = 0
    payee: int = 0
    count: int = 0
    is_own: bool = False

    def share(self, elapsed: float) -> float:
        """From 0 until it starts, to 1 from its end."""
        return min(max((elapsed - self.start) / (self.end - self.start), 0), 1)


class Flight(NamedTuple):
    """One jeton of a payment."""

    beat: Beat
    leaves: float
    lands: float


@dataclass(frozen=True, eq=False)
class Timeline:
    settlement: Settlement
    beats: tuple[Beat, ...]

    @cached_property
    def seconds(self) -> float:
        return max((beat.end for beat in self.beats), default=0)

    @cached_property
    def flights(self) -> tuple[Flight, ...]:
        return tuple(flight for beat in self.of(Act.PAY) for flight in _flights(beat))

    def of(self, act: Act) -> list[Beat]:
        return [beat for beat in self.beats if beat.act is act]

    def at(self, elapsed: float) -> Beat | None:
        """The beat that began last."""
        return next((beat for beat in reversed(self.beats) if beat.start <= elapsed), None)

    def purse(self, seat: int, elapsed: float = inf) -> int:
        """A jeton in the air is nobody's."""
        return self.settlement.before[seat] + sum(by for at, by in self._changes[seat] if at <= elapsed)

    @cached_property
    def _changes(self) -> list[list[tuple[float, int]]]:
        changes: list[list[tuple[float, int]]] = [[] for _ in self.settlement.before]
        for beat, leaves, lands in self.flights:
            changes[beat.seat].append((leaves, -1))
            changes[beat.payee].append((lands, 1))
        return changes


def phase_after(seconds: float, timeline: Timeline) -> Phase:
    if seconds >= timeline.seconds:
        return Phase.SETTLED
    return Phase.DRAWING if timeline.settlement.ball and seconds < SHAKE + ROLL else Phase.PAYING


@lru_cache(maxsize=8)
def timeline_of(settlement: Settlement, visitors: Sequence[int] = (), *, is_last: bool = False) -> Timeline:
    """`visitors` are the seats of people, as a tuple: their payments are shown slowly."""
    shown = SHAKE + ROLL + (LAST_REVEAL if is_last else REVEAL)
    beats = [
        Beat(Act.SHAKE, 0, SHAKE),
        Beat(Act.ROLL, SHAKE, SHAKE + ROLL),
        Beat(Act.REVEAL, SHAKE + ROLL, shown),
    ]
    players = [seat for seat, jetons in enumerate(settlement.before) if jetons]
    step = min(CLAIM, CLAIMS_AT_MOST / len(players))
    for turn, seat in enumerate(players):
        start, claim = shown + turn * step, settlement.claims[seat]
        beats.append(Beat(Act.CLAIM, start, start + AFTER_CLAIMS, seat, count=claim, is_own=seat in visitors))
    room = 3.6 + 0.22 * max(len(settlement.before) - 6, 0)
    beats += _fitted(list(_payments(settlement, visitors)), beats[-1].end, room)
    end = max(beat.end for beat in beats)
    for seat in settlement.ruined:
        is_own = seat in visitors
        beats.append(Beat(Act.RUIN, end, end + (OWN_RUIN if is_own else RUIN), seat, is_own=is_own))
    return Timeline(
        settlement, tuple(sorted(beats, key=lambda beat: (beat.start, beat.act is Act.RUIN and beat.is_own)))
    )


def return_timeline(before: Sequence[int], after: Sequence[int], visitors: Sequence[int]) -> Timeline:
    """The jetons go back from how one round has them to how another does. No ball is drawn."""
    gains = [new - old for old, new in zip(before, after, strict=True)]
    spare = [seat for seat, gain in enumerate(gains) for _ in range(-gain)]
    short = [seat for seat, gain in enumerate(gains) for _ in range(gain)]
    counted = ((pair, len(list(same))) for pair, same in groupby(zip(spare, short, strict=True)))
    payments = tuple(Payment(*pair, count, count) for pair, count in counted)
    settlement = Settlement(0, (0,) * len(before), payments, tuple(before), tuple(after))
    return Timeline(settlement, tuple(_fitted(list(_payments(settlement, visitors)), 0.5, 3.5)))


def _payments(settlement: Settlement, visitors: Sequence[int]) -> Iterator[Beat]:
    """By rising claim, as the rules have it: so nobody hands over a jeton that has not yet reached them."""
    clock = 0.0
    paid = (payment for payment in settlement.payments if payment.paid)
    for _, alike in groupby(paid, lambda payment: settlement.claims[payment.payer]):
        beats = []
        for each in alike:
            is_own = each.payer in visitors or each.payee in visitors
            beats.append(Beat(Act.PAY, 0, 0, each.payer, each.payee, each.paid, is_own))
        if others := [beat for beat in beats if not beat.is_own]:
            for turn, beat in enumerate(others):
                start = clock + 0.3 * BRISK_PAYMENTS * turn / len(others)
                yield replace(beat, start=start, end=start + 0.7 * BRISK_PAYMENTS)
            clock += BRISK_PAYMENTS
        if own := [beat for beat in beats if beat.is_own]:
            for beat in own:
                yield replace(beat, start=clock, end=clock + OWN_PAYMENT)
                clock += OWN_PAYMENT * (1 - OWN_OVERLAP) * min(3 / len(own), 1)
            clock += OWN_PAYMENT * (1 - (1 - OWN_OVERLAP) * min(3 / len(own), 1))


def _fitted(beats: list[Beat], start: float, room: float) -> list[Beat]:
    """From `start` on, quickened to fit `room`, or slowed a little to fill it."""
    pace = min(room / max((beat.end for beat in beats), default=room), 1.4)
    return [replace(beat, start=start + beat.start * pace, end=start + beat.end * pace) for beat in beats]


def _flights(beat: Beat) -> Iterator[Flight]:
    seconds = beat.end - beat.start
    flying = seconds * (FLYING if beat.count > 1 else 0.9)
    for index in range(beat.count):
        leaves = beat.start + (seconds - flying) * index / beat.count
        yield Flight(beat, leaves, leaves + flying)
