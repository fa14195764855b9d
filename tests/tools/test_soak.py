"""Memory is judged only by the full soak: a short one is all warm-up."""

from contextlib import ExitStack

from kiosk.ui.system.window import open_window
from tests.tools.conftest import SIZE


def test_a_short_season_sees_everything_and_leaves_nothing_behind():
    open_window(SIZE, offscreen=True)
    from tools.endurance.resource_counts import rising, take_census
    from tools.endurance.scratch_kiosk import scratch_kiosk
    from tools.endurance.soak_visitors import SoakVisitors

    with scratch_kiosk(SIZE, seed=1, lavish=True) as rig:
        counts = [
            take_census(rig.robot, visits) for visits in SoakVisitors(rig, seed=1).visits(16) if visits > 8
        ]
        assert rig.unseen == []
    assert rig.seen["reload"] == 1
    assert list(rising(counts)) == []


def test_it_notices_what_piles_up(rig):
    from tools.endurance.resource_counts import MOST_GROWTH_MIB, growth_mib, rising, take_census

    robot, counts, pages = rig.robot, [], []
    with ExitStack() as files:
        for visits in range(3):
            robot.tap("wake")
            pages.append((robot.page, robot.page.patches, b"x" * 2**24))
            robot.root.textures.clear()
            for _ in range(5):
                files.enter_context((rig.content / "exhibit.yaml").open())
            rig.walk_away()
            counts.append(take_census(robot, visits))
    assert growth_mib(counts) > MOST_GROWTH_MIB
    said = " ".join(rising(counts))
    assert all(name in said for name in ("widgets", "textures", "descriptors"))


def test_it_notices_a_disk_that_fills(tmp_path, monkeypatch):
    from tools.endurance.disk_usage import measure_footprint, overgrown

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    before = measure_footprint(state := tmp_path / "state")
    assert list(overgrown([before, before])) == []
    for name in ("state/logs/kiosk.log", "state/last-good-content/copy", "cache/cavagnole/prints-2/print"):
        (tmp_path / name).parent.mkdir(parents=True)
        with (tmp_path / name).open("wb") as file:
            file.truncate(10**9)
    assert len(list(overgrown([before, measure_footprint(state)]))) == 3
