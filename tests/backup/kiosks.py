"""Kiosks to back up and restore, and backups that have been tampered with."""

from contextlib import closing
from datetime import date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from kiosk.backup.create import Snapshot
from kiosk.backup.restore import restore
from kiosk.backup.source import open_backup
from kiosk.machine.usb_files import StickError
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.store import SettingsStore
from kiosk.stats.recorder import Statistics
from tests.support.miniature import build, write

TAGS = "format: 1\ntags:\n  0004650743: 12\n"
HUB = '{"format": 1, "uuid": "0b9d2f1e-6c55-4b0f-9d53-1d6a4c1f7e20"}'
NETWORK = {"status_host": "0.0.0.0", "hub": "http://hub.example", "hub_control": True, "helper_port": 8000}
NOW = datetime(2026, 5, 3, 9, 30)


def count_visits(state, visits, day=1):
    with closing(Statistics(state, today=lambda: date(2026, 5, day))) as statistics:
        for _ in range(visits):
            statistics.visit(40, "nl")


def used_kiosk(state, name="Hall", visits=3, volume=10):
    SettingsStore(state).change(name=name, volume=volume, speech_command=(f"{name}-voice",), **NETWORK)
    write(state / "tags.yaml", TAGS)
    write(state / "hub.json", HUB)
    write(build(state / "content") / "notes/été.txt", name)
    count_visits(state, visits)
    return state


def backed_up(state, path, flag=PACKAGED_CONTENT):
    with path.open("wb") as file:
        Snapshot(flag, state, NOW).write(file)
    return path


def restored(path, state, flag=PACKAGED_CONTENT, *, replacing=False):
    with open_backup(path) as backup:
        return restore(backup, flag, state, replacing=replacing)


def files(folder):
    """Folders too. Not SQLite's logs, which reading makes."""
    paths = [path for path in folder.rglob("*") if not path.name.endswith(("-wal", "-shm"))]
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def refused(path, state):
    """Why, once it is seen that nothing in or around the state folder has changed."""
    before = files(state.parent)
    with pytest.raises(StickError) as caught:
        restored(path, state, replacing=True)
    assert files(state.parent) == before
    return str(caught.value)


def entries(path):
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zipped_anew(path, contents):
    with ZipFile(path, "w", ZIP_DEFLATED) as zipped:
        for name, data in contents.items():
            if data is not None:
                zipped.writestr(name, data)
    return path
