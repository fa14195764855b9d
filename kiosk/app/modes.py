"""The parts of the house that differ between an upright screen and a flat table."""

from random import Random
from typing import NamedTuple

from kiosk.app.autosave import Keeper
from kiosk.app.services import Services
from kiosk.visit.box.input import BoxPlay
from kiosk.visit.play import Play
from kiosk.visit.visit import Visit


class Furniture(NamedTuple):
    visit: Visit
    play: Play
    box_play: BoxPlay
    keeper: Keeper
    listener: Visit  # to whom speech speaks


def furnish(services: Services) -> Furniture:
    offer, launch = services.offer(), services.launch
    grounds = offer, services.statistics, launch.clock, Random(launch.seed)
    if offer.settings.layout != "flat":
        visit = Visit(*grounds)
        play = Play(visit)
        return Furniture(visit, play, BoxPlay(visit, play), Keeper(visit, services.snapshot), visit)

    from kiosk.app.flat_autosave import SharedKeeper  # an upright kiosk never loads these
    from kiosk.visit.flat.play import SharedBoxPlay, SharedPlay
    from kiosk.visit.flat.visit import SharedVisit

    table = SharedVisit(*grounds)
    play = SharedPlay(table)
    keeper = SharedKeeper(table, services.snapshot)
    return Furniture(table, play, SharedBoxPlay(table, play), keeper, table.keypad_guest)
