from datetime import datetime

import pytest

from kiosk.settings.hours import Hours, Span
from kiosk.visit.state import Screen
from tests.ui.staff.attendant import says, unlock

TEN_TO_FIVE = Hours((Span(600, 1020),) * 7)


def test_staff_stay_open_past_midnight_and_take_it_back(robot):
    robot.exhibit.services.store.change(hours=TEN_TO_FIVE)
    unlock(robot, "hours").tap("stay_open", *["closes.+60"] * 4, "closes.-15")
    assert says(robot, "day.overnight")
    robot.tap("save")
    assert says(robot, "hours.open_until", time="00:45")
    robot.tap("close")
    robot.wait(8 * 3600)
    assert robot.screen is Screen.ATTRACT
    unlock(robot, "hours").tap("take_back")
    robot.wait(1)
    assert not robot.page.find("take_back")
    robot.tap("close")
    assert (robot.screen, robot.exhibit.services.settings.hours) == (Screen.CLOSED, TEN_TO_FIVE)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("hours", "hour", "offered", "earliest"),
    [
        (TEN_TO_FIVE, 8, "21:00", "17:00"),
        (TEN_TO_FIVE, 22, "23:00", "22:15"),
        (TEN_TO_FIVE, 1, "02:00", "01:15"),
        (Hours((Span(1140, 60),) * 7), 20, "02:00", "01:00"),
        (Hours(), 18, "21:00", "18:15"),
    ],
)
def test_it_offers_a_likely_time_and_none_before_closing(robot, hours, hour, offered, earliest):
    robot.exhibit.services.store.change(hours=hours)
    robot.first_day = datetime(2026, 6, 2, hour)
    unlock(robot, "hours").tap("stay_open")
    assert offered in robot.page.script
    robot.tap(*["closes.-60"] * 5)
    assert earliest in robot.page.script
    robot.tap("close")
    assert robot.exhibit.status["open_until"] is None
