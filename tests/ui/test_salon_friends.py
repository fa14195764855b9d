"""Friends at the upright screen."""

import re
from itertools import pairwise

import pytest

from kiosk.visit.pace import READING_PAUSE
from kiosk.visit.state import Screen
from kiosk.visit.table.timeline import Act
from tests.ui.test_salon import texts_at


def script(robot):
    return " ".join(robot.page.script)


def ruin_the_second(robot):
    """With a first ball that leaves the first visitor in."""
    while True:
        position = robot.table.seated.round
        for ball in position.bag:
            if (after := position.draw(ball).jetons)[0] and not after[1]:
                robot.exhibit.play.draw(ball)
                robot.settle()
                return
        robot.exhibit.play.deal()


def test_a_board_stays_at_its_side_as_friends_join(robot):
    robot.tap("play")
    for friends in range(2, 7):
        robot.tap("invite")
        keys = ["tile.1", "board2.tile.1", "board3.tile.1"][:friends]
        across = [robot.page.find(key).rect.centre[0] for key in keys]
        assert across == sorted(across)
        assert min(robot.page.find(f"tile.{tableau}").rect.x for tableau in range(1, 13)) < 30


def test_three_choose_at_once_and_then_it_is_the_turn_of_the_others(robot):
    robot.tap("play", *["invite"] * 4)
    for tableau in (1, 2, 3, 4):
        assert "Star, Sun and Moon: each choose" in script(robot)
        robot.wait(0.4)
        keys = [f"{board}tile.{tableau}" for board in ("", "board2.", "board3.")]
        for finger in [robot.press(robot.page.find(key).rect.centre) for key in keys]:
            finger.lift()
    robot.wait(READING_PAUSE + 1)
    assert "Key and Heart: each choose" in script(robot)
    robot.tap("tile.7", "board2.tile.8")
    assert [each.tableaus for each in robot.table.layings[:5]] == [(1, 2, 3, 4)] * 3 + [(7,), (8,)]


def test_friends_take_turns_at_the_bag_and_the_caption_names_them_all(start):
    robot = start(language="en", variant="archivist")
    robot.tap("play", "invite", "invite")
    for name in ("Star", "Sun", "Moon"):
        assert texts_at(robot, "start" if name == "Star" else "proceed") == [f"{name} draws"]
        robot.tap("bag")
        robot.settle()
        news = robot.page.script[1]
        assert all(friend in news for friend in ("Star", "Sun", "Moon")), news


def test_a_ruined_friend_draws_for_the_others_and_is_offered_the_same_balls_after_the_round(robot):
    robot.tap("play", "invite")
    ruin_the_second(robot)
    assert "Sun is the neutral hand" in script(robot)
    robot.exhibit.play.jump_to_result()
    robot.wait()
    first = robot.table.seated.round
    assert "Sun is out" in script(robot) or "Sun are out" in script(robot)
    robot.tap("replay")
    assert "The jetons go back" in robot.text
    robot.settle()
    robot.tap("jump")
    party = robot.table.seated
    assert (robot.screen, party.variant.name) == (Screen.RESULT, "archivist")
    assert party.round.balls[: len(first.balls)] == first.balls
    assert party.evening.sheet == (first.scores,)


@pytest.mark.exhaustive
def test_the_result_says_which_friend_did_best(start):
    robot = start(language="en", variant="archivist")
    robot.tap("play", "invite")
    while True:
        robot.exhibit.play.deal()
        robot.exhibit.play.start()
        robot.exhibit.play.jump_to_result()
        star, sun, *others = robot.table.seated.round.jetons
        if 0 < star < sun < max(others):
            break
    robot.wait()
    assert f"Of all of you, Sun did best. Final count: Sun ({sun}) and Star ({star})." in script(robot)
    assert not robot.page.find("replay")


def test_a_friends_ruin_is_told_and_shown_at_their_own_seat(start):
    robot = start(language="en", players=12)
    robot.tap("wake", "play", *["invite"] * 5)
    ruin_the_second(robot)
    assert [seat for seat in range(6) if "out" in texts_at(robot, f"seat.{seat}")] == [
        seat for seat in range(6) if not robot.table.seated.round.jetons[seat]
    ]
    assert re.search(r"Sun[^.]* (is|are) out", script(robot))


def test_two_friends_drag_on_their_own_boards_at_once(robot):
    robot.tap("play", "invite", "arrange")
    robot.wait(1)
    one, other = robot.table.seated.round.dealt[:2]
    fingers = [robot.press(robot.page.find(key).rect.centre) for key in ("tile.1", "board2.tile.2")]
    for finger, key in zip(fingers, ("tile.3", "board2.tile.4"), strict=True):
        finger.slide(robot.page.find(key).rect.centre)
    for finger in fingers:
        finger.lift()
    assert robot.table.seated.round.dealt[:2] == (one.swapped(1, 3), other.swapped(2, 4))


def test_three_boards_in_portrait_lie_apart_and_have_no_numerals(start):
    robot = start((540, 960), language="en")
    robot.tap("play", "invite", "invite")
    boards = [
        [robot.page.find(f"{board}tile.{tableau}").rect for tableau in range(1, 13)]
        for board in ("", "board2.", "board3.")
    ]
    for left, right in pairwise(boards):
        assert min(place.x for place in right) - max(place.right for place in left) >= 14
    places = [place for board in boards for place in board]
    assert [text.text for text in robot.page.texts if any(map(text.rect.overlaps, places))] == []


def test_the_whole_company_is_dimmed_behind_a_drawn_picture(robot):
    robot.tap("play", "invite", "invite", "start")
    robot.wait(robot.table.timeline.of(Act.REVEAL)[0].start + 1)
    dimmed = [group.hides for group in robot.page.root.walk() if group.world and group.hides]
    assert all(any(area.contains((x, 200)) for area in dimmed) for x in range(1, 1920, 4))
