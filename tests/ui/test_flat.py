"""The flat table under fingers and keys."""

import subprocess
import sys
from itertools import chain
from random import Random

import pytest

from kiosk.settings.keys import Key
from kiosk.visit.state import Comfort, Overlay, Screen
from tests.system.screens.test_awkward_texts import AWKWARD, rewritten

PIN = "2468"
MIDDLES = [(320, 880), (320, 200), (960, 200), (1600, 200), (1600, 880), (960, 880)]


@pytest.fixture
def table(start):
    robot = start(language="en", layout="flat", variant="archivist")
    robot.exhibit.services.pin.set(PIN)
    return robot


def centre(robot, key):
    return robot.page.find(key).rect.centre


def together(robot, *points):
    robot.wait(0.4)
    for finger in [robot.press(point) for point in points]:
        finger.lift()


def hold(robot, *points):
    fingers = [robot.press(point) for point in points]
    robot.wait(3.1)
    for finger in fingers:
        finger.lift()


def read_at(robot, station):
    area = robot.page.backstops[station][0]
    return [text for text in robot.page.texts if area.encloses(text.rect)]


def test_six_sit_down_in_one_instant_and_each_station_faces_its_own_edge(table):
    together(table, *MIDDLES)
    assert (table.exhibit.status["screen"], table.exhibit.status["visitors"]) == ("setup", 6)
    angles = [{round(abs(text.angle)) for text in read_at(table, station)} for station in range(6)]
    assert angles == [{0}, {180}, {180}, {180}, {0}, {0}]


def test_the_drawn_ball_reads_from_both_sides(table):
    table.tap("station.1.sit", "bag")
    table.settle()
    band, ball = table.page.zones[0][0], str(table.exhibit.status["balls"][0])
    shown = [text for text in table.page.texts if band.encloses(text.rect) and text.text == ball]
    assert {round(abs(text.angle)) for text in shown} == {0, 180}


def test_language_and_comfort_are_a_station_s_own(table):
    together(table, *MIDDLES[:2])
    table.tap("station.2.languages", "station.2.language.fr", "station.2.comfort", "station.2.contrast")
    table.tap("station.2.close")
    first, second = (read_at(table, station) for station in (0, 1))
    assert "Draw" in " ".join(text.text for text in first)
    assert "Tirer" in " ".join(text.text for text in second)
    assert not {text.face for text in first} & {text.face for text in second}


def test_a_tile_cannot_be_dropped_on_a_neighbour_s_board(table):
    together(table, MIDDLES[0], MIDDLES[5])
    before = table.state.party
    table.drag(centre(table, "station.1.tile.3"), centre(table, "station.6.tile.9"))
    assert table.state.party == before


def test_what_others_do_costs_a_reader_neither_leaf_nor_tap(table):
    table.tap("station.3.read", "station.3.text.more")
    assert (table.exhibit.status["screen"], table.exhibit.status["visitors"]) == ("history", 0)
    leaf = [text.text for text in read_at(table, 2)]
    finger = table.press(centre(table, "station.3.next"))
    table.tap("station.1.sit", "bag")
    assert [text.text for text in read_at(table, 2)] == leaf
    finger.lift()
    assert (table.exhibit.stations[2].state.step, len(table.exhibit.status["balls"])) == (1, 1)


def test_a_double_tap_on_a_free_station_only_sits_down(table):
    point = centre(table, "station.1.sit")
    table.tap_at(point)
    table.press(point).lift()
    assert (table.exhibit.status["visitors"], table.exhibit.stations[0].state.overlay) == (1, None)


def test_palms_and_sleeves_do_nothing(table):
    hold(table, MIDDLES[0], centre(table, "station.2.read"))
    table.drag((200, 800), (1700, 1000))
    assert table.state.screen is Screen.ATTRACT
    table.tap("station.1.sit")
    hold(table, centre(table, "bag"), centre(table, "station.1.proceed"))
    assert table.exhibit.status["balls"] == []


def test_a_touch_keeps_only_its_own_station_alive(table):
    together(table, *MIDDLES[:2])
    table.press(MIDDLES[1])  # a bag that was left behind
    for _ in range(3):
        table.tap_at(MIDDLES[0])
        table.wait(30)
    assert [guest.station for guest in table.exhibit.visit.seated] == [0]


