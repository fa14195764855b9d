import csv
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from kiosk.settings.hours import Hours, Span, StayOpen
from kiosk.stats import database
from kiosk.stats.figures import Measure, total
from kiosk.stats.recorder import Statistics
from kiosk.stats.uptime import UptimeLog
from tests.support.conditions import full_disk

TEN_TO_FIVE = Hours((None, *[Span(600, 1020)] * 6))
NIGHTS = Hours((Span(20 * 60, 6 * 60),) * 7)
TUESDAY = datetime(2027, 3, 2)
WHOLE_DAY = {"in_service": 420}
STEP = 20


def at(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute)


class Machine:
    """`error` is how far its clock is ahead of the true time."""

    def __init__(self, folder):
        self.folder, self.hours = folder, TEN_TO_FIVE
        self.statistics = Statistics(folder, today=TUESDAY.date)

    def boot(self, now, error=timedelta(0)):
        self.now, self.error, self.seconds = now, error, 0
        self._log = UptimeLog(self.statistics, lambda: self.seconds)
        return self

    def run_until(self, end, in_service=True):
        while True:
            self._log.note(self.now + self.error, self.hours, in_service=in_service)
            if self.now >= end:
                return self
            self.now += timedelta(seconds=STEP)
            self.seconds += STEP

    def set_clock(self, error=timedelta(0)):
        self.error = error
        return self

    @property
    def stored(self):
        """The rows themselves, so that nothing false is hidden by a check on reading."""
        with closing(database.connect(self.folder / database.NAME)) as opened:
            days = database.days_in(opened)
        return {(each.day - date(2027, 2, 28)).days: each.by(Measure.SERVICE) for each in days}


@pytest.fixture
def machine(tmp_path):
    made = Machine(tmp_path)
    yield made
    made.statistics.close()


@pytest.fixture
def after_tuesday(machine):
    return machine.boot(at(2, 9, 58)).run_until(at(2, 17, 1))


def test_the_hours_that_a_kiosk_was_off_are_counted_when_it_is_back(machine):
    machine.boot(at(2, 9, 50)).run_until(at(2, 11))
    machine.boot(at(4, 16, 30)).run_until(at(4, 17, 30), in_service=False)
    assert machine.stored == {
        2: {"in_service": 60, "off": 360},
        3: {"off": 420},
        4: {"off": 390, "out_of_service": 30},
    }


def test_a_night_belongs_to_the_day_on_which_it_began(machine):
    machine.hours = Hours((Span(20 * 60, 60),) * 7)
    assert machine.boot(at(2, 23)).run_until(at(3, 2)).stored == {2: {"in_service": 120}}


@pytest.mark.parametrize("wrong", [datetime(1970, 1, 1, 3), datetime(2099, 1, 1, 3)])
def test_a_clock_that_was_wrong_costs_no_years_of_service(machine, wrong):
    machine.boot(wrong).run_until(wrong + timedelta(minutes=2))
    machine.boot(at(2, 12)).run_until(at(2, 13, 5))
    assert machine.stored == {2: {"in_service": 65}}


def test_a_day_of_full_disk_loses_neither_minutes_nor_visits(machine):
    machine.hours = Hours((Span(0, 1200),) * 7)
    with full_disk():
        machine.statistics.visit(10, "nl")
        machine.boot(TUESDAY).run_until(TUESDAY + timedelta(minutes=1100))
    (day,) = machine.statistics.days()
    assert (day.day, day.visits, day.sum_of(Measure.SERVICE)) == (date(2027, 3, 2), 1, 1100)


def test_days_without_hours_are_not_measured(machine):
    machine.hours = Hours()
    machine.statistics.visit(10, "nl")
    for day in (2, 3):
        machine.boot(at(day, 9)).run_until(at(day, 10))
    assert total(machine.statistics.days()).in_service is None
    [row] = csv.DictReader(machine.statistics.csv().splitlines())
    assert (row["visits"], row["opening_minutes_by_state:off"]) == ("1", "")


@pytest.mark.parametrize("seconds", [20, 600])
@pytest.mark.parametrize("hours", [-720, -24 * 365 * 57, -17, -18.5, -3, 2, 24 * 30, 24 * 365])
def test_a_boot_with_a_wrong_clock_that_is_then_corrected(after_tuesday, hours, seconds):
    machine = after_tuesday.boot(at(3, 9, 55), timedelta(hours=hours))
    machine.run_until(at(3, 9, 55) + timedelta(seconds=seconds)).set_clock().run_until(at(3, 11))
    lost = 5 * (hours == -3 and seconds == 600)  # not measured: nothing shows which clock was right
    assert machine.stored == {2: WHOLE_DAY, 3: {"in_service": 60 - lost}}


