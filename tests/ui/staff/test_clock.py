from datetime import UTC, date, datetime

import pytest

from kiosk.machine.clock import SystemClock
from kiosk.settings.hours import Hours, Span
from kiosk.settings.keypad_keys import Key
from kiosk.stats.figures import Measure
from kiosk.tour.audit import examine
from tests.support.stand_in_clock import in_time_zone, stand_in_clock
from tests.ui.staff.attendant import begin_round, says, screen_id, staff_route, unlock


@pytest.fixture(autouse=True)
def brussels():
    with in_time_zone("Europe/Brussels"):
        yield


def choose(robot, when):
    """Five taps."""
    local = datetime.fromisoformat(when)
    robot.tap(*(f"{part}.{getattr(local, part)}" for part in ("year", "month", "day", "hour", "minute")))


def save(robot):
    robot.tap("save")
    staff_route().finish_job(robot)


def shown(robot):
    return f"{robot.calendar():%Y-%m-%d %H:%M}"


def test_a_clock_that_woke_in_1970_is_set_in_six_taps_and_only_by_save(robot):
    robot.first_day = datetime(1970, 1, 1, 1)
    unlock(robot, "upkeep").tap("clock")
    assert says(robot, "hours.clock", date="Thursday 1 January 1970", time="01:00")
    assert says(robot, "clock.zone", zone="Europe/Brussels (UTC+01:00)")
    choose(robot, "2031-08-29 16:47")
    robot.tap("close")
    assert robot.calendar().year == 1970
    robot.tap("clock")
    choose(robot, "2031-08-29 16:47")
    robot.wait(60)  # the chosen time runs on
    save(robot)
    assert (screen_id(robot), shown(robot)) == ("done.clock", "2031-08-29 16:48")


def test_keys_alone_set_it_and_a_short_month_has_no_day_too_many(robot):
    robot.first_day = datetime(2027, 1, 31, 9, 30)
    unlock(robot, "upkeep").tap("clock")
    robot.type(Key.RIGHT, Key.SELECT, Key.RIGHT, Key.SELECT, Key.SELECT, Key.DOWN, Key.SELECT)
    robot.type(Key.LEFT, Key.SELECT, *[Key.DOWN] * 4, Key.SELECT)
    staff_route().finish_job(robot)
    assert shown(robot) == "2028-02-29 15:29"


@pytest.mark.process
@pytest.mark.parametrize(
    ("season", "hour", "hwclock", "notice"),
    [("summer", 0, "", "done.clock"), ("winter", 1, "exit 1", "done.clock_until_off")],
)
def test_the_hour_that_comes_twice_is_asked_about(robot, monkeypatch, season, hour, hwclock, notice):
    with stand_in_clock(hwclock=hwclock) as stand_in:
        monkeypatch.setattr(
            robot.exhibit.services.launch.system_clock, "set", SystemClock(stand_in.address).set
        )
        unlock(robot, "upkeep").tap("clock")
        choose(robot, "2027-10-31 02:30")
        robot.tap(season)
        save(robot)
        asked = datetime.fromtimestamp(int(stand_in.commands[0].partition("@")[2]), UTC)
    assert (screen_id(robot), asked.replace(second=0)) == (
        notice,
        datetime(2027, 10, 31, hour, 30, tzinfo=UTC),
    )


def test_neither_the_skipped_hour_nor_a_failure_passes_in_silence(robot, monkeypatch, tmp_path):
    monkeypatch.setattr(robot.exhibit.services.launch.system_clock, "set", SystemClock(tmp_path / "gone").set)
    unlock(robot, "upkeep").tap("clock")
    choose(robot, "2027-03-28 02:30")
    assert says(robot, "clock.skipped")
    robot.tap("save")
    assert screen_id(robot) == "trouble.skipped_hour"
    robot.tap("close", "hour", "hour.3")
    save(robot)
    assert screen_id(robot) == "trouble.clock" and "No such file" in robot.text


def test_on_a_desk_the_page_only_says_where_to_set_it(robot, monkeypatch):
    monkeypatch.setattr(robot.exhibit.services.launch.system_clock, "setter", SystemClock().setter)
    unlock(robot, "upkeep").tap("clock")
    assert says(robot, "clock.set_by_system") and "Europe/Brussels" in robot.text
    assert not robot.page.find("save")


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "woke", [datetime(1970, 1, 1, 11), datetime(2019, 2, 14, 11), datetime(2050, 1, 1, 11)]
)
def test_the_jump_keeps_the_panel_the_pin_and_the_game_and_dates_the_minutes_anew(robot, woke):
    services = robot.exhibit.services
    services.store.change(hours=Hours((Span(600, 1020),) * 7))
    robot.first_day = woke
    robot.wait(1)
    party = begin_round(robot)
    unlock(robot, "upkeep").tap("clock")
    for _ in range(4):
        robot.wait(20)
    choose(robot, "2027-05-04 12:00")
    save(robot)
    robot.wait(100)
    assert (screen_id(robot), services.pin.wait) == ("done.clock", 0)
    robot.tap("close", "close")
    assert robot.table.party == party
    for _ in range(10):
        robot.wait(20)
    minutes = {each.day: each.by(Measure.SERVICE) for each in services.statistics.days()}
    assert [day for day in minutes if any(minutes[day].values())] == [date(2027, 5, 4)]
    assert not minutes[date(2027, 5, 4)].get("off") and 6 <= sum(minutes[date(2027, 5, 4)].values()) <= 7
    assert screen_id(unlock(robot)) == "health"


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
def test_the_question_of_the_double_hour_passes_the_audit_in_every_language(start, size):
    robot = unlock(start(size=size), "upkeep")
    robot.tap("clock")
    choose(robot, "2027-10-31 02:30")
    for code in robot.exhibit.offer.content.languages:
        robot.tap(f"language.{code}")
        assert list(examine(robot)) == []
