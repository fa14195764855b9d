import pytest

from kiosk.ui.system.window import open_window
from tests.tools.conftest import SIZE
from tools import monkey

pytestmark = [pytest.mark.exhaustive, pytest.mark.window]


def test_a_monkey_wipes_out_nobody_at_the_flat_table(capsys):
    assert monkey.main(["--layout", "flat", "--events", "500"]) == 0
    assert "Passed: 500 events" in capsys.readouterr().out


def test_a_short_soak_at_the_flat_table_sees_everything_and_leaves_nothing_behind():
    open_window(SIZE, offscreen=True)
    from tools.endurance.resource_counts import count_resources, rising
    from tools.endurance.scratch_kiosk import endurance_kiosk
    from tools.endurance.soak_visitors import FlatSoakVisitors

    with endurance_kiosk(SIZE, 1, "flat") as kiosk:
        counts = [
            count_resources(kiosk.robot, visits)
            for visits in FlatSoakVisitors(kiosk, 1).visits(14)
            if visits > 7
        ]
        assert (kiosk.unseen, kiosk.seen["reload"], list(rising(counts))) == ([], 1, [])
