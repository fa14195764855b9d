"""What the stations have in common. To the rest of the house it is the visit."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from kiosk.game.evening import Evening
from kiosk.stats.recorder import Statistics
from kiosk.visit.flat.seating import KEYPAD_STATION, STATIONS, StationSeats, seating
from kiosk.visit.flat.station import Guest, Presence
from kiosk.visit.offer import Offer
from kiosk.visit.state import Phase, Screen, State, Tool
from kiosk.visit.table.party import Party
from kiosk.visit.visit import Visit


class SharedVisit(Visit):
    """Its state holds the game. It lasts while any station is in use, and is itself never counted."""

    def __init__(
        self, offer: Offer, statistics: Statistics, clock: Callable[[], float], random: Random
    ) -> None:
        super().__init__(offer, statistics, clock, random)
        self.stations = tuple(Guest(self, station) for station in STATIONS)
        self._most_people = 0

    @property
    def seating(self) -> StationSeats:
        party = self.state.party
        return seating(party.players if party else self.offer.variant.nearest_size(self.offer.players))

    @property
    def presences(self) -> tuple[Presence, ...]:
        return tuple(guest.presence for guest in self.stations)

    @property
    def seated(self) -> list[Guest]:
        return [guest for guest in self.stations if guest.is_seated]

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(guest.seat for guest in self.seated if guest.seat is not None and not guest.waits)

    @property
    def is_lost(self) -> bool:
        """The round goes on among characters alone."""
        return self.state.in_round and not any(self.state.seated.round.jetons[seat] for seat in self.playing)

    @property
    def keypad_guest(self) -> Guest:
        return self.stations[KEYPAD_STATION]

    @property
    def last_activity(self) -> float:
        return max(guest.last_activity for guest in self.stations)

    # The game

    def deal(self, evening: Evening | None = None) -> None:
        """The next round of `evening`, or the first of a new one. All who are seated are dealt in."""
        offer, old = self.offer, self.state.party
        variant, players = (old.variant, old.players) if old and evening else (offer.variant, offer.players)
        evening = evening or Evening(offer.settings.evening_rounds)
        party = Party.seated(variant, players, max(len(self.seated), 1), evening, self.random)
        self.update(screen=Screen.SETUP, party=party, phase=Phase.SETTLED, timeline=None)
        for guest in self.seated:
            guest.waits = False
            guest.update(tool=Tool.SWAP, held=None)
            if guest.seat is None:  # staff have chosen a smaller table
                guest.end()
        if not self.seated:  # the draw box has asked for a round
            self.keypad_guest.sit()

    def welcome(self, guest: Guest) -> None:
        """A latecomer takes over the character there, or waits for the next round if that one is out."""
        if self.state.party is None:
            self.deal()
        position = self.state.seated.round
        guest.waits = position.is_over or not position.jetons[guest.seat or 0]
        self._gather()

    # Coming and going

    def wake(self, state: State | None = None) -> None:
        self.state = state or State(self.offer.language, Screen.HOME)

    def note_activity(self) -> None:
        """A sign of life from the bag or the box could be anyone's. It keeps the latest person's seat."""
        if seated := self.seated:
            max(seated, key=lambda guest: guest.last_activity).note_activity()

    def hint(self, key: str, ball: int = 0) -> None:
        for guest in self.seated:
            guest.hint(key, ball)

    def end(self, screen: Screen = Screen.ATTRACT) -> None:
        for guest in self.stations:
            guest.end()
        self._clear(screen)

    def _clear(self, screen: Screen) -> None:
        if self._most_people:
            self.statistics.group(self._most_people)
        self._most_people = 0
        self.state = State(self.offer.language, screen)

    def adopt(self, offer: Offer) -> None:
        for guest in self.stations:
            if offer.content is not self.offer.content and guest.state.screen is Screen.HISTORY:
                guest.home()  # its chapter may be gone
            guest.adopt(offer)
        super().adopt(offer)

    def leave_staff(self) -> None:
        for guest in self.stations:
            guest.excuse(self.clock() - self._staff_came)
        super().leave_staff()

    def tick(self) -> None:
        if self.state.screen not in (Screen.STAFF, Screen.CLOSED):
            for guest in self.stations:
                guest.tick()
            self._gather()

    def _gather(self) -> None:
        """Bring the table in line with who is at it."""
        seated, state = self.seated, self.state
        present = seated or [guest for guest in self.stations if guest.state.has_visitor]
        screen = state.screen if seated else Screen.HISTORY if present else Screen.ATTRACT
        if screen is not state.screen:
            self._clear(screen)
        if present:
            countdowns = [guest.state.countdown or 0 for guest in present]
            summary = max(countdowns) if all(countdowns) else None, present[0].state.language
            if summary != (self.state.countdown, self.state.language):
                self.update(countdown=summary[0], language=summary[1])
        if party := self.state.party:
            if party.visitors != len(seated):
                self.update(party=replace(party, visitors=len(seated)))
            if party.round.balls:
                self._most_people = max(self._most_people, len(seated))
            for guest in seated:
                if not guest.waits:
                    guest.milestones.see(party.round, result=screen is Screen.RESULT)
