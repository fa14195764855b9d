"""A copy of the exhibit on which pages are laid out unseen, and on which their buttons can be tried."""

from collections.abc import Mapping
from copy import copy, deepcopy
from typing import Any

from kiosk.app.exhibit import Exhibit
from kiosk.faults import Faults
from kiosk.stats.database import Counts
from kiosk.stats.recorder import Statistics
from kiosk.visit.film_player import FilmPlayer
from kiosk.visit.narration.spoken_guide import SpokenGuide
from kiosk.visit.recent_counts import RecentCounts


class _NoStatistics(Statistics):
    """It has no file."""

    def __init__(self) -> None:
        pass

    def _add(self, counts: Mapping[Any, int], once: str = "") -> Counts:
        return {}

    def _execute(self, *_: Any, **__: Any) -> None:
        return None


def scratch_copy(exhibit: Exhibit) -> Exhibit:
    """It deals and draws as the original would, but counts, says and plays nothing. Never tick it."""
    visit, statistics = exhibit.visit, _NoStatistics()
    immutable = (exhibit.offer, exhibit.clock, exhibit.table, *(place.state for place in visit.places))
    instead = {id(each): each for each in immutable} | {
        id(visit.statistics): statistics,
        id(visit.table.recent_counts): RecentCounts(statistics),
    }
    scratch = copy(exhibit)
    scratch.visit, scratch.play, scratch.classroom = deepcopy(
        (visit, exhibit.play, exhibit.classroom), instead
    )
    scratch.guide = SpokenGuide(scratch.place, exhibit.guide.speaker.muted_copy())
    scratch.film_player = FilmPlayer(scratch.place, scratch.guide, Faults())
    return scratch
