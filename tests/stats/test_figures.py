"""The measures that came after the first release, whose own files are in tests/data."""

import csv
import io
import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from kiosk.cli.main import main
from kiosk.faults import Faults
from kiosk.settings.hours import Hours, Span
from kiosk.stats.figures import Measure, Milestone, total
from kiosk.stats.recorder import Statistics
from kiosk.stats.uptime import UptimeLog
from tests.support.conditions import full_disk
from tests.support.paths import DATA

RELEASED = DATA / "statistics-0d04230"
TEN_TO_FIVE = Hours((None, *[Span(600, 1020)] * 6))
TUESDAY = datetime(2027, 3, 2)


def tables(folder):
    with closing(sqlite3.connect(folder / "statistics.sqlite")) as database:
        names = ("counts", "reported", "balls", "pragma_user_version")
        return {name: database.execute(f"SELECT * FROM {name}").fetchall() for name in names}


@pytest.fixture
def released(tmp_path):
    shutil.copy(RELEASED / "statistics.sqlite", tmp_path)
    return tmp_path


@pytest.fixture
def statistics(tmp_path):
    with closing(Statistics(tmp_path, today=TUESDAY.date)) as opened:
        yield opened


def test_a_released_database_opens_whole(released):
    before, faults = tables(released), Faults()
    with closing(Statistics(released, faults)) as statistics:
        assert statistics.csv() == (RELEASED / "statistics.csv").read_text("utf-8-sig")
        assert statistics.counted_until() is None
    assert (tables(released), dict(faults.current)) == (before, {})


def test_released_days_stay_not_measured_beside_later_ones(released, statistics):
    statistics.visit(75, "nl", [Milestone.FIRST_BALL])
    rows = list(csv.DictReader(io.StringIO(statistics.csv())))
    old = csv.DictReader(io.StringIO((RELEASED / "statistics.csv").read_text("utf-8-sig")))
    assert [{name: row[name] for name in old.fieldnames} for row in rows[:3]] == list(old)
    assert [row["visits_by_stay:60-90"] for row in rows] == ["", "", "", "1"]
    assert [row["visits_by_milestone:result"] for row in rows] == ["", "", "", "0"]


def test_the_summary_of_released_days_says_not_measured(released, capsys):
    assert main(["stats", "--state", str(released)]) == 0
    assert capsys.readouterr().out.count("not measured") == 7


@pytest.mark.parametrize(
    ("stays", "band"),
    [([], "None"), ([14, 15, 5000], "15-30"), ([10, 100], "0-15"), ([1199, 1200, 9999], "1200-more")],
)
def test_the_median_lies_in_the_band_of_the_middle_visit(statistics, stays, band):
    for seconds in stays:
        statistics.visit(seconds, "nl")
    assert str(total(statistics.days()).median_stay) == band


def run(statistics, start, minutes, hours=TEN_TO_FIVE, in_service=True):
    log = UptimeLog(statistics)
    for half in range(2 * minutes + 1):
        log.note(start + timedelta(seconds=30 * half), hours, in_service=in_service)


def minutes_by_day(statistics):
    return {figures.day.day: figures.by(Measure.SERVICE) for figures in statistics.days()}


def test_the_hours_that_a_kiosk_was_off_are_counted_when_it_is_back(statistics):
    run(statistics, TUESDAY.replace(hour=9, minute=50), 70)
    run(statistics, datetime(2027, 3, 4, 16, 30), 60, in_service=False)
    assert minutes_by_day(statistics) == {
        2: {"in_service": 60, "off": 360},
        3: {"off": 420},
        4: {"off": 390, "out_of_service": 30},
    }


def test_a_night_belongs_to_the_day_on_which_it_began(statistics):
    run(statistics, TUESDAY.replace(hour=23), 180, Hours((Span(20 * 60, 60),) * 7))
    assert minutes_by_day(statistics) == {2: {"in_service": 120}}


@pytest.mark.parametrize("wrong", [datetime(1970, 1, 1, 3), datetime(2099, 1, 1, 3)])
def test_a_clock_that_was_wrong_costs_no_years_of_service(statistics, wrong):
    run(statistics, wrong, 2)
    run(statistics, TUESDAY.replace(hour=12), 5)
    assert minutes_by_day(statistics) == {2: {"in_service": 5}}


def test_a_day_of_full_disk_loses_neither_minutes_nor_visits(statistics):
    with full_disk():
        statistics.visit(10, "nl")
        run(statistics, TUESDAY, 1100, Hours())
    (day,) = statistics.days()
    assert (day.day, day.visits, day.sum_of(Measure.SERVICE)) == (date(2027, 3, 2), 1, 1100)
