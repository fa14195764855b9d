"""A setting is declared once: the file, the flags and the manual agree with that."""

import argparse
import re

import pytest

from kiosk.cli import run
from kiosk.faults import Faults
from kiosk.settings.kinds import OneOf
from kiosk.settings.model import LIMITS, SETTING_KINDS, Settings
from kiosk.settings.store import SettingsStore
from tests.support.paths import PROJECT

DOCS = PROJECT / "docs/technicians"


def by_flag(name, text):
    parser = argparse.ArgumentParser(exit_on_error=False)
    run.configure(parser)
    try:
        return getattr(parser.parse_args([f"--{name}={text}"]), name)
    except argparse.ArgumentError:
        return "refused"


def by_file(folder, name, text):
    (folder / "settings.yaml").write_text(f"{name}: {text}\n")
    faults = Faults()
    store = SettingsStore(folder, faults)
    if faults.current:
        return "refused"
    assert store.change(volume=1)
    return getattr(SettingsStore(folder).current, name)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *(("idle", text, float(text)) for text in ("0.00001", "1", "2.5", "10", "3600", "999999999.5")),
        *(("idle", text, "refused") for text in ("0", "-1", "nan", "1e3", "1000000001")),
        ("players", "12", 12),
        ("players", "13", "refused"),
        ("layout", "flat", "flat"),
        ("layout", "round", "refused"),
        ("reader", "id12", "id12"),
    ],
)
def test_the_flag_and_the_file_take_the_same_values(tmp_path, name, text, value):
    assert by_flag(name, text) == by_file(tmp_path, name, text) == value


@pytest.mark.parametrize("name", LIMITS)
def test_the_limits_are_the_last_whole_numbers_that_are_taken(tmp_path, name):
    least, most = LIMITS[name]
    taken = [by_file(tmp_path, name, number) != "refused" for number in (least - 1, least, most, most + 1)]
    assert taken == [False, True, True, False]


def test_the_manuals_table_has_each_setting_with_its_default_and_choices():
    table = (
        (DOCS / "settings.md").read_text("utf-8").partition("| Setting | Default |")[2].partition("\n\n")[0]
    )
    rows = {name: rest for name, *rest in re.findall(r"^\| `(\w+)` \| (.*?) \| (.*)", table, re.MULTILINE)}
    assert rows.keys() == SETTING_KINDS.keys()
    for name, (default, meaning) in rows.items():
        match getattr(Settings(), name):
            case bool(usual):
                assert default == ("yes" if usual else "no")
            case int(usual) | float(usual):
                assert default == f"{usual:g}"
            case str(usual):
                assert default == f"`{usual}`"
        if isinstance(kind := SETTING_KINDS[name], OneOf):
            assert all(f"`{choice}`" in meaning for choice in kind.choices)
