"""Counting what visitors do. Trouble with the file becomes a fault, and the game goes on."""

import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from threading import Lock
from typing import TypeVar

from kiosk.game.variant import TABLEAUS
from kiosk.station import database
from kiosk.station.faults import Faults
from kiosk.station.figures import Figures, Measure, as_csv
from kiosk.station.statefile import StateFile

# A ball comes up in about every other round, so chance alone all but never hides one for this long.
UNSEEN_ROUNDS = 25
REMEMBERED_EVENTS = 1000

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]


class Statistics:
    """For any thread. Counts that cannot be written wait in memory until they can."""

    def __init__(
        self, state: Path, faults: Faults | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self._file = StateFile(state / database.NAME, faults)
        self._today = today
        self._lock = Lock()
        self._database: sqlite3.Connection | None = None
        self._waiting: deque[Change] = deque(maxlen=REMEMBERED_EVENTS)
        self._use(lambda _: None)

    def visit(self, seconds: float, language: str) -> None:
        self._count({Measure.VISITS: language})
        self._count({Measure.SECONDS: language}, amount=max(0, round(seconds)))

    def round_begun(self, round_id: str, variant: str, language: str, players: int) -> None:
        """`round_id` must differ from those of earlier runs too. The same round counts once."""
        names = {Measure.BEGUN: variant, Measure.LANGUAGES: language, Measure.PLAYERS: str(players)}
        self._count(names, once=f"begun {round_id}")

    def round_finished(self, round_id: str, source: str) -> None:
        """`source` is touch, box or mixed. The same round counts once."""
        then = _age_balls if source == "box" else None
        self._count({Measure.FINISHED: source}, once=f"finished {round_id}", then=then)

    def chapter_read(self, chapter: str, language: str) -> None:
        self._count({Measure.CHAPTERS: chapter, Measure.READING: language})

    def ball_seen(self, number: int) -> None:
        """The draw box has reported this ball or button."""

        def change(opened: sqlite3.Connection) -> None:
            opened.executemany("INSERT OR IGNORE INTO balls VALUES (?, 0)", [(ball,) for ball in TABLEAUS])
            opened.execute("UPDATE balls SET rounds_missed = -1 WHERE number = ?", (number,))

        self._use(lambda _: None, change)

    def unseen_balls(self) -> tuple[int, ...]:
        """The balls that the box has not reported in its last `UNSEEN_ROUNDS` rounds."""
        query = f"SELECT number FROM balls WHERE rounds_missed >= {UNSEEN_ROUNDS} ORDER BY number"
        return self._use(lambda opened: tuple(number for (number,) in opened.execute(query))) or ()

    def by_day(self, days: int) -> list[Figures]:
        """The last `days` days, oldest first and ending today, empty ones included."""
        first = self._today() - timedelta(days - 1)
        found = {each.day: each for each in self._use(lambda opened: database.days_in(opened, first)) or []}
        return [found.get(day) or Figures(day) for day in (first + timedelta(n) for n in range(days))]

    def csv(self) -> str | None:
        """Every day's figures, or None when they cannot be read."""
        days = self._use(database.days_in)
        return None if days is None else as_csv(days)

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _count(
        self, names: dict[Measure, str], *, amount: int = 1, once: str = "", then: Change | None = None
    ) -> None:
        day = self._today().isoformat()
        rows = [(day, measure, _storable(name), amount) for measure, name in names.items()]

        def change(opened: sqlite3.Connection) -> None:
            if once and not _is_news(opened, _storable(once)):
                return
            add = "ON CONFLICT (day, measure, name) DO UPDATE SET count = count + excluded.count"
            opened.executemany(f"INSERT INTO counts VALUES (?, ?, ?, ?) {add}", rows)
            if then:
                then(opened)

        self._use(lambda _: None, change)

    def _use(self, read: Callable[[sqlite3.Connection], T], change: Change | None = None) -> T | None:
        """Write whatever is waiting, then read. A damaged file is set aside and a new one begun."""
        with self._lock:
            if change:
                self._waiting.append(change)
            for _ in range(2):
                try:
                    return read(self._caught_up())
                except (sqlite3.Error, OSError, ValueError, TypeError, database.NewerDatabase) as error:
                    self._file.failed(error)
                    if not (database.is_damage(error) and self._set_aside()):
                        break
            # On a full disk, what was counted before can still be shown and exported.
            with suppress(sqlite3.Error, ValueError, TypeError):
                return read(self._database) if self._database else None
            return None

    def _caught_up(self) -> sqlite3.Connection:
        if self._database is None:
            self._database = database.connect(self._file.path)
        if self._waiting:
            with self._database:
                for change in self._waiting:
                    change(self._database)
            self._waiting.clear()
        self._file.worked()
        return self._database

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


def _storable(name: str) -> str:
    """A name from a folder in another encoding would fail in SQLite, and pass for damage."""
    return str(name).encode(errors="replace").decode()


def _is_news(opened: sqlite3.Connection, event: str) -> bool:
    added = opened.execute("INSERT OR IGNORE INTO reported VALUES (?)", (event,))
    if not added.rowcount:
        return False
    opened.execute("DELETE FROM reported WHERE rowid <= ? - ?", (added.lastrowid, REMEMBERED_EVENTS))
    return True


def _age_balls(opened: sqlite3.Connection) -> None:
    """A ball seen in this round stands at -1. A round with none, all drawn by the kiosk, proves nothing."""
    opened.execute(
        "UPDATE balls SET rounds_missed = rounds_missed + 1 WHERE (SELECT min(rounds_missed) FROM balls) < 0"
    )
