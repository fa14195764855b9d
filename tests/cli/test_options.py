"""Which content `check`, `print` and `tour` read."""

import json

import pytest

from kiosk.cli import options
from kiosk.cli.main import main
from kiosk.content import folder_swap
from tests.support.miniature import build, edit


@pytest.fixture
def state(packaged, tmp_path, monkeypatch):
    for module in (options, folder_swap):
        monkeypatch.setattr(module, "PACKAGED_CONTENT", packaged)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "state"


@pytest.fixture
def broken(state):
    edit(build(state / "content") / "exhibit.yaml", "default_players: 6", "default_players: many")
    return state / "content"


@pytest.mark.parametrize("command", ["check", "content check", "print --out a.pdf", "tour --out proofs"])
@pytest.mark.parametrize("form", ["{} --state state", "--state state {}"])
def test_the_museums_own_content_is_read_with_its_errors(broken, capsys, command, form):
    assert main(form.format(command).split()) == 1
    said = capsys.readouterr().err
    assert said.startswith("Reading the museum's own content, in state/content.\n")
    assert "state/content/exhibit.yaml, line " in said


def test_json_stays_one_object(broken, state, capsys):
    assert main(["check", "--json", "--state", str(state)]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert problem["file"] == str(broken / "exhibit.yaml")


def test_with_none_of_its_own_it_is_the_packaged_content(state, packaged, capsys):
    assert main(["check", "--state", str(state)]) == 0
    assert f"Reading the packaged content, in {packaged}." in capsys.readouterr().err
    assert not state.exists()


def test_a_folder_that_is_named_is_read_even_if_it_is_the_packaged_one(broken, state, packaged):
    assert main(["check", "--state", str(state), "--content", str(packaged)]) == 0
