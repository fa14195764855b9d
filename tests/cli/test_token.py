import json
import stat
from zipfile import ZipFile

import pytest

from kiosk.cli.main import main
from kiosk.faults import Fault, Faults
from kiosk.machine.token import ControlToken
from tests.support.conditions import unusable_folder


def make(state, capsys):
    assert main(["token", "--state", str(state)]) == 0
    (token,) = capsys.readouterr().out.splitlines()
    return token


def test_it_prints_the_token_alone_and_stores_only_a_private_hash(tmp_path, capsys):
    running = ControlToken(tmp_path)
    assert not running.accepts("")
    first, second = make(tmp_path, capsys), make(tmp_path, capsys)
    assert (running.accepts(first), running.accepts(second)) == (False, True)
    (file,) = tmp_path.iterdir()
    assert (file.name, stat.S_IMODE(file.stat().st_mode)) == ("token.json", 0o600)
    stored = json.loads(file.read_text())
    assert (stored["format"], second in file.read_text(), running.accepts(stored["sha256"])) == (
        1,
        False,
        False,
    )


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 1, "sha256": ""}'])
def test_a_damaged_file_admits_nobody_until_a_new_token_is_made(tmp_path, capsys, text):
    (tmp_path / "token.json").write_text(text)
    faults = Faults()
    running = ControlToken(tmp_path, faults)
    assert (running.accepts(""), list(faults.current)) == (False, [Fault.DAMAGED])
    assert running.accepts(make(tmp_path, capsys))


def test_no_token_is_printed_that_could_not_be_saved(tmp_path, capsys):
    (tmp_path / "token.json").write_text('{"format": 2}')
    for state in (tmp_path, unusable_folder(tmp_path)):
        assert main(["token", "--state", str(state)]) == 1
        printed = capsys.readouterr()
        assert (printed.out, "The token was not changed." in printed.err) == ("", True)
    assert (tmp_path / "token.json").read_text() == '{"format": 2}'


def test_a_backup_holds_neither_the_token_nor_its_hash(tmp_path, capsys):
    state, backup = tmp_path / "state", tmp_path / "backup.zip"
    token = make(state, capsys)
    digest = json.loads((state / "token.json").read_text())["sha256"]
    (state / "settings.yaml").write_text("volume: 40\n")
    assert main(["backup", str(backup), "--state", str(state)]) == 0
    with ZipFile(backup) as archive:
        held = b"".join(map(archive.read, archive.namelist()))
    assert (b"volume: 40" in held, token.encode() in held, digest.encode() in held) == (True, False, False)
