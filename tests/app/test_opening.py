"""Staying open for one evening, and who wins."""

from datetime import datetime

import pytest

from kiosk.faults import Fault
from kiosk.settings.hours import Hours, Span
from kiosk.stats.figures import Measure

TEN_TO_FIVE = Hours((None, *[Span(600, 1020)] * 6))


def at(day, hour, minute=0):
    """The first is a Monday, which is closed."""
    return datetime(2026, 6, day, hour, minute)


def opening(driver):
    return driver.exhibit.housekeeping.opening


def seen_at(driver, moment):
    driver.date = moment
    driver.wait(2)
    return driver.screen, driver.exhibit.status["opening"]


def test_it_survives_a_restart_and_lapses_by_itself(driver, open_driver):
    driver.change(hours=TEN_TO_FIVE)
    seen_at(driver, at(2, 16))
    assert opening(driver).stay_open(at(3, 1))
    driver = open_driver()
    assert seen_at(driver, at(3, 0, 59)) == ("attract", "staying_open")
    assert driver.exhibit.status["open_until"] == "2026-06-03T01:00"
    assert seen_at(driver, at(3, 1)) == ("closed", "closed")
    assert driver.exhibit.status["open_until"] is None
    assert seen_at(driver, at(3, 10)) == ("attract", "open")
    assert seen_at(driver, at(3, 20)) == ("closed", "closed")


def test_it_opens_a_closed_day_and_can_be_taken_back_for_good(driver, open_driver):
    driver.change(hours=TEN_TO_FIVE)
    assert seen_at(driver, at(8, 19)) == ("closed", "closed")
    opening(driver).stay_open(at(8, 22))
    assert seen_at(driver, at(8, 18, 50)) == ("attract", "staying_open")  # the clock was put right
    assert seen_at(driver, at(1, 19)) == ("closed", "closed")
    opening(driver).stay_open(None)
    assert seen_at(driver, at(8, 20)) == seen_at(open_driver(), at(8, 20)) == ("closed", "closed")


def test_a_sleep_waits_for_the_end_of_the_evening_and_the_notice_does_not(driver):
    seen_at(driver, at(2, 16))
    opening(driver).stay_open(at(2, 22))
    opening(driver).sleep(from_hub=False)
    assert seen_at(driver, at(2, 21)) == ("attract", "staying_open")
    driver.change(out_of_service=True)
    assert seen_at(driver, at(2, 21)) == ("closed", "out_of_service")
    driver.change(out_of_service=False)
    assert seen_at(driver, at(2, 22)) == ("closed", "asleep")


def test_a_damaged_file_is_set_aside(driver, open_driver):
    path = driver.services.launch.state / "opening.json"
    path.write_text('{"format": 1, "stay_open": {"since": "tonight", "until": 3}}')
    driver = open_driver()
    assert (opening(driver).open_until, list(driver.services.faults.current)) == (None, [Fault.DAMAGED])


@pytest.mark.parametrize(("taken_back", "minutes"), [(False, 120), (True, 60)])
def test_the_evening_counts_as_time_in_service(driver, taken_back, minutes):
    driver.change(hours=TEN_TO_FIVE)
    seen_at(driver, at(8, 19))
    opening(driver).stay_open(at(8, 21))
    for minute in range(150):
        if taken_back and minute == 60:
            opening(driver).stay_open(None)
        driver.exhibit.do_housekeeping()
        driver.now += 60
        driver.date = at(8, 19 + (minute + 1) // 60, (minute + 1) % 60)
    assert driver.services.statistics.days()[-1].by(Measure.SERVICE) == {"in_service": minutes}


def test_a_sleep_ends_at_the_next_opening_though_the_clock_was_set_back(driver):
    driver.change(hours=TEN_TO_FIVE)
    seen_at(driver, at(23, 16))
    opening(driver).sleep(from_hub=False)
    assert seen_at(driver, at(2, 16)) == ("closed", "asleep")
    assert seen_at(driver, at(3, 10)) == ("attract", "open")
