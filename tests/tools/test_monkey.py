from dataclasses import replace

import pytest

from tools import monkey

pytestmark = pytest.mark.exhaustive


@pytest.mark.window
def test_a_short_run_passes(capsys):
    assert monkey.main(["--events", "500"]) == 0
    assert "Passed: 500 events" in capsys.readouterr().out


def failure_of(kiosk, events):
    from tools.endurance.monkey_run import run
    from tools.endurance.scratch_kiosk import Failure

    with pytest.raises(Failure) as failure:
        run(kiosk, events, seed=1)
    return str(failure.value)


def test_it_notices_an_error_that_the_kiosk_recovered_from(kiosk, monkeypatch):
    monkeypatch.delattr("kiosk.ui.screens.home.frame")
    kiosk.robot.tap("wake")
    assert "NameError" in failure_of(kiosk, 1)


def test_it_notices_a_lost_jeton(kiosk, monkeypatch):
    from kiosk.game.settlement import settle

    def skimmed(*arguments):
        settlement = settle(*arguments)
        return replace(settlement, after=(settlement.after[0] + 1, *settlement.after[1:]))

    monkeypatch.setattr("kiosk.game.round.settle", skimmed)
    kiosk.send(b"DRAW")
    assert "made or lost" in failure_of(kiosk, 1)


def test_it_notices_an_open_staff_panel(kiosk):
    from kiosk.tour.routes.staff import enter_pin
    from tools.endurance.monkey_run import check
    from tools.endurance.scratch_kiosk import PIN, Failure

    kiosk.robot.hold_corner()
    check(kiosk, None)
    enter_pin(kiosk.robot, PIN)
    with pytest.raises(Failure, match="staff panel is open"):
        check(kiosk, None)


def test_it_finds_the_way_from_the_story_back_to_a_round(kiosk):
    from kiosk.visit.state import Screen
    from tools.endurance.monkey_run import play_to_the_end

    kiosk.robot.tap("play", "start")
    kiosk.robot.exhibit.place.go(Screen.HISTORY)
    play_to_the_end(kiosk)
    assert kiosk.robot.screen is Screen.RESULT


def test_it_notices_a_dead_end(kiosk, monkeypatch):
    from tools.endurance.monkey_run import go_home
    from tools.endurance.scratch_kiosk import Failure

    monkeypatch.setattr("kiosk.visit.place.Place.home", lambda _: None)
    kiosk.robot.tap("wake", "gallery")
    with pytest.raises(Failure, match="no way from gallery to home"):
        go_home(kiosk)


def test_it_notices_a_closed_kiosk_that_lets_visitors_in(kiosk, monkeypatch):
    def let_in(_point):
        exhibit.visit.end()
        exhibit.place.wake()

    exhibit = kiosk.robot.exhibit
    exhibit.services.store.change(out_of_service=True)
    kiosk.robot.wait(1)
    monkeypatch.setattr(exhibit.housekeeping.opening, "update", lambda _: None)
    monkeypatch.setattr(kiosk.robot.root, "_touched", let_in)
    assert "closed kiosk has let a visitor in" in failure_of(kiosk, 20)
