""" "What a ball does" of docs/technicians/draw-box.md, case by case, and the two other buttons."""

import pytest

from kiosk.drawbox.box import BoxState
from kiosk.faults import Fault
from kiosk.stats.recorder import UNSEEN_ROUNDS
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.timeline import Phase
from tests.support.exhibit_driver import SHOWING

READING = (Screen.HOWTO, Screen.HISTORY, Screen.GALLERY, Screen.DESK, Screen.TAKEHOME)


def reach_result(driver):
    driver.begin()
    driver.finish()


# Attract, home and result


def test_a_ball_wakes_the_kiosk_and_is_the_first_of_a_round(boxed):
    boxed.press(7)
    assert (boxed.screen, boxed.balls) == ("table", [7])
    assert sum(boxed.status["jetons"]) == 8 * boxed.visit.offer.players


def test_a_ball_at_home_keeps_the_visitors_choices(boxed):
    boxed.place.wake()
    boxed.place.choose_language("de")
    boxed.place.adjust(text_size=200)
    boxed.present(7)
    assert (boxed.screen, boxed.balls) == ("table", [7])
    assert (boxed.state.language, boxed.state.comfort.text_size) == ("de", 200)


def test_a_ball_at_the_result_begins_the_evenings_next_round(boxed):
    reach_result(boxed)
    scores = boxed.round.scores
    boxed.keep_quiet()
    boxed.press(7)
    assert (boxed.screen, boxed.balls) == ("table", [7])
    assert boxed.party.evening.sheet == (scores,)


def test_the_box_alone_plays_a_whole_evening_and_begins_the_next(boxed):
    boxed.change(evening_rounds=2)
    for rounds in (1, 2, 1):
        boxed.press(1, 2, 3, 4, 5, 6)
        boxed.let_the_kiosk_move_on()
        assert (boxed.screen, len(boxed.party.evening.sheet)) == ("result", rounds)
        boxed.keep_quiet()


# A round in progress


def test_balls_that_come_at_once_count_in_order(boxed):
    boxed.begin("archivist")
    expected = boxed.round.play([7, 2, 12])
    boxed.press(7, 2, 12)
    assert boxed.round == expected


@pytest.mark.parametrize("seconds", [0.5, 2])
def test_a_ball_counts_while_the_last_one_is_still_being_shown(boxed, seconds):
    boxed.press(7)
    boxed.wait(seconds)
    assert boxed.table.phase is not Phase.SETTLED
    boxed.press(2)
    assert (boxed.balls, boxed.table.phase) == ([7, 2], Phase.DRAWING)


def test_a_ball_counts_whatever_is_open_over_the_table(boxed):
    for overlay in Overlay:
        boxed.begin()
        boxed.place.open(overlay)
        boxed.press(7)
        assert (boxed.screen, boxed.balls, boxed.state.overlay) == ("table", [7], None)


def test_a_ball_answers_still_there_and_counts(boxed):
    boxed.begin()
    boxed.wait(70)
    assert boxed.status["overlay"] == "still_there"
    boxed.press(7)
    assert (boxed.balls, boxed.status["overlay"]) == ([7], None)


def test_a_ball_that_is_already_drawn_is_named_and_changes_nothing(boxed):
    boxed.press(7)
    boxed.place.open(Overlay.PAYMENTS)
    before = boxed.party
    boxed.press(7)
    assert (boxed.party, boxed.state.overlay) == (before, Overlay.PAYMENTS)
    assert (boxed.hint, boxed.state.hint.ball) == ("hint.drawn", 7)
    boxed.wait(5)
    assert boxed.hint is None


def test_touch_and_box_can_be_mixed(boxed):
    boxed.begin()
    boxed.play.proceed()
    boxed.press(boxed.balls[0])
    assert boxed.hint == "hint.drawn"
    boxed.press(boxed.round.bag[0])
    boxed.play.skip()
    boxed.play.draw()
    assert len(set(boxed.balls)) == 3
    assert boxed.party.source == "mixed"


def test_the_box_is_not_stranded_when_the_last_ball_was_drawn_by_touch(boxed):
    boxed.begin()
    boxed.draw(*boxed.kind_balls())
    boxed.press(7)
    boxed.let_the_kiosk_move_on()
    assert boxed.screen == "result"


def test_a_visitor_who_was_ruined_between_two_quick_balls_is_still_told(boxed):
    boxed.begin()
    first = boxed.cruel_ball()
    after = boxed.round.draw(first)
    boxed.press(first, next(ball for ball in after.bag if not after.draw(ball).is_over))
    boxed.let_the_kiosk_move_on()
    assert boxed.state.overlay is Overlay.RUIN


# No round in progress


def test_a_ball_starts_the_board_that_lies_ready(boxed):
    boxed.sit_down()
    boxed.arranging.favour(0, 3)
    dealt = boxed.round.dealt
    assert boxed.totals.rounds_begun == 0
    boxed.press(7)
    assert (boxed.screen, boxed.balls, boxed.round.dealt) == ("table", [7], dealt)
    assert boxed.totals.rounds_begun == 1


