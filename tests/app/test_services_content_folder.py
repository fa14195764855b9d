"""Content that appears in the state folder, goes from it, or is to be read anew, while the kiosk runs."""

import shutil
from functools import partial

import pytest

from kiosk import paths
from kiosk.app import services
from kiosk.content import LiveContent, folder_swap
from kiosk.faults import Fault
from tests.support import miniature


@pytest.fixture
def hall(open_hall, tmp_path, monkeypatch):
    """On a small stand-in for the packaged content, which is looked at without the usual pause."""
    packaged = miniature.build(tmp_path / "packaged")
    monkeypatch.setattr(services, "LiveContent", partial(LiveContent, pause=0.01))
    for module in (paths, folder_swap):
        monkeypatch.setattr(module, "PACKAGED_CONTENT", packaged)
    return open_hall(content=packaged)


def make_content(hall, players):
    draft = miniature.build(hall.folder.with_name("draft"))
    exhibit = draft / "exhibit.yaml"
    exhibit.write_text(exhibit.read_text().replace("default_players: 6", f"default_players: {players}"))
    return draft.rename(hall.folder / "content")


def with_chores(hall, condition):
    hall.until(lambda: hall.house.do_chores() or condition())


def test_content_that_is_made_and_deleted_is_followed_between_visitors(hall):
    hall.begin()
    folder = make_content(hall, 9)
    hall.wait(30)
    assert hall.services.content_folder != folder
    hall.wait(60)
    with_chores(hall, lambda: hall.visit.offer.players == 9)
    shutil.rmtree(folder)
    with_chores(hall, lambda: hall.visit.offer.players == 6)
    assert not hall.services.faults.current


def test_new_content_with_errors_is_a_fault_until_it_goes(hall):
    before, folder = hall.visit.offer.pack, make_content(hall, "many")
    with_chores(hall, lambda: Fault.CONTENT in hall.services.faults.current)
    assert hall.visit.offer.pack is before
    shutil.rmtree(folder)
    with_chores(hall, lambda: not hall.services.faults.current)


def test_a_reload_waits_for_the_visitor_and_then_reads_everything_anew(hall, monkeypatch):
    hall.change(volume=10)
    store, before = hall.services.store, hall.visit.offer.pack
    stamp = store._file.stamp()
    monkeypatch.setattr(store._file, "stamp", lambda: stamp)  # as on a share that does not show changes
    (hall.folder / "settings.yaml").write_text("volume: 20\n")
    hall.begin()
    hall.house.chores.reload()
    hall.wait(30)
    assert (hall.screen, hall.visit.offer.settings.volume) == ("table", 10)
    hall.wait(60)
    with_chores(hall, lambda: hall.visit.offer.pack is not before)
    assert hall.visit.offer.settings.volume == 20
