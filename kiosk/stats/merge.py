"""Merges the CSV exports of several kiosks, so that no day of a kiosk counts twice."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import combinations
from pathlib import Path

from kiosk.errors import KioskError
from kiosk.stats.csv_import import kiosk_name, read_export
from kiosk.stats.dates import DateOrder
from kiosk.stats.figures import LATER_MEASURES, Figures

Days = dict[date, Figures]
_REMEDY = "Say which kiosk each is from, as NAME=FILE.csv. Give the same name for the same kiosk."


def merge_exports(
    files: Iterable[tuple[str, Path]], order: DateOrder | None = None
) -> dict[str, list[Figures]]:
    """Each kiosk's days, oldest first. A file's name counts only where the file itself gives none."""
    kiosks: defaultdict[str, Days] = defaultdict(dict)
    nameless: list[tuple[Path, Days]] = []
    for given, path in files:
        unnamed: Days = {}
        for row in read_export(path, order):
            name = row.kiosk or kiosk_name(given)
            if not name and row.figures.day in unnamed:
                raise KioskError(f"{path} has {row.figures.day} twice. Keep each export in its own file.")
            _keep_larger(kiosks[name] if name else unnamed, row.figures)
        nameless.append((path, unnamed))
    for (path, days), (other, others) in combinations(nameless, 2):
        if shared := days.keys() & others.keys():
            raise KioskError(f"{path} and {other} name no kiosk, and overlap on {min(shared)}. {_REMEDY}")
    for path, days in nameless:
        for name, named in kiosks.items():
            if _may_be_one_kiosk(days, named):
                raise KioskError(f"{path} names no kiosk, and its days overlap with '{name}'. {_REMEDY}")
    for path, days in nameless:
        if days:
            kiosks[path.name if path.name not in kiosks else str(path)] = days
    return {name: [days[day] for day in sorted(days)] for name, days in sorted(kiosks.items())}


def _keep_larger(days: Days, figures: Figures) -> None:
    """Counts only grow, so the larger of two is from the later export."""
    assert figures.day
    days[figures.day] = max(days.get(figures.day, figures), figures, key=lambda each: each.counts.total())


def _may_be_one_kiosk(one: Days, other: Days) -> bool:
    """Two exports of one kiosk agree on the days they share, though one may have seen more of the last."""
    shared = sorted(one.keys() & other.keys())
    if not shared:
        return False
    # Only the counts that every export has are compared.
    mine, theirs = ([days[day].without(*LATER_MEASURES).counts for day in shared] for days in (one, other))
    return mine[:-1] == theirs[:-1] and (mine[-1] <= theirs[-1] or theirs[-1] <= mine[-1])
