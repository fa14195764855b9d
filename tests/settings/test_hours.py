from datetime import date, datetime

import pytest

from kiosk.settings.hours import DAY, Hours, Span
from kiosk.settings.model import parse_settings

MUSEUM = Hours((None, *[Span(600, 1020)] * 6))  # Tuesday to Sunday, 10:00-17:00
NIGHT = MUSEUM.with_day(5, Span(19 * 60, 60))  # Saturday, 19:00-01:00


def at(text):
    return datetime.fromisoformat(text)


def test_by_default_it_is_always_open():
    assert all(Hours().is_open(datetime(2027, 3, day, hour, 59)) for day in range(1, 8) for hour in (0, 23))


@pytest.mark.parametrize(
    ("hours", "moment", "is_open"),
    [
        (MUSEUM, "2027-03-01 12:00", False),
        (MUSEUM, "2027-03-02 09:59:59", False),
        (MUSEUM, "2027-03-02 10:00", True),
        (MUSEUM, "2027-03-02 16:59:59", True),
        (MUSEUM, "2027-03-02 17:00", False),
        (NIGHT, "2027-03-06 00:30", False),
        (NIGHT, "2027-03-06 23:30", True),
        (NIGHT, "2027-03-07 00:59", True),
        (NIGHT, "2027-03-07 01:00", False),
        (NIGHT.toggled(date(2027, 3, 6)), "2027-03-07 00:30", False),
        (NIGHT.toggled(date(2027, 3, 7)), "2027-03-07 00:30", True),
        (MUSEUM.toggled(date(2027, 3, 2)), "2027-03-02 12:00", False),
        (MUSEUM.toggled(date(2027, 3, 2)), "2028-03-02 12:00", True),
        (MUSEUM.toggled(date(2027, 3, 2), yearly=True), "2028-03-02 12:00", False),
    ],
)
def test_is_open(hours, moment, is_open):
    assert hours.is_open(at(moment)) is is_open


@pytest.mark.parametrize("yearly", [False, True])
def test_toggling_a_closed_date_opens_it_again(yearly):
    assert MUSEUM.toggled(date(2027, 5, 1), yearly=yearly).toggled(date(2027, 5, 1)) == MUSEUM


@pytest.mark.parametrize("end", ["opens", "closes"])
@pytest.mark.parametrize("step", [-30, 15, 60])
def test_any_number_of_taps_leaves_a_valid_span(end, step):
    span = Span(600, 1020)
    for _ in range(200):
        span = span.shifted(**{end: step})
        assert 0 < span.minutes <= DAY


def test_a_span_reads_like_a_sign():
    assert str(Span(600, 1020).shifted(opens=-30, closes=7 * 60)) == "09:30-24:00"


@pytest.mark.parametrize("end", ["opens", "closes"])
@pytest.mark.parametrize("step", [-60, -15, 15, 60])
def test_the_panels_steps_reach_only_hours_that_can_be_stored(end, step):
    for start in (Span(720, 780), Span(720, 540), Span(585, 600), Span(735, 660), Span(675, 705)):
        span = start
        for _ in range(DAY // abs(step)):
            span = span.shifted(**{end: step})
            assert parse_settings(f"hours: {{monday: {span}}}".encode()).hours.week[0] == span
