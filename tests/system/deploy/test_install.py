"""The installer's dry run. deploy/trial runs it for real."""

import re
import subprocess

import pytest

from tests.support.paths import PROJECT

pytestmark = pytest.mark.process

DEPLOY = PROJECT / "deploy"
SHIPPED = [
    f"/{path.relative_to(DEPLOY / 'files')}" for path in (DEPLOY / "files").rglob("*") if path.is_file()
]


def dry_run(*options):
    return subprocess.run([DEPLOY / "install", "--dry-run", *options], capture_output=True, text=True)


def test_the_program_is_built_from_the_lock_and_checked_before_anything_is_switched():
    done = dry_run()
    assert (done.returncode, done.stderr) == (0, "")
    steps = ["packages", "--frozen --no-dev", "cavagnole check", "install -D", "enable", "/current"]
    assert re.search(".*".join(steps), done.stdout, re.DOTALL)


def test_it_uses_the_same_uv_as_run():
    version = re.search("UV_VERSION=(.*)", (PROJECT / "run").read_text())[1]
    assert f"uv=={version}\n" in dry_run().stdout


def test_whatever_is_installed_is_uninstalled_except_the_state():
    installed, removed = dry_run().stdout, dry_run("--uninstall").stdout
    for file in SHIPPED:
        assert f" {file}\n" in installed
        assert f"rm -f {file}\n" in removed
    assert not re.search("rm .*/var/lib", removed)


@pytest.mark.parametrize(("degrees", "corner"), [(90, (1, 0)), (180, (1, 1)), (270, (0, 1))])
def test_touch_turns_with_the_picture(degrees, corner):
    """`corner` is where the picture's top left lands on the glass. The other corners follow clockwise."""
    shown = dry_run(f"--rotate={degrees}").stdout
    a, b, c, d, e, f = map(int, re.search('MATRIX}="(.*)"', shown)[1].split())
    clockwise = [(0, 0), (1, 0), (1, 1), (0, 1)]
    glass = (clockwise * 2)[clockwise.index(corner) :][:4]
    assert [(a * x + b * y + c, d * x + e * y + f) for x, y in glass] == clockwise
    assert f"CAVAGNOLE_ROTATE={degrees}\n" in shown


def test_the_layout_reaches_the_command_line():
    assert "CAVAGNOLE_LAYOUT=flat\n" in dry_run("--layout=flat").stdout
    assert "CAVAGNOLE_LAYOUT" not in dry_run().stdout  # so that the setting decides
    assert '--layout "$CAVAGNOLE_LAYOUT"' in (DEPLOY / "files/opt/cavagnole/bin/start-exhibit").read_text()


def test_the_status_port_is_opened_to_the_network_only_when_asked():
    assert "CAVAGNOLE_STATUS_HOST" not in dry_run("--status-port=8765").stdout
    assert "CAVAGNOLE_STATUS_HOST=0.0.0.0\n" in dry_run("--status-host=0.0.0.0").stdout
    start = (DEPLOY / "files/opt/cavagnole/bin/start-exhibit").read_text()
    assert '--status-host "$CAVAGNOLE_STATUS_HOST"' in start


def test_options_are_remembered_and_other_lines_are_kept(tmp_path):
    config = tmp_path / "cavagnole.conf"
    config.write_text("CAVAGNOLE_ROTATE=270\nCAVAGNOLE_STATUS_PORT=8080\nAUDIODEV=plughw:1\n")
    script = '. "$0"; CONFIG=$1 TOUCH_RULE=$1.rules; read_options --status-port off; write_configuration'
    subprocess.run(["bash", "-c", script, DEPLOY / "install", config], check=True, capture_output=True)
    assert config.read_text() == "CAVAGNOLE_ROTATE=270\nCAVAGNOLE_STATUS_PORT=\nAUDIODEV=plughw:1\n"
    assert "0 -1 1 1 0 0" in (tmp_path / "cavagnole.conf.rules").read_text()


@pytest.mark.parametrize(
    "options",
    [
        ["--rotate"],
        ["--rotate", "45"],
        ["--status-port", "80"],
        ["--status-port=99999"],
        ["--force"],
        ["--voices", "nl"],
        ["--layout", "round"],
        ["--status-host", "kiosk.example"],
        ["--status-host=10.0.0.256"],
        ["--bundle"],
        ["--rollback", "--uninstall"],
        ["--rollback", "--rotate", "90"],
    ],
)
def test_wrong_usage_is_one_sentence(options):
    done = dry_run(*options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert options[0].partition("=")[0] in done.stderr


def test_voices_are_fetched_when_asked_for_or_there_already(tmp_path):
    fetches = "+ /usr/local/bin/cavagnole voices"
    assert fetches in dry_run("--voices=yes").stdout

    def offer(*options):
        script = '. "$0"; STATE=$1; shift; read_options --dry-run "$@"; offer_voices'
        command = ["bash", "-c", script, DEPLOY / "install", tmp_path, *options]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    assert "sudo cavagnole voices" in offer()
    (tmp_path / "voices/nl").mkdir(parents=True)
    (tmp_path / "voices/nl/voice.onnx").touch()
    assert fetches in offer()
    assert fetches not in offer("--voices", "no")
