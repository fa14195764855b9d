"""Records usage statistics. An error with the file is reported as a fault, and the game goes on."""

import sqlite3
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from threading import Lock
from typing import TypeVar

from kiosk.faults import Faults
from kiosk.game.variant import TABLEAUS
from kiosk.stats import database
from kiosk.stats.figures import Figures, Measure, Milestone, ServiceState, band_of, rows_as_csv
from kiosk.storage.state_file import StateFile

# A ball comes up in about every other round, so one is almost never missing this long by chance.
UNSEEN_ROUNDS = 25
REMEMBERED_EVENTS = 1000

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]
Change = Query[object]


class Statistics:
    """Thread-safe. Counts that cannot be written wait in memory until they can."""

    def __init__(
        self, state: Path, faults: Faults | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self._file = StateFile(state / database.NAME, faults)
        self._today = today
        self._lock = Lock()
        self._database: sqlite3.Connection | None = None
        self._inodes: list[int] = []
        self._pending: deque[Change] = deque(maxlen=REMEMBERED_EVENTS)
        # Not in the queue, where they would push out the visits.
        self._minutes: Counter[tuple[date, ServiceState]] = Counter()
        self._minutes_until: datetime | None = None
        self._execute()

    def visit(self, seconds: float, language: str, reached: Iterable[Milestone] = ()) -> None:
        stay, day = max(0, round(seconds)), self._today().isoformat()
        rows = [(day, Measure.SECONDS, _storable(language), stay)]
        rows += [(day, Measure.REACHED, milestone, 1) for milestone in set(reached)]
        names = {Measure.VISITS: language, Measure.STAYS: str(band_of(stay))}
        self._count(names, also=lambda db: _add(db, rows))

    def group(self, people: int) -> None:
        """The most people who sat at one game together."""
        self._count({Measure.GROUPS: str(people)})

    def class_held(self, teams: int) -> None:
        self._count({Measure.CLASSES: str(teams)})

    def picture_zoomed(self, picture: str) -> None:
        self._count({Measure.ZOOMED: picture})

    def film_watched(self, film: str) -> None:
        self._count({Measure.WATCHED: film})

    def minutes_passed(self, minutes: Mapping[tuple[date, ServiceState], int], until: datetime) -> None:
        """The minutes of the opening hours between `counted_until` and `until`."""
        with self._lock:
            self._minutes.update(minutes)
            self._minutes_until = until
        self._execute()

    def counted_until(self) -> datetime | None:
        def read(db: sqlite3.Connection) -> datetime | None:
            row = db.execute("SELECT counted_until FROM clock").fetchone()
            return datetime.fromisoformat(row[0]) if row else None

        return self._execute(read)

    def round_begun(self, round_id: str, variant: str, language: str, players: int) -> None:
        """`round_id` must differ from those of earlier runs too. The same round counts once."""
        names = {Measure.BEGUN: variant, Measure.LANGUAGES: language, Measure.PLAYERS: str(players)}
        self._count(names, once=f"begun {round_id}")

    def round_finished(self, round_id: str, source: str) -> None:
        """`source` is touch, box or mixed. The same round counts once."""
        also = _age_balls if source == "box" else None
        self._count({Measure.FINISHED: source}, once=f"finished {round_id}", also=also)

    def chapter_read(self, chapter: str, language: str) -> None:
        self._count({Measure.CHAPTERS: chapter, Measure.READING: language})

    def ball_seen(self, number: int) -> None:
        """The draw box has reported this ball or button."""

        def change(db: sqlite3.Connection) -> None:
            db.executemany("INSERT OR IGNORE INTO balls VALUES (?, 0)", [(ball,) for ball in TABLEAUS])
            db.execute("UPDATE balls SET rounds_missed = -1 WHERE number = ?", (number,))

        self._execute(change=change)

    def unseen_balls(self) -> tuple[int, ...]:
        """The balls that the box has not reported in its last `UNSEEN_ROUNDS` rounds."""
        query = f"SELECT number FROM balls WHERE rounds_missed >= {UNSEEN_ROUNDS} ORDER BY number"
        return self._execute(lambda db: tuple(number for (number,) in db.execute(query))) or ()

    def by_day(self, days: int) -> list[Figures]:
        """What visitors did in the last `days` days, oldest first and ending today, empty ones included."""
        first = self._today() - timedelta(days - 1)
        found = {each.day: each for each in self._execute(lambda db: database.days_in(db, first)) or []}
        period = [first + timedelta(offset) for offset in range(days)]
        return [found.get(day, Figures(day)).visitors_only for day in period]

    def days(self) -> list[Figures] | None:
        """Every day with something counted, or None when they cannot be read."""
        return self._execute(database.days_in)

    def csv(self, kiosk: str | None = None) -> str | None:
        days = self.days()
        return None if days is None else rows_as_csv([(kiosk or "", figures) for figures in days])

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _count(self, names: dict[Measure, str], *, once: str = "", also: Change | None = None) -> None:
        day = self._today().isoformat()
        rows = [(day, measure, _storable(name), 1) for measure, name in names.items()]

        def change(db: sqlite3.Connection) -> None:
            if once and not _record_event(db, _storable(once)):
                return
            _add(db, rows)
            if also:
                also(db)

        self._execute(change=change)

    def _execute(self, read: Query[T | None] = lambda _: None, change: Change | None = None) -> T | None:
        """Write whatever is waiting, then read. A damaged file is set aside and a new one begun."""
        with self._lock:
            if change:
                self._pending.append(change)
            for _ in range(2):
                try:
                    return read(self._flush())
                except (sqlite3.Error, OSError, ValueError, TypeError, database.NewerDatabase) as error:
                    self._file.report_error(error)
                    if not (database.is_damage(error) and self._set_aside()):
                        break
            # On a full disk, what was counted before can still be shown and exported.
            with suppress(sqlite3.Error, ValueError, TypeError):
                return read(self._database) if self._database else None
            return None

    def _flush(self) -> sqlite3.Connection:
        if self._database and self._current_inodes() != self._inodes:  # deleted, moved or replaced under us
            with suppress(sqlite3.Error):  # its log belongs in that file, and not in the one that comes next
                self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._disconnect()
        if self._database is None:
            self._database = database.connect(self._file.path)
            self._inodes = self._current_inodes()
        if self._pending or self._minutes_until:
            with self._database:
                for change in self._pending:
                    change(self._database)
                if self._minutes_until:
                    _add_minutes(self._database, self._minutes, self._minutes_until)
            self._pending.clear()
            self._minutes, self._minutes_until = Counter(), None
        self._file.clear_error()
        return self._database

    def _current_inodes(self) -> list[int]:
        """The inodes that the database's file names point to now."""
        found = []
        for suffix in ("", "-wal", "-shm"):
            with suppress(OSError):
                found.append(Path(f"{self._file.path}{suffix}").stat().st_ino)
        return found

    def _set_aside(self) -> bool:
        self._disconnect()
        aside = self._file.set_aside()
        if aside:
            for suffix in ("-wal", "-shm"):
                with suppress(OSError):
                    Path(f"{self._file.path}{suffix}").rename(f"{aside}{suffix}")
        return aside is not None

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None


def _add(db: sqlite3.Connection, rows: Iterable[tuple[str, Measure, str, int]]) -> None:
    add = "ON CONFLICT (day, measure, name) DO UPDATE SET count = count + excluded.count"
    db.executemany(f"INSERT INTO counts VALUES (?, ?, ?, ?) {add}", rows)


def _add_minutes(
    db: sqlite3.Connection, minutes: Counter[tuple[date, ServiceState]], until: datetime
) -> None:
    _add(db, [(day.isoformat(), Measure.SERVICE, state, count) for (day, state), count in minutes.items()])
    db.execute("REPLACE INTO clock VALUES (1, ?)", (until.isoformat(),))


def _storable(name: str) -> str:
    """A name from a folder in another encoding would fail in SQLite, and be mistaken for damage."""
    return str(name).encode(errors="replace").decode()


def _record_event(db: sqlite3.Connection, event: str) -> bool:
    added = db.execute("INSERT OR IGNORE INTO reported VALUES (?)", (event,))
    if not added.rowcount:
        return False
    db.execute("DELETE FROM reported WHERE rowid <= ? - ?", (added.lastrowid, REMEMBERED_EVENTS))
    return True


def _age_balls(db: sqlite3.Connection) -> None:
    """A ball seen in this round stands at -1. A round with none, all drawn by the kiosk, proves nothing."""
    db.execute(
        "UPDATE balls SET rounds_missed = rounds_missed + 1 WHERE (SELECT min(rounds_missed) FROM balls) < 0"
    )
