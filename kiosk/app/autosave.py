"""Saves the visitors' game to disk, and resumes it after a restart."""

import logging

from kiosk.stats.figures import Milestone
from kiosk.storage.round_file import RoundFile
from kiosk.visit.saved_game import from_json, saved_stations, to_json
from kiosk.visit.state import Screen
from kiosk.visit.visit import Visit

log = logging.getLogger(__name__)


class Autosave:
    def __init__(self, visit: Visit, round_file: RoundFile) -> None:
        self._visit = visit
        self._round_file = round_file
        self._saved: object = None

    def resume(self) -> None:
        if (data := self._round_file.load()) is None:
            self._visit.statistics.take_back(())
            return
        try:
            table, places = from_json(data, self._visit.offer, is_flat=bool(self._visit.stations))
        except ValueError as error:
            log.warning("The saved round is set aside: %s", error)
            self._round_file.discard()
            return
        self._visit.resume(table, places)
        keys = {_visit_key(table.seated.round_id, number): self._visit.places[number] for number in places}
        # If the layout has changed from flat to upright, all who played go on as one visit.
        players = [_visit_key(table.seated.round_id, number) for number in saved_stations(data)]
        for key, so_far in self._visit.statistics.take_back({*keys, *players}).items():
            if place := keys.get(key):
                place.add_paused_time(-so_far.seconds)  # the stay began before the restart
                place.milestones.reached.update(filter(so_far.reached, Milestone))
        self._saved = "resumed"  # unlike any game and unlike none, so the next `save` saves or clears
        if table.seated.round.is_over:  # the kill may have come before it was counted
            self._visit.statistics.round_finished(table.seated.round_id, table.seated.source)

    def save(self) -> None:
        """Writes only if something that is saved has changed."""
        visit, table = self._visit, self._visit.table.state
        if visit.screen is Screen.STAFF:
            return
        choices = [(place.state.language, place.state.comfort) for place in visit.at_table]
        game = (table.party, table.lesson, table.is_setting_up, choices) if table.party else None
        if game != self._saved:
            self._saved = game
            if game:
                self._round_file.save(to_json(visit))
            else:
                self._round_file.clear()

    def end_visit(self) -> None:
        """The kiosk stops. Its visitors are counted, and `resume` takes that back if their round goes on."""
        visit = self._visit
        if party := visit.table.state.party:
            for number, place in enumerate(visit.places):
                with visit.statistics.interrupting(_visit_key(party.round_id, number)):
                    place.end()
        visit.end()

    def refresh_timestamp(self) -> None:
        if self._saved:
            self._round_file.touch()


def _visit_key(round_id: str, place: int) -> str:
    return f"{round_id} {place}"
