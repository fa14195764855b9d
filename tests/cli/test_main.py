from unittest.mock import patch

from kiosk.cli import main


def test_ctrl_c_while_a_command_is_loading_ends_it_quietly(capsys):
    with patch.object(main, "import_module", side_effect=KeyboardInterrupt):
        assert main.main(["doctor"]) == 130
    assert capsys.readouterr().err == ""
