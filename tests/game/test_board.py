from dataclasses import replace
from random import Random

import pytest

from kiosk.game.board import Board, deal
from kiosk.game.variant import TABLEAUS, RuleError
from tests.game.tables import ARCHIVIST, CARDS, ORIGINAL


def test_the_grids_are_those_of_the_rules():
    assert ORIGINAL.points == CARDS.points == (1, 4, 1, 2, 4, 2, 2, 4, 2, 1, 4, 1)
    assert ARCHIVIST.points == (1, 2, 1, 2, 3, 2, 2, 3, 2, 1, 2, 1)


def test_a_claim_is_worth_the_place_not_the_tableau():
    board = Board(TABLEAUS[::-1], frozenset({11, 12}))
    assert [board.claim(ball, ORIGINAL) for ball in (12, 11, 8)] == [1, 4, 0]


def test_a_stake_stays_on_its_place_when_tableaus_are_swapped():
    board = Board.staked(TABLEAUS, ORIGINAL).swapped(1, 2)
    assert (board.tableaus[:3], board.stakes) == ((2, 1, 3), {1, 4, 5, 6, 7, 8, 9, 11})


def test_a_ninth_stake_needs_one_taken_off():
    board = Board.staked(TABLEAUS, ORIGINAL)
    assert board.toggled(2).toggled(1).stakes == {1, 4, 5, 6, 7, 8, 9, 11}
    with pytest.raises(RuleError, match="only 8"):
        board.toggled(1)


@pytest.mark.parametrize(
    ("tableaus", "stakes"), [(TABLEAUS[1:], ()), ((2, *TABLEAUS[1:]), ()), (TABLEAUS, [13])]
)
def test_an_impossible_board(tableaus, stakes):
    with pytest.raises(RuleError):
        Board(tableaus, frozenset(stakes))


def test_only_the_first_players_cards_lie_in_order():
    assert [board.tableaus == TABLEAUS for board in deal(CARDS, 4, Random(1))] == [True, False, False, False]
    assert all(board.tableaus != TABLEAUS for board in deal(ORIGINAL, 6, Random(1)))


@pytest.mark.parametrize(
    "change", [{"points": (1,) * 11}, {"points": (0,) * 12}, {"players": ()}, {"players": (13,)}]
)
def test_an_impossible_variant(change):
    with pytest.raises(RuleError):
        replace(ORIGINAL, **change)


def test_the_nearest_table_size_is_the_smaller_of_two():
    assert [ARCHIVIST.nearest_size(players) for players in (2, 5, 8, 12)] == [4, 4, 9, 12]
