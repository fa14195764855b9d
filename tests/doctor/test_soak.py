"""The real kiosk, on a clock that goes half a second with every look."""

from contextlib import ExitStack
from itertools import count

import pytest

from kiosk.doctor.findings import Check
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window

pytestmark = [pytest.mark.window, pytest.mark.exhaustive]
SIZE = 640, 360


@pytest.fixture
def soak():
    """Plays until `visits` are over. Returns the latest findings about the soak and about memory."""
    open_window(SIZE, offscreen=True)
    from kiosk.doctor.player import Player
    from kiosk.doctor.soak import Soak
    from kiosk.tour.routes.upright import scratch_kiosk
    from kiosk.tour.timed_loop import FrameTimingLoop

    def soak(visits, layout="upright", seconds=10**6, each_step=lambda robot: None):
        robot = stack.enter_context(scratch_kiosk(PACKAGED_CONTENT, SIZE, layout, FrameTimingLoop))
        found = {}
        player = Player(robot, count(step=0.5).__next__)
        for _ in Soak(player, seconds, lambda finding: found.update({finding.check: finding})).play():
            robot.wait()
            each_step(robot)
            if found[Check.SOAK].params["visits"] >= visits:
                break
        return found[Check.SOAK], found[Check.MEMORY]

    with ExitStack() as stack:
        yield soak


@pytest.mark.parametrize("layout", ["upright", "flat"])
def test_a_soak_that_is_cut_short_has_figures_but_does_not_pass(soak, layout):
    screens = set()
    played, memory = soak(4, layout, each_step=lambda robot: screens.add(robot.screen))
    assert (played.code, memory.code) == ("soak_cut_short", "memory_warming_up")
    assert {"attract", "setup", "table", "history"} <= screens
    assert "Visits: 4." in played.message
    assert "MiB" in memory.message


def test_a_soak_passes_when_its_time_is_over(soak):
    played, _ = soak(99, seconds=5)
    assert (played.outcome, "0 min 5 s" in played.message) == ("passed", True)


def test_an_error_on_screen_is_counted_and_the_soak_goes_on(soak, monkeypatch):
    def broken(_):
        raise ZeroDivisionError("planted")

    monkeypatch.setattr("kiosk.visit.play.Play._apply_less_motion", broken)
    played, _ = soak(3)
    assert (played.outcome, played.params["visits"]) == ("failed", 3)
    assert played.message.endswith("ZeroDivisionError: planted")


def test_a_leak_fails(soak, monkeypatch):
    monkeypatch.setattr("kiosk.doctor.soak.WARM_UP_VISITS", 0)
    monkeypatch.setattr("kiosk.doctor.soak.MEMORY_COUNTS", 1)
    held = []
    _, memory = soak(1, each_step=lambda _: held or held.append(b"x" * 2**27))
    assert (memory.outcome, memory.params["growth_mib"] > 100) == ("failed", True)
