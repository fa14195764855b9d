"""The shared round in the words of one station."""

from dataclasses import dataclass

from kiosk.game.outlook import outlook
from kiosk.game.round import Round
from kiosk.game.variant import DRAWS, Settles
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.table.party import Party


@dataclass(frozen=True)
class TableTalk(Narrator):
    """`people` has the seat that each station's person plays. They go by that station's emblem."""

    people: tuple[int | None, ...] = ()
    own: int | None = None

    def emblem(self, seat: int) -> str:
        if seat in self.people:
            return f"seats/visitor-{self.people.index(seat) + 1}"
        return f"seats/{self.role(seat)}"

    def name(self, seat: int) -> str:
        if seat not in self.people:
            return self.words(f"seat.{self.role(seat)}")
        return self.words("player.you" if self.is_you(seat) else f"emblem.{self.people.index(seat) + 1}")

    def is_you(self, seat: int) -> bool:
        return seat == self.own and seat in self.people

    def role(self, seat: int) -> str:
        """Each seat has its own. Where the roles run out, the last seat has one that a person has freed."""
        if seat >= len(self.roles):
            seat = next((taken for taken in self.people if taken is not None), 0)
        return self.roles[seat % len(self.roles)]

    def hope(self, position: Round, seat: int) -> str:
        """The ball that would bring `seat` most, if any would."""
        prospects = outlook(position)
        best = max(prospects, key=lambda ball: prospects[ball][seat], default=0)
        if not best or prospects[best][seat] <= position.jetons[seat]:
            return ""
        return self.words("flat.hope", number=best)

    def solace(self, position: Round, seat: int) -> str:
        if position.variant.settles is Settles.NEIGHBOURS:
            return self.words("ruin.gentle")
        return self.words("ruin.harsh" if (position.out_after(seat) or 0) <= DRAWS // 2 else "ruin.late")

    def victory(self, party: Party) -> str:
        if party.evening.is_over:
            return self.winners(party.evening.leaders, "evening.wins")
        return self.winners(party.round.winners, "result.wins")
