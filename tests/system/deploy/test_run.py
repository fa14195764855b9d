"""`./run` takes a Python that works, and all that name the versions agree."""

import os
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


def run_with(folder, pythons):
    for name in ("run", "uv.lock", "pyproject.toml"):
        shutil.copy(PROJECT / name, folder)
    (folder / "bin").mkdir()
    for name in ("dirname", "readlink", "cat", "cksum"):
        (folder / "bin" / name).symlink_to(shutil.which(name))
    for name, version in pythons.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(PYTHON.format(real=sys.executable, version=version))
        (folder / name).chmod(0o755)
    environment = os.environ | {"PATH": str(folder / "bin")}
    return subprocess.run([folder / "run"], env=environment, capture_output=True, text=True).stderr


def test_a_python3_that_is_too_new_is_passed_over(tmp_path):
    assert "Chosen: 3.13" in run_with(tmp_path, {"bin/python3": (3, 15), "bin/python3.13": (3, 13)})


def test_an_environment_that_was_made_with_one_is_made_again(tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/pip").symlink_to(shutil.which("true"))
    assert "Chosen: 3.14" in run_with(tmp_path, {".venv/bin/python": (3, 15), "bin/python3": (3, 14)})


@pytest.mark.parametrize("version", [(3, 10), (3, 15)])
def test_the_versions_that_work_are_named(tmp_path, version):
    assert "needs Python 3.11, 3.12, 3.13 or 3.14" in run_with(tmp_path, {"bin/python3": version})


def test_the_project_and_ci_name_the_same_versions():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == ">=3.11,<3.15"
    assert "for version in 3.11 3.14;" in (PROJECT / ".ci/other-pythons").read_text()
    assert "film" in project["optional-dependencies"]
