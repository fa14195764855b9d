"""The flat table with no window: who sits, who may do what, and what is kept."""

import json

import pytest

from kiosk.app.exhibit import Exit
from kiosk.stats.figures import Measure
from kiosk.visit.flat.play import GRACE_SECONDS, RESULT_SECONDS
from kiosk.visit.flat.seating import seating
from kiosk.visit.state import Screen
from tests.support.exhibit_driver import SHOWING

GENTLE = {"layout": "flat", "variant": "archivist"}


@pytest.fixture
def hall(open_hall):
    return open_hall(**GENTLE)


def seat(hall, *stations):
    for station in stations:
        hall.visit.guests[station].sit()
    hall.house.tick()
    return [hall.visit.guests[station] for station in stations]


def wait_with(hall, guests, seconds):
    for _ in range(seconds):
        for guest in guests:
            guest.stir()
        hall.wait(1)


def play_round(hall):
    while hall.screen != "result":
        hall.play.proceed()
        wait_with(hall, hall.visit.seated, 1)
    wait_with(hall, hall.visit.seated, RESULT_SECONDS)


@pytest.mark.parametrize("players", range(2, 13))
def test_every_seat_has_one_place_and_they_go_round_in_order(players):
    (first, *far, right, middle), left_end, right_end = seating(players)
    ring = [seat for seat in (first, *left_end, *far, *right_end, right, middle) if seat is not None]
    assert ring == list(range(players))


def test_each_station_is_one_visit_in_its_own_language(hall):
    for guest, language in zip(seat(hall, 0, 2, 4), ("en", "fr", "fr"), strict=True):
        guest.choose_language(language)
    assert (hall.screen, hall.status["visitors"], len(hall.status["outlook"])) == ("setup", 3, 12)
    hall.play.proceed()
    hall.wait(90)
    assert (hall.screen, hall.status["visitors"], hall.totals.rounds_begun) == ("attract", 0, 1)
    assert (hall.totals.by(Measure.VISITS), hall.totals.by(Measure.GROUPS)) == ({"en": 1, "fr": 2}, {"3": 1})


def test_whoever_walks_away_is_replaced_and_holds_nothing_up(hall):
    stays, leaves = seat(hall, 0, 3)
    leaves.adjust(contrast=True)
    hall.play.proceed()
    before = hall.round
    wait_with(hall, [stays], 70)
    assert (leaves.state.countdown, hall.status["overlay"]) == (10, None)
    wait_with(hall, [stays], 11)
    assert (hall.status["visitors"], hall.round, leaves.state.comfort.contrast) == (1, before, False)


def test_speech_does_not_keep_a_seat_for_ever(hall):
    listener, stays = seat(hall, 0, 3)
    listener.stir()
    for second in range(210):
        assert listener.is_seated or second > 190
        listener.listen()
        wait_with(hall, [stays], 1)
    assert hall.visit.seated == [stays]


def test_a_latecomer_takes_over_a_character_or_waits_for_the_next_round(open_hall):
    hall = open_hall(layout="flat")
    seat(hall, 0)
    while all(hall.round.jetons[1:]):
        hall.draw(hall.round.bag[0])
    jetons = hall.round.jetons
    out, still_in = seat(hall, jetons.index(0, 1), max(range(1, 6), key=jetons.__getitem__))
    assert (out.waits, still_in.waits, hall.round.jetons, hall.status["visitors"]) == (True, False, jetons, 3)
    play_round(hall)
    hall.play.proceed()
    assert (hall.screen, len(hall.visit.playing), len(hall.party.evening.sheet)) == ("setup", 3, 1)


def test_six_hands_on_the_bag_draw_one_ball_and_skip_nothing(hall):
    for guest in seat(hall, *range(6)):
        hall.play.proceed(guest.station)
    assert (len(hall.balls), hall.state.phase) == (1, "drawing")
    hall.wait(SHOWING)
    hall.play.proceed(5)
    assert len(hall.balls) == 2


