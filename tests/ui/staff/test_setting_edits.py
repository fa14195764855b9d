from datetime import date

import pytest

from kiosk.settings.hours import ALL_DAY, Hours, Span
from kiosk.settings.model import LIMITS
from kiosk.ui.staff import setting_edits
from kiosk.ui.staff.setting_edits import Closing


@pytest.mark.parametrize(
    ("setting", "value", "down", "up"),
    [
        ("idle", 60, 45, 90),
        ("idle", 75, 60, 90),
        ("idle", 10, 10, 20),
        ("idle", 3600, 600, 3600),
        ("volume", 0, 0, 10),
        ("volume", 95, 90, 100),
        ("evening_rounds", 20, 19, 20),
    ],
)
def test_a_step_goes_to_the_next_value_that_way(setting, value, down, up):
    assert [setting_edits.stepped(setting, value, direction) for direction in (-1, 1)] == [down, up]


@pytest.mark.parametrize("setting", setting_edits.STEPS)
def test_every_step_can_be_saved(setting):
    least, most = LIMITS[setting]
    assert all(least <= step <= most for step in setting_edits.STEPS[setting])


def test_offering_everything_leaves_room_for_what_is_added_later():
    assert setting_edits.offered(("nl", "fr", "de"), {"de", "nl", "gone"}) == ("nl", "de")
    assert setting_edits.offered(("nl", "fr"), {"fr", "nl"}) is None


def test_hours_spread_to_open_days_only_and_closing_never_spreads():
    hours, span = Hours().with_day(0, None).with_day(6, None), Span(600, 1020)
    assert setting_edits.with_span(hours, 6, span, on_open_days=True).week == (None, *[span] * 6)
    assert setting_edits.with_span(hours, 1, None, on_open_days=True).week == (
        None,
        None,
        *[ALL_DAY] * 4,
        None,
    )


@pytest.mark.parametrize("before", Closing)
@pytest.mark.parametrize("after", Closing)
def test_a_date_goes_from_any_closing_to_any_other(before, after):
    day = date(2028, 2, 29)
    hours = setting_edits.with_closing(setting_edits.with_closing(Hours(), day, before), day, after)
    assert setting_edits.closing_of(hours, day) is after
    assert hours == setting_edits.with_closing(Hours(), day, after)


def test_months_run_on_into_other_years():
    assert setting_edits.month_after(date(2026, 12, 31), 1) == date(2027, 1, 1)
    assert setting_edits.month_after(date(2026, 1, 31), -1) == date(2025, 12, 1)
