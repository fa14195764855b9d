import pytest

from kiosk.game.variant import CAPITAL, TABLEAUS
from kiosk.visit.state import Overlay, Tool


@pytest.fixture
def arranging(driver):
    driver.sit_down()
    return driver.arranging


def staked_places(board):
    return {board.place_of(tableau) for tableau in board.stakes}


def a_staked_and_a_free(board):
    return min(board.stakes), min(set(TABLEAUS) - board.stakes)


def test_the_board_arrives_staked_so_that_one_tap_starts(driver, arranging):
    assert staked_places(arranging.board) == set(driver.party.variant.best_places[:CAPITAL])
    driver.play.proceed()
    assert driver.screen == "table"


def test_two_taps_swap_as_a_drag_does_and_the_stakes_stay_on_their_places(driver, arranging):
    before = arranging.board
    one, other = a_staked_and_a_free(before)
    arranging.tap(one)
    assert (driver.state.held, arranging.board) == (one, before)
    arranging.tap(other)
    assert (arranging.board.place_of(one), driver.state.held) == (before.place_of(other), None)
    assert staked_places(arranging.board) == staked_places(before)
    arranging.drag(other, one)
    assert arranging.board == before


def test_a_held_tableau_is_put_down_by_a_second_tap_or_another_tool(driver, arranging):
    before = arranging.board
    for put_down in (lambda: arranging.tap(3), lambda: arranging.take(Tool.STAKE)):
        arranging.tap(3)
        put_down()
        assert (driver.state.held, arranging.board) == (None, before)


def test_a_ninth_stake_needs_one_taken_off_first(driver, arranging):
    before = arranging.board
    staked, free = a_staked_and_a_free(before)
    arranging.take(Tool.STAKE)
    arranging.tap(free)
    assert (arranging.board, driver.hint) == (before, "hint.no_jetons")
    arranging.tap(staked)
    arranging.tap(free)
    assert (arranging.board.stakes, driver.hint) == (before.stakes - {staked} | {free}, None)


def test_a_stake_can_be_dragged_only_to_a_free_tableau(arranging):
    before = arranging.board
    staked, free = a_staked_and_a_free(before)
    arranging.take(Tool.STAKE)
    arranging.drag(free, staked)
    arranging.drag(staked, max(before.stakes))
    assert arranging.board == before
    arranging.drag(staked, free)
    assert arranging.board.stakes == before.stakes - {staked} | {free}


def test_shuffling_moves_the_tableaus_of_one_board_only(driver, arranging):
    mine, *others = driver.round.dealt
    arranging.shuffle()
    assert arranging.board.tableaus != mine.tableaus
    assert (staked_places(arranging.board), list(driver.round.dealt[1:])) == (staked_places(mine), others)


def test_other_rules_take_the_nearest_table_and_as_many_visitors_as_fit(driver, arranging):
    arranging.choose_visitors(6)
    arranging.choose_table(driver.variant("cards"), 6)
    assert (driver.party.players, driver.party.visitors, driver.state.overlay) == (4, 4, Overlay.CHOICES)
    assert arranging.board.tableaus == TABLEAUS


def test_another_table_size_keeps_the_board(driver, arranging):
    arranging.shuffle()
    board = arranging.board
    arranging.choose_table(driver.party.variant, 9)
    assert (driver.party.players, arranging.board) == (9, board)


def test_choosing_the_same_table_again_keeps_the_board(driver, arranging):
    arranging.shuffle()
    before = driver.party
    arranging.choose_table(before.variant, before.players)
    assert driver.party == before


@pytest.mark.parametrize("tableau", TABLEAUS)
def test_a_lucky_picture_gets_a_best_place_and_the_outlook_follows(driver, arranging, tableau):
    before = arranging.board
    arranging.favour(tableau)
    assert arranging.board.claim(tableau, driver.party.variant) == max(driver.party.variant.points)
    assert staked_places(arranging.board) == staked_places(before)
    status = driver.status
    assert (status["screen"], status["visitors"]) == ("setup", 1)
    assert status["outlook"][str(tableau)] == list(driver.round.draw(tableau).jetons)


def test_friends_take_characters_places_and_arrange_their_boards_at_the_same_time(driver, arranging):
    cast = [driver.exhibit.narrator.name(seat) for seat in range(6)]
    arranging.invite()
    assert [driver.exhibit.narrator.name(seat) for seat in range(2, 6)] == cast[2:]
    one, other = driver.round.dealt[:2]
    for tableau, seat in ((1, 0), (2, 1), (3, 0), (4, 1)):
        arranging.tap(tableau, seat)
    assert driver.round.dealt[:2] == (one.swapped(1, 3), other.swapped(2, 4))
    for _ in range(9):
        arranging.invite()
    assert driver.status["visitors"] == 6


def test_each_visitor_plays_the_board_that_they_set(driver, arranging):
    arranging.choose_visitors(3)
    dealt, boards = list(driver.round.dealt[:3]), []
    for seat in range(3):
        driver.visit.look_at(seat)
        arranging.shuffle()
        boards.append(arranging.board)
    driver.play.start()
    assert (driver.screen, driver.state.seat, list(driver.round.dealt[:3])) == ("table", 0, boards)
    assert all(board != before for board, before in zip(boards, dealt, strict=True))
