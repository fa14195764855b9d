"""The SQLite file behind the statistics. It holds counts by day, so no row describes one person."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.stats.figures import Figures
from kiosk.storage.state_file import FORMAT, newer_format_message

NAME = "statistics.sqlite"

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS counts (
    day TEXT NOT NULL, measure TEXT NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (day, measure, name)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reported (event TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS balls (number INTEGER PRIMARY KEY, rounds_missed INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, counted_until TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class NewerDatabase(KioskError):
    """The file was written by a later version."""


def connect(path: Path) -> sqlite3.Connection:
    """Open or create the file for counting. It never waits for another program's lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=0, check_same_thread=False)
    try:
        _checked_format(database, path)
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        # A commit then survives a kill without waiting for the disk. A power cut loses at most the last few.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        if "clock" not in tables:  # a new file, or one from before uptime was counted
            database.executescript(_SCHEMA)
    except BaseException:
        database.close()
        raise
    return database


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk, its permissions or a lock."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code in damage or isinstance(error, ValueError | TypeError)


def days_in(database: sqlite3.Connection, since: date = date.min) -> list[Figures]:
    """Every day with something counted, oldest first."""
    days: dict[str, Figures] = {}
    rows = database.execute("SELECT * FROM counts WHERE day >= ? ORDER BY day", (since.isoformat(),))
    for day, measure, name, count in rows:
        if day not in days:
            days[day] = Figures(date.fromisoformat(day))
        days[day].counts[measure, name] = int(count)
    return list(days.values())


def read_days(state: Path) -> list[Figures]:
    """Read a state folder's figures without changing them, whether or not the kiosk is running."""
    path = state / NAME
    if not path.exists():
        return []
    # In a folder that is read-only, SQLite opens a cleanly closed file only if told that it cannot change.
    modes = ["mode=ro"] if path.with_name(f"{NAME}-wal").exists() else ["mode=ro", "immutable=1"]
    for mode in modes:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as database:
                return days_in(database) if _checked_format(database, path) else []
        except (sqlite3.Error, ValueError, TypeError) as error:
            failure = error
    remedy = "The kiosk sets it aside when it starts" if is_damage(failure) else "Check its permissions"
    raise KioskError(f"{path} cannot be read: {failure}. {remedy}.")


def _checked_format(database: sqlite3.Connection, path: Path) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise NewerDatabase(newer_format_message(path, found))
    return found