def test_a_ball_that_is_being_put_back_does_not_start_the_next_board(boxed):
    reach_result(boxed)
    boxed.play.deal()
    boxed.press(7)
    assert (boxed.screen, boxed.balls, boxed.hint) == ("setup", [], "box.put_back")


@pytest.mark.parametrize("screen", READING)
def test_a_ball_while_reading_gives_a_hint_and_is_not_kept(boxed, screen):
    boxed.place.wake()
    boxed.place.go(screen)
    boxed.press(7)
    assert (boxed.screen, boxed.hint) == (screen, "hint.start_first")
    boxed.place.home()
    boxed.wait(10)
    assert (boxed.screen, boxed.balls) == ("home", [])


def test_a_ball_during_the_comparison_of_a_finished_round_gives_a_hint(boxed):
    reach_result(boxed)
    boxed.play.compare()
    boxed.keep_quiet()
    boxed.press(7)
    assert (boxed.screen, boxed.hint) == ("compare", "hint.start_first")


# Staff and closed


def test_under_the_staff_panel_the_box_is_only_listened_to(boxed):
    boxed.begin()
    boxed.visit.enter_staff()
    boxed.say("BALL 7", "DRAW", "NEW")
    assert (boxed.screen, len(boxed.services.box.reads)) == ("staff", 3)
    boxed.visit.leave_staff()
    assert (boxed.screen, boxed.balls) == ("table", [])


def test_a_closed_kiosk_stays_closed(boxed):
    boxed.change(out_of_service=True)
    boxed.say("BALL 7", "DRAW", "NEW")
    assert boxed.screen == "closed"
    boxed.change(out_of_service=False)
    assert (boxed.screen, boxed.balls) == ("attract", [])


def test_a_missing_ball_is_reported_until_staff_show_it_to_the_reader(boxed):
    for _ in range(UNSEEN_ROUNDS + 1):
        boxed.say("NEW")
        while boxed.table.in_round:
            boxed.services.statistics.ball_seen(1)
            boxed.play.draw(by_box=True)
    boxed.visit.enter_staff()
    boxed.wait(1)
    assert "11, 12" in boxed.services.faults.current[Fault.BOX_UNSEEN]
    boxed.press(*range(2, 13))
    boxed.wait(1)
    assert Fault.BOX_UNSEEN not in boxed.services.faults.current


# The five quiet seconds


def test_putting_the_balls_back_starts_nothing_however_long_it_takes(boxed):
    boxed.begin()
    balls = boxed.kind_balls()
    boxed.press(*balls)
    for ball in balls * 2:
        boxed.wait(4.9)
        boxed.present(ball)
        assert boxed.balls == balls
    assert (boxed.screen, boxed.hint) == ("result", None)
    boxed.wait(5.1)
    boxed.present(balls[0])
    assert boxed.balls == balls[:1]


def test_the_quiet_seconds_count_from_when_the_result_comes_up(boxed):
    boxed.begin()
    boxed.draw(*boxed.kind_balls())
    boxed.wait(30)
    boxed.play.proceed()
    boxed.wait(4.9)
    boxed.press(7)
    assert boxed.screen == "result"


def test_the_quiet_seconds_hold_at_home_too(boxed):
    reach_result(boxed)
    boxed.place.home()
    boxed.press(7)
    assert boxed.screen == "home"


def test_a_round_started_by_touch_need_not_wait_for_quiet(boxed):
    reach_result(boxed)
    boxed.play_again()
    boxed.press(7)
    assert boxed.balls == [7]


def test_a_tag_that_stays_on_the_reader_counts_once_across_rounds(boxed):
    boxed.begin()
    balls = boxed.kind_balls()
    boxed.press(*balls[:-1])
    for _ in range(15):
        boxed.present(balls[-1])
        boxed.wait(1)
    assert (boxed.screen, boxed.balls) == ("result", balls)
    boxed.say("NEW")
    boxed.present(balls[-1])
    assert (boxed.screen, boxed.balls, boxed.hint) == ("table", [], None)


def test_a_resting_tag_does_not_prolong_the_quiet_or_the_visit(boxed):
    reach_result(boxed)
    for _ in range(82):
        boxed.present(3)
        boxed.wait(1)
    assert boxed.screen == "attract"


def test_a_tag_that_is_not_enrolled_never_disturbs_a_visitor(boxed):
    boxed.say("TAG 04A2B3C4")
    assert boxed.screen == "attract"
    boxed.begin()
    boxed.wait(70)
    before = boxed.state
    boxed.say("TAG 04A2B3C4", "PING", "HELLO box 1", "nonsense")
    assert boxed.state == before


def test_the_box_counts_as_activity(boxed):
    boxed.begin()
    for _ in range(3):
        boxed.wait(55)
        boxed.press(7)
    assert (boxed.screen, boxed.state.countdown) == ("table", None)


