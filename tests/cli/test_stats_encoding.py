import os
import subprocess
import sys

import pytest

from kiosk.settings.store import SettingsStore
from kiosk.stats.recorder import Statistics

pytestmark = pytest.mark.process


def test_an_export_is_utf_8_in_any_locale(tmp_path):
    SettingsStore(tmp_path).change(name="Musée Ø")
    statistics = Statistics(tmp_path)
    statistics.visit(30, "fr")
    statistics.close()
    command = [sys.executable, "-m", "kiosk", "stats", "--csv", "--state", tmp_path]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True
    )
    assert "Musée Ø" in done.stdout.decode()
