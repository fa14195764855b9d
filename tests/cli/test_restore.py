import os

from kiosk.cli.main import main
from kiosk.settings.store import SettingsStore
from tests.backup.kiosks import backed_up, count_visits


def test_all_that_it_writes_belongs_to_the_owner_of_the_state_folder(tmp_path, capsys):
    hall, state = tmp_path / "hall", tmp_path / "state"
    SettingsStore(hall).change(name="Hall")
    count_visits(hall, 1)
    state.mkdir()
    if os.geteuid() == 0:  # as under sudo
        os.chown(state, 65534, 65534)
    backup = backed_up(hall, tmp_path / "hall.zip")
    assert main(["restore", str(backup), "--replacing", "--state", str(state)]) == 0
    assert {path.stat().st_uid for path in state.rglob("*")} == {state.stat().st_uid}
    said = capsys.readouterr().out
    assert f"kept in {state / 'before-restore-1'}" in said and "the backup of 'Hall' on" in said


def test_a_file_that_is_not_there_makes_no_state_folder(tmp_path, capsys):
    assert main(["restore", str(tmp_path / "typo.zip"), "--state", str(tmp_path / "state")]) == 1
    assert "There is no backup" in capsys.readouterr().err and not list(tmp_path.iterdir())
