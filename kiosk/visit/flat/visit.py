"""A visit to a flat table. It lasts while any station is in use."""

from kiosk.visit.flat.station import Station
from kiosk.visit.offer import Offer
from kiosk.visit.pace import FLAT, Pace
from kiosk.visit.state import Screen
from kiosk.visit.table.party import Person
from kiosk.visit.table.stations import KEYPAD_STATION, STATIONS, seating
from kiosk.visit.visit import Visit


class FlatVisit(Visit):
    def _make_places(self) -> tuple[Station, ...]:
        self.stations = tuple(Station(self, number) for number in STATIONS)
        return self.stations

    @property
    def pace(self) -> Pace:
        return FLAT

    @property
    def at_table(self) -> list[Station]:
        return [self.stations[person.number] for person in self.table.state.people]

    @property
    def screen(self) -> Screen:
        if self.blocking_screen:
            return self.blocking_screen
        if self.table.state.party:
            return self.table.state.screen
        return Screen.HISTORY if self.has_visitor else Screen.ATTRACT

    @property
    def overlay(self) -> None:
        """What a station has open is no concern of the table's."""

    def _people_for(self, players: int) -> tuple[Person, ...]:
        """A round that the draw box asks for, with nobody seated, goes to the station with the keypad."""
        people, seats = [], seating(players).stations
        for station in self.at_table:
            seat = seats[station.number]
            if seat is None:  # staff have chosen a smaller table
                station.end()
            else:
                people.append(Person(seat, station.number))
        if not people:
            self.stations[KEYPAD_STATION].show(Screen.TABLE)
            people.append(Person(seat=0, number=KEYPAD_STATION))
        return tuple(people)

    def adopt(self, offer: Offer) -> None:
        if offer.content is not self.offer.content:  # a reader's chapter may be gone
            for station in self.stations:
                station.close_history()
        super().adopt(offer)
