"""Show how the kiosk has been used: visits, rounds and chapters. Nothing personal is kept."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from io import TextIOWrapper
from pathlib import Path

from kiosk.cli.options import add_content, add_state
from kiosk.cli.pdf_files import add_language, chosen_language, require_pdf_name, write_pdf
from kiosk.content import load
from kiosk.content.folder_swap import content_folder
from kiosk.errors import KioskError
from kiosk.machine.state_owner import as_owner_of
from kiosk.problems import Problem
from kiosk.stats.database import NAME, read_statistics, saved_settings
from kiosk.stats.dates import DateOrder, parse_period
from kiosk.stats.figures import (
    Figures,
    LostPeriod,
    Measure,
    Milestone,
    between,
    day_totals,
    rows_as_csv,
    total,
)
from kiosk.stats.merge import merge_exports

RECENT_DAYS = 14
BREAKDOWNS = {
    "Visits by language": Measure.VISITS,
    "Rounds by variant": Measure.BEGUN,
    "Rounds by table size": Measure.PLAYERS,
    "Finished with": Measure.FINISHED,
    "Chapters read": Measure.CHAPTERS,
}
_NOT_MEASURED = "not measured"
_COLUMNS = f"{'Visits':>7}{'Mean stay':>11}{'Rounds begun':>14}{'Finished':>10}{'Chapters':>10}"

Kiosks = Mapping[str, Sequence[Figures]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--csv", action="store_true", help="print CSV with a row for each day, for a spreadsheet"
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE.pdf", help="write a report with charts to this file"
    )
    add_language(parser)
    parser.add_argument(
        "--from",
        dest="first",
        metavar="DATE",
        help="the first day to include, such as 2027-05-01; a month or a year will do too",
    )
    parser.add_argument("--to", dest="last", metavar="DATE", help="the last day, month or year to include")
    parser.add_argument(
        "--merge",
        nargs="+",
        action="extend",
        metavar="[NAME=]FILE.csv",
        help="add up these CSV exports, in place of this kiosk's figures; NAME= names a file's kiosk",
    )
    parser.add_argument(
        "--dates",
        choices=list(map(str, DateOrder)),
        help="how to read a date such as 01/02/2027, which is otherwise refused",
    )
    add_content(parser)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    order = DateOrder(args.dates) if args.dates else None
    first = None if args.first is None else parse_period(args.first, order)[0]
    last = None if args.last is None else parse_period(args.last, order)[1]
    if first and last and first > last:
        raise KioskError(f"--from {first} comes after --to {last}. Change them round.")
    lost: list[LostPeriod] = []
    if args.merge:
        kiosks = merge_exports(map(_named_file, args.merge), order)
    else:
        with as_owner_of(args.state):
            stored = read_statistics(args.state, date.today())
            kiosks = {saved_settings(args.state).name or "": stored.days}
        if lost := stored.lost:
            periods = {"periods": [*map(str, lost)]}
            print(
                Problem(args.state / NAME, None, "statistics_lost", periods, is_error=False), file=sys.stderr
            )
    kiosks = {name: between(days, first, last) for name, days in kiosks.items()}
    if args.report:
        _report(args, kiosks, first, last, lost)
    if args.csv:
        rows = [(name, figures) for name, days in kiosks.items() for figures in days]
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")  # alike on any system, for `--merge`
        print(rows_as_csv(sorted(rows, key=lambda row: str(row[1].day))), end="")
    elif not args.report:
        where = "in these files" if args.merge else f"in {args.state} yet"
        if first or last:
            where = "in this period"
        print("\n".join(_summary(kiosks, by_kiosk=bool(args.merge))) or f"Nothing has been counted {where}.")
    return 0


def _named_file(argument: str) -> tuple[str, Path]:
    """A name or a path may itself hold an equals sign."""
    ways = [("", argument)]
    ways += [(argument[:at], argument[at + 1 :]) for at, sign in enumerate(argument) if sign == "="]
    paths = [(name, Path(file).expanduser()) for name, file in ways]
    return next((way for way in paths if way[1].exists()), paths[-1])


def _report(
    args: argparse.Namespace,
    kiosks: Kiosks,
    first: date | None,
    last: date | None,
    lost: Sequence[LostPeriod],
) -> None:
    require_pdf_name(args.report, "--report report.pdf")
    with as_owner_of(args.state):
        folder = content_folder(args.content, args.state)
    content = load(folder)
    language = chosen_language(content, args.language)

    from kiosk.printing.report import usage_report  # ReportLab is slow to load

    write_pdf(args.report, usage_report(content, language, kiosks, first, last, lost))
    print(f"Wrote {args.report}.", file=sys.stderr if args.csv else sys.stdout)


def _summary(kiosks: Kiosks, *, by_kiosk: bool) -> Iterator[str]:
    days = day_totals(figures for days in kiosks.values() for figures in days)
    used, overall = [figures for figures in days if figures.visitors_only.counts], total(days)
    if not used:
        return
    yield f"{'Day':18}{_COLUMNS}"
    for figures in used[-RECENT_DAYS:]:
        yield _row(str(figures.day), figures)
    yield _row(f"Since {used[0].day}", overall)
    yield ""
    if by_kiosk:
        width = max(17, *map(len, kiosks)) + 1
        yield f"{'Kiosk':{width}}{_COLUMNS}"
        for name, own in kiosks.items():
            yield _row(name.ljust(width), total(own))
        yield _row("Total".ljust(width), overall)
        yield ""
    for heading, measure in BREAKDOWNS.items():
        yield f"{heading:22}{_listed(overall.by(measure))}"
    for heading, text in _later_measures(overall).items():
        yield f"{heading:22}{text if overall.has_later_measures else _NOT_MEASURED}"
    if 0 < overall.measured_visits < overall.visits:
        yield f"These last were not measured for {overall.visits - overall.measured_visits} earlier visits."


def _later_measures(overall: Figures) -> dict[str, str]:
    reached = _listed({each.replace("_", " "): overall.reached(each) for each in Milestone})
    share, followed = overall.in_service, overall.measured_visits
    return {
        "Median stay": f"{overall.median_stay} seconds" if followed else _NOT_MEASURED,
        "How far visits got": f"woke it: {followed}, {reached}" if followed else _NOT_MEASURED,
        "Groups by size": _listed(overall.by(Measure.GROUPS)),
        "Classes": str(overall.sum_of(Measure.CLASSES)),
        "Pictures zoomed": _listed(overall.by(Measure.ZOOMED)),
        "Films watched": _listed(overall.by(Measure.WATCHED)),
        "In service": _NOT_MEASURED if share is None else f"{share:.1%} of the opening hours",
    }


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name}: {count}" for name, count in counts.items()) or "none"


def _row(heading: str, figures: Figures) -> str:
    stay = f"{figures.dwell // 60}:{figures.dwell % 60:02}"
    rounds = f"{figures.rounds_begun:14}{figures.rounds_finished:10}"
    return f"{heading:18}{figures.visits:7}{stay:>11}{rounds}{figures.chapters_read:10}"
