"""The program as it is installed."""

import os
import subprocess
import sys
import sysconfig
from zipfile import ZipFile

import pytest

from kiosk.cli.main import COMMANDS
from kiosk.paths import PACKAGED_CONTENT
from tests.support.paths import PROJECT
from tests.system.process.running import environment, repeat_until

ROUND = """variant: original
players:
  - {board: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], stakes: [2, 4]}
  - {board: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], stakes: [11, 8]}
balls: [7, 2]
"""
WITHOUT_A_WINDOW = {
    "replay": "round.yaml",
    "simulate": "--variant original --players 4 --rounds 5",
    "odds": "round.yaml",
    "studio": "--launcher",
    "content": "copy museum",
    "check": "",
    "box": "simulate",
    "doctor": "--help",  # without it, it would test this machine
    "pin": "",
    "stats": "",
    "voices": "--help",  # without it, it would go to the network
    "backup": "hall.zip --state .",
    "restore": "--help",
    "print": "--out game.pdf",
}


@pytest.mark.exhaustive
@pytest.mark.process
@pytest.mark.parametrize("name", [*(name for name in COMMANDS if name != "tour"), "--help"])
def test_commands_that_need_no_window_never_import_kivy(name, tmp_path):
    (tmp_path / "round.yaml").write_text(ROUND)
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "kiosk",
        name,
        *WITHOUT_A_WINDOW.get(name, "").split(),
    ]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment(tmp_path), input="2468\n", capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "kiosk.cli.main" in imported, "kivy" in imported) == (0, True, False)


@pytest.mark.exhaustive
def test_a_wheel_runs_from_any_folder_with_its_content_and_fonts(launch, display, home, tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    build = [*uv, "build", "--wheel", "--out-dir", tmp_path, PROJECT]
    if subprocess.run([*build, "--offline"]).returncode:  # ./run has usually left the builder in uv's cache
        subprocess.run(build, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    shipped = {name.removeprefix("kiosk/default_content/") for name in ZipFile(wheel).namelist()}
    content = {os.path.relpath(path, PACKAGED_CONTENT) for path in PACKAGED_CONTENT.rglob("*.*")}
    studio = {path.relative_to(PROJECT).as_posix() for path in (PROJECT / "kiosk/studio").rglob("*.*")}
    assert content | {name for name in studio if "__pycache__" not in name} <= shipped
    assert {"kiosk/problems/problem_texts.yaml", "kiosk/drawbox/firmware.hex"} <= shipped
    assert {"kiosk/doctor/finding_texts.yaml", "kiosk/doctor/checks_on_site.md"} <= shipped

    # The new environment borrows our libraries, but not our link to the project's own folder.
    venv = tmp_path / "venv"
    subprocess.run([*uv, "venv", "--python", sys.executable, venv], check=True)
    subprocess.run([*uv, "pip", "install", "--python", venv, "--no-deps", "--offline", wheel], check=True)
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    program = venv / "bin" / "cavagnole"

    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment(home), text=True)

    assert str(packages / "kiosk" / "default_content") in run(program, "check")
    kiosk = launch(command=[program])
    repeat_until(kiosk, lambda: display.do("key", "Return"), "table")
    assert kiosk.faults == set()
