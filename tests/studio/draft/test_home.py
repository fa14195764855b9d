import shutil

import pytest

from kiosk.content.folder_swap import ContentSwap
from kiosk.paths import PACKAGED_CONTENT
from kiosk.studio.draft.draft import Draft
from kiosk.studio.draft.home import studio_home
from tests.backup.kiosks import backed_up, restored
from tests.support.miniature import build, edit


def opened(flag, state):
    draft = Draft(ContentSwap(flag, state).target, studio_home(flag, state))
    draft.sync()
    return draft


def begin_draft(flag, state):
    build(ContentSwap(flag, state).target)
    with opened(flag, state).editing() as changes:
        changes.set("exhibit.yaml", ("default_players",), "4")


def test_a_draft_moves_with_the_state_folder(tmp_path):
    begin_draft(PACKAGED_CONTENT, tmp_path / "state")
    assert opened(PACKAGED_CONTENT, (tmp_path / "state").rename(tmp_path / "moved")).changed() == [
        "exhibit.yaml"
    ]


@pytest.mark.parametrize(("how", "follows"), [("moved", True), ("copied", False), ("another", False)])
def test_it_follows_only_its_own_content_folder(tmp_path, how, follows):
    old, new, state = (tmp_path / name for name in ("old", "new", "state"))
    begin_draft(old, state)
    (shutil.copytree if how == "copied" else shutil.move)(old, new)
    if how == "another":
        edit(new / "exhibit.yaml", "default_players: 6", "default_players: 3")
    assert bool(opened(new, state).changed()) == follows
    assert follows or (studio_home(old, state) / "bench.json").exists()


@pytest.mark.exhaustive
def test_a_restore_keeps_the_draft_and_leaves_a_difference_to_the_curator(tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.paths.PACKAGED_CONTENT", build(tmp_path / "reference"))
    begin_draft(PACKAGED_CONTENT, state := tmp_path / "state")
    edit(build(tmp_path / "hall/content") / "exhibit.yaml", "default_players: 6", "default_players: 3")
    restored(backed_up(tmp_path / "hall", tmp_path / "hall.zip"), state, replacing=True)
    [conflict] = opened(PACKAGED_CONTENT, state).conflicts()
    assert (conflict.ours, conflict.theirs) == ("4", "3")
