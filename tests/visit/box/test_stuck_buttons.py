"""A button that keeps sending is no visitor."""

import pytest

from kiosk.faults import Fault
from kiosk.settings.hours import Hours, Span
from kiosk.visit.state import Screen


def keep_sending(driver, line, every, seconds):
    for _ in range(int(seconds / every)):
        driver.say(line)
        for _ in range(2):
            driver.now += every / 2
            driver.exhibit.tick()


def stuck_fault(driver):
    return driver.services.faults.current.get(Fault.BOX_STUCK, "")


def test_a_ball_that_is_already_drawn_does_not_answer_still_there(boxed):
    boxed.press(7)
    boxed.wait(70)
    boxed.press(7)
    assert boxed.status["overlay"] == "still_there"


@pytest.mark.exhaustive
@pytest.mark.parametrize(("line", "name"), [("BALL 7", "button 7"), ("NEW", "NEW")])
@pytest.mark.parametrize("every", [1, 5, 30])
def test_the_kiosk_goes_idle_and_tells_staff_until_it_stops(boxed, line, name, every):
    keep_sending(boxed, line, every, 300)
    assert (boxed.screen, stuck_fault(boxed).endswith(f": {name}.")) == ("attract", True)
    assert boxed.totals.visits <= 2
    boxed.wait(125)
    assert not stuck_fault(boxed)
    boxed.say(line)
    assert boxed.screen == "table"


def test_the_kiosk_closes_and_opens_with_no_round_begun(boxed):
    boxed.press(7)
    boxed.change(hours=Hours().with_day(1, Span(600, 660)))
    keep_sending(boxed, "BALL 7", 5, 90)
    assert boxed.screen == "closed"
    boxed.change(hours=Hours())
    keep_sending(boxed, "BALL 7", 5, 20)
    assert (boxed.screen, boxed.totals.rounds_begun) == ("attract", 1)


@pytest.mark.parametrize("screen", [Screen.RESULT, Screen.HISTORY])
def test_it_keeps_no_other_screen_up_either(boxed, screen):
    boxed.begin()
    boxed.finish()
    boxed.place.go(screen)
    keep_sending(boxed, "BALL 7", 3, 120)
    assert boxed.screen == "attract"


def test_the_other_buttons_still_play(boxed):
    keep_sending(boxed, "BALL 7", 5, 90)
    boxed.press(2, 7, 3)
    assert boxed.balls == [2, 3]


def test_an_impatient_child_is_no_fault(boxed):
    keep_sending(boxed, "BALL 7", 0.25, 10)
    assert not stuck_fault(boxed)


@pytest.mark.parametrize("line", ["DRAW", "BALL 7"])
def test_a_button_that_draws_is_stuck_after_ten_minutes_with_no_other_sign_of_life(boxed, line):
    boxed.change(any_button_draws=True)
    keep_sending(boxed, line, 10, 500)
    boxed.visit.note_activity()
    keep_sending(boxed, line, 10, 500)
    assert (boxed.state.has_visitor, stuck_fault(boxed)) == (True, "")
    keep_sending(boxed, line, 10, 200)
    assert (boxed.screen, bool(stuck_fault(boxed))) == ("attract", True)
