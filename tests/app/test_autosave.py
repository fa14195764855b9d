import json
import os
import time
from contextlib import closing
from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from kiosk.app.autosave import Autosave
from kiosk.content.readers.variants import MAX_POINTS
from kiosk.faults import Fault
from kiosk.game.variant import CAPITAL, Look
from kiosk.stats.figures import Measure
from kiosk.storage.round_file import RESUME_WITHIN
from kiosk.visit.saved_game import to_json
from kiosk.visit.state import TEXT_SIZES, Desk, PlaceState, Screen
from kiosk.visit.table.state import TableState
from tests.support.exhibit_driver import ExhibitDriver


def in_a_second_round(driver, variant=None):
    driver.sit_down(variant)
    driver.arranging.choose_visitors(2)
    driver.play.start()
    driver.finish()
    driver.play_again()
    driver.draw(*driver.kind_balls()[:2])


def age(driver, seconds):
    then = time.time() - seconds
    os.utime(driver.folder / "round.json", (then, then))


@pytest.mark.parametrize("variant", ["original", "archivist", "cards"])
def test_the_round_the_evening_and_the_visitors_choices_outlive_a_kill(driver, variant):
    in_a_second_round(driver, variant)
    driver.place.choose_language("de")
    driver.place.adjust(text_size=150, low_reach=True)
    status, party, comfort = driver.status, driver.party, driver.state.comfort
    driver.restart()
    assert (driver.status, driver.party, driver.state.comfort) == (status, party, comfort)
    driver.finish()
    assert (len(driver.party.evening.sheet), driver.totals.rounds_begun, driver.totals.rounds_finished) == (
        2,
        2,
        2,
    )


@pytest.mark.parametrize("screen", [Screen.SETUP, Screen.HOWTO])
def test_a_board_that_was_being_set_comes_back_unstarted(driver, screen):
    driver.sit_down()
    driver.arranging.shuffle(0)
    driver.place.go(screen)
    driver.wait(1)
    party = driver.party
    driver.restart()
    assert (driver.screen, driver.party) == ("setup", party)


def test_a_finished_round_comes_back_as_its_result_and_counts_once(driver):
    driver.begin()
    driver.draw(*driver.kind_balls())
    for _ in range(2):
        driver.restart()
        assert (driver.screen, len(driver.party.evening.sheet), driver.totals.rounds_finished) == (
            "result",
            1,
            1,
        )


@pytest.mark.parametrize("restarts", [["stop_and_start"], ["restart"], ["stop_and_start", "restart"] * 2])
def test_a_visit_that_goes_on_after_a_restart_counts_once(driver, restarts):
    driver.begin()
    driver.draw(driver.kind_balls()[0])
    for restart in restarts:
        getattr(driver, restart)()
    driver.finish()
    driver.visit.end()
    totals = driver.totals
    assert (totals.visits, totals.measured_visits, totals.by(Measure.GROUPS)) == (1, 1, {"1": 1})
    assert totals.by(Measure.REACHED) == {"first_ball": 1, "result": 1}


def test_a_visit_keeps_its_stay_and_its_milestones_over_a_restart(driver):
    in_a_second_round(driver)
    stay = round(driver.place.last_activity - 1000)
    driver.stop_and_start()
    driver.stop_and_start()
    driver.visit.end()
    assert (driver.totals.visits, driver.totals.seconds) == (1, stay)
    assert driver.totals.by(Measure.REACHED) == {"first_ball": 1, "result": 1, "second_round": 1}


def test_a_visit_that_does_not_go_on_after_a_stop_stays_counted(driver):
    driver.begin()
    age(driver, RESUME_WITHIN + 1)
    driver.stop_and_start()
    assert (driver.screen, driver.totals.visits) == ("attract", 1)


