import shutil

import pytest

from kiosk.cli.main import main
from kiosk.paths import PACKAGED_CONTENT
from tests.printing.reading import texts


@pytest.mark.exhaustive
@pytest.mark.process
@pytest.mark.parametrize(
    ("options", "heading"),
    [
        ([], "Zo speel je"),
        (["--attendant"], "Gids voor de zaalwachter"),
        (["--language", "FR"], "Comment jouer"),
    ],
)
def test_it_prints_in_the_default_language_or_the_one_asked_for(tmp_path, capsys, options, heading):
    out = tmp_path / "new folder" / "spel.PDF"
    assert main(["print", "--out", str(out), *options]) == 0
    assert heading in texts(out.read_bytes())[0]
    assert str(out) in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--out", "old.pdf", "--language", "es"], "Choose one of: nl, fr, de, en."),
        (["--out", "old.pdf", "--content", "."], "content copy"),
        (["--out", "notes.yaml"], "not the name of a PDF file"),
        (["--out", "."], "not the name of a PDF file"),
        (["--out", "old.pdf/game.pdf"], "old.pdf/game.pdf: The file cannot be written"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_lost(tmp_path, monkeypatch, capsys, options, remedy):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.pdf").write_text("kept")
    assert main(["print", *options]) == 1
    assert remedy in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.pdf": "kept"}


@pytest.mark.exhaustive
@pytest.mark.process
def test_the_sheet_names_the_museum_and_is_kept_when_a_text_grows_too_long(tmp_path, capsys):
    content, out = shutil.copytree(PACKAGED_CONTENT, tmp_path / "content"), tmp_path / "sheet.pdf"
    exhibit, words = content / "exhibit.yaml", content / "languages/en/print.yaml"
    exhibit.write_text(exhibit.read_text("utf-8").replace("# museum:", "museum:"), "utf-8")
    command = ["print", "--sheet", "--out", str(out), "--language", "en", "--content", str(content)]
    assert main(command) == 0
    assert "both sides" in capsys.readouterr().out
    front, _ = texts(good := out.read_bytes())
    assert "City Museum" in front

    words.write_text(words.read_text("utf-8").replace("Cavagnole came", "Long ago. " * 200), "utf-8")
    assert main(command) == 1
    assert "no room for the text that begins 'Long ago." in capsys.readouterr().err
    assert out.read_bytes() == good
