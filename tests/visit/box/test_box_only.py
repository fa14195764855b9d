"""The setting `box_only`."""

from kiosk.drawbox import TAGS_FILE, BoxState
from tests.drawbox.bench import ENTER, scancodes


def touch_draws(hall):
    before = len(hall.balls)
    hall.play.skip()
    hall.play.draw()
    return len(hall.balls) > before


def test_only_the_box_draws_while_it_is_connected(open_hall):
    hall = open_hall(box=True, box_only=True)
    hall.sit_down("archivist")
    hall.wait(45)
    assert (hall.house.box_only_draws, touch_draws(hall), hall.hint) == (True, False, "hint.box_only")
    hall.press(7)
    hall.say("DRAW")
    assert (len(hall.balls), touch_draws(hall)) == (2, False)
    hall.box.unplug()
    hall.until(lambda: hall.status["box"] is BoxState.SEARCHING)
    assert (touch_draws(hall), hall.house.box_only_draws) == (True, False)
    hall.box.plug()
    hall.until(lambda: hall.status["box"] is BoxState.CONNECTED)
    assert not touch_draws(hall)


def test_with_no_box_touch_draws(open_hall):
    hall = open_hall(box_only=True)
    hall.begin()
    assert touch_draws(hall)


def test_a_stuck_button_cannot_hold_up_the_game(open_hall):
    hall = open_hall(box=True, box_only=True, variant="archivist")
    for _ in range(5):
        hall.press(7)
        hall.wait(5)
    assert touch_draws(hall)


def test_touch_returns_when_a_keyboard_reader_leaves_a_table_waiting_for_thirty_seconds(open_hall):
    hall = open_hall(reader="keyboard", box_only=True)
    hall.wait(100)
    hall.begin("archivist")
    hall.wait(29)
    assert not touch_draws(hall)
    hall.wait(1.1)
    assert (touch_draws(hall), touch_draws(hall)) == (True, True)

    (hall.folder / TAGS_FILE).write_text(f"tags:\n  1234: {hall.round.bag[0]}\n")
    for key in (*scancodes("1234"), ENTER):
        hall.services.box.key(key)
    hall.wait(29)
    assert (len(hall.balls), touch_draws(hall)) == (3, False)
    hall.wait(1.1)
    assert touch_draws(hall)
