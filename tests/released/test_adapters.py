"""What the kiosk no longer uses still works when it is called by its old name."""

import subprocess
import sys
from dataclasses import replace

import pytest

from kiosk.game.board import Board
from kiosk.game.round import Round
from kiosk.ui.kit.geometry import Rect
from kiosk.visit.narration import Narrator
from kiosk.visit.state import Phase, Screen

AREA = Rect(480, 270, 960, 540)
BLACK = (0, 0, 0, 1)


@pytest.fixture
def robot(start):
    return start((640, 360), language="en")


@pytest.fixture
def scene(robot):
    """Of two players, only the first has staked on the 7, which is drawn."""
    from kiosk.ui.parts.scene import Scene

    boards = Board(tuple(range(1, 13)), frozenset({7})), Board(tuple(range(1, 13)), frozenset({1}))
    position = Round(robot.house.visit.offer.variant, boards).draw(7)
    return Scene(position, Narrator(robot.page.words, robot.page.pack.seats, 1))


@pytest.fixture
def drawn(robot, monkeypatch):
    """The part of the page that a drawing covers, when it takes the place of Home."""
    from kiosk.ui import screens

    def drawn(draw):
        def on_black(page, _house):
            page.box(page.rect, BLACK)
            draw(page)

        monkeypatch.setitem(screens.SCREENS, Screen.HOME, on_black)
        for screen in (Screen.GALLERY, Screen.HOME):
            robot.house.visit.go(screen)
            robot.wait()
        left, top, right, bottom = (3 * edge for edge in robot.photograph().getbbox())
        assert robot.state.screen is Screen.HOME
        return Rect(left, top, right - left, bottom - top)

    return drawn


def is_within(inner, outer):
    return outer.inset(-12).contains((inner.x, inner.y)) and outer.inset(-12).contains(
        (inner.right, inner.bottom)
    )


def test_a_small_board_and_the_four_pictures_of_the_rules_fill_their_place(drawn, scene):
    from kiosk.ui.parts.boards import small_board
    from kiosk.ui.screens.howto import PICTURES

    covered = [drawn(lambda page: small_board(page, AREA, scene, 1))]
    covered += [drawn(lambda page, picture=picture: picture(page, scene, AREA)) for picture in PICTURES]
    assert [is_within(rect, AREA) and rect.h > AREA.h / 2 for rect in covered] == [True] * 5


@pytest.mark.parametrize("phase", Phase)
def test_the_ring_draws_its_seats_and_its_middle(drawn, scene, robot, phase):
    from kiosk.ui.kit.widgets import Button
    from kiosk.ui.parts.draw import draw_middle
    from kiosk.ui.parts.seats import arrange, draw_ring

    ring, scene = arrange(Rect(60, 60, 1800, 960), 2), replace(scene, phase=phase, drawn_at=robot.now)
    seats = drawn(lambda page: draw_ring(page, ring, scene, lambda seat: Button(f"s{seat}", "Seat", print)))
    assert [robot.page.find(key).rect for key in ("s0", "s1")] == ring.seats
    assert is_within(seats, ring.area) and "You" in robot.text
    assert drawn(lambda page: draw_middle(page, ring, scene)).contains(ring.middle.centre)


def test_every_ring_seats_its_players_apart():
    from kiosk.ui.parts.seats import arrange

    for players in range(2, 13):
        seats = arrange(AREA, players).seats
        assert [sum(seat.contains(other.centre) for other in seats) for seat in seats] == [1] * players


def test_a_sprite_follows_its_pose(robot):
    from kiosk.ui.kit.motion import OFF_SCREEN, Pose, Sprite

    layers = [(robot.page.print_of("objects/ball", 90, 90), (1, 1, 1, 1))]
    sprite = Sprite(layers, lambda now: Pose((now, 2 * now)) if now else None, lambda point: point)
    (place,) = [each for each in sprite.instructions.children if type(each).__name__ == "Translate"]
    sprite.move(5)
    assert place.xy == (5, 10)
    sprite.move(0)
    assert place.xy == OFF_SCREEN


def test_a_ball_has_its_cues(robot):
    from kiosk.ui.sounds import cue

    robot.tap("wake", "play")
    ready = robot.state
    robot.tap("start")
    drawing = robot.state
    robot.settle()
    assert (cue(ready, ready), cue(ready, drawing), cue(drawing, robot.state)) == (None, "bag", "jetons")


def test_a_narrator_still_tells_a_ball_in_two_sentences(scene):
    narrator, position = scene.narrator, scene.position
    assert narrator.headline(position, 0) == narrator.about(0, "ball.hit", ball=7, points=2)
    assert narrator.outcome(position, 0) == narrator.about(0, "outcome.collects", count=2)
    assert Narrator.outcome(narrator, position, 1) == narrator.about(1, "outcome.pays", count=2)


def test_a_visit_loads_no_adapter(tmp_path):
    visit = f"""
import sys
from pathlib import Path
from kiosk.places import PACKAGED_CONTENT
from kiosk.ui.window import open_window
open_window((640, 360), offscreen=True)
from kiosk.ui.robot import Robot
robot = Robot(PACKAGED_CONTENT, Path({str(tmp_path)!r}), (640, 360), {{"volume": 0}})
robot.tap("wake", "play", "start")
robot.settle()
print(robot.state.screen, [name for name in sys.modules if name.startswith("kiosk.released")])
robot.close()
"""
    assert subprocess.check_output([sys.executable, "-c", visit], text=True) == "table []\n"
