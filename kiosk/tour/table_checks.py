"""Checks that a table puts the pictures first: large ones, and few numbers."""

import re
from collections.abc import Iterable, Iterator

from kiosk.game.variant import MOST_MARKS, Look
from kiosk.problems import Sentence
from kiosk.tour.page_checks import pictures_at_rest
from kiosk.tour.robot import Robot
from kiosk.ui.kit.widgets import FeaturedPicture
from kiosk.ui.parts.tiles import PICTURE_ASPECT
from kiosk.visit.state import Comfort, Screen
from kiosk.visit.table.timeline import Phase

CALM_SEATS = 6
ON_BOARD, ON_CROWDED_BOARD, ON_FRIENDS_BOARD, DRAWN = 170, 130, 110, 500  # least widths, in pixels at 1080p
MOST_NUMBERS = 22  # at rest, besides the balls that are out
FLAT_DRAWN, MOST_AT_STATION = 240, 20


def inspect_table(robot: Robot) -> Iterator[Sentence]:
    """A visitor's own settings may trade these for something else."""
    if robot.exhibit.stations:
        yield from _inspect_flat_table(robot)
        return
    state, table, page = robot.state, robot.table, robot.page
    is_plain = state.comfort == Comfort() and not (state.overlay or state.countdown or state.hint)
    if state.screen not in (Screen.SETUP, Screen.TABLE) or not is_plain:
        return
    party = table.seated
    on_board = [each for each in page.featured if each.group.shared_as]
    if party.visitors > 1:
        yield from _too_small(on_board, ON_FRIENDS_BOARD)
        if party.variant.look is Look.CARDS:
            return
    else:
        yield from _too_small(on_board, ON_BOARD if party.players <= CALM_SEATS else ON_CROWDED_BOARD)
        yield from _too_small([each for each in pictures_at_rest(page) if each not in on_board], DRAWN)
    has_only_marks = max(party.variant.points) <= MOST_MARKS
    if (
        table.phase is Phase.SETTLED
        and party.players <= CALM_SEATS
        and has_only_marks
        and not robot.exhibit.sums
    ):
        numbers = len(re.findall(r"\d+", robot.text)) - len(party.round.balls)
        if party.variant.look is Look.CARDS and party.round.balls:
            numbers -= 1  # the caption calls the drawn card by its number
        if numbers > MOST_NUMBERS:
            yield Sentence("too_many_numbers", has=numbers, most=MOST_NUMBERS)


def _inspect_flat_table(robot: Robot) -> Iterator[Sentence]:
    page = robot.page
    areas = [area for area, _ in page.tap_areas]
    in_middle = [each for each in pictures_at_rest(page) if not any(map(each.rect.overlaps, areas))]
    yield from _too_small(in_middle, FLAT_DRAWN)
    has_only_marks = robot.table.party and max(robot.table.seated.variant.points) <= MOST_MARKS
    for station, area in zip(robot.exhibit.stations, areas, strict=False):
        state = station.state
        shows_game = state.screen is Screen.TABLE and not state.overlay
        if shows_game and has_only_marks and not robot.exhibit.offer.sums(chosen=state.sums):
            shown = " ".join(text.text for text in page.texts if area.contains(text.rect.centre))
            if (numbers := len(re.findall(r"\d+", shown))) > MOST_AT_STATION:
                yield Sentence("too_many_numbers", has=numbers, most=MOST_AT_STATION)


def _too_small(pictures: Iterable[FeaturedPicture], least: int) -> Iterator[Sentence]:
    """A scan that is taller than ours is narrower in the same room."""
    for picture in pictures:
        if (width := round(max(picture.rect.w, picture.rect.h * PICTURE_ASPECT))) < least:
            yield Sentence("picture_too_small", has=width, needs=least)
