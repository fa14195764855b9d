"""The installer's own steps for changing a release, in a folder. deploy/trial takes them under systemd."""

import re
import shutil
import subprocess
from itertools import count

import pytest

from tests.support.paths import PROJECT

pytestmark = pytest.mark.process

POWER_CUT = 99

# What the steps ask of the machine. The service is active if the release in use has a file `draws`,
# though at first it is still `failed` from being stopped.
MACHINE = f"""
. "$0"
was_started=true STEADY_SECONDS=2 GRACE_SECONDS=1 steps=0
systemd_runs() {{ false; }}
sync() {{ :; }}
sleep() {{ :; }}
as_kiosk() {{ "$@"; }}
install() {{ command install "${{@/#cavagnole/$(id -g)}}"; }}
systemctl() {{
    case $* in
        *LoadState*) echo loaded ;;
        *NRestarts*) [[ -f $PROGRAM/current/draws ]] && echo 0 || echo 3 ;;
        *ActiveState*) [[ -f $PROGRAM/current/draws && $waited != 0 ]] && echo active || echo failed ;;
    esac
}}
run() {{
    ((++steps != CUT_AT)) || {{ trap - EXIT; exit {POWER_CUT}; }}
    "$@"
}}
"""

# It reads statistics up to its own number, and content that does not name a higher one.
PROGRAM = """#!/bin/sh
case $1 in
    stats) [ "$(head -1 "$4/statistics.sqlite")" -le {number} ] && echo exported by {number} ;;
    check) [ "$(cat "$3/exhibit.yaml")" -le {number} ] ;;
esac
"""


class Kiosk:
    """Release 1 is in use, and release 2 is built."""

    def __init__(self, root, *, draws):
        self.root, self.state = root, root / "var/lib/cavagnole"
        self.releases = root / "opt/cavagnole/releases"
        for folder in ("var/log", "etc/systemd/system", "etc/udev/rules.d"):
            (root / folder).mkdir(parents=True)
        self.store({"statistics.sqlite": "1", "settings.yaml": "format: 1", "content/exhibit.yaml": "1"})
        for number in (1, 2):
            release = self.releases / str(number)
            write(release / "bin/cavagnole", PROGRAM.format(number=number))
            (release / "bin/cavagnole").chmod(0o755)
            for name in ("start", f"only-in-{number}"):
                write(release / "deploy/files" / root.relative_to("/") / "bin" / name, str(number))
        (self.releases / "1/draws").touch()
        if draws:
            (self.releases / "2/draws").touch()
        for script in (PROJECT / "deploy/install", *(PROJECT / "deploy/lib").glob("*.sh")):
            rooted = re.sub(r"^(?!PATH)([A-Z_]+)=/", rf"\1={root}/", script.read_text(), flags=re.MULTILINE)
            write(root / script.relative_to(PROJECT), rooted)
        self.do(f"release={self.releases}/1; DEPLOY=$release/deploy; put_in_use")
        shutil.rmtree(self.releases / "1/deploy")  # as the first release, which did not keep its files

    def do(self, steps, cut_at=0):
        script = f"CUT_AT={cut_at}{MACHINE}{steps}"
        command = ["bash", "-c", script, self.root / "deploy/install"]
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).returncode

    def upgrade(self, options="", cut_at=0):
        steps = f"{options} release={self.releases}/2; DEPLOY=$release/deploy; upgrade {self.releases}/1"
        return self.do(steps, cut_at)

    def boot(self):
        return self.do("guard_recover; guard_watch")

    def store(self, files):
        for name, text in files.items():
            write(self.state / name, text)

    def in_use(self):
        """The number of the release, whose files must be the ones installed."""
        number = (self.root / "opt/cavagnole/current").resolve().name
        assert texts(self.root / "bin") == {"start": number, f"only-in-{number}": number}
        assert not (self.root / "opt/cavagnole/change/phase").exists()
        return int(number)

    def set_aside(self):
        [folder] = (self.root / "var/lib/cavagnole-set-aside").iterdir()
        assert str(folder) in self.log()
        return texts(folder)

    def log(self):
        return (self.root / "var/log/cavagnole-upgrades.log").read_text()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def texts(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_an_upgrade_that_draws_nothing_is_undone_with_its_options(tmp_path):
    kiosk = Kiosk(tmp_path, draws=False)
    assert (kiosk.upgrade("rotate=90"), kiosk.in_use()) == (3, 1)
    assert "UPGRADE FAILED" in kiosk.log()
    assert "CAVAGNOLE_ROTATE=0" in (tmp_path / "etc/cavagnole.conf").read_text()
    assert not texts(tmp_path / "etc/udev") and not texts(tmp_path / "etc/systemd")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("draws", "status", "number"), [(True, 0, 2), (False, 3, 1)])
def test_a_kiosk_that_was_stopped_is_judged_at_its_next_start(tmp_path, draws, status, number):
    kiosk = Kiosk(tmp_path, draws=draws)
    assert kiosk.upgrade("was_started=false") == 0
    assert (kiosk.boot(), kiosk.in_use()) == (status, number)


@pytest.mark.exhaustive
def test_a_rollback_keeps_a_state_that_can_be_opened(tmp_path):
    kiosk = Kiosk(tmp_path, draws=True)
    assert (kiosk.upgrade(), kiosk.in_use()) == (0, 2)
    kiosk.store({"statistics.sqlite": "1\nmore", "pin.json": '{"format": 1}'})
    before = texts(kiosk.state)
    assert (kiosk.do("roll_back"), kiosk.in_use(), texts(kiosk.state)) == (0, 1, before)
    assert kiosk.do("roll_back") == 1


@pytest.mark.exhaustive
def test_a_power_cut_at_any_step_of_an_upgrade_leaves_one_whole_release(tmp_path):
    outcomes = set()
    for step in count(1):
        kiosk = Kiosk(tmp_path / str(step), draws=True)
        before = texts(kiosk.state)
        if kiosk.upgrade(cut_at=step) != POWER_CUT:
            break
        outcomes.add((kiosk.boot(), kiosk.in_use()))
        assert texts(kiosk.state) == before
    assert outcomes == {(0, 1), (3, 1), (0, 2)}


@pytest.mark.exhaustive
def test_a_power_cut_at_any_step_of_a_rollback_loses_nothing(tmp_path):
    kiosk = Kiosk(tmp_path / "kiosk", draws=True)
    older = texts(kiosk.state)
    kiosk.upgrade()
    newer = {"statistics.sqlite": "2", "content/exhibit.yaml": "2", "settings.yaml": "format: 2"}
    newer["later.json"] = '{"format": 2}'
    readable = {"pin.json": '{"format": 1}'}
    kiosk.store(newer | readable)
    shutil.copytree(kiosk.root, tmp_path / "upgraded", symlinks=True)
    for step in count(1):
        shutil.rmtree(kiosk.root)
        shutil.copytree(tmp_path / "upgraded", kiosk.root, symlinks=True)
        status = kiosk.do("roll_back", cut_at=step)
        kiosk.boot()
        if kiosk.in_use() == 2:  # it had not begun
            assert texts(kiosk.state) == newer | readable
        else:
            assert texts(kiosk.state) == older | readable
            assert kiosk.set_aside() == newer | {"statistics.csv": "exported by 2\n"}
        if status != POWER_CUT:
            break
    assert (status, kiosk.in_use()) == (0, 1)
