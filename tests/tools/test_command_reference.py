"""The command reference is what the parsers say today."""

from tools.command_reference import PAGE, PROJECT, reference


def test_the_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == reference(), "Run: python -m tools.command_reference"


def test_it_names_no_path_of_this_machine(monkeypatch, tmp_path):
    before = reference()
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    assert reference() == before
    assert str(PROJECT / "content") not in before


def test_subcommands_have_their_arguments_choices_and_defaults():
    page = reference()
    assert "cavagnole content fetch ADDRESS --as PICTURE [--canvas N] [--content DIR] [--state DIR]\n" in page
    assert "cavagnole box enrol [BALL...] [--add] " in page
    assert "(default: upright). Choose from `upright`, `flat`." in page
