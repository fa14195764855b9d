"""The archivist's offer: the same boards and balls under his rules."""

import pytest

from kiosk.game.round import Round
from kiosk.game.variant import CAPITAL
from kiosk.visit.state import Desk, Overlay


def be_offered(hall):
    """Deals until some first ball ruins the visitor, but would not under the archivist's rules."""
    while True:
        hall.play.start()
        position, gentle = hall.round, Round(hall.variant("archivist"), hall.round.dealt)
        cruel = [
            ball for ball in position.bag if not position.draw(ball).jetons[0] and gentle.draw(ball).jetons[0]
        ]
        if cruel:
            hall.draw(cruel[0])
            hall.let_the_kiosk_move_on()
            return
        hall.play.another_round()


@pytest.fixture
def ruined(hall):
    hall.sit_down()
    be_offered(hall)
    return hall


def test_the_jetons_come_back_and_the_status_follows_the_replay(ruined):
    first = ruined.round
    assert ruined.state.overlay is Overlay.RUIN
    ruined.play.take_second_chance()
    replay = Round(ruined.variant("archivist"), first.dealt).play(first.balls)
    status, back = ruined.status, ruined.state.programme
    assert (status["variant"], status["jetons"], status["overlay"]) == (
        "archivist",
        list(replay.jetons),
        None,
    )
    assert status["outlook"] == {str(ball): list(replay.draw(ball).jetons) for ball in replay.bag}
    assert (back.purse(0, 0), back.purse(0)) == (0, replay.jetons[0])


@pytest.mark.parametrize("jumps", [False, True])
def test_later_balls_serve_both_rounds_and_the_first_is_the_one_that_counts(ruined, jumps):
    first, begun = ruined.round, ruined.totals.rounds_begun
    ruined.play.take_second_chance()
    while ruined.state.in_round:
        ruined.play.jump_to_result() if jumps else ruined.play.draw()
    unseen = first.play(ruined.balls[1:])
    assert (ruined.party.counted, ruined.party.evening.sheet) == (unseen, (unseen.scores,))
    assert unseen.scores[0] == -CAPITAL
    assert (ruined.totals.rounds_begun, ruined.totals.rounds_finished) == (begun, 1)
    ruined.play.another_round()
    assert ruined.status["variant"] == "original"


def test_a_replay_outlives_a_kill(ruined):
    ruined.play.take_second_chance()
    ruined.play.draw()
    party = ruined.party
    ruined.wait(0.1)
    ruined.restart()
    assert (ruined.screen, ruined.party) == ("table", party)


def test_hidden_rules_are_not_offered(hall):
    hall.change(variants=("original",))
    hall.sit_down()
    be_offered(hall)
    assert (hall.state.overlay, hall.play.second_chance) == (Overlay.RUIN, None)


def test_rules_that_are_in_play_are_not_offered_whatever_their_name(hall):
    hall.visit.wake()
    hall.visit.update(desk=Desk(new_points=True, neighbours=True))
    for _ in range(200):
        hall.play.deal(*hall.house.desk)
        while hall.state.screen == "setup" or (hall.state.in_round and not hall.party.all_ruined):
            hall.play.draw()
        if hall.state.in_round:
            break
    assert (hall.state.ruin_untold, hall.play.second_chance) == (True, None)


def test_a_ball_from_the_box_declines_and_counts_in_the_first_round(boxed):
    boxed.sit_down()
    be_offered(boxed)
    first = boxed.round
    boxed.press(first.bag[0])
    assert (boxed.round, boxed.party.first, boxed.state.overlay) == (first.draw(first.bag[0]), None, None)
