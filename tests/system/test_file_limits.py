"""Past a limit the refusal is quick and clear. Each command runs under a cap on memory and processor time."""

import os
import resource
import shutil
import subprocess
import sys

import pytest

from kiosk.content.listing import MAX_FILES
from kiosk.paths import PACKAGED_CONTENT

pytestmark = pytest.mark.process

START = """
from pathlib import Path
from kiosk.app.services import Launch, Services
services = Services(Launch(Path("museum"), Path("state")))
services.round_file.load()
services.note_faults()
services.close()
raise SystemExit(str(services.faults.current))
"""
CHECK = ("check", "--content", "museum")
EXPORT = ("content", "export", "fr.po", "--language", "fr", "--content", "museum")


@pytest.fixture(autouse=True)
def museum(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def refusal(*arguments, stdin=subprocess.DEVNULL):
    command = (
        [sys.executable, *arguments] if arguments[0] == "-c" else [sys.executable, "-m", "kiosk", *arguments]
    )
    done = subprocess.run(command, stdin=stdin, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert done.returncode == 1
    return done.stdout + done.stderr


def make_huge(path):
    """It is sparse, and takes no room."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    os.truncate(path, 5 * 10**9)
    return path


@pytest.mark.parametrize("command", ["replay", "odds"])
def test_a_round_file(tmp_path, command):
    assert "larger than 1 MB" in refusal(command, make_huge(tmp_path / "round.yaml"))


def test_a_pile_of_accents(tmp_path):
    (tmp_path / "round.yaml").write_text("a: e" + "\u0301\u0323" * 240_000, "utf-8")
    assert "line 1" in refusal("replay", "round.yaml")


@pytest.mark.exhaustive
def test_each_kind_of_content(museum):
    limits = {
        "theme.yaml": "1 MB",
        "languages/en/more.yaml": "1 MB",
        "fonts/a.ttf": "150 MB",
        "sounds/bag.wav": "20 MB",
        "recordings/en/tableaus/7.mp3": "1 GB",
        "films/chapters/genoa.mp4": "4 GB",
    }
    for name in limits:
        make_huge(museum / name)
    lines = refusal(*CHECK).splitlines()
    for name, limit in limits.items():
        assert any(name in line and f"larger than {limit}" in line for line in lines), name


@pytest.mark.parametrize("command", [EXPORT, ("content", "copy", "copy", "--content", "museum")])
def test_a_command_that_edits_or_copies_content(museum, command):
    make_huge(museum / "languages/en/more.yaml")
    assert "more.yaml: The file is larger than 1 MB" in refusal(*command)


@pytest.mark.parametrize("command", [CHECK, EXPORT, ("-c", START)])
def test_too_much_yaml(museum, command):
    for number in range(21):
        (museum / f"languages/en/{number}.yaml").write_text("a: b\n" * 199_000)
    assert "more than 20 MB of YAML" in refusal(*command)


@pytest.mark.exhaustive
def test_too_many_files(museum):
    for number in range(MAX_FILES):
        (museum / f"pictures/{number}.jpg").touch()
    assert "more than 20,000 files" in refusal(*CHECK)


@pytest.mark.exhaustive
def test_the_state_folder(tmp_path):
    for name in ("settings.yaml", "tags.yaml", "pin.json", "round.json"):
        make_huge(tmp_path / "state" / name)
    said = refusal("-c", START)
    assert all(f"{name}.yaml: The file is larger than 1 MB" in said for name in ("settings", "tags"))
    assert all(f"{name}.json.damaged-1. It is too large: over 1 MB" in said for name in ("pin", "round"))


def test_a_backup(tmp_path):
    make_huge(tmp_path / "stick/cavagnole/backup/settings.yaml")
    assert "settings.yaml: The file is larger than 1 MB" in refusal("restore", "stick", "--state", "state")


def test_a_pin_without_end(tmp_path):
    with make_huge(tmp_path / "pin").open() as file:
        assert "A PIN is 4 to 8 digits" in refusal("pin", "--state", "state", stdin=file)
