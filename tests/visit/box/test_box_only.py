"""The setting `box_only`."""

from kiosk.drawbox.box import BoxState
from kiosk.drawbox.tags import TAGS_FILE
from tests.support.polled_box import ENTER, scancodes


def touch_draws(driver):
    before = len(driver.balls)
    driver.play.skip()
    driver.play.draw()
    return len(driver.balls) > before


def test_only_the_box_draws_while_it_is_connected(open_driver):
    driver = open_driver(box=True, box_only=True)
    driver.sit_down("archivist")
    driver.wait(45)
    assert (driver.exhibit.box_only_draws, touch_draws(driver), driver.hint) == (True, False, "hint.box_only")
    driver.press(7)
    driver.say("DRAW")
    assert (len(driver.balls), touch_draws(driver)) == (2, False)
    driver.box.unplug()
    driver.until(lambda: driver.status["box"] is BoxState.SEARCHING)
    assert (touch_draws(driver), driver.exhibit.box_only_draws) == (True, False)
    driver.box.plug()
    driver.until(lambda: driver.status["box"] is BoxState.CONNECTED)
    assert not touch_draws(driver)


def test_with_no_box_touch_draws(open_driver):
    driver = open_driver(box_only=True)
    driver.begin()
    assert touch_draws(driver)


def test_a_stuck_button_cannot_hold_up_the_game(open_driver):
    driver = open_driver(box=True, box_only=True, variant="archivist")
    for _ in range(5):
        driver.press(7)
        driver.wait(5)
    assert touch_draws(driver)


def test_touch_returns_when_a_keyboard_reader_leaves_a_table_waiting_for_thirty_seconds(open_driver):
    driver = open_driver(reader="keyboard", box_only=True)
    driver.wait(100)
    driver.begin("archivist")
    driver.wait(29)
    assert not touch_draws(driver)
    driver.wait(1.1)
    assert (touch_draws(driver), touch_draws(driver)) == (True, True)

    (driver.folder / TAGS_FILE).write_text(f"tags:\n  1234: {driver.round.bag[0]}\n")
    for key in (*scancodes("1234"), ENTER):
        driver.services.box.key(key)
    driver.wait(29)
    assert (len(driver.balls), touch_draws(driver)) == (3, False)
    driver.wait(1.1)
    assert touch_draws(driver)
