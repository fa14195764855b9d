import pytest

from kiosk.game.variant import CAPITAL, TABLEAUS
from kiosk.visit.state import Overlay, Tool


@pytest.fixture
def setup(hall):
    hall.sit_down()
    return hall.setup


def staked_places(board):
    return {board.place_of(tableau) for tableau in board.stakes}


def a_staked_and_a_free(board):
    return min(board.stakes), min(set(TABLEAUS) - board.stakes)


def test_the_board_arrives_staked_so_that_one_tap_starts(hall, setup):
    assert staked_places(setup.board) == set(hall.party.variant.best_places[:CAPITAL])
    hall.play.proceed()
    assert hall.screen == "table"


def test_two_taps_swap_as_a_drag_does_and_the_stakes_stay_on_their_places(hall, setup):
    before = setup.board
    one, other = a_staked_and_a_free(before)
    setup.tap(one)
    assert (hall.state.held, setup.board) == (one, before)
    setup.tap(other)
    assert (setup.board.place_of(one), hall.state.held) == (before.place_of(other), None)
    assert staked_places(setup.board) == staked_places(before)
    setup.drag(other, one)
    assert setup.board == before


def test_a_held_tableau_is_put_down_by_a_second_tap_or_another_tool(hall, setup):
    before = setup.board
    for put_down in (lambda: setup.tap(3), lambda: setup.take(Tool.STAKE)):
        setup.tap(3)
        put_down()
        assert (hall.state.held, setup.board) == (None, before)


def test_a_ninth_stake_needs_one_taken_off_first(hall, setup):
    before = setup.board
    staked, free = a_staked_and_a_free(before)
    setup.take(Tool.STAKE)
    setup.tap(free)
    assert (setup.board, hall.hint) == (before, "hint.no_jetons")
    setup.tap(staked)
    setup.tap(free)
    assert (setup.board.stakes, hall.hint) == (before.stakes - {staked} | {free}, None)


def test_a_stake_can_be_dragged_only_to_a_free_tableau(setup):
    before = setup.board
    staked, free = a_staked_and_a_free(before)
    setup.take(Tool.STAKE)
    setup.drag(free, staked)
    setup.drag(staked, max(before.stakes))
    assert setup.board == before
    setup.drag(staked, free)
    assert setup.board.stakes == before.stakes - {staked} | {free}


def test_shuffling_moves_the_tableaus_of_one_board_only(hall, setup):
    mine, *others = hall.round.dealt
    setup.shuffle()
    assert setup.board.tableaus != mine.tableaus
    assert (staked_places(setup.board), list(hall.round.dealt[1:])) == (staked_places(mine), others)


def test_other_rules_take_the_nearest_table_and_as_many_visitors_as_fit(hall, setup):
    setup.choose_visitors(6)
    setup.choose_table(hall.variant("cards"), 6)
    assert (hall.party.players, hall.party.visitors, hall.state.overlay) == (4, 4, Overlay.CHOICES)
    assert setup.board.tableaus == TABLEAUS


def test_another_table_size_keeps_the_board(hall, setup):
    setup.shuffle()
    board = setup.board
    setup.choose_table(hall.party.variant, 9)
    assert (hall.party.players, setup.board) == (9, board)


def test_choosing_the_same_table_again_keeps_the_board(hall, setup):
    setup.shuffle()
    before = hall.party
    setup.choose_table(before.variant, before.players)
    assert hall.party == before


@pytest.mark.parametrize("tableau", TABLEAUS)
def test_a_lucky_picture_gets_a_best_place_and_the_outlook_follows(hall, setup, tableau):
    before = setup.board
    setup.favour(tableau)
    assert setup.board.claim(tableau, hall.party.variant) == max(hall.party.variant.points)
    assert staked_places(setup.board) == staked_places(before)
    status = hall.status
    assert (status["screen"], status["visitors"]) == ("setup", 1)
    assert status["outlook"][str(tableau)] == list(hall.round.draw(tableau).jetons)


def test_friends_take_characters_places_and_arrange_their_boards_at_the_same_time(hall, setup):
    cast = [hall.house.narrator.name(seat) for seat in range(6)]
    setup.invite()
    assert [hall.house.narrator.name(seat) for seat in range(2, 6)] == cast[2:]
    one, other = hall.round.dealt[:2]
    for tableau, seat in ((1, 0), (2, 1), (3, 0), (4, 1)):
        setup.tap(tableau, seat)
    assert hall.round.dealt[:2] == (one.swapped(1, 3), other.swapped(2, 4))
    for _ in range(9):
        setup.invite()
    assert hall.status["visitors"] == 6


def test_each_visitor_plays_the_board_that_they_set(hall, setup):
    setup.choose_visitors(3)
    dealt, boards = list(hall.round.dealt[:3]), []
    for seat in range(3):
        hall.visit.look_at(seat)
        setup.shuffle()
        boards.append(setup.board)
    hall.play.start()
    assert (hall.screen, hall.state.seat, list(hall.round.dealt[:3])) == ("table", 0, boards)
    assert all(board != before for board, before in zip(boards, dealt, strict=True))
