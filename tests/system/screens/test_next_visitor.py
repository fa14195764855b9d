"""Nobody inherits another's choices, or plays rules that staff have hidden."""

import pytest

from kiosk.stats.figures import total
from kiosk.visit.state import Comfort, Screen


@pytest.fixture
def playing(start):
    robot = start()
    robot.tap("wake", "language.en")
    robot.exhibit.place.adjust(contrast=True)
    robot.wait()
    robot.tap("play")
    robot.exhibit.play.start()
    robot.exhibit.play.draw()
    robot.settle()
    return robot


def visits(robot):
    return total(robot.exhibit.services.statistics.by_day(1)).visits


def test_done_ends_the_visit(playing):
    playing.exhibit.play.jump_to_result()
    playing.wait()
    playing.tap("finish", "done")
    assert (playing.state.screen, visits(playing)) == (Screen.ATTRACT, 1)
    playing.tap("wake")
    assert (playing.state.language, playing.state.comfort) == ("nl", Comfort())


def test_still_there_offers_a_fresh_start(playing):
    playing.wait(61)
    playing.tap("afresh")
    state = playing.state
    assert (state.screen, state.language, state.comfort, playing.table.party) == (
        Screen.HOME,
        "nl",
        Comfort(),
        None,
    )
    playing.wait(90)
    assert visits(playing) == 2


@pytest.mark.parametrize(
    ("offered", "switches", "is_played"),
    [
        ("original", (), True),
        ("original", ("neighbours",), True),
        ("original", ("new_points", "neighbours"), False),
        ("archivist", (), False),
        ("archivist", ("new_points", "neighbours"), True),
    ],
)
def test_hidden_rules_are_not_played_from_the_desk(robot, offered, switches, is_played):
    robot.exhibit.services.store.change(variants=(offered,), variant=offered)
    robot.wait(1)
    robot.tap("wake", "desk", *switches)
    assert bool(robot.page.find("play")) is is_played
    assert ("not played here" in robot.text) is not is_played
    assert robot.exhibit.offer.allows(robot.exhibit.desk[0]) is is_played
