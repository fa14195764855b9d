"""A process that does nothing but save is killed at random, so nearly every kill falls in a write."""

import os
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from kiosk.faults import Faults
from kiosk.settings.store import SettingsStore
from kiosk.stats.figures import total
from kiosk.stats.recorder import Statistics
from kiosk.storage.round_file import RoundFile

pytestmark = [pytest.mark.exhaustive, pytest.mark.process]

# It forks a writer for each line, which spares a hundred starts of Python.
WRITER = """
import os, signal, sys, time
from pathlib import Path
from kiosk.settings.store import SettingsStore
from kiosk.storage.round_file import RoundFile
from kiosk.stats.recorder import Statistics

state = Path(sys.argv[1])
for line in sys.stdin:
    number, delay = int(line.split()[0]), float(line.split()[1])
    told, tell = os.pipe()
    if (writer := os.fork()) == 0:
        store, statistics, snapshot = SettingsStore(state), Statistics(state), RoundFile(state)
        while True:
            store.change(baud=1000 + number)
            statistics.round_finished(str(number), "touch")
            snapshot.save({"number": number})
            os.write(tell, b"%d\\n" % number)
            number += 1
    os.close(tell)
    with os.fdopen(told) as confirmed:
        first = confirmed.readline()
        time.sleep(delay)
        os.kill(writer, signal.SIGKILL)
        os.waitpid(writer, 0)
        print((first + confirmed.read()).split()[-1], flush=True)
"""


def test_a_hundred_kills_lose_nothing_that_was_saved(tmp_path):
    random, faults, saved = Random(5), Faults(), 0
    command = [sys.executable, "-c", WRITER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        for _ in range(100):
            print(saved + 1, random.uniform(0, 0.02), file=writer.stdin, flush=True)
            saved = int(writer.stdout.readline())
            with closing(Statistics(tmp_path, faults)) as statistics:
                assert total(statistics.by_day(7)).rounds_finished in (saved, saved + 1)
            assert SettingsStore(tmp_path, faults).current.baud - 1000 in (saved, saved + 1)
            assert RoundFile(tmp_path, faults).load()["number"] in (saved, saved + 1)
    assert not faults.current
    assert set(os.listdir(tmp_path)) - {".round.json.draft"} == {  # noqa: PTH208
        "round.json",
        "settings.yaml",
        "settings.yaml.last-good",
        "statistics.sqlite",
    }
