"""A bundle is one file that checks itself, and its packages fit other point releases."""

import os
import platform
import pty
import subprocess
import sys

import pytest

from tests.support.paths import PROJECT

pytestmark = pytest.mark.process

DEPLOY = PROJECT / "deploy"


def bash(*words, **options):
    return subprocess.run(["bash", *words], capture_output=True, text=True, **options)


def pack(folder, release=None, arch="$(dpkg --print-architecture)"):
    """The real installer and packing, around an empty store of packages."""
    release = release or platform.freedesktop_os_release()["VERSION_CODENAME"]
    (folder / "bundle/wheels").mkdir(parents=True)
    script = (
        f'. "$0"; work=$PWD out=file release={release} arch={arch}; '
        "fingerprint() { echo 1; }; mkdir bundle/debs bundle/uv; "
        # The packages are tried further down.
        'cp -r "$DEPLOY" .; DEPLOY=$PWD/deploy; echo "PACKAGES=(bash)" >>deploy/lib/packages.sh; pack'
    )
    bash("-c", script, DEPLOY / "bundle", cwd=folder, check=True)
    return folder / "file"


def test_a_bundle_carries_its_installer_and_takes_its_options(tmp_path):
    done = bash(DEPLOY / "install", "--dry-run", "--bundle", pack(tmp_path), "--rotate=90")
    assert (done.returncode, done.stderr) == (0, "")
    assert "--offline" in done.stdout and "CAVAGNOLE_ROTATE=90" in done.stdout
    done = bash(tmp_path / "file", "--rotate=45")
    assert (done.returncode, done.stderr) == (2, "--rotate takes 0, 90, 180 or 270.\n")


def test_it_may_be_started_with_sh_and_tells_a_terminal_that_it_is_busy(tmp_path):
    terminal, output = pty.openpty()
    with os.fdopen(terminal, "rb", 0) as screen, os.fdopen(output, "wb", 0) as stdout:
        command = ["sh", pack(tmp_path), "--rotat"]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)
        assert (done.returncode, done.stderr) == (2, "There is no option '--rotat'. --help lists them.\n")
        stdout.write(b"\n")  # so that there is a line to read in any case
        assert screen.readline().startswith(b"Checking and unpacking")


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[:-1000],
        lambda whole: whole + b"\0",
        lambda whole: whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:],
    ],
)
def test_a_damaged_one_is_refused_either_way(tmp_path, damage):
    file = pack(tmp_path)
    file.write_bytes(damage(file.read_bytes()))
    for command in ([file], [DEPLOY / "install", "--bundle", file]):
        done = bash(*command, "--dry-run")
        assert (done.returncode, done.stdout) == (1, "")
        assert "damaged" in done.stderr


@pytest.mark.parametrize("other", [{"release": "buster"}, {"arch": "riscv64"}])
def test_one_for_another_system_is_refused(tmp_path, other):
    done = bash(DEPLOY / "install", "--dry-run", "--bundle", pack(tmp_path, **other))
    assert (done.returncode, done.stdout) == (1, "")
    assert next(iter(other.values())) in done.stderr


def test_another_script_is_not_run(tmp_path):
    (tmp_path / "other").write_text("echo ran\n")
    done = bash(DEPLOY / "install", "--dry-run", "--bundle", tmp_path / "other")
    assert (done.returncode, done.stdout) == (1, "")
    assert "not a bundle" in done.stderr


@pytest.mark.parametrize(
    "options", [[], ["--out"], ["--out=x", "--arch=i386"], ["--out=x", "--release", "11"]]
)
def test_wrong_usage_is_one_sentence(tmp_path, options):
    done = bash(DEPLOY / "bundle", *options, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


# Each package, and the one of which it needs exactly the same version.
TIES = {
    "libsystemd0": None,
    "systemd": "libsystemd0",
    "systemd-timesyncd": "systemd",
    "libnss-other": "libsystemd0",
    "python3": None,
    "python3-venv": "python3",
}


def stanzas(names, version, more):
    return "".join(
        f"Package: {name}\nVersion: {version}\nArchitecture: all\n{more}"
        + (f"Depends: {TIES[name]} (= {version})\n\n" if TIES[name] else "\n")
        for name in names
    )


def plan(folder, installed, version, bundled=TIES):
    """What the real apt would do with a bundle of version 2, on a machine with these packages."""
    (folder / "debs").mkdir()
    (folder / "debs/Packages").write_text(stanzas(bundled, 2, "Filename: ./a.deb\nSize: 1\n"))
    (folder / "status").write_text(stanzas(installed, version, "Status: install ok installed\n"))
    script = (
        '. "$0"; PROJECT=$1; APT_INSTALL+=(--simulate -o Dir::State::status="$1/status"); dpkg() { :; }; '
        "install_bundled_packages systemd python3-venv"
    )
    done = bash("-c", script, DEPLOY / "install", folder)
    lines = [line.split() for line in done.stdout.splitlines()]
    return done, {words[1] for words in lines if words[:1] in (["Inst"], ["Remv"])}


@pytest.mark.parametrize(
    ("version", "changed"),
    [
        (1, {"systemd", "libsystemd0", "libnss-other", "python3", "python3-venv"}),
        (2, {"systemd", "python3-venv"}),
        (3, {"systemd", "libsystemd0", "libnss-other"}),
    ],
)
def test_on_another_point_release_only_what_must_change_does(tmp_path, version, changed):
    done, planned = plan(tmp_path, ["libsystemd0", "libnss-other", "python3"], version)
    assert (done.returncode, planned) == (0, changed)


def test_a_package_of_the_museums_is_never_removed(tmp_path):
    done, planned = plan(tmp_path, ["libsystemd0", "libnss-other"], 3, TIES.keys() - {"libnss-other"})
    assert (done.returncode, planned) == (1, set())
    assert "Nothing was changed" in done.stderr


def test_whatever_is_tied_to_our_packages_comes_along():
    command = [sys.executable, DEPLOY / "lib/companions.py", "systemd", "libsystemd0"]
    found = subprocess.check_output(command, input=stanzas(TIES, 2, ""), text=True)
    assert found.split() == ["libnss-other", "systemd-timesyncd"]


def test_the_locks_conditions_are_judged_for_the_kiosk_and_hashes_are_kept():
    exported = (
        "av==18 ; python_full_version < '3.12' \\\n    --hash=sha256:a\n"
        "av==19 ; python_full_version >= '3.12' \\\n    --hash=sha256:b\n"
    )
    command = [sys.executable, DEPLOY / "lib/requirements_for.py", "3.13", "aarch64"]
    assert subprocess.check_output(command, input=exported, text=True) == "av==19 --hash=sha256:b\n"
