from contextlib import closing

import pytest


@pytest.mark.exhaustive
def test_no_tap_of_a_plain_visit_waits_for_a_picture(start, tmp_path, monkeypatch, caplog):
    caplog.set_level("INFO", "kiosk.ui.preload")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    robot = start((640, 360))
    from kiosk.ui.preload import Preloader, usual_states

    before, cache = robot.state, tmp_path / "cache/cavagnole/entries-1"
    with closing(Preloader(robot.exhibit)) as preloader:
        for _ in usual_states(robot.exhibit.offer):
            preloader.step(robot.page.draw_context)
        preloader.finish()
    cached = set(cache.iterdir())
    assert robot.state is before and robot.table.party is None
    assert "could not be prepared" not in caplog.text
    robot.wait(2.5)  # the picture of attract moves
    robot.tap("wake", "history", "home", "gallery", "tile.8")
    robot.wait(1)
    robot.tap("close", "home", "play", "start")
    for _ in range(40):
        robot.wait(0.25)
    while robot.screen != "result":
        robot.settle()
        robot.tap(next(key for key in ("jump", "close", "proceed") if robot.page.find(key)))
    assert set(cache.iterdir()) == cached


@pytest.mark.exhaustive
def test_nor_when_someone_sits_down_at_a_flat_table(start, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    robot = start((640, 360), layout="flat")
    from kiosk.ui.preload import Preloader

    cache = tmp_path / "cache/cavagnole/entries-1"
    with closing(Preloader(robot.exhibit)) as preloader:
        for _ in range(20):
            preloader.step(robot.page.draw_context)
        preloader.finish()
    cached = set(cache.iterdir())
    assert not robot.state.has_visitor
    robot.tap("station.2.read", "station.1.sit")
    assert set(cache.iterdir()) == cached


def test_a_picture_is_requested_once_however_many_pages_show_it(start, monkeypatch):
    robot = start((640, 360))
    from kiosk.ui.graphics.bitmap_cache import BitmapCache
    from kiosk.ui.preload import Preloader

    requested = []
    monkeypatch.setattr(BitmapCache, "ensure", lambda _, request: requested.append(request.name))
    with closing(Preloader(robot.exhibit)) as preloader:
        for _ in range(80):
            preloader.step(robot.page.draw_context)
        preloader.finish()
    assert len(requested) == len(set(requested)) > 24
