"""Which seat is at which station of a flat table. Both go clockwise, from the near left corner."""

from functools import cache
from typing import NamedTuple

from kiosk.visit.state import PlaceState
from kiosk.visit.table.party import Person

STATIONS = range(6)  # near left; far left, middle and right; near right and middle
KEYPAD_STATION = 0
FILLING_ORDER = (0, 3, 1, 4, 5, 2)  # a small table takes the corners, and leaves the middles for reading


class StationSeats(NamedTuple):
    stations: tuple[int | None, ...]  # the seat at each; None where one can only read
    left_end: tuple[int, ...]
    right_end: tuple[int, ...]


class Presence(NamedTuple):
    """A station at one moment."""

    state: PlaceState
    seat: int | None
    person: Person | None

    @property
    def waits(self) -> bool:
        return self.person is not None and self.person.waits

    @property
    def plays(self) -> bool:
        return self.person is not None and not self.person.waits


@cache
def seating(players: int) -> StationSeats:
    extra = max(players - len(STATIONS), 0)
    left, right = ["left"] * (extra - extra // 2), ["right"] * (extra // 2)
    ring = [place for place in (0, *left, 1, 2, 3, *right, 4, 5) if place not in FILLING_ORDER[players:]]
    return StationSeats(
        tuple(ring.index(station) if station in ring else None for station in STATIONS),
        tuple(seat for seat, place in enumerate(ring) if place == "left"),
        tuple(seat for seat, place in enumerate(ring) if place == "right"),
    )