def test_at_the_flat_table_players_and_readers_count_once_over_a_restart(tmp_path):
    with closing(ExhibitDriver(tmp_path, layout="flat")) as driver:
        for station in driver.visit.stations[:2]:
            station.sit()
        driver.visit.stations[4].show(Screen.HISTORY)
        driver.wait(1)
        driver.stop_and_start()
        assert len(driver.visit.at_table) == 2
        driver.visit.end()
        assert driver.totals.visits == 3


def test_players_who_go_on_upright_after_a_change_of_layout_count_as_that_one_visit(tmp_path):
    with closing(ExhibitDriver(tmp_path, layout="flat")) as driver:
        for station in driver.visit.stations[1:3]:
            station.sit()
        driver.wait(1)
    with closing(ExhibitDriver(tmp_path, layout="upright")) as driver:
        assert driver.party.visitors == 2
        driver.visit.end()
        assert driver.totals.visits == 1


def test_an_evening_that_was_ended_stays_ended(driver):
    in_a_second_round(driver)
    driver.finish()
    driver.play.end_evening()
    driver.wait(1)
    driver.restart()
    assert driver.party.evening.is_over


def test_the_visitors_own_rules_come_back(driver):
    driver.place.wake()
    driver.place.update(desk=Desk(new_points=True, players=4))
    rules, players = driver.exhibit.desk
    driver.play.deal(rules, players)
    driver.wait(1)
    driver.restart()
    assert driver.party.variant == rules


def test_a_round_under_the_staff_panel_comes_back_and_the_panel_does_not(driver):
    in_a_second_round(driver)
    status = driver.status
    driver.visit.enter_staff()
    age(driver, 1000)
    driver.wait(2)
    driver.restart()
    assert driver.status == status


@pytest.mark.parametrize(
    ("seconds", "screen"), [(RESUME_WITHIN - 30, "table"), (RESUME_WITHIN + 1, "attract")]
)
def test_a_round_is_taken_up_only_within_two_minutes_of_the_kill(driver, seconds, screen):
    driver.begin()
    age(driver, seconds)
    driver.restart()
    assert driver.screen == screen


def test_a_round_that_was_left_does_not_come_back(driver):
    for leave in (driver.place.leave_table, lambda: driver.wait(81)):
        driver.begin()
        leave()
        driver.wait(1)
        assert not (driver.folder / "round.json").exists()


def test_a_resumed_round_that_nobody_takes_up_leads_to_attract(driver):
    driver.begin()
    driver.restart()
    driver.wait(81)
    driver.restart()
    assert driver.screen == "attract"


def test_a_resumed_round_that_is_ended_at_once_does_not_come_back(driver):
    driver.begin()
    driver.services.store.change(out_of_service=True)
    driver.restart()
    driver.services.store.change(out_of_service=False)
    driver.restart()
    assert driver.screen == "attract"


