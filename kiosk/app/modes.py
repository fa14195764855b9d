"""The parts of the house that differ between an upright screen and a flat table."""

from random import Random
from typing import NamedTuple

from kiosk.app.autosave import Autosave
from kiosk.app.services import Services
from kiosk.visit.box.input import BoxInput
from kiosk.visit.play import Play
from kiosk.visit.visit import Visit


class Mode(NamedTuple):
    visit: Visit
    play: Play
    box_input: BoxInput
    autosave: Autosave
    listener: Visit  # to whom speech speaks


def make_mode(services: Services) -> Mode:
    offer, launch = services.offer(), services.launch
    grounds = offer, services.statistics, launch.clock, Random(launch.seed)
    if offer.settings.layout != "flat":
        visit = Visit(*grounds)
        play = Play(visit)
        return Mode(visit, play, BoxInput(visit, play), Autosave(visit, services.saved_round), visit)

    from kiosk.app.flat_autosave import SharedKeeper  # an upright kiosk never loads these
    from kiosk.visit.flat.play import SharedBoxPlay, SharedPlay
    from kiosk.visit.flat.visit import SharedVisit

    table = SharedVisit(*grounds)
    play = SharedPlay(table)
    autosave = SharedKeeper(table, services.saved_round)
    return Mode(table, play, SharedBoxPlay(table, play), autosave, table.keypad_guest)