def test_a_restored_clock_neither_hides_an_absence_nor_counts_a_minute_twice(machine):
    machine.boot(at(2, 15)).run_until(at(2, 16))
    machine.boot(at(4, 10), at(2, 15, 17) - at(4, 10)).run_until(at(4, 10, 50)).set_clock().run_until(
        at(4, 11)
    )
    assert machine.stored == {2: {"in_service": 60, "off": 60}, 3: {"off": 420}, 4: {"in_service": 60}}


@pytest.mark.parametrize("seconds", [20, 1200])
@pytest.mark.parametrize("days", [-30, 30, 365])
def test_a_clock_that_is_wrong_for_a_while_changes_nothing(after_tuesday, days, seconds):
    machine = after_tuesday.boot(at(3, 10)).run_until(at(3, 11)).set_clock(timedelta(days))
    machine.run_until(at(3, 11) + timedelta(seconds=seconds)).set_clock().run_until(at(3, 12))
    assert machine.stored == {2: WHOLE_DAY, 3: {"in_service": 120}}


def test_a_jump_that_stays_is_no_absence(after_tuesday):
    machine = after_tuesday.boot(at(2, 17, 2)).run_until(at(2, 19)).set_clock(timedelta(days=3))
    assert machine.run_until(at(2, 19, 5)).stored == {2: WHOLE_DAY}


def test_a_whole_run_with_a_slow_clock_counts_no_minute_twice(after_tuesday):
    assert after_tuesday.boot(at(3, 10), timedelta(days=-1)).run_until(at(3, 12)).stored == {2: WHOLE_DAY}


def test_counting_goes_on_after_a_whole_run_with_a_clock_that_was_ahead(after_tuesday):
    after_tuesday.boot(at(3, 8), timedelta(days=300)).run_until(at(3, 8, 5))
    assert after_tuesday.boot(at(3, 10)).run_until(at(3, 12)).stored == {2: WHOLE_DAY, 3: {"in_service": 120}}


@pytest.mark.parametrize(("change", "minutes"), [(1, 120), (-1, 60)])
def test_summer_time_is_no_absence_and_counts_no_minute_twice(machine, change, minutes):
    machine.hours = NIGHTS
    machine.boot(at(3, 0, 55)).run_until(at(3, 1))
    machine.boot(at(3, 1)).run_until(at(3, 2)).set_clock(timedelta(hours=change)).run_until(at(3, 3))
    assert machine.stored == {2: {"in_service": 5 + minutes}}


def test_a_quick_restart_is_no_absence(machine):
    machine.boot(at(2, 10)).run_until(at(2, 10, 5) + timedelta(seconds=40))
    assert machine.boot(at(2, 10, 6)).run_until(at(2, 10, 10)).stored == {2: {"in_service": 10}}


def test_a_run_of_days_is_never_dated_anew(machine):
    machine.boot(at(2, 9)).run_until(at(3, 12)).set_clock(timedelta(days=2)).run_until(at(3, 12, 10))
    assert machine.stored == {2: WHOLE_DAY, 3: {"in_service": 120}, 5: {"in_service": 10}}


@pytest.mark.parametrize("days", [1, 3, 6, 30])
def test_a_short_run_with_a_clock_days_ahead_and_a_restart_leave_no_absence(after_tuesday, days):
    after_tuesday.boot(at(3, 9), timedelta(days=days, hours=2)).run_until(at(3, 9, 2))
    machine = after_tuesday.boot(at(3, 10, 30)).run_until(at(3, 12))
    assert machine.stored == {2: WHOLE_DAY, 3: {"in_service": 90, "off": 30}}


def test_a_slow_clock_that_falls_in_a_real_outage_does_not_erase_it(after_tuesday):
    for day in (5, 6):
        after_tuesday.boot(at(day, 10)).run_until(at(day, 10, 5))
    before = after_tuesday.stored
    assert after_tuesday.boot(at(7, 10), timedelta(days=-4)).run_until(at(7, 12)).stored == before


def test_days_before_a_whole_run_with_a_clock_weeks_slow_do_not_count_again(after_tuesday):
    after_tuesday.boot(at(3, 8), timedelta(days=-30)).run_until(at(3, 9, 30))
    machine = after_tuesday.boot(at(3, 10)).run_until(at(3, 11))
    assert machine.stored == {2: WHOLE_DAY, 3: {"in_service": 60}}


def test_an_evening_of_staying_open_belongs_to_its_day_and_is_missed_when_off(machine):
    machine.boot(at(2, 10)).run_until(at(2, 16))
    machine.hours = replace(TEN_TO_FIVE, stay_open=StayOpen(at(2, 16), at(3, 1)))
    machine.run_until(at(3, 0, 30))
    machine.boot(at(3, 9)).run_until(at(3, 9, 5))
    assert machine.stored == {2: {"in_service": 14 * 60 + 30, "off": 30}}
