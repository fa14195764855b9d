from contextlib import closing

import pytest

from kiosk.storage import cache


@pytest.mark.exhaustive
def test_a_second_reading_of_the_history_at_4k_writes_nothing(private_cache, start):
    robot = start((3840, 2160))
    from kiosk.ui.preload import Preloader, usual_states

    def read_history():
        robot.tap("history")
        for _ in range(sum(len(chapter.pages) for chapter in robot.page.content.chapters) - 1):
            robot.tap("next")
        robot.tap("home")
        return {file: (file.stat().st_mtime_ns, file.stat().st_size) for file in cache.folder().iterdir()}

    with closing(Preloader(robot.exhibit)) as preloader:
        for _ in usual_states(robot.exhibit.offer):
            preloader.step(robot.page.draw_context)
        preloader.finish()
    robot.tap("wake")
    first = read_history()
    assert read_history() == first
    assert 400_000_000 < sum(size for _, size in first.values()) < cache.budget()
