"""The playbooks say only what the kiosk and its installer understand. deploy/trial/fleet runs them."""

import os
import re
import shlex
import subprocess
import sys
from importlib import import_module

import pytest
import yaml

from kiosk.cli.main import main
from kiosk.stats.figures import rows_as_csv
from tests.support.paths import PROJECT

ANSIBLE = PROJECT / "deploy/ansible"
PROGRAM = "/usr/local/bin/cavagnole"


def walk(value):
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from walk(each)


PARTS = [part for file in sorted(ANSIBLE.rglob("*.yml")) for part in walk(yaml.safe_load(file.read_bytes()))]


def named(key):
    return [part[key] for part in PARTS if isinstance(part, dict) and key in part]


def test_each_command_passes_the_real_parser(monkeypatch):
    commands = [part[1:] for part in PARTS if isinstance(part, list) and part[:1] == [PROGRAM]]
    (report,), (choices,) = named("command"), named("choices")
    commands.append([*report[1:], "--merge=Hall=hall.csv", *choices])
    assert {command[0] for command in commands} == {"pin", "content", "stats"}
    for command in commands:
        monkeypatch.setattr(import_module(f"kiosk.cli.{command[0]}"), "run", lambda _: 0)
        assert main(command) == 0


def test_a_kiosk_without_figures_is_given_an_empty_export():
    assert named("no_days") == [rows_as_csv([])]


def test_the_pin_goes_by_standard_input_and_into_no_log():
    (task,) = [part for part in PARTS if isinstance(part, dict) and part.get("register") == "pin"]
    assert task["no_log"]
    uses = [part for part in PARTS if isinstance(part, str) and re.search(r"{{[^}]*kiosk_pin", part)]
    assert uses == [task["ansible.builtin.command"]["stdin"]]


def test_only_ansibles_own_modules_are_used():
    keys = {key for part in PARTS if isinstance(part, dict) for key in part}
    assert {key.rpartition(".")[0] for key in keys} == {"", "ansible.builtin"}


def test_the_manual_has_every_variable_of_the_inventory():
    used = {
        name
        for part in PARTS
        if isinstance(part, str)
        for name in re.findall(r"\b(?:kiosk|report)_\w+", part)
    }
    assert used == set(
        re.findall(r"`((?:kiosk|report)_\w+)`", (PROJECT / "docs/technicians/fleet.md").read_text("utf-8"))
    )


@pytest.mark.exhaustive
@pytest.mark.process
def test_the_installer_takes_each_option_and_writes_the_line_that_the_playbook_looks_for():
    values = {"--rotate": "90", "--layout": "flat", "--status-port": "8765", "--status-host": "off"}
    (options,) = named("all_options")
    assert [option.partition("=")[0] for option in options] == list(values)
    command = [PROJECT / "deploy/install", "--dry-run", *map("=".join, values.items())]
    shown = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    lines = {
        "CAVAGNOLE_ROTATE=90",
        "CAVAGNOLE_LAYOUT=flat",
        "CAVAGNOLE_STATUS_PORT=8765",
        "CAVAGNOLE_STATUS_HOST=",
    }
    assert lines <= set(shown)


@pytest.mark.parametrize(("name", "is_good"), [('"Café: 1"', True), ("[", False)])
@pytest.mark.process
def test_the_settings_are_checked_before_the_name_is_saved(tmp_path, name, is_good):
    (tmp_path / "draft").write_text(f"name: {name}\n", "utf-8")
    (check,) = named("validate")
    command = [sys.executable, *shlex.split(check)[1:-1], tmp_path / "draft"]
    assert (subprocess.run(command, capture_output=True).returncode == 0) is is_good


@pytest.mark.exhaustive
@pytest.mark.process
def test_ansible_accepts_the_playbooks_and_the_example_inventory(tmp_path):
    command = ["ansible-playbook", "--syntax-check", "--inventory", "inventory.example.yml", "site.yml"]
    environment = {"PATH": os.defpath, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, cwd=ANSIBLE, env=environment, input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
