"""Usage figures for a day or a period, and their CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum


class Measure(StrEnum):
    """What is counted, and by what. These names are stored, and they head the CSV's columns."""

    VISITS = "visits_by_language"
    SECONDS = "seconds_by_language"
    BEGUN = "rounds_begun_by_variant"
    LANGUAGES = "rounds_begun_by_language"
    PLAYERS = "rounds_begun_by_players"
    FINISHED = "rounds_finished_by_source"
    CHAPTERS = "chapters_read_by_chapter"
    READING = "chapters_read_by_language"


@dataclass(frozen=True)
class Figures:
    """The counts of one `day`, or of several when `day` is None."""

    day: date | None = None
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)

    def by(self, measure: Measure) -> dict[str, int]:
        """One measure, largest first: `by(Measure.VISITS)` gives {"nl": 40, "fr": 12}."""
        return {name: count for (kind, name), count in self.counts.most_common() if kind == measure}

    @property
    def visits(self) -> int:
        return sum(self.by(Measure.VISITS).values())

    @property
    def seconds(self) -> int:
        return sum(self.by(Measure.SECONDS).values())

    @property
    def dwell(self) -> int:
        """The mean length of a visit, in seconds."""
        return round(self.seconds / self.visits) if self.visits else 0

    @property
    def rounds_begun(self) -> int:
        return sum(self.by(Measure.BEGUN).values())

    @property
    def rounds_finished(self) -> int:
        return sum(self.by(Measure.FINISHED).values())

    @property
    def chapters_read(self) -> int:
        return sum(self.by(Measure.CHAPTERS).values())


def total(days: Iterable[Figures]) -> Figures:
    counts: Counter[tuple[str, str]] = Counter()
    for figures in days:
        counts.update(figures.counts)
    return Figures(None, counts)


def as_csv(days: Sequence[Figures]) -> str:
    """A row for each day. Cells are dates and whole numbers, which read the same in every locale."""
    sums = ("visits", "seconds", "rounds_begun", "rounds_finished", "chapters_read")
    overall = total(days)
    details = [(measure, name) for measure in Measure for name in sorted(overall.by(measure))]
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["day", *sums, *(_heading(*detail) for detail in details)])
    for figures in days:
        cells = [getattr(figures, name) for name in sums] + [figures.counts[detail] for detail in details]
        table.writerow([figures.day, *cells])
    return text.getvalue()


def _heading(measure: Measure, name: str) -> str:
    """Staff choose these names. Whichever separator a spreadsheet expects, none can start a formula."""
    return f"{measure}:" + re.sub(r"[^\w.-]", "_", name)
