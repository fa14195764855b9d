from random import Random

import pytest

from kiosk.game.comparison import blend, compare
from kiosk.game.variant import Settles
from tests.game.tables import ARCHIVIST, ORIGINAL, table


def test_the_same_boards_and_balls_under_other_rules():
    played = table(ORIGINAL, [2], [], [], []).play(range(1, 7))
    comparison = compare(played, ARCHIVIST, Random(1))
    assert (comparison.played, comparison.added) == (played, ())
    assert (played.jetons, comparison.other.jetons) == ((20, 4, 4, 4), (12, 6, 8, 6))


def test_balls_are_added_for_the_side_that_lasts_longer():
    played = table(ORIGINAL, [2, 5], []).play([2, 5])
    comparison = compare(played, ARCHIVIST, Random(1))
    assert comparison.played == played
    assert (comparison.other.balls, len(comparison.added)) == ((2, 5, *comparison.added), 4)


def test_an_unfinished_round_is_finished_alike_on_both_sides():
    comparison = compare(table(ORIGINAL, [1], [3]).draw(7), ARCHIVIST, Random(1))
    assert comparison.played.balls == comparison.other.balls == (7, *comparison.added)
    assert comparison.played.is_over


@pytest.mark.parametrize("new_points", [False, True])
@pytest.mark.parametrize("neighbours", [False, True])
def test_each_change_can_be_switched_on_alone(new_points, neighbours):
    own = blend(ORIGINAL, ARCHIVIST, new_points=new_points, neighbours=neighbours)
    assert own.points == (ARCHIVIST if new_points else ORIGINAL).points
    assert (own.settles is Settles.NEIGHBOURS) == neighbours
    assert own.counterpart == ("original" if new_points or neighbours else "archivist")
