"""The pages on settings, status and statistics say what the code does."""

import re
from dataclasses import fields

import pytest

from kiosk.faults import Fault, Faults
from kiosk.settings.keypad_keys import Key
from kiosk.settings.model import LIMITS, Settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.figures import Measure
from kiosk.visit.state import Screen
from tests.support.paths import PROJECT

SETTINGS = (PROJECT / "docs/technicians/settings.md").read_text("utf-8")
STATUS = (PROJECT / "docs/technicians/status.md").read_text("utf-8")
STATISTICS = (PROJECT / "docs/technicians/statistics.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("page", "names"),
    [
        (SETTINGS, [*(each.name for each in fields(Settings)), *Key]),
        (STATUS, [*Fault, *Screen]),
        (STATISTICS, [*Measure]),
    ],
    ids=["settings", "status", "statistics"],
)
def test_every_public_name_is_there(page, names):
    assert [name for name in names if f"`{name}`" not in page] == []


@pytest.mark.parametrize("name", LIMITS)
def test_the_limits_are_right(name):
    assert "{} to {}".format(*LIMITS[name]) in re.search(rf"^\| `{name}` .*", SETTINGS, re.MULTILINE)[0]


def test_the_example_is_accepted(tmp_path):
    (tmp_path / "settings.yaml").write_text(re.search("```yaml\n(.*?)```", SETTINGS, re.DOTALL)[1])
    faults = Faults()
    assert SettingsStore(tmp_path, faults).current.hours.closed_yearly == {(12, 25)}
    assert not faults.current
