"""The real command. How fast the machine is decides no test."""

import json
import signal
import subprocess
import sys

import pytest

from kiosk.cli.main import main
from kiosk.machine.pin import PinLock
from tests.printing.reading import texts
from tests.system.process.running import environment

DOCTOR = [sys.executable, "-m", "kiosk", "doctor", "--json"]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def checks_in(output):
    return {each["check"]: each for each in json.loads(output)["checks"]}


@pytest.mark.parametrize("hours", ["0", "-1", "nan", "inf", "1e9", "a week"])
def test_a_soak_needs_a_number_of_hours(hours, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["doctor", f"--soak={hours}"])
    assert "is not a number of hours" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "reason"), [("report.txt", "not the name of a PDF"), ("file/report.pdf", "Not a directory")]
)
def test_a_report_that_cannot_be_written_is_refused_before_the_soak(name, reason, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["doctor", "--soak", "168", "--report", str(tmp_path / name)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{tmp_path / name}: ")
    assert reason in error


@pytest.mark.exhaustive
def test_it_plays_on_the_screen_and_leaves_the_state_alone(display, state, home, tmp_path):
    PinLock(state).set("2468")
    (state / "round.json").write_text("a round")
    (state / "statistics.sqlite").write_text("statistics")
    before, env = files_in(state), environment(home, DISPLAY=display.name, TMPDIR=str(tmp_path))
    command = [*DOCTOR, "--state", state, "--soak", "0.001", "--report", tmp_path / "report.pdf"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    checks = checks_in(done.stdout)
    assert checks["screen"]["details"] == {"width": 854, "height": 480}
    assert min(checks["frames"]["details"]["median_ms"], checks["response"]["details"]["slowest_ms"]) > 0
    assert [checks[name]["outcome"] for name in ("soak", "content", "pin", "disk")] == ["passed"] * 4
    assert done.returncode == any(each["outcome"] == "failed" for each in checks.values())
    assert "854 × 480" in texts((tmp_path / "report.pdf").read_bytes())[0]
    assert (files_in(state), list(tmp_path.glob("cavagnole-*"))) == (before, [])


@pytest.mark.exhaustive
@pytest.mark.process
def test_with_no_display_the_screen_fails_and_speed_is_not_checked(state, home):
    done = subprocess.run([*DOCTOR, "--state", state], env=environment(home), capture_output=True, text=True)
    checks = checks_in(done.stdout)
    assert (done.returncode, checks["screen"]["code"]) == (1, "screen_absent")
    assert [checks[name]["outcome"] for name in ("frames", "response")] == ["not_checked"] * 2
    assert checks["renderer"]["details"]["renderer"]


@pytest.mark.exhaustive
@pytest.mark.process
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_an_interrupted_test_still_answers(state, home, number):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment(home)}
    command = ["env", "--default-signal", *DOCTOR, "--state", state, "--soak", "24"]
    with subprocess.Popen(command, **options) as doctor:
        assert doctor.stderr.readline().startswith(b"Testing this machine")
        doctor.send_signal(number)
        output, _ = doctor.communicate()
    assert (doctor.returncode != 0, json.loads(output)["interrupted"]) == (True, True)
    assert checks_in(output)["soak"]["outcome"] != "passed"
