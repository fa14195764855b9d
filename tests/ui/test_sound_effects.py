"""Which effect goes with which moment. tests/process plays them without an audio device."""

import pytest

from kiosk.visit.state import Screen


def listen(robot):
    heard = []
    robot.exhibit.sounds.play = lambda name, path, volume: heard.append(name)
    return heard


def test_attract_is_silent(robot):
    heard, shown = listen(robot), set()
    for _ in range(120):
        robot.wait(0.5)
        shown.add(robot.house.showing())
    assert len(shown) > 6
    assert heard == []


def test_a_draw_sounds_the_bag_and_then_the_jetons(robot):
    heard = listen(robot)
    robot.tap("wake", "play", "start")
    assert heard == []
    robot.tap("proceed")
    assert heard == ["bag"]
    robot.settle()
    assert robot.state.seated.round.settlements[-1].payments
    assert heard == ["bag", "jetons"]


@pytest.mark.parametrize(("seed", "wins"), [(1, False), (6, True)])
def test_only_a_visitors_win_is_sounded(start, seed, wins):
    robot = start(seed=seed)
    robot.tap("wake", "play", "start")
    heard = listen(robot)
    robot.house.play.jump_to_result()
    robot.wait()
    assert (robot.state.screen, 0 in robot.state.seated.round.winners) == (Screen.RESULT, wins)
    assert heard == ["win"] * wins
