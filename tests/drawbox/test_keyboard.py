import pytest

from kiosk.drawbox.box import BoxState
from kiosk.drawbox.events import Ball, UnknownTag
from kiosk.drawbox.keyboard import scancodes_for
from tests.support.polled_box import ENTER, PolledBox, scancodes

SHIFT, ARROW, SPACE = 225, 79, 44
BURST = [*scancodes("0004650743"), ENTER]


def test_a_burst_is_swallowed_and_gives_its_ball(keyboard_box):
    keyboard_box.tags_path.write_text("format: 1\ntags:\n  0004650743: 12\n")
    assert all(keyboard_box.type(*BURST))
    assert (keyboard_box.events, keyboard_box.box.state) == ([Ball(12, True)], BoxState.CONNECTED)


def test_another_reader_swallows_it_too_but_plays_nothing(tmp_path):
    with PolledBox(tmp_path, "lines") as polled:
        assert all(polled.type(*BURST))
        assert polled.events == []


def test_shift_before_each_digit_and_the_number_pad(keyboard_box):
    assert all(keyboard_box.type(*(key for digit in scancodes("1234") for key in (SHIFT, digit)), ENTER))
    assert all(keyboard_box.type(98, 97, 89, 90, 88))
    assert keyboard_box.events == [UnknownTag("1234"), UnknownTag("0912")]


def test_a_tag_may_begin_with_a_letter(keyboard_box):
    assert keyboard_box.type(*scancodes("E0A2F7"), ENTER) == [False] + [True] * 6
    assert keyboard_box.events == [UnknownTag("E0A2F7")]


@pytest.mark.parametrize("before", [[], [SHIFT], [ARROW], scancodes("A"), BURST])
def test_a_lone_enter_is_the_visitors(keyboard_box, before):
    assert keyboard_box.type(*before, ENTER)[-1] is False


def test_a_stray_digit_is_forgotten(keyboard_box):
    keyboard_box.type(*scancodes("7"))
    keyboard_box.clock.now += 1
    assert keyboard_box.type(ENTER) == [False]
    keyboard_box.type(*scancodes("7"))
    keyboard_box.present("1234")
    assert keyboard_box.events == [UnknownTag("1234")]


def test_stalls_and_a_visitors_keys_do_not_break_a_burst(keyboard_box):
    for key in BURST:
        assert keyboard_box.type(key, ARROW, SPACE) == [True, False, False]
        keyboard_box.clock.now += 0.3
    assert keyboard_box.events == [UnknownTag("0004650743")]


@pytest.mark.parametrize("typed", ["7", "1" * 5000], ids=["short", "endless"])
def test_what_cannot_be_a_tag_is_swallowed_and_dropped(keyboard_box, typed):
    assert all(keyboard_box.type(*scancodes(typed), ENTER))
    assert keyboard_box.events == []
    assert len(keyboard_box.box.reads[0].raw) <= 64


def test_a_reader_that_repeats_counts_once(keyboard_box):
    keyboard_box.type(*BURST * 3)
    assert keyboard_box.events == [UnknownTag("0004650743")]


@pytest.mark.parametrize("line", ["1234567890ab", "&é\"'(-è_çàQB", "&é\"'(§è!çàqb\r"])
def test_a_line_in_a_terminal_gives_the_same_keys_on_any_layout(keyboard_box, line):
    keyboard_box.type(*scancodes_for(line))
    assert keyboard_box.events == [UnknownTag("1234567890AB")]
