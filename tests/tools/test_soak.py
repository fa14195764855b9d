"""Memory is judged only by the full soak: a short one is all warm-up."""

from contextlib import ExitStack

import pytest

from kiosk.ui.system.window import open_window
from tests.tools.conftest import SIZE

pytestmark = pytest.mark.exhaustive


@pytest.mark.window
def test_a_short_season_sees_everything_and_leaves_nothing_behind():
    open_window(SIZE, offscreen=True)
    from tools.endurance.resource_counts import count_resources, rising
    from tools.endurance.scratch_kiosk import endurance_kiosk
    from tools.endurance.soak_visitors import SoakVisitors

    with endurance_kiosk(SIZE, seed=1, with_media=True) as kiosk:
        counts = [
            count_resources(kiosk.robot, visits)
            for visits in SoakVisitors(kiosk, seed=1).visits(18)
            if visits > 10
        ]
        assert kiosk.unseen == []
    assert kiosk.seen["reload"] == 1
    assert list(rising(counts)) == []


def test_it_notices_what_piles_up(kiosk):
    from tools.endurance.resource_counts import MOST_GROWTH_MIB, count_resources, growth_mib, rising

    robot, counts, pages = kiosk.robot, [], []
    with ExitStack() as files:
        for visits in range(3):
            robot.tap("wake")
            pages.append((robot.page, robot.page.primitives, b"x" * 2**24))
            robot.root.textures.clear()
            for _ in range(5):
                files.enter_context((kiosk.content / "exhibit.yaml").open())
            kiosk.walk_away()
            counts.append(count_resources(robot, visits))
    assert growth_mib(counts) > MOST_GROWTH_MIB
    said = " ".join(rising(counts))
    assert all(name in said for name in ("widgets", "textures", "descriptors"))


def test_it_notices_a_disk_that_fills(tmp_path, monkeypatch):
    from tools.endurance.disk_usage import exceeded_bounds, measure_disk_usage

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    before = measure_disk_usage(state := tmp_path / "state")
    assert list(exceeded_bounds([before, before])) == []
    for name in ("state/logs/kiosk.log", "state/last-good-content/copy", "cache/cavagnole/entries-1/print"):
        (tmp_path / name).parent.mkdir(parents=True)
        with (tmp_path / name).open("wb") as file:
            file.truncate(3 * 10**9)
    assert len(list(exceeded_bounds([before, measure_disk_usage(state)]))) == 3