def test_a_file_cut_off_anywhere_is_set_aside(driver):
    in_a_second_round(driver)
    whole = (driver.folder / "round.json").read_bytes()
    for number, length in enumerate((0, 1, len(whole) // 2, len(whole) - 3), 1):
        (driver.folder / "round.json").write_bytes(whole[:length])
        driver.restart()
        assert (driver.screen, Fault.DAMAGED in driver.services.faults.current) == ("attract", True)
        assert (driver.folder / f"round.json.damaged-{number}").read_bytes() == whole[:length]


BAD_VALUES = (
    *(None, True, False, -1, 0, 1, 3, 7, 13, 10**30, 1.0, 2.5, float("inf"), float("nan")),
    *("", "7", "cards", "own", "\ud800", "x" * 999, [], [[]], [1], [1, 1], [None], {}, {"name": 1}),
)


def places(value, path=()):
    """The path to everything in `value`. Of a list, two items stand for all."""
    steps = value if isinstance(value, dict) else range(len(value))[:2] if isinstance(value, list) else ()
    for step in steps:
        yield (*path, step)
        yield from places(value[step], (*path, step))


def damaged(data, path, *bad_value):
    """A copy with `bad_value` at `path`, or with nothing there."""
    copy = deepcopy(data)
    parent = reduce(getitem, path[:-1], copy)
    if bad_value:
        parent[path[-1]] = bad_value[0]
    else:
        del parent[path[-1]]
    return copy


def damages(data):
    """Every single change, and some pairs."""
    for path in places(data):
        yield damaged(data, path)
        yield from (damaged(data, path, bad_value) for bad_value in BAD_VALUES)
    random = Random(2)
    for _ in range(300):
        once = damaged(data, random.choice(list(places(data))), random.choice(BAD_VALUES))
        yield damaged(once, random.choice(list(places(once))), random.choice(BAD_VALUES))


class SavedRoundInMemory:
    """Stands in for round.json, which would make thousands of files of this."""

    def __init__(self, data):
        self.data = data

    def load(self):
        return self.data

    def discard(self):
        self.data = None


def assert_screens_can_trust(table, state, offer):
    party, comfort = table.seated, state.comfort
    position, rules, evening = party.round, party.variant, party.evening
    numbers = [party.visitors, evening.length, comfort.text_size, comfort.speech_volume, *position.balls]
    numbers += [*rules.points, *rules.players, *(score for row in evening.sheet for score in row)]
    numbers += [number for board in position.dealt for number in (*board.tableaus, *board.stakes)]
    assert {type(number) for number in numbers} == {int}
    assert {type(on) for on in (comfort.contrast, comfort.still, comfort.low_reach, comfort.speech)} == {bool}
    assert state.language in offer.languages
    assert comfort.text_size in TEXT_SIZES
    assert 0 <= comfort.speech_volume <= 100
    assert 1 <= party.visitors <= min(party.players, 6)
    assert max(rules.points) <= MAX_POINTS
    assert rules.look is not Look.CARDS or max(party.players, *rules.players) <= 4
    assert all(sum(row) == 0 and len(row) == party.players and min(row) >= -CAPITAL for row in evening.sheet)
    assert len(evening.sheet) + (0 if position.is_over else 1) <= evening.length <= 20
    assert state.screen is not Screen.SETUP or not position.balls


@pytest.mark.parametrize("is_over", [False, True])
def test_damaged_data_is_either_set_aside_or_a_game_that_can_go_on(driver, is_over):
    in_a_second_round(driver)
    if is_over:
        driver.finish()
    sound = json.loads(json.dumps(to_json(driver.visit)))
    outcomes = set()
    for data in damages(sound):
        driver.visit.resume(TableState(), {0: PlaceState("nl")})
        saved = SavedRoundInMemory(data)
        Autosave(driver.visit, saved).resume()
        outcomes.add(driver.state.has_visitor)
        assert (saved.data is not None) == driver.state.has_visitor
        if driver.state.has_visitor:
            assert_screens_can_trust(driver.table, driver.state, driver.visit.offer)
            if not driver.round.is_over:
                driver.play.jump_to_result()
            driver.play.compare()
            driver.play.another_round()
    assert outcomes == {True, False}
    assert not driver.services.faults.current
    assert set(driver.totals.by(Measure.FINISHED)) <= {"touch", "box", "mixed"}


def test_a_round_whose_rules_left_the_content_is_set_aside(driver):
    driver.begin()
    saved = driver.folder / "round.json"
    saved.write_text(saved.read_text().replace('"original"', '"withdrawn"'))
    driver.restart()
    assert (driver.screen, (driver.folder / "round.json.damaged-1").exists()) == ("attract", True)


@pytest.mark.parametrize(("balls_watched", "overlay"), [(0, "ruin"), (1, None)])
def test_a_ruin_is_told_again_after_a_kill_only_if_nobody_chose_to_watch_on(driver, balls_watched, overlay):
    driver.begin("original", 12)
    driver.be_ruined()
    driver.place.close()
    driver.draw(*driver.round.bag[:balls_watched])
    driver.restart()
    driver.let_the_kiosk_move_on()
    assert (driver.screen, driver.status["overlay"]) == ("table", overlay)
