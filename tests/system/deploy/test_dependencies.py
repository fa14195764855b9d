"""The locked dependencies install on a Raspberry Pi, and the museum is told of their licences."""

import tomllib
from importlib.metadata import distribution

import pytest
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from kiosk.doctor.licences import bundled, licence
from tools.licences import HEADING, PAGE, PROJECT, locked

DEBIAN = {"12": ((3, 11), 36), "13": ((3, 13), 41)}  # its Python, and the minor version of its C library
SYSTEMS = DEBIAN | {"3.12": ((3, 12), 36), "3.14": ((3, 14), 41)}
PLAIN_PYTHON = {"pyvips"}  # published as source only, and built without a compiler


@pytest.mark.parametrize("machine", ["aarch64", "x86_64"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_each_has_a_ready_build(system, machine):
    python, libc = SYSTEMS[system]
    version = ".".join(map(str, python))
    markers = {"python_version": version, "python_full_version": f"{version}.2", "platform_machine": machine}
    platforms = [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(5, libc + 1))]
    usable = {
        *cpython_tags(python, [f"cp{python[0]}{python[1]}"], platforms),
        *compatible_tags(python, platforms=platforms),
    }

    def tags(entry):
        names = (wheel["url"].rpartition("/")[2] for wheel in entry.get("wheels", ()))
        return {tag for name in names for tag in parse_wheel_filename(name)[3]}

    entries = locked(markers | {"sys_platform": "linux"})
    assert {entry["name"] for entry in entries if not tags(entry) & usable} == PLAIN_PYTHON
    assert {"kivy", "av", "pyvips-binary", "markupsafe"} <= {entry["name"] for entry in entries}


def test_the_page_of_licences_is_complete():
    lines = PAGE.read_text("utf-8").partition(HEADING)[2].splitlines()
    rows = {
        cells[0]: cells[1:] for cells in ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    }
    assert rows.keys() == {entry["name"] for entry in locked({"python_full_version": "3.11.2"})}
    lock = tomllib.loads((PROJECT / "uv.lock").read_text("utf-8"))["package"]
    for name, (version, terms, libraries) in rows.items():
        assert terms and Version(version) in {
            Version(each["version"]) for each in lock if each["name"] == name
        }
        if (package := distribution(name)).version == version:  # a later Python has others of a few
            assert terms == licence(package)
            assert set(bundled(package)) <= set(libraries.split(", "))
    assert "x264" in rows["av"][2]