def test_jetons_cross_from_station_to_station(table):
    together(table, *MIDDLES)
    table.tap("bag")
    flight = table.state.timeline.flights[0]
    payer, payee = (table.page.backstops[seat][0] for seat in (flight.beat.seat, flight.beat.payee))
    places = []
    for moment in (flight.leaves + 0.01, flight.lands - 0.01):
        table.wait(table.state.drawn_at + moment - table.now)
        groups = [
            group
            for group in table.page.root.family()
            if getattr(group.transform, "args", ())[1:2] == (flight,)
        ]
        places.append(groups[0].world.matrix.point((0, 0)))
    assert payer.contains(places[0])
    assert payee.contains(places[1])


def test_the_staff_need_two_corners_and_interrupt_nobody_until_the_pin_is_right(table):
    together(table, MIDDLES[2], MIDDLES[5])
    hold(table, (30, 30), (60, 60))
    assert not table.page.find("pad.enter")
    hold(table, (1890, 30), (1890, 1050))
    table.tap(*(f"pad.digit.{digit}" for digit in "1111"), "pad.enter", "bag")
    assert (table.exhibit.status["screen"], table.exhibit.status["visitors"]) == ("table", 2)
    table.tap(*(f"pad.digit.{digit}" for digit in PIN), "pad.enter")
    assert (table.exhibit.status["screen"], table.root.staff.screen_id) == ("staff", "health")
    table.tap("close")
    assert (table.state.screen, len(table.exhibit.status["balls"])) == (Screen.TABLE, 1)


def test_a_pad_that_is_left_alone_goes_and_an_empty_table_shows_the_whole_panel(table):
    table.tap("station.1.sit")
    table.hold_corner()
    table.wait(16)
    assert not table.page.find("pad.enter")
    table.tap("station.1.menu", "station.1.leave")
    table.hold_corner()
    assert table.root.staff.screen_id == "pin"


def test_the_keypad_serves_one_station_and_enter_alone_plays_a_round(table):
    table.type(Key.SELECT)
    assert [guest.station for guest in table.exhibit.visit.seated] == [0]
    table.type(Key.RIGHT, Key.SELECT)
    assert table.exhibit.stations[0].state.overlay is Overlay.LANGUAGES
    table.type(Key.BACK, Key.LEFT)
    for _ in range(14):
        if table.state.screen is not Screen.RESULT:
            table.type(Key.SELECT)
    assert table.state.screen is Screen.RESULT


def test_speech_tells_the_keypad_s_station_alone_in_its_own_language(table, monkeypatch):
    said = []
    monkeypatch.setattr(
        table.exhibit.guide.speaker, "say", lambda text, language, *_, **__: said.append((language, text))
    )
    table.tap("station.2.sit", "station.1.sit", "station.1.languages", "station.1.language.de")
    table.type(Key.SPEECH)
    assert said[-1][0] == "de"
    assert "An diesem Tisch" in said[-1][1]
    count = len(said)
    table.tap("station.2.menu", "station.2.read")
    assert len(said) == count
    table.tap("bag")
    table.settle()
    assert f"Du hast {table.exhibit.status['jetons'][0]} Jetons" in said[-1][1]


def test_on_a_tall_screen_the_table_still_lies_lengthwise(start):
    robot = start((720, 1280), layout="flat")
    together(robot, *((1080 - y, x) for x, y in MIDDLES))
    robot.tap("bag")
    assert (robot.exhibit.status["visitors"], len(robot.exhibit.status["balls"])) == (6, 1)


def test_an_upright_kiosk_loads_nothing_of_it(tmp_path):
    script = f"""
import sys
from pathlib import Path
from kiosk.paths import PACKAGED_CONTENT
from kiosk.ui.system.window import open_window
open_window((640, 360), offscreen=True)
from kiosk.tour.robot import Robot
robot = Robot(PACKAGED_CONTENT, Path({str(tmp_path)!r}), (640, 360))
robot.close()
print([name for name in sys.modules if name.startswith("kiosk") and ".flat" in name])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "[]\n"


def test_awkward_texts_are_drawn_at_every_stop(start, tmp_path, caplog):
    random = Random(3)
    folder = rewritten(tmp_path / "museum", lambda _, text: random.choice(AWKWARD)(text, random))
    robot = start((640, 360), folder, layout="flat")
    from kiosk.tour.routes.flat import FlatRoute

    walk = FlatRoute(robot, "en", Comfort())
    for stop in chain(walk.everywhere(), walk.comforts(), walk.staff()):
        assert not any(record.exc_info for record in caplog.records), stop
