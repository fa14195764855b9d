"""A picture of an earlier release is still ours in a museum's copy."""

from kiosk.content import load, released_files
from kiosk.content.released_files import released_as
from kiosk.storage.cache import file_hash
from tests.support.miniature import CONTENT, paint

LISTED_GROUPS = ("tableaus", "chapters", "pages", "seats", "people")


def test_a_picture_that_has_been_redrawn_since_is_not_the_museums_own(packaged, folder, monkeypatch):
    [old] = folder.glob("pictures/chapters/genoa.*")
    paint(packaged / old.relative_to(folder), size=(61, 47))
    assert load(folder).own_pictures == {"chapters/genoa"}
    released = {old.stat().st_size: [("pictures/chapters/genoa", file_hash(old))]}
    monkeypatch.setattr(released_files, "_by_size", lambda: released)
    assert not load(folder).own_pictures


def test_every_packaged_picture_that_a_copy_must_recognise_is_listed():
    lacking = [
        f"{name} {file.stat().st_size} {file_hash(file)}"
        for group in LISTED_GROUPS
        for file in sorted((CONTENT / "pictures" / group).iterdir())
        if (name := f"pictures/{group}/{file.stem}") not in released_as(file)
    ]
    assert not lacking, "\n".join(["Add these lines to released_files.txt:", *lacking])


def test_a_file_that_is_gone_was_never_released(tmp_path):
    assert released_as(tmp_path / "gone.webp") == []
