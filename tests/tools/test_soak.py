"""Memory is judged only by the full soak: a short one is all warm-up."""

from contextlib import ExitStack


def test_a_short_season_sees_everything_and_leaves_nothing_behind(rig):
    from tools.endurance.census import rising, take_census
    from tools.endurance.season import Season

    counts = [take_census(rig.robot, visits) for visits in Season(rig, seed=1).visits(16) if visits > 7]
    assert rig.unseen == []
    assert rig.seen["reload"] == 1
    assert list(rising(counts)) == []


def test_it_notices_what_piles_up(rig):
    from tools.endurance.census import MOST_GROWTH_MIB, growth_mib, rising, take_census

    robot, counts, pages = rig.robot, [], []
    with ExitStack() as files:
        for visits in range(3):
            robot.tap("wake")
            pages.append((robot.page, robot.page.patches, b"x" * 2**24))
            robot.exhibit.textures.clear()
            for _ in range(5):
                files.enter_context((rig.content / "exhibit.yaml").open())
            rig.walk_away()
            counts.append(take_census(robot, visits))
    assert growth_mib(counts) > MOST_GROWTH_MIB
    said = " ".join(rising(counts))
    assert all(name in said for name in ("widgets", "textures", "descriptors"))
