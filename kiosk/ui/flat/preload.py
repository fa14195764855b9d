"""The usual pages of a flat table, for the forerunner. Nobody leaves this table, so nothing is counted."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from random import Random

from kiosk.app.exhibit import Exhibit
from kiosk.ui.flat.table import draw_table
from kiosk.ui.kit.page import Page
from kiosk.visit.flat.play import SharedPlay
from kiosk.visit.flat.visit import SharedVisit


def usual_tables(real: Exhibit) -> Iterator[Callable[[Page], object]]:
    """Draw each before asking for the next."""
    exhibit, offer = copy(real), real.visit.offer
    table = exhibit.visit = SharedVisit(offer, real.visit.statistics, real.clock, Random(0))
    exhibit.play = SharedPlay(table)
    draw = partial(draw_table, exhibit=exhibit)
    for guest in table.stations:
        guest.sit()
    yield draw
    reader = table.stations[0]
    reader.read()
    for step in range(len(offer.content.chapters)):
        reader.update(step=step)
        yield draw
