"""Merges the CSV exports of several kiosks, so that no day of a kiosk counts twice, and none is dropped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import combinations
from pathlib import Path

from kiosk.problems import DocumentError, Problem
from kiosk.stats.csv_import import UNKNOWN, kiosk_name, read_export
from kiosk.stats.dates import DateOrder
from kiosk.stats.figures import LATER_MEASURES, SUMS, Figures, Measure
from kiosk.stats.plausibility import without_false_minutes
from kiosk.text.encoding import WESTERN


@dataclass
class _Export:
    """One kiosk's days, from one file at first."""

    path: Path
    name: str
    kiosk_id: str
    is_name_given: bool  # as NAME=FILE
    days: dict[date, Figures] = field(default_factory=dict)

    @property
    def recency(self) -> tuple[date, int]:
        last = max(self.days)
        return last, self.days[last].counts.total()


def merge_exports(
    files: Iterable[tuple[str, Path]], order: DateOrder | None = None
) -> dict[str, list[Figures]]:
    """Each kiosk's days, oldest first. A name that is given with a file beats the one in it.

    A kiosk that is given by name is there even if it has counted nothing.
    """
    read = [(kiosk_name(given), list(_read(path, kiosk_name(given), order))) for given, path in files]
    exports = [export for _, found in read for export in found]
    exports.sort(key=lambda export: export.recency)
    kiosks = _by_kiosk(exports)
    for one, other in combinations(kiosks, 2):
        _keep_from_counting_twice(one, other)
    kiosks = [kiosk for kiosk in kiosks if kiosk.days]
    names = Counter(kiosk.name or kiosk.path.name for kiosk in kiosks)
    ids = Counter(kiosk.kiosk_id for kiosk in kiosks)
    merged: dict[str, list[Figures]] = {}
    for kiosk in kiosks:
        days = [kiosk.days[day] for day in sorted(kiosk.days)]
        if ids[kiosk.kiosk_id] > 1:  # clones, which only their names keep apart when this is merged again
            days = [replace(figures, kiosk_id="") for figures in days]
        name = kiosk.name or (kiosk.path.name if names[kiosk.path.name] == 1 else str(kiosk.path))
        merged[f"{name} {kiosk.kiosk_id}" if name in merged else name] = days
    for given, found in read:
        if given and not found:
            merged.setdefault(given, [])
    return dict(sorted(merged.items()))


def _read(path: Path, given: str, order: DateOrder | None) -> Iterator[_Export]:
    """A file may hold several kiosks, or several exports of one below each other."""
    rows = read_export(path, order)
    if given and len({row.kiosk for row in rows}) > 1:
        raise DocumentError([Problem(path, None, "export_of_several_kiosks", {"name": given})])
    exports: list[_Export] = []
    latest: dict[tuple[str, str], _Export] = {}
    for row in rows:
        name, kiosk_id, day = given or row.kiosk, row.figures.kiosk_id, row.figures.day
        assert day
        export = latest.get((name, kiosk_id))
        if export is None or day in export.days:
            if export and not (name or kiosk_id):
                raise DocumentError([Problem(path, None, "export_day_repeated", {"day": str(day)})])
            exports.append(export := _Export(path, name, kiosk_id, bool(given)))
            latest[name, kiosk_id] = export
        export.days[day] = row.figures
    for export in exports:
        days = [export.days[day] for day in sorted(export.days)]
        if not export.kiosk_id:  # a release that writes one has checked its minutes
            days = without_false_minutes(days, date.today())
        if days:
            yield replace(export, days={figures.day: figures for figures in days if figures.day})


def _by_kiosk(exports: list[_Export]) -> list[_Export]:
    """Joins the exports of one name. An identity goes by the name that was given, or else by its latest."""
    names = {export.kiosk_id: export.name for export in exports if export.kiosk_id and export.name}
    for export in exports:
        if (name := names.get(export.kiosk_id)) and _is_garbled(name, export.name):
            names[export.kiosk_id] = export.name
    names |= {export.kiosk_id: export.name for export in exports if export.kiosk_id and export.is_name_given}
    kiosks: dict[str | Path, _Export] = {}
    for export in exports:
        if not export.is_name_given:
            export.name = names.get(export.kiosk_id, export.name)
        kiosk = kiosks.setdefault(export.name or export.kiosk_id or export.path, export)
        if kiosk is not export:
            _join(kiosk, export)
    return list(kiosks.values())


