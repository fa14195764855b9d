"""The visitors at the table, their round and their evening."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple, Self
from uuid import uuid4

from kiosk.game.board import Board, deal
from kiosk.game.evening import Evening
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Variant

MAX_VISITORS = 6


class Person(NamedTuple):
    """A visitor, or a class's team, in a seat."""

    seat: int
    number: int  # from 0. It gives their emblem; at a flat table it is also their station
    waits: bool = False  # for the next round, as the character in this seat was out already


def first_seats(count: int) -> tuple[Person, ...]:
    return tuple(Person(seat, seat) for seat in range(count))


@dataclass(frozen=True)
class Party:
    """The kiosk plays the seats that no person has, with boards dealt before any ball."""

    round: Round
    people: tuple[Person, ...]
    evening: Evening
    sources: frozenset[str] = frozenset()  # where this round's balls came from: "touch", "box"
    round_id: str = field(default_factory=lambda: uuid4().hex, compare=False)
    first: Round | None = None  # while `round` is its replay under other rules: the one that counts

    @classmethod
    def seated(
        cls, variant: Variant, players: int, people: tuple[Person, ...], evening: Evening, random: Random
    ) -> Self:
        return cls(Round(variant, deal(variant, variant.nearest_size(players), random)), people, evening)

    @property
    def variant(self) -> Variant:
        return self.round.variant

    @property
    def counted(self) -> Round:
        """The round for the statistics and the score sheet."""
        return self.first or self.round

    @property
    def players(self) -> int:
        return len(self.round.seats)

    @property
    def visitors(self) -> int:
        return len(self.people)

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that people play in this round."""
        return tuple(person.seat for person in self.people if not person.waits)

    @property
    def all_ruined(self) -> bool:
        """No visitor is left in."""
        return not any(self.round.jetons[seat] for seat in self.playing)

    @property
    def known_balls(self) -> tuple[int, ...]:
        """Those still to come in a replay that the first round has drawn already."""
        return self.counted.balls[len(self.round.balls) :]

    @property
    def known_ball(self) -> int | None:
        return next(iter(self.known_balls), None)

    def turn_at(self, position: Round) -> int | None:
        """Which seat is to draw the ball after `position` of this round. Anyone else still may.

        People take turns in seat order. Once some are ruined, only they do: they are the neutral hand.
        None for someone alone, and where no fresh ball is to come.
        """
        if len(self.playing) < 2 or position.is_over or len(position.balls) < self._known_count:
            return None
        hands = [seat for seat in self.playing if not position.jetons[seat]] or self.playing
        earlier_rounds = len(self.evening.sheet) - self.round.is_over
        return hands[(earlier_rounds * DRAWS + len(position.balls)) % len(hands)]

    @property
    def _known_count(self) -> int:
        return len(self.first.balls) if self.first else 0

    @property
    def turn(self) -> int | None:
        return self.turn_at(self.round)

    def watched_at(self, position: Round) -> int:
        """Whose board shows for the ball after `position`: the drawer's, or by turns those still in."""
        turn, still_in = self.turn_at(position), [seat for seat in self.playing if position.jetons[seat]]
        if turn in still_in or not still_in:
            return turn or 0
        return still_in[len(position.balls) % len(still_in)]

    @property
    def source(self) -> str:
        return min(self.sources) if len(self.sources) == 1 else "mixed"

    def with_board(self, seat: int, board: Board) -> Self:
        dealt = tuple(board if other == seat else old for other, old in enumerate(self.round.dealt))
        return replace(self, round=replace(self.round, dealt=dealt))

    def advanced(self, position: Round, source: str) -> Self:
        """At a later position of the same round; a finished round goes on the score sheet."""
        party = replace(self, round=position, sources=self.sources | {source})
        return replace(party, evening=self.evening.scored(party.counted)) if position.is_over else party

    def replayed(self, rules: Variant) -> Self:
        """The same boards and balls under `rules`, played with the same things."""
        if rules.look is not self.variant.look:
            rules = replace(rules, look=self.variant.look, players=self.variant.players)
        return replace(self, round=Round(rules, self.round.dealt).play(self.round.balls), first=self.round)

    def reopened(self, rules: Variant) -> Self:
        """A finished round at the first ball of its replay. Its score returns to the sheet when that ends."""
        replay = self.replayed(rules)
        evening = replace(self.evening, sheet=self.evening.sheet[:-1])
        people = tuple(person._replace(waits=False) for person in self.people)
        return replace(replay, round=replay.round.rewound(1), people=people, evening=evening)
