import pytest

from kiosk.drawbox import Ball, BoxState, UnknownTag
from kiosk.drawbox.keyboard import keys_behind
from tests.support.polled_box import ENTER, Bench, scancodes

SHIFT, ARROW, SPACE = 225, 79, 44
BURST = [*scancodes("0004650743"), ENTER]


def test_a_burst_is_swallowed_and_gives_its_ball(wedge):
    wedge.tags_path.write_text("format: 1\ntags:\n  0004650743: 12\n")
    assert all(wedge.type(*BURST))
    assert (wedge.events, wedge.box.state) == ([Ball(12, True)], BoxState.CONNECTED)


def test_another_reader_swallows_it_too_but_plays_nothing(tmp_path):
    with Bench(tmp_path, "lines") as bench:
        assert all(bench.type(*BURST))
        assert bench.events == []


def test_shift_before_each_digit_and_the_number_pad(wedge):
    assert all(wedge.type(*(key for digit in scancodes("1234") for key in (SHIFT, digit)), ENTER))
    assert all(wedge.type(98, 97, 89, 90, 88))
    assert wedge.events == [UnknownTag("1234"), UnknownTag("0912")]


def test_a_tag_may_begin_with_a_letter(wedge):
    assert wedge.type(*scancodes("E0A2F7"), ENTER) == [False] + [True] * 6
    assert wedge.events == [UnknownTag("E0A2F7")]


@pytest.mark.parametrize("before", [[], [SHIFT], [ARROW], scancodes("A"), BURST])
def test_a_lone_enter_is_the_visitors(wedge, before):
    assert wedge.type(*before, ENTER)[-1] is False


def test_a_stray_digit_is_forgotten(wedge):
    wedge.type(*scancodes("7"))
    wedge.clock.now += 1
    assert wedge.type(ENTER) == [False]
    wedge.type(*scancodes("7"))
    wedge.present("1234")
    assert wedge.events == [UnknownTag("1234")]


def test_stalls_and_a_visitors_keys_do_not_break_a_burst(wedge):
    for key in BURST:
        assert wedge.type(key, ARROW, SPACE) == [True, False, False]
        wedge.clock.now += 0.3
    assert wedge.events == [UnknownTag("0004650743")]


@pytest.mark.parametrize("typed", ["7", "1" * 5000], ids=["short", "endless"])
def test_what_cannot_be_a_tag_is_swallowed_and_dropped(wedge, typed):
    assert all(wedge.type(*scancodes(typed), ENTER))
    assert wedge.events == []
    assert len(wedge.box.reads[0].raw) <= 64


def test_a_reader_that_repeats_counts_once(wedge):
    wedge.type(*BURST * 3)
    assert wedge.events == [UnknownTag("0004650743")]


@pytest.mark.parametrize("line", ["1234567890ab", "&é\"'(-è_çàQB", "&é\"'(§è!çàqb\r"])
def test_a_line_in_a_terminal_gives_the_same_keys_on_any_layout(wedge, line):
    wedge.type(*keys_behind(line))
    assert wedge.events == [UnknownTag("1234567890AB")]
