import shutil

import pytest

from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.keypad_keys import Key
from kiosk.visit.state import Screen
from tests.ui.staff.attendant import PIN, begin_round, says, screen_id, staff_route, unlock


@pytest.fixture
def at_pad(robot):
    robot.exhibit.services.pin.set(PIN)
    robot.hold_corner()
    return robot


def test_without_a_pin_the_panel_stays_shut_and_says_how_to_set_one(robot):
    robot.hold_corner()
    assert "cavagnole pin" in " ".join(robot.text.split())
    assert {control.key.split(".")[0] for control in robot.page.controls} == {"close", "language"}
    robot.wait(16)
    assert robot.screen is Screen.ATTRACT


def test_wrong_tries_bring_a_wait_that_survives_a_restart(at_pad, start):
    for _ in range(3):
        staff_route().enter_pin(at_pad, "0000")
    robot = start()
    robot.hold_corner()
    staff_route().enter_pin(robot, PIN)
    assert screen_id(robot) == "pin"
    robot.wait(5)
    staff_route().enter_pin(robot, PIN)
    assert screen_id(robot) == "health"


def test_too_few_digits_are_no_try_and_a_slip_can_be_erased(at_pad):
    at_pad.tap("digit.2", "digit.9", "enter", "enter", "enter")
    assert says(at_pad, "pin.short", least=4, most=8)
    at_pad.tap("erase")
    staff_route().enter_pin(at_pad, PIN[1:])
    assert screen_id(at_pad) == "health"


@pytest.mark.parametrize("first_digit", [30, 89], ids=["top row", "number pad"])
def test_typed_digits_do_not_enter_the_pin(at_pad, first_digit):
    at_pad.type(*(first_digit + (int(digit) - 1) % 10 for digit in PIN), Key.SELECT)
    at_pad.tap("enter")
    assert screen_id(at_pad) == "pin"
    assert says(at_pad, "pin.short", least=4, most=8)


def test_the_pad_goes_away_soon_even_under_a_child_who_keeps_pressing(at_pad):
    at_pad.wait(16)
    assert screen_id(at_pad) is None
    at_pad.hold_corner()
    for _ in range(9):
        at_pad.tap("digit.1")
        at_pad.wait(10)
    assert screen_id(at_pad) is None


def test_left_alone_the_panel_locks_and_the_round_is_still_there(robot):
    party = begin_round(robot)
    unlock(robot).wait(110)
    robot.tap("tab.games")
    robot.wait(110)
    assert screen_id(robot) == "games"
    robot.wait(11)
    assert (robot.screen, robot.table.party) == (Screen.TABLE, party)
    robot.hold_corner()
    assert screen_id(robot) == "pin"


def test_a_new_pin_counts_only_when_entered_twice_alike(robot):
    lock = robot.exhibit.services.pin
    unlock(robot, "upkeep").tap("new_pin")
    for pin in ("11111", "11112"):
        staff_route().enter_pin(robot, pin)
    assert says(robot, "pin.differs") and lock.attempt(PIN)
    for pin in ("11112", "11112"):
        staff_route().enter_pin(robot, pin)
    assert screen_id(robot) == "pin_changed"
    assert lock.attempt("11112") and not lock.attempt(PIN)


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_the_pad_stays_whole_with_nineteen_languages_and_each_can_be_chosen(start, tmp_path, size):
    content = shutil.copytree(PACKAGED_CONTENT, tmp_path / "content")
    added = ["es", "it", "pt", "pl", "cs", "sv", "da", "fi", "hu", "ro", "tr", "sk", "sl", "hr", "ca"]
    for code in added:
        (content / "languages" / code).mkdir()
        (content / "languages" / code / "visitor.yaml").write_text(f"language:\n  name: {code}\n")
    robot = start(size, content)
    robot.exhibit.services.pin.set(PIN)
    robot.hold_corner()
    seen = set()
    for _ in range(4):
        keys = {control.key for control in robot.page.controls}
        assert keys >= {"enter", *(f"digit.{digit}" for digit in range(10))}
        seen |= {key.removeprefix("language.") for key in keys if key.startswith("language.")}
        robot.tap("languages")
    assert seen == {*added, "nl", "fr", "de", "en"}
