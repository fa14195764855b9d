"""A shared round on disk: an ordinary saved round, and who sat where."""

from dataclasses import asdict
from typing import Any

from kiosk.app.autosave import Autosave
from kiosk.storage.saved_round import SavedRound
from kiosk.visit.flat.seating import seating
from kiosk.visit.flat.visit import SharedVisit
from kiosk.visit.saved_game import from_json
from kiosk.visit.state import Screen, State


class SharedKeeper(Autosave):
    def __init__(self, table: SharedVisit, saved_round: SavedRound) -> None:
        super().__init__(table, saved_round)
        self._table = table
        self._seen: object = None

    def keep(self) -> None:
        if (now := (self._table.state, self._table.presences)) != self._seen:
            self._seen = now
            super().keep()

    def _more(self) -> dict[str, Any]:
        return {
            "stations": [
                {"language": state.language, "comfort": asdict(state.comfort), "waits": waits}
                if sits
                else None
                for state, _, sits, waits in self._table.presences
            ]
        }

    def _take_up(self, data: dict[str, Any], state: State) -> None:
        """The people of a round that was saved upright take the first stations."""
        table, seats = self._table, seating(state.seated.players).stations
        first = [station for station, seat in enumerate(seats) if seat is not None][: state.seated.visitors]
        saved = data.get("stations", [{} if station in first else None for station in range(len(seats))])
        try:
            people = [
                (guest, from_json(data | own, table.offer), own.get("waits") is True)
                for guest, seat, own in zip(table.stations, seats, saved, strict=True)
                if own is not None and seat is not None
            ]
        except TypeError as error:
            raise ValueError(f"its stations are unknown: {error}") from error
        if not people:
            raise ValueError("nobody sits at it")
        table.wake(State(state.language, state.screen, party=state.party))
        for guest, own_state, waits in people:
            guest.wake(State(own_state.language, Screen.HOME, comfort=own_state.comfort))
            guest.waits = waits
