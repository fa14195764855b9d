"""Each seat's exact chance of winning, counted over every way the remaining balls can fall.

Every state that the table can be in is one lane (see `byte_vectors`), and a ball is settled in all of them
at once. These are the rules of `settlement` over again, and the tests compare the two.
docs/developers/odds.md explains the method.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import perm
from time import perf_counter, sleep
from typing import NamedTuple

from kiosk.game.byte_vectors import LIMIT, ByteVectors
from kiosk.game.round import Round
from kiosk.game.variant import CAPITAL, DRAWS, Settles, Stakes

# Seconds of work between two pauses. The clock decides only when to pause, never the answer.
_SECONDS_BETWEEN_PAUSES = 0.0005

# For each bag (a bit for each ball in it), the states that the table can be in, as rows of bytes end to end.
# A row holds each seat's jetons; where stakes are lifted, each seat's number of stakes; and last, in how many
# orders of the missing balls the state comes about. That is at most 5! = 120, so it fits a lane too.
_Futures = dict[int, bytes]


@dataclass(frozen=True)
class Odds:
    """Of `sequences` ways to draw the rest of the six balls, in how many each seat wins, alone or shared."""

    sequences: int
    wins: tuple[int, ...]

    def chance(self, seat: int) -> float:
        return self.wins[seat] / self.sequences


def count_wins(position: Round, cancelled: Callable[[], bool] = lambda: False) -> Odds | None:
    """The odds from `position`, or None as soon as `cancelled` says so. Lets other threads run meanwhile."""
    draws = DRAWS - len(position.balls)
    sequences = perm(len(position.bag), draws)
    if cancelled():
        return None
    if position.is_over:
        return Odds(sequences, tuple(sequences if seat in position.winners else 0 for seat in position.seats))
    try:
        return Odds(sequences, _Count(position, cancelled).wins(draws))
    except _Cancelled:
        return None


class _Cancelled(Exception):
    """Nobody wants the answer any more."""


class _Claim(NamedTuple):
    """A seat is in, and claims `points`, in the flagged lanes."""

    seat: int
    points: int
    flags: int


class _Debt(NamedTuple):
    """`payee` is owed `owed` jetons in the flagged lanes."""

    payee: int
    owed: int
    flags: int


class _Count:
    """Walks the futures of one position, a ball deeper at a time."""

    def __init__(self, position: Round, cancelled: Callable[[], bool]) -> None:
        self._position = position
        self._cancelled = cancelled
        self._seats = len(position.seats)
        self._lifted = position.variant.stakes is Stakes.LIFTED
        self._row = self._seats * (2 if self._lifted else 1) + 1
        self._next_pause = perf_counter() + _SECONDS_BETWEEN_PAUSES

    def wins(self, draws: int) -> tuple[int, ...]:
        position = self._position
        stakes = [len(board.stakes) for board in position.boards] if self._lifted else []
        futures = {_bits(position.bag): bytes([*position.jetons, *stakes, 1])}
        for _ in range(draws - 1):
            # The last level is not merged: it has so many rows that settling them all is quicker.
            futures = self._deeper({bag: self._merged(rows) for bag, rows in futures.items()})
        wins = [0] * self._seats
        for ball in position.bag:
            lanes, columns = self._draw(ball, _holding(ball, futures))
            most = 0
            for purse in columns[: self._seats]:
                most += lanes.excess(purse, most)
                self._pause()
            orders = lanes.digits(columns[-1])
            for seat in position.seats:
                leads = lanes.at_least(columns[seat], most)
                wins[seat] += sum((leads & flags).bit_count() * value for value, flags in orders)
                self._pause()
        return tuple(wins)

    def _merged(self, rows: bytes) -> bytes:
        """Equal states as one row."""
        orders: dict[bytes, int] = {}
        for end in range(self._row - 1, len(rows), self._row):
            state = rows[end + 1 - self._row : end]
            orders[state] = orders.get(state, 0) + rows[end]
        self._pause()
        return b"".join([state + count.to_bytes() for state, count in orders.items()])

    def _deeper(self, futures: _Futures) -> _Futures:
        """The futures one ball later."""
        later: _Futures = defaultdict(bytes)
        for ball in self._position.bag:
            before = _holding(ball, futures)
            lanes, columns = self._draw(ball, before)
            after = bytearray(lanes.width * self._row)
            for index, column in enumerate(columns):
                after[index :: self._row] = lanes.unpack(column)
                self._pause()
            start = 0
            for bag, rows in before.items():
                later[bag ^ 1 << ball] += after[start : start + len(rows)]
                start += len(rows)
            self._pause()
        return later

    def _draw(self, ball: int, futures: _Futures) -> tuple[ByteVectors, list[int]]:
        """The columns of all rows of `futures`, after settling `ball`."""
        table = b"".join(futures.values())
        lanes = ByteVectors(len(table) // self._row)
        columns = []
        for index in range(self._row):
            columns.append(lanes.pack(table[index :: self._row]))
            self._pause()
        purses, stakes, orders = columns[: self._seats], columns[self._seats : -1], columns[-1]
        still_in = [lanes.positive(purse, lanes.ones) for purse in purses]
        claims = []
        for seat, board in enumerate(self._position.boards):
            points = board.claim(ball, self._position.variant)
            staked = still_in[seat] if points else 0
            if staked and self._lifted:
                # A player keeps their best stakes, so this one is there if their number reaches its rank.
                staked = lanes.at_least(stakes[seat], lanes.pack(self._ranks(seat, ball, futures)))
                stakes[seat] -= staked
            claims += [_Claim(seat, points, staked), _Claim(seat, 0, still_in[seat] ^ staked)]
            self._pause()
        claims = [claim for claim in claims if claim.flags]
        for payer in sorted(claims, key=lambda claim: claim.points):
            self._deal_out(lanes, purses, payer.seat, self._debts(lanes, payer, claims, still_in))
        for seat in range(len(stakes)):
            stakes[seat] -= lanes.excess(stakes[seat], purses[seat])
            self._pause()
        return lanes, [*purses, *stakes, orders]

    def _ranks(self, seat: int, ball: int, futures: _Futures) -> bytes:
        """For each row, the rank from 1 of the stake on `ball` among those of `seat` that can still win."""
        board, best_places = self._position.boards[seat], self._position.variant.best_places
        as_good = best_places[: best_places.index(board.place_of(ball)) + 1]
        stakes = _bits(board.stakes & {board.tableaus[place] for place in as_good})
        self._pause()
        return b"".join(
            [
                (stakes & bag).bit_count().to_bytes() * (len(rows) // self._row)
                for bag, rows in futures.items()
            ]
        )

    def _debts(
        self, lanes: ByteVectors, payer: _Claim, claims: list[_Claim], still_in: list[int]
    ) -> list[_Debt]:
        """What `payer` owes, clockwise from the next seat."""
        clockwise = [*range(payer.seat + 1, self._seats), *range(payer.seat)]
        higher = {claim.seat: claim for claim in claims if claim.points > payer.points}
        if not higher:
            return []
        if self._position.variant.settles is Settles.NEIGHBOURS:
            left, right = (_first_in(payer.flags, way, still_in) for way in (clockwise, clockwise[::-1]))
            meets = {seat: left[seat] | right[seat] for seat in higher.keys() - {payer.seat}}
        else:
            meets = dict.fromkeys(clockwise, payer.flags)
        self._pause()
        # Nobody can pay more than the table holds, which keeps any points within a lane.
        everything = CAPITAL * self._seats
        return [
            _Debt(seat, min(higher[seat].points - payer.points, everything), flags)
            for seat in clockwise
            if seat in higher and (flags := meets[seat] & higher[seat].flags)
        ]

    def _deal_out(self, lanes: ByteVectors, purses: list[int], payer: int, debts: list[_Debt]) -> None:
        """Go round the creditors with one jeton at a time, in stages: each ends when a debt is paid off."""
        laps = 0
        for owed in sorted({debt.owed for debt in debts}):
            debts = [debt for debt in debts if debt.owed >= owed]
            if owed - laps > 1:
                self._whole_laps(lanes, purses, payer, debts, owed - laps - 1)
            for debt in debts:  # the stage's last lap, or the one on which the jetons run out
                jeton = lanes.positive(purses[payer], debt.flags)
                purses[payer] -= jeton
                purses[debt.payee] += jeton
                self._pause()
            laps = owed

    def _whole_laps(
        self, lanes: ByteVectors, purses: list[int], payer: int, debts: list[_Debt], most: int
    ) -> None:
        """Pay as many whole laps as each lane can afford, up to `most`."""
        creditors = sum(debt.flags for debt in debts)
        laps = 0
        for handful in _halves(most, LIMIT // len(debts)):
            cost = creditors * handful
            affords = lanes.at_least(purses[payer], cost)
            purses[payer] -= lanes.where(affords, cost)
            laps += affords * handful
            self._pause()
        for debt in debts:
            purses[debt.payee] += lanes.where(debt.flags, laps)
            self._pause()

    def _pause(self) -> None:
        """Now and then, hand the interpreter lock to whichever thread is waiting for it."""
        if perf_counter() >= self._next_pause:
            sleep(0)
            self._next_pause = perf_counter() + _SECONDS_BETWEEN_PAUSES
            if self._cancelled():
                raise _Cancelled


def _bits(balls: Iterable[int]) -> int:
    return sum(1 << ball for ball in balls)


def _holding(ball: int, futures: _Futures) -> _Futures:
    return {bag: rows for bag, rows in futures.items() if bag >> ball & 1}


def _first_in(flags: int, seats: list[int], still_in: list[int]) -> dict[int, int]:
    """For each of `seats`, those of `flags` where it is the first that is still in."""
    first = {}
    for seat in seats:
        first[seat] = flags & still_in[seat]
        flags ^= first[seat]
    return first


def _halves(total: int, largest: int) -> Iterator[int]:
    """Parts of `total`, such that taking each one that still fits makes up any number up to `total`."""
    while total:
        part = min((total + 1) // 2, largest)
        yield part
        total -= part
