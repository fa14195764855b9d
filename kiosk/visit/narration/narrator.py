"""Rounds put into words, for captions and speech alike."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from kiosk.content import Words
from kiosk.game.comparison import Comparison
from kiosk.game.outlook import decisive, front_runners
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Look, Settles, Variant
from kiosk.visit.table.party import Party, Person, first_seats


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def variant_name(words: Words, variant: Variant) -> str:
    return words(f"variant.{variant.name}.name")


def picture_name(words: Words, variant: Variant, tableau: int) -> str:
    is_card = variant.look is Look.CARDS
    return words("salon.card", number=tableau) if is_card else words(f"tableau.{tableau}.name")


def picture_in_sentence(words: Words, variant: Variant, tableau: int) -> str:
    """ "The cat" becomes "the cat", and "Harlequin" stays."""
    name = picture_name(words, variant, tableau)
    first_word = re.split(r"[\s’']", name, maxsplit=1)[0]
    return name[:1].lower() + name[1:] if first_word in words("list.lower_case").split() else name


def tile_name(words: Words, variant: Variant, tableau: int) -> str:
    return words("card.name") if variant.look is Look.CARDS else words(f"tableau.{tableau}.name")


@dataclass(frozen=True)
class Narrator:
    """Knows who is who. People go by their emblems, and the other seats are period characters."""

    words: Words
    roles: tuple[str, ...]  # by seat
    people: tuple[Person, ...] = ()
    you: int | None = None  # the seat of whoever is spoken to, if that is one person

    @classmethod
    def upright(cls, words: Words, roles: tuple[str, ...], visitors: int) -> Self:
        """The first seat is always a visitor's, so the roles begin at the second. A lone visitor is "you"."""
        return cls(words, (roles[-1], *roles), first_seats(visitors), 0 if visitors == 1 else None)

    @cached_property
    def _emblems(self) -> dict[int, int]:
        return {person.seat: person.number + 1 for person in self.people if not person.waits}

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(self._emblems)

    def is_person(self, seat: int) -> bool:
        return seat in self._emblems

    def is_you(self, seat: int) -> bool:
        return seat == self.you and self.is_person(seat)

    def role(self, seat: int) -> str:
        """Each seat has its own. Where the roles run out, the last seat has one that a person has freed."""
        if seat >= len(self.roles):
            seat = min(self._emblems, default=0)
        return self.roles[seat % len(self.roles)]

    def emblem(self, seat: int) -> str:
        return f"seats/visitor-{self._emblems[seat]}" if self.is_person(seat) else f"seats/{self.role(seat)}"

    def name(self, seat: int) -> str:
        """As it stands inside a sentence."""
        if not self.is_person(seat):
            return self.words(f"seat.{self.role(seat)}")
        return self.words("player.you") if self.is_you(seat) else self.emblem_name(seat)

    def emblem_name(self, seat: int) -> str:
        return self.words(f"emblem.{self._emblems[seat]}")

    def label(self, seat: int) -> str:
        return capital(self.name(seat))

    def names(self, seats: Iterable[int]) -> str:
        return self.words.join([self.name(seat) for seat in seats])

    def about(self, seat: int, key: str, **values: Any) -> str:
        """The text `key.you` or `key.they`, whichever fits `seat`."""
        if self.is_you(seat):
            return capital(self.words(f"{key}.you", **values))
        name = self.name(seat)
        text = self.words(f"{key}.they", name=name, **values)
        return re.sub(rf"(^|[.!?]\s){re.escape(name)}", lambda found: found[1] + capital(name), text)

    def company(self, position: Round, seat: int) -> str:
        """With whom `seat` settles."""
        if position.variant.settles is Settles.TABLE or not position.jetons[seat]:
            return self.words("company.table")
        return self.about(seat, "company.neighbours", names=self.names(position.opponents(seat)))

    def consolation(self, position: Round, seats: Iterable[int], *, is_archivists: bool) -> str:
        """For whichever of `seats` went bankrupt last."""
        if is_archivists:
            return self.words("ruin.gentle")
        balls = max(position.out_after(seat) or 0 for seat in seats)
        is_harsh = balls <= DRAWS // 2 and position.variant.settles is Settles.TABLE
        return self.words("ruin.harsh" if is_harsh else "ruin.late")

    def winners(self, seats: tuple[int, ...], key: str) -> str:
        if len(seats) == 1:
            return self.about(seats[0], f"{key}.alone")
        return self.words(f"{key}.shared", names=self.names(seats))

    def fate(self, position: Round, seat: int) -> str:
        """How a finished round ended for `seat`."""
        if balls := position.out_after(seat):
            return self.about(seat, "fate.out", count=balls)
        return self.about(seat, "fate.left", count=position.jetons[seat])

    def verdicts(self, party: Party) -> tuple[str, str]:
        """Who won the evening, if it is over; and who won its last round, or would have in a replay."""
        evening, winners = party.evening, party.round.winners
        if not evening.has_winners:
            is_what_if = party.first and party.visitors > 1
            return self.winners(winners, "replay.wins" if is_what_if else "result.wins"), ""
        last = self.winners(winners, "replay.wins" if party.first else "result.last")
        return self.winners(evening.leaders, "evening.wins"), last

    def who_did_best(self, totals: tuple[int, ...]) -> str:
        """Which person did best by these `totals`. Empty if they won outright, or all did the same."""
        top = max(totals[seat] for seat in self.playing)
        best = [seat for seat in self.playing if totals[seat] == top]
        if top == max(totals) or len(best) == len(self.playing):
            return ""
        return self.words("friends.best", names=self.names(best), count=len(best))

    def final_count(self, finished: Round) -> list[str]:
        """How the round ended for each person."""
        words, jetons, lines = self.words, finished.jetons, []
        if left := sorted((seat for seat in self.playing if jetons[seat]), key=lambda seat: -jetons[seat]):
            shares = [words("payments.share", name=self.name(seat), count=jetons[seat]) for seat in left]
            lines.append(words("friends.left", shares=words.join(shares)))
        if out := [seat for seat in self.playing if not jetons[seat]]:
            lines.append(capital(words("news.out", names=self.names(out), count=len(out))))
        return lines

    def turn(self, position: Round, seat: int) -> str:
        """Says that `seat` is to draw."""
        return self.about(seat, "turn.own" if position.jetons[seat] else "turn.neutral")

    def downfall(self, finished: Round, seat: int) -> str:
        """The ball and the rival that cost `seat` the round."""
        if balls := finished.out_after(seat):
            step = finished.settlements[balls - 1]
            paid = [each for each in step.payments if each.payer == seat]
            rival = max(paid, key=lambda each: (each.paid, each.payee in finished.winners)).payee
            picture = picture_in_sentence(self.words, finished.variant, step.ball)
            return self.about(seat, "ending.ruined_by", picture=picture, rival=self.name(rival))
        return self.decision(finished)

    def decision(self, finished: Round) -> str:
        """The ball that put the winners in the lead for good."""
        ball, winners = decisive(finished).ball, finished.winners
        picture = picture_in_sentence(self.words, finished.variant, ball)
        if ball == finished.balls[-1]:
            return self.words("ending.last_ball", picture=picture)
        if len(winners) == 1:
            return self.about(winners[0], "ending.ahead", picture=picture)
        return capital(self.words("ending.ahead.shared", picture=picture, names=self.names(winners)))

    def leader(self, position: Round) -> str:
        """Empty while all who are in have the same."""
        seats = front_runners(position.jetons)
        if len(seats) == 1:
            return self.about(seats[0], "news.leads")
        return capital(self.words("news.leads.shared", names=self.names(seats))) if seats else ""

    def verdict(self, comparison: Comparison, seat: int) -> str:
        """Whether the other rules were kinder: more jetons at the end, or else more balls survived."""
        played, other = (
            (side.jetons[seat], side.out_after(seat) or 0) for side in (comparison.played, comparison.other)
        )
        return self.words(f"compare.{'same' if other == played else 'better' if other > played else 'worse'}")

    def tile(self, position: Round, seat: int, tableau: int) -> str:
        board, variant = position.boards[seat], position.variant
        return self.words(
            "tile.staked" if tableau in board.stakes else "tile.free",
            number=tableau,
            name=tile_name(self.words, variant, tableau),
            count=variant.points[board.place_of(tableau)],
        )

    def board(self, position: Round, seat: int) -> str:
        """The stakes on pictures that are still in the bag, best first."""
        board, variant = position.boards[seat], position.variant
        groups: dict[int, list[str]] = {}
        for place in variant.best_places:
            if (tableau := board.tableaus[place]) in board.stakes and tableau in position.bag:
                name = picture_in_sentence(self.words, variant, tableau)
                groups.setdefault(variant.points[place], []).append(name)
        return " ".join(
            self.words("board.stakes", count=points, numbers=self.words.join(names))
            for points, names in groups.items()
        ) or self.words("board.no_stakes")
