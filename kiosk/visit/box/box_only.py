"""The setting `box_only`: when the box alone may draw, and when touch takes over."""

from kiosk.drawbox.box import BoxState, DrawBox
from kiosk.visit.visit import Visit

SILENT_SECONDS = 30


class BoxOnlyRule:
    """Keeps `Visit.box_only_draws` true for as long as the box is known to work."""

    def __init__(self, visit: Visit, box: DrawBox) -> None:
        self._visit = visit
        self._box = box
        self._silent_since = visit.clock()

    def note_ball(self) -> None:
        self._silent_since = self._visit.clock()

    def tick(self, *, is_stuck: bool) -> None:
        """A keyboard reader cannot be seen to leave, so its silence counts, but only while a table waits."""
        visit, now = self._visit, self._visit.clock()
        if visit.table.state.party is None:
            self._silent_since = now
        may_be_gone = self._box.config.reader == "keyboard" and now - self._silent_since >= SILENT_SECONDS
        works = self._box.state is BoxState.CONNECTED and not (may_be_gone or is_stuck)
        visit.box_only_draws = visit.offer.settings.box_only and works
