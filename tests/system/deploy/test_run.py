"""`./run` takes a Python that works, and all that name the versions agree."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.paths import PROJECT

pytestmark = pytest.mark.process

# Claims a version, and stops `./run` where it would make an environment.
PYTHON = """#!{real}
import sys
sys.version_info, sys.executable = {version}, __file__
if sys.argv[1] == "-c":
    exec(sys.argv[2])
else:
    sys.exit("Chosen: %d.%d" % sys.version_info)
"""


def run_with(folder, pythons, installed=None):
    for name in ("run", "uv.lock", "pyproject.toml"):
        shutil.copy(PROJECT / name, folder)
    (folder / "bin").mkdir()
    for name in ("dirname", "readlink", "cat", "cksum", "grep", "tr"):
        (folder / "bin" / name).symlink_to(shutil.which(name))
    if installed is not None:  # Debian's own dpkg-query, on a list of packages that we write
        entry = "Package: {}\nStatus: install ok installed\nVersion: 1\nArchitecture: all\n\n"
        (folder / "status").write_text("".join(map(entry.format, installed)))
        (folder / "bin/dpkg-query").symlink_to(shutil.which("dpkg-query"))
        (folder / "bin/apt-get").symlink_to(shutil.which("false"))
    for name, version in pythons.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(PYTHON.format(real=sys.executable, version=version))
        (folder / name).chmod(0o755)
    environment = os.environ | {"PATH": str(folder / "bin"), "DPKG_ADMINDIR": str(folder)}
    return subprocess.run([folder / "run"], env=environment, capture_output=True, text=True, input="").stderr


def test_a_python3_that_is_too_new_is_passed_over(tmp_path):
    assert "Chosen: 3.13" in run_with(tmp_path, {"bin/python3": (3, 15), "bin/python3.13": (3, 13)})


def test_an_environment_that_was_made_with_one_is_made_again(tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/pip").symlink_to(shutil.which("true"))
    assert "Chosen: 3.14" in run_with(tmp_path, {".venv/bin/python": (3, 15), "bin/python3": (3, 14)})


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_the_versions_that_work_are_named(tmp_path, version):
    assert "needs Python 3.11, 3.12, 3.13 or 3.14" in run_with(tmp_path, {"bin/python3": version})


def test_all_that_debian_lacks_is_named_at_once_and_stops_nothing(tmp_path):
    installed = ["ca-certificates", "libgl1", "libx11-6", "libxext6"]
    said = run_with(tmp_path, {"bin/python3": (3, 11)}, installed)
    (command,) = re.findall(r"apt-get install (.*)", said)
    assert {"libgl1-mesa-dri", "libmtdev1", "espeak-ng"} <= set(command.split())
    assert not set(installed) & set(command.split())
    assert "Chosen: 3.11" in said


def test_the_installer_brings_the_same_packages():
    wanted = re.findall(r'PACKAGES="(.*?)"', (PROJECT / "run").read_text(), re.S)[0].split()
    assert set(wanted) <= set((PROJECT / "deploy/lib/packages.sh").read_text().split())


def test_the_project_and_ci_name_the_same_versions():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == ">=3.11,<3.15"
    assert "for version in 3.11 3.14;" in (PROJECT / ".ci/other-pythons").read_text()
    assert "film" in project["optional-dependencies"]
