"""`cavagnole content` and `cavagnole check`."""

import sys
from types import SimpleNamespace

import pytest

from kiosk.cli.main import main
from tests.support.miniature import edit, write


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_copy_is_whole_and_editable(packaged, tmp_path):
    (packaged / "exhibit.yaml").chmod(0o444)
    copy = tmp_path / "new" / "our content"
    assert main(["content", "copy", str(copy), "--content", str(packaged)]) == 0
    assert contents(copy) == contents(packaged)
    assert (copy / "exhibit.yaml").stat().st_mode & 0o200


@pytest.mark.parametrize("target", ["museum", "museum/exhibit.yaml", "packaged/inside"])
def test_a_copy_overwrites_nothing(packaged, folder, tmp_path, capsys, target):
    write(folder / "exhibit.yaml", "a week’s work")
    before = contents(tmp_path)
    assert main(["content", "copy", str(tmp_path / target), "--content", str(packaged)]) == 1
    assert contents(tmp_path) == before
    assert target in capsys.readouterr().err


def test_a_copy_that_fails_leaves_nothing_in_the_way_of_the_next(packaged, tmp_path):
    (packaged / "sounds/win.wav").symlink_to("nowhere")
    assert main(["content", "copy", str(tmp_path / "new"), "--content", str(packaged)]) == 1
    assert contents(tmp_path / "new") == {}


@pytest.mark.parametrize(
    "command", ["check --content DIR", "content check --content DIR", "--content DIR content check"]
)
def test_only_errors_fail_the_check(folder, capsys, command):
    words = [str(folder) if word == "DIR" else word for word in command.split()]
    edit(folder / "languages/de/visitor.yaml", "Spielen", "")
    assert main(words) == 0
    assert "no errors, 1 warning." in capsys.readouterr().out
    line = edit(folder / "variants.yaml", "settles: neighbours", "settles: friends")
    assert main(words) == 1
    assert f"{folder / 'variants.yaml'}, line {line}: " in capsys.readouterr().err


@pytest.mark.parametrize(("findings", "status"), [([], 0), (["home: 'Speel' does not fit"], 1)])
def test_the_screens_are_audited_after_a_clean_check(folder, capsys, monkeypatch, findings, status):
    audited = []
    audit = SimpleNamespace(audit_content=lambda content: audited.append(content.folder) or findings)
    monkeypatch.setitem(sys.modules, "kiosk.tour.audit", audit)
    assert main(["check", "--screens", "--content", str(folder)]) == status
    assert capsys.readouterr().err.splitlines() == findings
    write(folder / "variants.yaml", "")
    assert main(["check", "--screens", "--content", str(folder)]) == 1
    assert audited == [folder]


def test_an_export_keeps_the_file_that_had_its_name(folder, tmp_path):
    write(tmp_path / "fr.po", "a translator’s work")
    assert main(["content", "export", str(tmp_path / "fr.po"), "--language=fr", f"--content={folder}"]) == 0
    assert (tmp_path / "fr-old-1.po").read_text("utf-8") == "a translator’s work"
