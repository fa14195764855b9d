from dataclasses import replace

import pytest

from tools import monkey


def test_a_short_run_passes(capsys):
    assert monkey.main(["--events", "500"]) == 0
    assert "Passed: 500 events" in capsys.readouterr().out


def let_loose(rig, events):
    from tools.endurance.monkey_run import let_loose
    from tools.endurance.scratch_kiosk import Failure

    with pytest.raises(Failure) as failure:
        let_loose(rig, events, seed=1)
    return str(failure.value)


def test_it_notices_an_error_that_the_kiosk_recovered_from(rig, monkeypatch):
    monkeypatch.delattr("kiosk.ui.screens.home.frame")
    assert "NameError" in let_loose(rig, 100)


def test_it_notices_a_lost_jeton(rig, monkeypatch):
    from kiosk.game.settlement import settle

    def skimmed(*arguments):
        settlement = settle(*arguments)
        return replace(settlement, after=(settlement.after[0] + 1, *settlement.after[1:]))

    monkeypatch.setattr("kiosk.game.round.settle", skimmed)
    rig.send(b"DRAW")
    assert "made or lost" in let_loose(rig, 1)


def test_it_notices_an_open_staff_panel(rig):
    from kiosk.tour.routes.staff import enter_pin
    from tools.endurance.monkey_run import check
    from tools.endurance.scratch_kiosk import PIN, Failure

    rig.robot.hold_corner()
    check(rig, None)
    enter_pin(rig.robot, PIN)
    with pytest.raises(Failure, match="staff panel is open"):
        check(rig, None)


def test_it_notices_a_dead_end(rig, monkeypatch):
    from tools.endurance.monkey_run import go_home
    from tools.endurance.scratch_kiosk import Failure

    monkeypatch.setattr("kiosk.visit.place.Place.home", lambda _: None)
    rig.robot.tap("wake", "gallery")
    with pytest.raises(Failure, match="no way from gallery to home"):
        go_home(rig)


def test_it_notices_a_closed_kiosk_that_lets_visitors_in(rig, monkeypatch):
    exhibit = rig.robot.exhibit
    exhibit.services.store.change(out_of_service=True)
    rig.robot.wait(1)
    monkeypatch.setattr(exhibit.housekeeping.opening, "keep", lambda _: None)
    monkeypatch.setattr(rig.robot.root, "_touched", lambda _: exhibit.place.wake())
    assert "closed kiosk has let a visitor in" in let_loose(rig, 20)
