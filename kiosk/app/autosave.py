"""Keeps the visitors' game on disk, and takes it up again after a restart."""

import logging
from typing import Any

from kiosk.storage.saved_round import SavedRound
from kiosk.visit.saved_game import from_json, to_json
from kiosk.visit.state import Screen, State
from kiosk.visit.visit import Visit

log = logging.getLogger(__name__)


class Autosave:
    def __init__(self, visit: Visit, saved_round: SavedRound) -> None:
        self._visit = visit
        self._saved_round = saved_round
        self._kept: object = None

    def resume(self) -> None:
        if (data := self._saved_round.load()) is None:
            return
        try:
            state = from_json(data, self._visit.offer)
            self._take_up(data, state)
        except ValueError as error:
            log.warning("The saved round is set aside: %s", error)
            self._saved_round.discard()
            return
        self._kept = "resumed"  # unlike any game and unlike none, so the next `keep` saves or clears
        if state.seated.round.is_over:  # the kill may have come before it was counted
            self._visit.statistics.round_finished(state.seated.round_id, state.seated.source)

    def _take_up(self, data: dict[str, Any], state: State) -> None:
        self._visit.wake(state)

    def _more(self) -> dict[str, Any]:
        """What is kept besides the state."""
        return {}

    def keep(self) -> None:
        state = self._visit.state
        if state.screen is Screen.STAFF:
            return
        started = not self._visit.is_setting_up
        game = state.party and (
            state.party,
            state.lesson,
            started,
            state.language,
            state.comfort,
            self._more(),
        )
        if game != self._kept:
            self._kept = game
            if game:
                self._saved_round.save(to_json(state, started=started) | self._more())
            else:
                self._saved_round.clear()

    def still_alive(self) -> None:
        if self._kept:
            self._saved_round.touch()
