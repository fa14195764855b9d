"""Content that appears in the state folder, goes from it, or is to be read anew, while the kiosk runs."""

import shutil
from functools import partial

import pytest

from kiosk import paths
from kiosk.app import services
from kiosk.content import folder_swap
from kiosk.content.live.watcher import LiveContent
from kiosk.faults import Fault
from tests.support import miniature


@pytest.fixture
def driver(open_driver, tmp_path, monkeypatch):
    """On a small stand-in for the packaged content, which is looked at without the usual pause."""
    packaged = miniature.build(tmp_path / "packaged")
    monkeypatch.setattr(services, "LiveContent", partial(LiveContent, pause=0.01))
    for module in (paths, folder_swap):
        monkeypatch.setattr(module, "PACKAGED_CONTENT", packaged)
    return open_driver(content=packaged)


def make_content(driver, players):
    draft = miniature.build(driver.folder.with_name("draft"))
    exhibit = draft / "exhibit.yaml"
    exhibit.write_text(exhibit.read_text().replace("default_players: 6", f"default_players: {players}"))
    return draft.rename(driver.folder / "content")


def housekeep_until(driver, condition):
    driver.until(lambda: driver.exhibit.do_housekeeping() or condition())


def test_content_that_is_made_and_deleted_is_followed_between_visitors(driver):
    driver.begin()
    folder = make_content(driver, 9)
    driver.wait(30)
    assert driver.services.content_folder != folder
    driver.wait(60)
    housekeep_until(driver, lambda: driver.visit.offer.players == 9)
    shutil.rmtree(folder)
    housekeep_until(driver, lambda: driver.visit.offer.players == 6)
    assert not driver.services.faults.current


def test_new_content_with_errors_is_a_fault_until_it_goes(driver):
    before, folder = driver.visit.offer.content, make_content(driver, "many")
    housekeep_until(driver, lambda: Fault.CONTENT in driver.services.faults.current)
    assert driver.visit.offer.content is before
    shutil.rmtree(folder)
    housekeep_until(driver, lambda: not driver.services.faults.current)


def test_a_reload_waits_for_the_visitor_and_then_reads_everything_anew(driver, monkeypatch):
    driver.change(volume=10)
    store, before = driver.services.store, driver.visit.offer.content
    stamp = store._file.stamp()
    monkeypatch.setattr(store._file, "stamp", lambda: stamp)  # as on a share that does not show changes
    (driver.folder / "settings.yaml").write_text("volume: 20\n")
    driver.begin()
    driver.exhibit.housekeeping.reload()
    driver.wait(30)
    assert (driver.screen, driver.visit.offer.settings.volume) == ("table", 10)
    driver.wait(60)
    housekeep_until(driver, lambda: driver.visit.offer.content is not before)
    assert driver.visit.offer.settings.volume == 20
