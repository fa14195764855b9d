"""The compiled firmware, on the board's own clock."""

from contextlib import contextmanager

import pytest
import serial

from tests.system.firmware.emulator import EmulatedBox

pytestmark = pytest.mark.process

HEARTBEAT = ("PING", "HELLO cavagnole-buttons 1")


class Board(EmulatedBox):
    def lines(self):
        """What the board has sent. A marker follows it down the cable, so nothing is still on its way."""
        self.send(b"|")
        return self.line.read_until(b"|").decode().split("\r\n")[:-1]

    def presses(self):
        return [line for line in self.lines() if line not in HEARTBEAT]

    def tell(self, data):
        self.line.write(data)
        self.line.flush()
        self.run(20 + len(data) // 4)


@contextmanager
def started(folder, stuck=()):
    with (
        Board(folder / "port", paced=False, stuck=stuck) as board,
        serial.Serial(str(board.port), 115200, timeout=30) as board.line,
    ):
        board.run(100)
        yield board


@pytest.fixture
def board(tmp_path):
    with started(tmp_path) as board:
        yield board


def test_it_greets_every_two_seconds_and_pings_every_second(board):
    assert board.lines() == ["HELLO cavagnole-buttons 1", "PING"]
    board.run(4000)
    assert board.lines() == ["PING", "HELLO cavagnole-buttons 1", "PING"] * 2


def test_every_button_says_its_name(board):
    for button in [*range(1, 13), "draw", "new"]:
        board.press(button)
    assert board.presses() == [*(f"BALL {ball}" for ball in range(1, 13)), "DRAW", "NEW"]


def test_a_bouncing_contact_is_one_press(board):
    for settled, other in ((board.hold, board.release), (board.release, board.hold)):
        for bounce in (1, 3, 8, 2):
            settled(1)
            board.run(bounce)
            other(1)
            board.run(bounce)
        settled(1)
        board.run(300)
    assert board.presses() == ["BALL 1"]


def test_a_glitch_is_no_press(board):
    board.hold(5)
    board.run(15)
    board.release(5)
    board.run(100)
    assert board.presses() == []


def test_a_button_that_sticks_counts_once_and_blocks_no_other(board):
    board.hold(2)
    board.run(3000)
    board.press(3)
    board.press("draw")
    assert board.presses() == ["BALL 2", "BALL 3", "DRAW"]


def test_a_button_stuck_from_the_start_is_silent_until_freed(tmp_path):
    with started(tmp_path, stuck=[4, "new"]) as board:
        board.press(5)
        board.release(4)
        board.run(50)
        board.press(4)
        assert board.presses() == ["BALL 5", "BALL 4"]


def test_buttons_pressed_together_all_count(board):
    for ball in range(1, 13):
        board.hold(ball)
    board.run(100)
    assert sorted(board.presses()) == sorted(f"BALL {ball}" for ball in range(1, 13))


def test_all_lamps_light_for_a_moment_at_power_on(board):
    assert board.lamps == tuple(range(1, 13))
    board.run(500)
    assert board.lamps == ()


def test_each_lamp_is_its_own(board):
    for ball in range(1, 13):
        board.tell(b"LAMPS %d\n" % ball)
        assert board.lamps == (ball,)
    board.tell(b"lamps 12 1 7 6\r\n")
    assert board.lamps == (1, 6, 7, 12)
    board.tell(b"LAMPS\n")
    assert board.lamps == ()


@pytest.mark.parametrize(
    "junk",
    [b"LAMPS 13", b"LAMPS 0", b"LAMPS 3x", b"LAMPS 65539", b"LAMPS\0 3", b"AT+GMM", b"LAMPS" + b" 3" * 200],
    ids=lambda junk: repr(junk[:12]),
)
def test_junk_leaves_the_lamps_alone(board, junk):
    board.tell(b"LAMPS 2 7\n" + junk + b"\n")
    assert board.lamps == (2, 7)
    board.tell(b"LAMPS 9\n")
    assert board.lamps == (9,)


def test_lamps_go_out_when_the_kiosk_stops_answering(board):
    board.tell(b"LAMPS 2 7\n")
    board.run(6000)
    assert (board.lamps, board.built_in_led) == ((2, 7), True)
    board.run(1500)
    assert (board.lamps, board.built_in_led) == ((), False)


def test_the_watchdog_restarts_a_board_that_hangs(board):
    board.lines()
    board.hang()
    board.run(1500)
    assert board.lines() == []
    board.run(1000)
    assert board.lines() == ["HELLO cavagnole-buttons 1", "PING"]
    board.press(7)
    assert board.presses() == ["BALL 7"]
