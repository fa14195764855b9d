"""docs/station.md says what the code does."""

import re
from dataclasses import fields

import pytest

from kiosk.faults import Fault, Faults
from kiosk.settings.keypad_keys import Key
from kiosk.settings.model import LIMITS, Settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.figures import Measure
from tests.support.paths import PROJECT

MANUAL = (PROJECT / "docs" / "station.md").read_text(encoding="utf-8")


def test_every_public_name_is_there():
    names = [*(each.name for each in fields(Settings)), *Fault, *Measure, *Key]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("name", LIMITS)
def test_the_limits_are_right(name):
    assert "{} to {}".format(*LIMITS[name]) in re.search(rf"^\| `{name}` .*", MANUAL, re.MULTILINE)[0]


def test_the_example_is_accepted(tmp_path):
    (tmp_path / "settings.yaml").write_text(re.search("```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    faults = Faults()
    assert SettingsStore(tmp_path, faults).current.hours.closed_yearly == {(12, 25)}
    assert not faults.current
