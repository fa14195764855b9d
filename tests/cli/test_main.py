import re
from unittest.mock import patch

from kiosk.cli import main
from tests.support.paths import PROJECT


def test_ctrl_c_while_a_command_is_loading_ends_it_quietly(capsys):
    with patch.object(main, "import_module", side_effect=KeyboardInterrupt):
        assert main.main(["doctor"]) == 130
    assert capsys.readouterr().err == ""


def test_the_version_is_the_newest_in_the_changelog(capsys):
    newest = re.findall(r"^## (\S+)", (PROJECT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[0]
    assert main.main(["--version"]) == 0
    assert capsys.readouterr().out == f"cavagnole {newest}\n"