def test_the_first_ball_waits_once_for_someone_who_is_arranging(hall):
    _, slow = seat(hall, 0, 1)
    slow.drag(1, 2)
    hall.play.proceed(0)
    for _ in range(GRACE_SECONDS):
        assert hall.balls == []
        slow.drag(3, 4)
        hall.wait(1.01)
    board = slow.board
    slow.drag(5, 6)
    assert (len(hall.balls), slow.board) == (1, board)


def test_nobody_jumps_to_the_result_while_a_person_is_in(hall):
    seat(hall, 0, 1)
    hall.play.proceed()
    hall.wait(SHOWING)
    hall.play.jump_to_result()
    assert (hall.screen, len(hall.balls)) == ("table", 1)


def test_a_variant_for_four_leaves_two_stations_for_reading(open_hall):
    hall = open_hall(layout="flat", variant="cards")
    guests = seat(hall, *range(6))
    assert hall.status["visitors"] == 4
    assert [guest.station for guest in guests if guest.state.screen is Screen.HISTORY] == [2, 5]


def test_a_reader_takes_no_seat_and_is_not_in_the_way_of_the_box(open_hall):
    hall = open_hall(box=True, **GENTLE)
    reader = hall.visit.guests[4]
    reader.read()
    hall.wait(4)
    assert (hall.screen, hall.status["visitors"], hall.totals.chapters_read) == ("history", 0, 1)
    hall.say("BALL 7")
    assert (hall.balls, hall.status["visitors"], reader.state.screen) == ([7], 1, Screen.HISTORY)


def test_new_ends_a_round_of_one_but_no_shared_round(open_hall):
    hall = open_hall(box=True, **GENTLE)
    hall.say("BALL 7", "NEW")
    assert (hall.screen, hall.balls) == ("table", [])
    seat(hall, 3)
    hall.say("BALL 5", "NEW")
    assert (hall.balls, hall.visit.guests[3].state.hint.key) == ([5], "flat.no_new")


def test_with_box_only_the_bag_draws_nothing(open_hall):
    hall = open_hall(box=True, box_only=True, **GENTLE)
    seat(hall, 1)
    hall.play.proceed()
    hall.say("BALL 7")
    assert hall.balls == [7]


def test_a_shared_round_survives_a_kill(hall):
    _, second = seat(hall, 2, 5)
    second.choose_language("de")
    second.adjust(text_size=200)
    second.drag(1, 2)
    hall.draw(3, 8)
    before = hall.visit.presences, hall.party, hall.status
    hall.restart()
    assert (hall.visit.presences, hall.party, hall.status) == before


def test_a_round_saved_upright_goes_on_at_the_table_and_back(open_hall):
    hall = open_hall(variant="archivist")
    hall.begin()
    hall.visit.choose_language("fr")
    hall.draw(3)
    position = hall.round
    hall = open_hall(**GENTLE)
    assert (hall.round, hall.visit.playing, hall.visit.guests[0].state.language) == (position, (0,), "fr")
    assert open_hall(layout="upright").round == position


@pytest.mark.parametrize("stations", [3, None, [], [None] * 6, [7] * 6, [{"comfort": "x"}] * 6, "abcdef"])
def test_damaged_stations_are_set_aside(hall, stations):
    seat(hall, 0)
    file = hall.folder / "round.json"
    saved = json.loads(file.read_text())
    saved["visit"]["stations"] = stations
    file.write_text(json.dumps(saved))
    hall.restart()
    assert (hall.screen, hall.visit.seated) == ("attract", [])


def test_the_staff_panel_costs_nobody_their_seat(hall):
    seat(hall, 0, 1)
    hall.visit.enter_staff()
    hall.wait(110)
    hall.visit.leave_staff()
    hall.wait(1)
    assert (hall.screen, hall.status["visitors"]) == ("setup", 2)


def test_a_change_of_layout_restarts_the_kiosk_once_nobody_is_there(open_hall):
    hall = open_hall()
    hall.begin()
    hall.services.store.change(layout="flat")
    hall.wait(5)
    assert hall.house.exit is None
    hall.wait(90)
    assert hall.house.exit is Exit.RESTART
