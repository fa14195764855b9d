"""Coming, going and being counted."""

import pytest

from kiosk.stats.figures import Measure
from kiosk.visit.state import Overlay, Screen, State


def test_the_status_of_a_kiosk_that_nobody_has_touched(hall):
    assert hall.house.moment.position.balls
    assert hall.status == {
        "screen": "attract",
        "overlay": None,
        "language": "nl",
        "variant": "original",
        "box": "none",
        "balls": [],
        "jetons": [],
        "visitors": 0,
        "outlook": {},
    }


def test_still_there_comes_after_sixty_seconds_and_lasts_twenty(hall):
    hall.visit.wake()
    hall.wait(59.9)
    assert hall.state.countdown is None
    hall.wait(0.2)
    assert (hall.state.countdown, hall.status["overlay"]) == (20, "still_there")
    hall.wait(19.8)
    assert (hall.screen, hall.state.countdown) == ("home", 1)
    hall.wait(0.2)
    assert hall.screen == "attract"


def test_answering_still_there_leaves_all_as_it_was_for_another_minute(hall):
    hall.begin()
    hall.visit.open(Overlay.COMFORT)
    before = hall.state
    hall.wait(79)
    hall.visit.stir()
    hall.wait(59)
    assert hall.state == before


def test_the_next_visitor_finds_nothing_of_the_last(open_hall):
    hall = open_hall(idle=2.5)
    hall.begin("cards")
    hall.visit.choose_language("fr")
    hall.visit.adjust(text_size=200, contrast=True)
    hall.visit.open_tableau(5)
    hall.wait(22.6)
    assert hall.state == State("nl")
    hall.sit_down()
    assert (hall.party.variant.name, hall.party.players) == ("original", 6)


def test_the_timers_still_work_after_four_hundred_days(hall):
    hall.wait(400 * 86400)
    hall.begin()
    hall.finish()
    hall.wait(55)
    assert hall.status["overlay"] == "still_there"


def test_changing_language_keeps_the_round(hall):
    hall.begin()
    hall.play.draw()
    party = hall.party
    hall.visit.open(Overlay.LANGUAGES)
    hall.visit.choose_language("de")
    assert (hall.status["language"], hall.party, hall.state.overlay) == ("de", party, None)


def in_a_round(hall):
    hall.begin()


def between_two_rounds_of_an_evening(hall):
    hall.begin()
    hall.finish()
    hall.play.another_round()


def at_a_first_setup(hall):
    hall.sit_down()


def at_a_first_result(hall):
    hall.begin()
    hall.finish()


@pytest.mark.parametrize("be", [in_a_round, between_two_rounds_of_an_evening])
def test_home_asks_before_it_loses_a_game(hall, be):
    be(hall)
    before = hall.state
    hall.visit.home()
    assert hall.state.overlay is Overlay.LEAVE
    hall.visit.close()
    assert hall.state == before
    hall.visit.leave_table()
    assert (hall.screen, hall.balls, hall.status["jetons"]) == ("home", [], [])


@pytest.mark.parametrize("be", [at_a_first_setup, at_a_first_result])
def test_home_does_not_ask_when_there_is_nothing_to_lose(hall, be):
    be(hall)
    hall.visit.home()
    assert (hall.screen, hall.state.party) == ("home", None)


def test_a_round_waits_under_the_staff_panel_however_long_it_is_open(hall):
    hall.begin()
    hall.visit.choose_language("fr")
    hall.draw(hall.kind_balls()[0])
    before = hall.state
    hall.visit.enter_staff()
    hall.wait(600)
    hall.visit.leave_staff()
    hall.wait(1)
    assert hall.state == before


def test_any_other_visit_ends_when_staff_come(hall):
    hall.visit.wake()
    hall.visit.go(Screen.HISTORY)
    hall.visit.enter_staff()
    hall.visit.leave_staff()
    assert hall.screen == "attract"


# Statistics


def test_neither_the_demonstration_nor_the_staff_are_counted(hall):
    while hall.house.moment.deal < 3:
        hall.wait(8)
    hall.visit.enter_staff()
    hall.visit.leave_staff()
    hall.wait(100)
    assert not hall.totals.counts


def test_a_visit_lasts_from_its_first_touch_to_its_last(hall):
    hall.visit.wake()
    hall.visit.choose_language("de")
    hall.wait(42)
    hall.visit.stir()
    hall.wait(100)
    assert (hall.totals.by(Measure.VISITS), hall.totals.dwell) == ({"de": 1}, 42)


def test_time_under_the_staff_panel_is_not_the_visitors(hall):
    hall.begin()
    hall.wait(10)
    hall.visit.stir()
    hall.visit.enter_staff()
    hall.wait(600)
    hall.visit.leave_staff()
    hall.wait(100)
    assert (hall.totals.visits, hall.totals.dwell) == (1, 10)


def test_a_visit_is_counted_when_the_kiosk_is_shut_down_in_the_middle_of_it(open_hall):
    open_hall().begin()
    hall = open_hall()
    assert (hall.totals.visits, hall.screen) == (1, "table")


def test_a_round_is_begun_by_starting_it_and_finished_by_its_last_ball(hall):
    hall.sit_down("archivist", 9)
    assert hall.totals.rounds_begun == 0
    hall.visit.choose_language("en")
    hall.play.start()
    hall.finish()
    hall.play.compare()
    hall.play.leave_comparison()
    hall.play_again()
    hall.visit.leave_table()
    measures = (Measure.BEGUN, Measure.LANGUAGES, Measure.PLAYERS, Measure.FINISHED)
    assert [hall.totals.by(each) for each in measures] == [
        {"archivist": 2},
        {"en": 2},
        {"9": 2},
        {"touch": 1},
    ]


@pytest.mark.parametrize(("by_box", "source"), [(6, "box"), (2, "mixed")])
def test_a_round_is_counted_by_where_its_balls_came_from(boxed, by_box, source):
    boxed.begin()
    balls = boxed.kind_balls()
    boxed.press(*balls[:by_box])
    boxed.draw(*balls[by_box:])
    assert boxed.totals.by(Measure.FINISHED) == {source: 1}


def test_a_chapter_is_read_once_a_visit_and_not_by_leafing_past_it(hall):
    second = hall.visit.offer.pack.chapters[1].id
    for visits in (1, 2):
        hall.visit.wake()
        for step, seconds in ((0, 1), (1, 10), (2, 1), (1, 10)):
            hall.visit.go(Screen.HISTORY, step)
            hall.wait(seconds)
        hall.visit.end()
        assert hall.totals.by(Measure.CHAPTERS) == {second: visits}
