"""The SQLite file behind the statistics. It holds counts by day, and no time of any visit."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryFile
from uuid import uuid4

from kiosk.problems import DocumentError, Problem
from kiosk.settings.model import SETTINGS_FILE, Settings, read_settings
from kiosk.stats.figures import Figures, LostPeriod, Measure, StoredStatistics
from kiosk.storage.atomic import write_atomically
from kiosk.yamlfile.last_good import HandEditedFile

NAME = "statistics.sqlite"
FORMAT = 2
LOG_SUFFIXES = ("-wal", "-shm")

Counts = Mapping[tuple[str, str, str], int]  # by day, measure and name

# It makes a new database, and upgrades one of format 1.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS counts (
    day TEXT NOT NULL, measure TEXT NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (day, measure, name)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reported (event TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS balls (number INTEGER PRIMARY KEY, rounds_missed INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, counted_until TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS identity (kiosk_id TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS lost (period TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS false_minutes (day TEXT, name TEXT, count INTEGER);
CREATE TABLE IF NOT EXISTS interrupted (visit TEXT, day TEXT, measure TEXT, name TEXT, count INTEGER);
PRAGMA user_version = {FORMAT};
"""


def connect(path: Path) -> sqlite3.Connection:
    """Open, upgrade or create the file for counting. It never waits for another program's lock."""
    if not path.exists():
        for suffix in LOG_SUFFIXES:  # those of a deleted database
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        write_atomically(path, new_database(StoredStatistics()))  # so an empty file is never ours
    _require_contents(path)
    database = sqlite3.connect(path, timeout=0, check_same_thread=False)
    try:
        found = _checked_format(database, path)
        # A commit then survives a kill without waiting for the disk. A power cut loses at most the last few.
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        if found < FORMAT:
            with database:
                _make_tables(database, str(uuid4()))
                _set_false_minutes_aside(database)
        counted_until(database)  # a first read makes the log's files
    except BaseException:
        database.close()
        raise
    return database


def new_database(stored: StoredStatistics) -> bytes:
    """Days that have lost their identity get no other: earlier exports would seem another kiosk's."""
    with closing(sqlite3.connect(":memory:")) as database:
        with database:
            _make_tables(database, stored.kiosk_id if stored.days else str(uuid4()))
            for figures in stored.days:
                add(database, {(str(figures.day), *key): count for key, count in figures.counts.items()})
            if stored.counted_until:
                set_counted_until(database, stored.counted_until)
            database.executemany("INSERT INTO lost VALUES (?)", [(str(period),) for period in stored.lost])
            if stored.days and not stored.kiosk_id:
                _set_false_minutes_aside(database)
        return database.serialize()


def _make_tables(database: sqlite3.Connection, kiosk_id: str) -> None:
    database.executescript(_SCHEMA)
    database.execute("INSERT INTO identity VALUES (?)", (kiosk_id,))


def _set_false_minutes_aside(database: sqlite3.Connection) -> None:
    """Those of release 1.0, once. Whatever is in `counts` afterwards is trusted."""
    from kiosk.stats.plausibility import without_false_minutes

    days = days_in(database)
    kept = without_false_minutes(days, date.max, counted_until(database))  # the clock may be wrong now
    false = {each.day for each in days} - {each.day for each in kept if each.in_service is not None}
    rows, keys = "FROM counts WHERE day = ? AND measure = ?", [(str(day), Measure.SERVICE) for day in false]
    database.executemany(f"INSERT INTO false_minutes SELECT day, name, count {rows}", keys)
    database.executemany(f"DELETE {rows}", keys)


def add(database: sqlite3.Connection, counts: Counts) -> None:
    """A negative count takes back what was added."""
    update = "ON CONFLICT (day, measure, name) DO UPDATE SET count = count + excluded.count"
    rows = [(*key, count) for key, count in counts.items()]
    database.executemany(f"INSERT INTO counts VALUES (?, ?, ?, ?) {update}", rows)
    database.executemany(
        "DELETE FROM counts WHERE (day, measure, name) = (?, ?, ?) AND count <= 0",
        [key for key, count in counts.items() if count < 0],
    )


