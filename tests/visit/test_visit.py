"""Coming, going and being counted."""

import pytest

from kiosk.stats.database import read_days
from kiosk.stats.figures import Measure, total
from kiosk.visit.state import Overlay, PlaceState, Screen


def test_the_status_of_a_kiosk_that_nobody_has_touched(driver):
    assert driver.exhibit.attract_frame.position.balls
    assert driver.status == {
        "screen": "attract",
        "overlay": None,
        "language": "nl",
        "variant": "original",
        "box": "none",
        "opening": "open",
        "open_until": None,
        "volume": 60,
        "balls": [],
        "jetons": [],
        "visitors": 0,
        "outlook": {},
    }


def test_still_there_comes_after_sixty_seconds_and_lasts_twenty(driver):
    driver.place.wake()
    driver.wait(59.9)
    assert driver.state.countdown is None
    driver.wait(0.2)
    assert (driver.state.countdown, driver.status["overlay"]) == (20, "still_there")
    driver.wait(19.8)
    assert (driver.screen, driver.state.countdown) == ("home", 1)
    driver.wait(0.2)
    assert driver.screen == "attract"


def test_answering_still_there_leaves_all_as_it_was_for_another_minute(driver):
    driver.begin()
    driver.place.open(Overlay.COMFORT)
    before = driver.state
    driver.wait(79)
    driver.visit.note_activity()
    driver.wait(59)
    assert driver.state == before


def test_the_next_visitor_finds_nothing_of_the_last(open_driver):
    driver = open_driver(idle=2.5)
    driver.begin("cards")
    driver.place.choose_language("fr")
    driver.place.adjust(text_size=200, contrast=True)
    driver.place.open_tableau(5)
    driver.wait(22.6)
    assert driver.state == PlaceState("nl")
    driver.sit_down()
    assert (driver.party.variant.name, driver.party.players) == ("original", 6)


def test_the_timers_still_work_after_four_hundred_days(driver):
    driver.wait(400 * 86400)
    driver.begin()
    driver.finish()
    driver.wait(55)
    assert driver.status["overlay"] == "still_there"


def test_changing_language_keeps_the_round(driver):
    driver.begin()
    driver.play.draw()
    party = driver.party
    driver.place.open(Overlay.LANGUAGES)
    driver.place.choose_language("de")
    assert (driver.status["language"], driver.party, driver.state.overlay) == ("de", party, None)


def in_a_round(driver):
    driver.begin()


def between_two_rounds_of_an_evening(driver):
    driver.begin()
    driver.finish()
    driver.play.another_round()


def at_a_first_setup(driver):
    driver.sit_down()


def at_a_first_result(driver):
    driver.begin()
    driver.finish()


@pytest.mark.parametrize("be", [in_a_round, between_two_rounds_of_an_evening])
def test_home_asks_before_it_loses_a_game(driver, be):
    be(driver)
    before = driver.state
    driver.place.home()
    assert driver.state.overlay is Overlay.LEAVE
    driver.place.close()
    assert driver.state == before
    driver.place.leave_table()
    assert (driver.screen, driver.balls, driver.status["jetons"]) == ("home", [], [])


@pytest.mark.parametrize("be", [at_a_first_setup, at_a_first_result])
def test_home_does_not_ask_when_there_is_nothing_to_lose(driver, be):
    be(driver)
    driver.place.home()
    assert (driver.screen, driver.table.party) == ("home", None)


def test_a_round_waits_under_the_staff_panel_however_long_it_is_open(driver):
    driver.begin()
    driver.place.choose_language("fr")
    driver.draw(driver.kind_balls()[0])
    before = driver.state
    driver.visit.enter_staff()
    driver.wait(600)
    driver.visit.leave_staff()
    driver.wait(1)
    assert driver.state == before


def test_any_other_visit_ends_when_staff_come(driver):
    driver.place.wake()
    driver.place.go(Screen.HISTORY)
    driver.visit.enter_staff()
    driver.visit.leave_staff()
    assert driver.screen == "attract"


# Statistics


def test_neither_attract_nor_the_staff_are_counted(driver):
    while driver.exhibit.attract_frame.beat < 18:
        driver.wait(8)
    driver.visit.enter_staff()
    driver.visit.leave_staff()
    driver.wait(100)
    assert not driver.totals.counts


def test_a_visit_lasts_from_its_first_touch_to_its_last(driver):
    driver.place.wake()
    driver.place.choose_language("de")
    driver.wait(42)
    driver.visit.note_activity()
    driver.wait(100)
    assert (driver.totals.by(Measure.VISITS), driver.totals.dwell) == ({"de": 1}, 42)


def test_time_under_the_staff_panel_is_not_the_visitors(driver):
    driver.begin()
    driver.wait(10)
    driver.visit.note_activity()
    driver.visit.enter_staff()
    driver.wait(600)
    driver.visit.leave_staff()
    driver.wait(100)
    assert (driver.totals.visits, driver.totals.dwell) == (1, 10)


def test_a_visit_is_counted_when_the_kiosk_is_shut_down_in_the_middle_of_it(open_driver):
    stopped = open_driver()
    stopped.begin()
    stopped.exhibit.close()
    assert total(read_days(stopped.folder)).visits == 1
    driver = open_driver()
    assert driver.screen == "table"
    driver.visit.end()
    assert driver.totals.visits == 1


def test_a_round_is_begun_by_starting_it_and_finished_by_its_last_ball(driver):
    driver.sit_down("archivist", 9)
    assert driver.totals.rounds_begun == 0
    driver.place.choose_language("en")
    driver.play.start()
    driver.finish()
    driver.play.compare()
    driver.place.follow_table()
    driver.play_again()
    driver.place.leave_table()
    measures = (Measure.BEGUN, Measure.LANGUAGES, Measure.PLAYERS, Measure.FINISHED)
    assert [driver.totals.by(each) for each in measures] == [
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


def test_a_chapter_is_read_once_a_visit_and_not_by_paging_past_it(driver):
    second = driver.visit.offer.content.chapters[1].id
    for visits in (1, 2):
        driver.place.wake()
        for step, seconds in ((0, 1), (1, 10), (2, 1), (1, 10)):
            driver.place.go(Screen.HISTORY, step)
            driver.wait(seconds)
        driver.visit.end()
        assert driver.totals.by(Measure.CHAPTERS) == {second: visits}
