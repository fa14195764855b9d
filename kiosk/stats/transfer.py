"""Carries the statistics into a backup and out of one, while a kiosk may be counting."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.problems import DocumentError, Problem
from kiosk.stats import database
from kiosk.stats.figures import StoredStatistics, total
from kiosk.stats.salvage import salvage
from kiosk.storage.atomic import write_atomically

# Not `interrupted`: the round that it belongs to does not travel.
_TABLES = ("counts", "reported", "balls", "clock", "identity", "lost", "false_minutes")
_LOCK_MILLISECONDS = 5000
_DAMAGE = (sqlite3.Error, ValueError, TypeError)

Rows = dict[str, list[Any]]  # by table


class DatabaseCopy(NamedTuple):
    data: bytes = b""
    kiosk_id: str = ""
    visits: int = 0


def snapshot(state: Path) -> DatabaseCopy:
    """The database at one moment, or what can be read of a damaged one. Nothing is written to disk."""
    if not (path := state / database.NAME).exists():
        return DatabaseCopy()
    try:
        with closing(database.open_read_only(path)) as live, closing(sqlite3.connect(":memory:")) as copy:
            live.backup(copy)
            stored, data = database.stored_in(copy, path), copy.serialize()
    except _DAMAGE:
        stored = salvage(path)
        if stored.lost and not stored.days:
            raise DocumentError([Problem(path, None, "statistics_unreadable")]) from None
        data = database.new_database(stored) if stored.days else b""
    return DatabaseCopy(data, stored.kiosk_id, total(stored.days).visits)


def checked_copy(path: Path) -> bytes:
    """A database of our own making with the rows of one from elsewhere, which may be upgraded on the way."""
    try:
        with closing(database.connect(path)) as foreign, closing(sqlite3.connect(":memory:")) as copy:
            kinds = dict(foreign.execute("SELECT name, type FROM sqlite_master"))
            if any(kinds.get(table) != "table" for table in _TABLES):
                raise ValueError("it lacks a table")
            copy.deserialize(database.new_database(StoredStatistics()))
            with copy:
                _replace_rows(copy, _rows(foreign))
            database.stored_in(copy, path)
            return copy.serialize()
    except _DAMAGE as error:
        if not database.is_damage(error) and isinstance(cause := database.cause_of(error, path), OSError):
            raise cause from error
        raise DocumentError([Problem(path, None, "statistics_damaged")]) from None


def take_over(source: Path, state: Path, aside: Path) -> None:
    """Make a `checked_copy` the kiosk's statistics, in one transaction. Its own are first saved as `aside`.

    If both are of one kiosk, neither loses a count. Raises `OSError`, and then nothing has changed.
    """
    path = state / database.NAME
    try:
        if not _is_usable(path):  # so it is moved aside as it is
            for suffix in (*database.LOG_SUFFIXES, ""):
                with suppress(FileNotFoundError):
                    Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
            source.replace(path)
            return
        with closing(sqlite3.connect(source)) as incoming:
            rows = _rows(incoming)
        with closing(database.connect(path)) as live, live:
            live.execute(f"PRAGMA busy_timeout = {_LOCK_MILLISECONDS}")
            live.execute("PRAGMA synchronous = FULL")
            live.execute("BEGIN IMMEDIATE")
            own = _rows(live)
            is_same_kiosk = own["identity"] == rows["identity"]
            if own["counts"] and not (is_same_kiosk and aside.exists()):  # as it does on a second try
                write_atomically(aside, snapshot(state).data)
            _replace_rows(live, _joined(own, rows) if is_same_kiosk else rows)
            live.execute("DELETE FROM interrupted")
    except sqlite3.Error as error:
        cause = database.cause_of(error, path)
        raise cause if isinstance(cause, OSError) else OSError(0, str(error), str(path)) from error


def _is_usable(path: Path) -> bool:
    """Not if it is damaged, or a later version's."""
    try:
        with closing(database.connect(path)) as trial:
            database.stored_in(trial, path)
    except DocumentError:
        return False
    except _DAMAGE as error:
        if not database.is_damage(error):
            raise
        return False
    return True


def _joined(own: Rows, other: Rows) -> Rows:
    """Two states of one kiosk. Counts only grow, so the higher is the later."""
    counts: dict[tuple[str, ...], int] = {}
    for *key, count in own["counts"] + other["counts"]:
        counts[*key,] = max(count, counts.get((*key,), 0))
    later = max(own, other, key=lambda rows: rows["clock"])
    return later | {"counts": [(*key, count) for key, count in counts.items()]}


def _rows(connection: sqlite3.Connection) -> Rows:
    return {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in _TABLES}


def _replace_rows(connection: sqlite3.Connection, rows: Rows) -> None:
    for table, found in rows.items():
        connection.execute(f"DELETE FROM {table}")
        if found:
            connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(found[0]))})", found)