def counted_until(database: sqlite3.Connection) -> datetime | None:
    row = database.execute("SELECT counted_until FROM clock").fetchone()
    return datetime.fromisoformat(row[0]) if row else None


def set_counted_until(database: sqlite3.Connection, moment: datetime) -> None:
    database.execute("REPLACE INTO clock VALUES (1, ?)", (moment.isoformat(),))


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not the disk, its permissions or a lock."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # none for text that is no UTF-8
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return (isinstance(error, sqlite3.Error) and code in damage) or isinstance(error, ValueError | TypeError)


def cause_of(error: Exception, path: Path) -> Exception:
    """SQLite calls a full disk an I/O error, or a file that it cannot open. A trial write gets the cause."""
    if isinstance(error, sqlite3.Error):
        try:
            with TemporaryFile(dir=path.parent) as trial:
                trial.write(bytes(2**16))
        except OSError as cause:
            return cause
    return error


def days_in(database: sqlite3.Connection, since: date = date.min, kiosk_id: str = "") -> list[Figures]:
    """Every day with something counted, oldest first."""
    days: dict[str, Figures] = {}
    rows = database.execute("SELECT * FROM counts WHERE day >= ? ORDER BY day", (since.isoformat(),))
    for day, measure, name, count in rows:
        if day not in days:
            days[day] = Figures(date.fromisoformat(day), kiosk_id=kiosk_id)
        days[day].counts[measure, name] = int(count)
    return list(days.values())


def lost_periods(database: sqlite3.Connection) -> list[LostPeriod]:
    """One that reached to the damage ends on the day on which counting went on."""
    periods = []
    for (text,) in database.execute("SELECT period FROM lost").fetchall():
        first, last = LostPeriod.parse(text)
        [(resumed,)] = database.execute("SELECT min(day) FROM counts WHERE day >= ?", (str(first or ""),))
        periods.append(LostPeriod(first, last or (date.fromisoformat(resumed) if resumed else None)))
    return periods


def read_days(state: Path) -> list[Figures]:
    return read_statistics(state, date.today()).days


def read_statistics(state: Path, today: date) -> StoredStatistics:
    """What can be reported of a state folder. It changes nothing, and the kiosk may be running."""
    from kiosk.stats.plausibility import without_false_minutes
    from kiosk.stats.salvage import salvage

    path = state / NAME
    if not path.exists():
        return StoredStatistics()
    try:
        with closing(open_read_only(path)) as database:
            stored = stored_in(database, path)
    except (sqlite3.Error, ValueError, TypeError):  # also if a full or read-only disk keeps SQLite out
        stored = salvage(path)
        if stored.lost and not stored.days:
            raise DocumentError([Problem(path, None, "statistics_unreadable")]) from None
    days = without_false_minutes(stored.days, today, stored.counted_until)
    return replace(stored, days=days)


def saved_settings(state: Path) -> Settings:
    """Not through `SettingsStore`, which may write."""
    return HandEditedFile(state / SETTINGS_FILE, read_settings).in_force.values


def open_read_only(path: Path) -> sqlite3.Connection:
    _require_contents(path)
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def stored_in(database: sqlite3.Connection, path: Path) -> StoredStatistics:
    found, kiosk_id, lost, until = _checked_format(database, path), "", [], None
    if found == FORMAT:
        [(kiosk_id,)] = database.execute("SELECT kiosk_id FROM identity")
        lost = lost_periods(database)
    with suppress(sqlite3.OperationalError):  # the first release had no such table
        until = counted_until(database)
    return StoredStatistics(days_in(database, kiosk_id=kiosk_id) if found else [], kiosk_id, until, lost)


def _require_contents(path: Path) -> None:
    """SQLite would take an emptied file for a new one, and delete its log."""
    if not path.stat().st_size:
        raise ValueError("it is empty")


def _checked_format(database: sqlite3.Connection, path: Path) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise DocumentError([Problem(path, None, "format_newer", {"written": found, "newest": FORMAT})])
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError("it is damaged")
    return found
