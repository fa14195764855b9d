from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kiosk.game.board import Board
from kiosk.game.round import Round
from kiosk.game.variant import RuleError
from tests.game.tables import CARDS, ORIGINAL, VARIANTS, WORKED, finished_rounds, table

seeded = settings(
    derandomize=True, max_examples=120, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.mark.parametrize("worked", WORKED)
def test_the_worked_rounds(worked):
    written = worked["round"]
    boards = tuple(Board(tuple(seat["board"]), frozenset(seat["stakes"])) for seat in written["players"])
    played = Round(VARIANTS[written["variant"]], boards).play(written["balls"])
    assert [list(settlement.after) for settlement in played.settlements] == worked["expected"]["jetons"]
    assert [seat + 1 for seat in played.winners] == worked["expected"]["winners"]
    assert list(played.scores) == worked["expected"]["scores"]


@seeded
@given(finished_rounds)
def test_jetons_are_conserved_and_nobody_goes_below_zero(played):
    for settlement in played.settlements:
        assert sum(settlement.after) == 8 * len(played.seats)
        purses = list(settlement.before)
        for payment in settlement.payments:
            assert settlement.before[payment.payee] > 0
            purses[payment.payer] -= payment.paid
            purses[payment.payee] += payment.paid
            assert min(purses) >= 0
        assert tuple(purses) == settlement.after


@seeded
@given(finished_rounds, st.integers(1, 11))
def test_rotating_the_seats_rotates_the_result(played, steps):
    def rotated(seats):
        return seats[steps % len(seats) :] + seats[: steps % len(seats)]

    moved = Round(played.variant, rotated(played.dealt)).play(played.balls)
    assert [step.after for step in moved.settlements] == [rotated(step.after) for step in played.settlements]


def test_equal_leaders_share_the_win_but_only_at_the_end():
    position = table(ORIGINAL, [1], [1], []).play([1, 2, 3, 4, 5])
    assert (position.is_over, position.winners) == (False, ())
    assert (position.draw(6).winners, position.draw(6).scores) == ((0, 1), (1, 1, -2))


def test_the_round_ends_when_one_player_is_left():
    played = table(ORIGINAL, [2, 5], []).play([2, 5, 1])
    assert (played.balls, played.winners) == ((2, 5), (0,))
    assert (played.purses(1), played.out_after(1), played.out_after(0)) == ((8, 4, 0), 2, None)
    assert (played.opponents(1), played.rewound(1).opponents(1)) == ([], [0])
    with pytest.raises(RuleError, match="over"):
        played.draw(1)


def test_standing_stakes_stay_and_lifted_ones_come_off():
    stakes = ([1, 2], [1, 3, 4, 5, 6, 7, 9, 12])
    assert table(ORIGINAL, *stakes).draw(2).boards[1].stakes == set(stakes[1])
    assert [board.stakes for board in table(CARDS, *stakes).draw(2).boards] == [{1}, {4, 5, 6, 7}]


@pytest.mark.parametrize("ball", [0, 7, 13])
def test_only_a_ball_in_the_bag_can_be_drawn(ball):
    with pytest.raises(RuleError, match="not in the bag"):
        table(ORIGINAL, [], []).draw(7).draw(ball)


@pytest.mark.parametrize("players", [1, 13])
def test_a_table_seats_two_to_twelve(players):
    with pytest.raises(RuleError, match="2 to 12"):
        table(ORIGINAL, *[[]] * players)


def test_playing_out_keeps_what_was_drawn():
    balls = table(ORIGINAL, [], []).play([7, 2]).play_out(Random(1)).balls
    assert (balls[:2], len(set(balls))) == ((7, 2), 6)
