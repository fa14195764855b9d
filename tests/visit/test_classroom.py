import json

import pytest

from kiosk.game.class_rounds import early_ruins
from kiosk.game.round import Round
from kiosk.stats.figures import Measure, Milestone
from kiosk.visit.idle_timeout import CLASS_IDLE, WARNING_SECONDS
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.lesson import LessonPart


def begin(driver, teams=4):
    driver.place.wake()
    driver.exhibit.classroom.begin()
    driver.exhibit.classroom.choose_teams(teams)
    return driver.exhibit.classroom


def go_to(driver, part):
    """Returns the parts on the way."""
    parts = [driver.table.lesson.part]
    while driver.table.lesson.part is not part:
        assert driver.exhibit.classroom.next_part
        driver.exhibit.classroom.proceed()
        driver.exhibit.tick()
        parts.append(driver.table.lesson.part)
    return list(dict.fromkeys(parts))


def test_the_same_boards_and_balls_are_played_under_both_rules(driver):
    classroom = begin(driver)
    assert go_to(driver, LessonPart.THOUSAND) == list(LessonPart)
    own, other = classroom.rounds
    assert own.variant.name == "original"
    assert other == Round(driver.variant("archivist"), own.dealt).play(own.balls)
    driver.exhibit.analysis.wait()
    driver.exhibit.tick()
    assert driver.exhibit.analysis.early_ruins((own, other))[1] == early_ruins(other.variant, 6)


def test_each_team_guesses_in_turn_and_may_think_again(driver):
    classroom = begin(driver, 3)
    for out in (1, 5, 3):
        classroom.guess(out)
    classroom.call_on(1)
    classroom.guess(4)
    lesson = driver.table.lesson
    assert (lesson.guesses, lesson.nearest(2), lesson.nearest(5)) == ((1, 4, 3), (0, 2), (1,))


def test_nothing_moves_on_by_itself_until_the_long_idle_time_is_over(driver):
    classroom = begin(driver)
    go_to(driver, LessonPart.PLAY)
    classroom.proceed()
    driver.wait(CLASS_IDLE - 1)
    status = driver.status
    assert (status["screen"], status["overlay"], status["visitors"]) == ("class", None, 4)
    assert (len(status["balls"]), len(status["outlook"]), sum(status["jetons"])) == (1, 11, 48)
    driver.wait(WARNING_SECONDS + 2)
    assert driver.screen is Screen.ATTRACT


def test_a_class_counts_once_however_often_it_plays_and_is_no_group(driver):
    classroom = begin(driver)
    go_to(driver, LessonPart.THOUSAND)
    classroom.begin()
    go_to(driver, LessonPart.THOUSAND)
    driver.visit.end()
    totals = driver.totals
    assert (totals.by(Measure.CLASSES), totals.by(Measure.GROUPS)) == ({"4": 1}, {})
    assert (totals.visits, totals.by(Measure.BEGUN), totals.rounds_finished) == (1, {"original": 2}, 2)
    assert totals.reached(Milestone.SECOND_ROUND) == 1


@pytest.mark.parametrize("allowed", ["original", "archivist", "cards"])
def test_hidden_rules_are_neither_played_nor_shown(driver, allowed):
    driver.change(variants=(allowed,))
    classroom = begin(driver)
    assert LessonPart.REPLAY not in go_to(driver, LessonPart.THOUSAND)
    assert [position.variant.name for position in classroom.rounds] == [allowed]


@pytest.mark.parametrize("part", LessonPart)
def test_a_lesson_survives_a_kill(driver, part):
    begin(driver).guess(2)
    go_to(driver, part)
    driver.exhibit.tick()
    before = driver.table
    driver.restart()
    assert (driver.screen, driver.table.lesson, driver.party) == (Screen.CLASS, before.lesson, before.party)
    go_to(driver, LessonPart.THOUSAND)
    assert (driver.totals.rounds_begun, driver.totals.rounds_finished) == (1, 1)


def test_a_saved_lesson_that_makes_no_sense_is_set_aside(driver):
    begin(driver)
    driver.exhibit.tick()
    saved = driver.folder / "round.json"
    data = json.loads(saved.read_text())
    data["visit"]["lesson"]["turn"] = 5
    saved.write_text(json.dumps(data))
    driver.restart()
    assert driver.screen is Screen.ATTRACT


def test_home_asks_first_and_then_ends_the_lesson(driver):
    begin(driver)
    go_to(driver, LessonPart.REPLAY)
    driver.place.home()
    assert driver.state.overlay is Overlay.LEAVE
    driver.place.leave_table()
    assert (driver.screen, driver.table.lesson) == (Screen.HOME, None)


def test_real_balls_count_only_in_the_classs_own_round(boxed):
    begin(boxed)
    boxed.press(5)
    assert (boxed.balls, boxed.hint) == ([], "class.not_now")
    go_to(boxed, LessonPart.PLAY)
    for line in ("BALL 7", "NEW", "BALL 2", "BALL 7"):
        boxed.wait(3)
        boxed.say(line)
    assert (boxed.screen, boxed.balls, boxed.hint) == (Screen.CLASS, [7, 2], "hint.drawn")
    boxed.wait(10)
    boxed.say("DRAW")
    assert boxed.table.lesson.part is LessonPart.ANSWER
    boxed.press(9)
    assert (boxed.table.lesson.part, boxed.balls) == (LessonPart.PLAY_ON, [7, 2, 9])


def test_with_box_only_a_touch_draws_no_ball(boxed):
    boxed.change(box_only=True)
    classroom = begin(boxed)
    go_to(boxed, LessonPart.PLAY)
    classroom.proceed()
    assert (boxed.balls, boxed.hint) == ([], "hint.box_only")