# Draw and New


def test_draw_alone_plays_from_attract_to_the_result_and_on(boxed):
    boxed.say("DRAW")
    while boxed.table.in_round:
        drawn = len(boxed.balls)
        boxed.say("DRAW")
        assert len(set(boxed.balls)) == drawn + 1
    boxed.say("DRAW")
    assert boxed.screen == "result"
    boxed.say("DRAW")
    assert (boxed.screen, len(boxed.balls), len(boxed.party.evening.sheet)) == ("table", 1, 1)


@pytest.mark.parametrize(("button", "balls"), [("DRAW", 1), ("NEW", 0)])
@pytest.mark.parametrize("screen", [Screen.SETUP, Screen.HOWTO])
def test_either_button_starts_the_board_that_the_visitor_has_set(boxed, button, balls, screen):
    boxed.sit_down()
    boxed.arranging.shuffle(0)
    dealt = boxed.round.dealt
    boxed.place.go(screen)
    boxed.say(button)
    assert (boxed.screen, len(boxed.balls), boxed.round.dealt) == ("table", balls, dealt)


@pytest.mark.parametrize("screen", [Screen.ATTRACT, Screen.HOME, *READING])
def test_new_starts_a_round_from_any_screen(boxed, screen):
    if screen is not Screen.ATTRACT:
        boxed.place.wake()
        boxed.place.go(screen)
    boxed.say("NEW")
    assert (boxed.screen, boxed.balls, set(boxed.status["jetons"])) == ("table", [], {8})


def test_new_gives_up_the_round_but_not_the_evening(boxed):
    reach_result(boxed)
    boxed.say("NEW")
    boxed.press(boxed.kind_balls()[0])
    boxed.say("NEW")
    assert (boxed.screen, boxed.balls, len(boxed.party.evening.sheet)) == ("table", [], 1)


def test_pressing_new_again_and_again_begins_one_round(boxed):
    boxed.say("NEW")
    dealt = boxed.round.dealt
    boxed.say("NEW", "NEW")
    assert (boxed.round.dealt, boxed.totals.rounds_begun) == (dealt, 1)


def test_new_after_ruin_in_the_last_round_shows_who_won_the_evening(boxed):
    boxed.change(evening_rounds=2)
    reach_result(boxed)
    boxed.say("NEW")
    boxed.be_ruined()
    boxed.say("NEW")
    assert (boxed.screen, boxed.party.evening.is_over) == ("result", True)


# Settings, prompts and lamps


def test_with_no_bag_any_button_asks_for_a_random_ball(boxed):
    boxed.change(any_button_draws=True, variant="archivist")
    boxed.press(7, 7, 7)
    assert (len(set(boxed.balls)), boxed.exhibit.box_prompt) == (3, "box.any_button")


def test_a_tag_is_still_its_own_ball_when_any_button_draws(boxed):
    boxed.change(any_button_draws=True, variant="archivist")
    for ball in (7, 2):
        boxed.present(ball)
    assert (boxed.balls, boxed.exhibit.box_prompt) == ([7, 2], "box.reader")


def test_a_real_ball_is_asked_for_only_while_the_box_is_there(boxed):
    boxed.press(7)
    assert boxed.exhibit.box_prompt == "box.buttons"
    boxed.box.unplug()
    boxed.until(lambda: boxed.status["box"] is BoxState.SEARCHING)
    assert boxed.exhibit.box_prompt is None
    boxed.play.draw()
    assert len(boxed.balls) == 2


def test_the_lamps_follow_the_visitors_round_and_not_attract(boxed):
    boxed.say("HELLO buttons 1")
    assert boxed.exhibit.attract_frame.position.balls
    boxed.until(lambda: boxed.box.lamps == ())
    boxed.press(7)
    boxed.play.draw(2)
    boxed.until(lambda: boxed.box.lamps and sorted(boxed.box.lamps) == [2, 7])
    boxed.wait(SHOWING + 80)
    boxed.until(lambda: boxed.box.lamps == ())


def test_the_ring_answers_each_ball_and_asks_for_them_back_until_one_would_count(boxed):
    def ring():
        boxed.exhibit.tick()
        return boxed.services.box.lights.ring

    boxed.begin()
    first, *others = boxed.kind_balls()
    boxed.say("TAG 0BADC0DE")
    assert ring() == "waiting"
    for answer in ("read", "drawn"):
        boxed.present(first)
        assert ring() == answer
        boxed.wait(3)
        assert ring() == "waiting"
    boxed.press(*others)
    boxed.wait(2)
    while boxed.screen != "result":
        assert ring() == "return"
        boxed.wait(1)
    boxed.present(first)
    assert ring() == "return"
    boxed.keep_quiet()
    assert ring() == "waiting"
    boxed.visit.end(is_closing=True)
    assert ring() == "off"
