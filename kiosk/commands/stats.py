"""Show how the kiosk has been used: visits, rounds and chapters. Nothing personal is kept."""

import argparse
from collections.abc import Iterator

from kiosk.commands.options import add_content, add_state
from kiosk.station.database import read_days
from kiosk.station.figures import Figures, Measure, as_csv, total

RECENT_DAYS = 14
BREAKDOWNS = {
    "Visits by language": Measure.VISITS,
    "Rounds by variant": Measure.BEGUN,
    "Rounds by table size": Measure.PLAYERS,
    "Finished with": Measure.FINISHED,
    "Chapters read": Measure.CHAPTERS,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="a row for every day, for a spreadsheet")
    add_content(parser)
    add_state(parser)


def run(args: argparse.Namespace) -> int:
    days = read_days(args.state)
    if args.csv:
        print(as_csv(days), end="")
    elif used := [figures for figures in days if figures.use.counts]:
        print("\n".join(_summary(used)))
    else:
        print(f"Nothing has been counted in {args.state} yet.")
    return 0


def _summary(days: list[Figures]) -> Iterator[str]:
    overall = total(days)
    yield f"{'Day':18}{'Visits':>7}{'Mean stay':>11}{'Rounds begun':>14}{'Finished':>10}{'Chapters':>10}"
    for figures in days[-RECENT_DAYS:]:
        yield _row(str(figures.day), figures)
    yield _row(f"Since {days[0].day}", overall)
    yield ""
    for heading, measure in BREAKDOWNS.items():
        counts = ", ".join(f"{name}: {count}" for name, count in overall.by(measure).items())
        yield f"{heading:22}{counts or 'none'}"


def _row(heading: str, figures: Figures) -> str:
    stay = f"{figures.dwell // 60}:{figures.dwell % 60:02}"
    rounds = f"{figures.rounds_begun:14}{figures.rounds_finished:10}"
    return f"{heading:18}{figures.visits:7}{stay:>11}{rounds}{figures.chapters_read:10}"
