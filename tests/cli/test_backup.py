from zipfile import is_zipfile

import pytest

from kiosk.cli.main import main
from tests.backup.kiosks import count_visits
from tests.support.conditions import full_disk


@pytest.fixture
def back_up(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for state in ("hall", "wiped"):
        count_visits(tmp_path / state, 1)
    return lambda file, state="hall", *more: main(["backup", file, "--state", state, *more])


def test_only_a_backup_of_the_same_kiosk_is_overwritten(back_up, tmp_path, capsys):
    assert [back_up("a.zip"), back_up("a.zip")] == [0, 0]
    good = (tmp_path / "a.zip").read_bytes()
    assert back_up("a.zip", "wiped") == 0
    assert {path.name for path in tmp_path.glob("*.zip")} == {"a.zip", "a-old-1.zip"}
    assert (tmp_path / "a-old-1.zip").read_bytes() == good and "a-old-1.zip" in capsys.readouterr().err


def test_it_says_what_it_saved(back_up, capsys):
    back_up("a.zip")
    said = capsys.readouterr().out
    assert "a kiosk without a name" in said and "with 1 visit." in said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["hall/statistics.sqlite"], "ends in .zip"),
        (["absent-stick/a.zip"], "no folder absent-stick"),
        (["hall/statistics.sqlite/a.zip"], "no folder"),
        (["a.zip", "typo"], "no state folder"),
        (["a.zip", "hall", "--content", "typo"], "typo: No such file"),
        (["wiped/a.zip", "hall", "--content", "wiped"], "inside the content"),
    ],
)
def test_a_mistake_makes_no_backup(back_up, tmp_path, capsys, words, said):
    assert back_up(*words) == 1
    assert said in capsys.readouterr().err and not list(tmp_path.rglob("*.zip*"))


def test_a_full_disk_leaves_the_earlier_backup(back_up, tmp_path, capsys):
    back_up("a.zip")
    with full_disk():
        assert back_up("a.zip") == 1
    assert "No backup was made" in capsys.readouterr().err
    assert [is_zipfile(path) for path in tmp_path.glob("*a.zip*")] == [True]
