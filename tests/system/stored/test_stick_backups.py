"""The folder that the releases wrote as a backup, restored by the command."""

import shutil
from pathlib import Path

import pytest

from kiosk.cli.main import main
from kiosk.drawbox.tags import TagFile
from kiosk.settings.store import settings_in_force
from tests.system.stored.test_b761773 import unpack


@pytest.mark.parametrize(("release", "volume"), [("b761773", 0), ("1ae6f89", 20)])
@pytest.mark.parametrize("named", ["stick", "folder", "zipped"])
def test_it_is_restored_and_leaves_the_content_alone(tmp_path, release, volume, named):
    stick, state = tmp_path / "stick", tmp_path / "state"
    if release == "b761773":
        unpack("stick/", stick)
    else:
        shutil.unpack_archive(Path(__file__).with_name(f"{release}.zip"), stick)
    zipped = shutil.make_archive(str(tmp_path / "backup"), "zip", stick / "cavagnole", "backup")
    source = {"stick": stick, "folder": stick / "cavagnole/backup", "zipped": zipped}[named]
    (state / "content").mkdir(parents=True)
    (state / "content/exhibit.yaml").write_text("ours")
    assert main(["restore", str(source), "--replacing", "--state", str(state)]) == 0
    settings = settings_in_force(state)
    assert (settings.name, settings.volume, settings.speech_command) == ("Salle 2, entrée", volume, None)
    assert TagFile(state / "tags.yaml").balls == {f"CA7A6001{ball:02}": ball for ball in range(1, 13)}
    assert (state / "content/exhibit.yaml").read_text() == "ours"
