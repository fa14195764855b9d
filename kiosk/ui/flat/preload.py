"""The usual pages of a flat table, for the preloader."""

from collections.abc import Callable, Iterator
from functools import partial

from kiosk.app.exhibit import Exhibit
from kiosk.app.scratch import scratch_copy
from kiosk.ui.flat.table import draw_table
from kiosk.ui.kit.page import Page
from kiosk.visit.table.state import Stage, TableState
from kiosk.visit.table.timeline import Phase


def usual_tables(real: Exhibit) -> Iterator[Callable[[Page], object]]:
    """Draw each before asking for the next."""
    exhibit = scratch_copy(real)
    draw = partial(draw_table, context=exhibit)
    for sitting in (exhibit.stations[:1], exhibit.stations[1:-1]):
        for station in sitting:
            station.sit()
        yield draw
    party = exhibit.table.seated
    for phase in (Phase.SETTLED, Phase.PAYING):
        played = party.advanced(party.round.draw(1), "touch")
        exhibit.visit.table.set(TableState(played, Stage.PLAYING, phase=phase))
        yield draw
    reader = exhibit.stations[0]
    reader.read()
    for step in range(len(exhibit.offer.content.chapters)):
        reader.update(step=step)
        yield draw
    yield partial(draw_table, context=scratch_copy(real))  # the characters, in all their poses
