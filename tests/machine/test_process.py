import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.process

RESTART_ONCE = """
import os, sys
from kiosk.machine.process import restart
print(sys.argv[1:])
if "AGAIN" not in os.environ:
    os.environ["AGAIN"] = "1"
    restart()
"""


@pytest.mark.parametrize(("installed", "starts"), [("", 2), ("1", 1)])
def test_a_restart_runs_again_or_leaves_that_to_systemd(installed, starts):
    command = [sys.executable, "-c", RESTART_ONCE, "--idle", "two words"]
    shown = subprocess.check_output(command, env={**os.environ, "CAVAGNOLE_INSTALLED": installed}, text=True)
    assert shown == "['--idle', 'two words']\n" * starts


def test_the_services_leave_slow_imports_until_they_are_needed():
    script = (
        "import sys; import kiosk.machine.pin, kiosk.monitoring.hub, kiosk.monitoring.status_server;"
        "import kiosk.settings.store, kiosk.stats.recorder, kiosk.storage.round_file;"
        "print({'http.client', 'http.server', 'importlib.metadata', 'kivy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