def _join(kiosk: _Export, later: _Export) -> None:
    if day := _first_conflict(kiosk, later):
        params = {"other": str(kiosk.path), "day": str(day)}
        raise DocumentError([Problem(later.path, None, "exports_conflict", params)])
    for day, figures in later.days.items():
        kiosk.days[day] = max(figures, kiosk.days.get(day, figures), key=lambda each: each.counts.total())
    kiosk.path, kiosk.kiosk_id = later.path, later.kiosk_id or kiosk.kiosk_id
    kiosk.is_name_given |= later.is_name_given


def _keep_from_counting_twice(one: _Export, other: _Export) -> None:
    """Exports without an identity can be of one kiosk under two names, which only their figures show."""
    if one.path == other.path or (one.is_name_given and other.is_name_given):
        return
    shared = sorted(one.days.keys() & other.days.keys())
    shared = [day for day in shared if not (one.days[day].kiosk_id and other.days[day].kiosk_id)]
    if not shared or ((one.name or other.name) and _first_conflict(one, other)):
        return
    if not (one.name and other.name):
        params = {"other": str(one.path), "day": str(shared[0])}
        raise DocumentError([Problem(other.path, None, "exports_overlap", params)])
    visited = [day for day in shared if one.days[day].visits and other.days[day].visits]
    if not visited:
        return
    is_copy = any(_is_same(one.days[day], other.days[day]) for day in visited)
    if not is_copy or _ascii_part(one.name) != _ascii_part(other.name):
        names = {"name": other.name, "other_name": one.name, "other": str(one.path)}
        raise DocumentError([Problem(other.path, None, "exports_alike", names)])
    if _is_garbled(other.name, one.name):
        other.name = one.name
    _join(other, one)
    one.days = {}


def _is_garbled(name: str, original: str) -> bool:
    """Whether a spreadsheet saved `original` in an encoding that made Western letters or signs of it."""
    if _ascii_part(name) != _ascii_part(original):
        return False
    if _is_western(name) != _is_western(original):
        return _is_western(name)
    return name.count("?") > original.count("?")


def _is_western(name: str) -> bool:
    return all(letter.encode(WESTERN, "ignore") for letter in name if letter.isalpha())


def _ascii_part(name: str) -> str:
    return re.sub(r"[^ -~]|\?", "", name)


def _first_conflict(one: _Export, other: _Export) -> date | None:
    """A day that shows that neither is an earlier state of the other. Only its last day can have grown."""
    for day in sorted(one.days.keys() & other.days.keys()):
        mine, theirs = one.days[day], other.days[day]
        if mine.kiosk_id and theirs.kiosk_id and mine.kiosk_id != theirs.kiosk_id:
            return day
        if not (
            _is_same(mine, theirs)
            or (_is_part_of(mine, theirs) and day == max(one.days))
            or (_is_part_of(theirs, mine) and day == max(other.days))
        ):
            return day
    return None


def _is_same(one: Figures, other: Figures) -> bool:
    return _is_part_of(one, other) and _is_part_of(other, one)


def _is_part_of(part: Figures, whole: Figures) -> bool:
    """Of what visitors did. Either may lack columns: those removed, and those that its release lacked."""
    for (measure, name), count in part.counts.items():
        if measure in SUMS.values() and name != UNKNOWN:
            if count > whole.counts[measure, name] + whole.counts[measure, UNKNOWN]:
                return False
        elif measure in LATER_MEASURES - {Measure.SERVICE} and count > whole.counts.get(
            (measure, name), count
        ):
            return False
    return all(part.sum_of(measure) <= whole.sum_of(measure) for measure in SUMS.values())
