"""The tableaus move where they should, from the still and back to it."""

import gc
import shutil
import weakref

import pytest
from PIL import Image, ImageChops, ImageStat

from kiosk.content import load
from kiosk.content.motions import moving_layers
from kiosk.game.variant import TABLEAUS
from kiosk.paths import PACKAGED_CONTENT
from kiosk.visit.table.timeline import PICTURE_ARRIVES, PICTURE_MOVES, Act, Phase

SMALL = 640, 360


def layers(robot):
    from kiosk.ui.graphics.primitives import Blit

    groups = [group for each in robot.page.featured if each.motion for group in each.motion.walk()]
    return [node.bitmap for group in groups for node in group.nodes if isinstance(node, Blit)]


def changed(one, other):
    """The share of the screen that looks different."""
    difference = ImageChops.difference(one.reduce(2), other.reduce(2)).convert("L")
    return ImageStat.Stat(difference.point(lambda level: level > 40)).mean[0]


def opened(robot, tableau):
    """The still, and then frames from the first moment of its motion to after the last."""
    robot.exhibit.place.note_activity()
    robot.exhibit.place.open_tableau(tableau)
    robot.wait()
    robot.wait(3)
    frames = [robot.capture_frame()]
    robot.exhibit.place.open_tableau(tableau)
    for seconds in (PICTURE_ARRIVES + 0.02, 0.55, 0.5, 0.5, PICTURE_MOVES - 1.59, 0.1):
        robot.wait(seconds)
        frames.append(robot.capture_frame())
    return [changed(frames[0], frame) for frame in frames[1:]]


@pytest.mark.exhaustive
def test_each_moves_and_begins_and_ends_as_the_still(start):
    robot = start(SMALL)
    robot.tap("wake")
    for tableau in TABLEAUS:
        first, *between, last, after = opened(robot, tableau)
        assert max(first, last) < 0.002 < max(between), tableau
        assert after == 0


def test_the_drawn_picture_moves_for_two_seconds_and_then_lets_go_of_its_layers(start):
    robot = start(SMALL)
    robot.tap("play")
    robot.exhibit.play.draw(10)
    robot.wait(robot.table.timeline.of(Act.REVEAL)[0].start + PICTURE_ARRIVES + 0.02)
    ground = weakref.ref(layers(robot)[0])
    robot.wait(2)
    assert ground() in layers(robot)
    robot.wait(0.2)
    robot.draw()
    gc.collect()
    assert not layers(robot) and ground() is None and robot.table.phase is Phase.PAYING


def test_attract_moves_its_picture(start):
    robot = start(SMALL)
    robot.wait(2.5)
    assert layers(robot)


def test_a_control_plays_it_again_and_less_motion_shows_the_still(start):
    robot = start(SMALL)
    robot.tap("wake", "gallery", "tile.10")
    robot.wait(3)
    robot.tap("again")
    robot.wait(0.8)
    moving = robot.capture_frame()
    robot.wait(3)
    assert changed(moving, robot.capture_frame()) > 0.002
    robot.exhibit.place.adjust(still=True)
    assert not any(opened(robot, 10)) and not robot.page.find("again")
    robot.tap("close", "play")
    robot.exhibit.play.draw(10)
    robot.wait(1)
    assert not layers(robot)


@pytest.mark.exhaustive
def test_a_scan_of_any_shape_is_pushed_into_within_its_frame(start, tmp_path):
    museum = shutil.copytree(PACKAGED_CONTENT, tmp_path / "museum")
    scan = museum / "pictures/tableaus/10.jpg"
    Image.open(scan).crop((300, 0, 800, 1000)).save(scan)
    robot = start(SMALL, museum)
    robot.tap("wake", "gallery", "tile.10")
    robot.wait(1.8)
    moving = robot.capture_frame()
    robot.wait(3)
    left, top, right, bottom = ImageChops.difference(moving, robot.capture_frame()).getbbox()
    frame = [length * robot.page.unit for length in robot.page.tap_areas[-1][0]]
    assert (left, top, right - left, bottom - top) == pytest.approx(frame, abs=3)


def test_the_balloon_stays_in_its_picture():
    [balloon] = [each for each in moving_layers(load(PACKAGED_CONTENT), "tableaus/5") if each.tracks]
    for x, y, scale in zip(*(balloon.tracks[name] for name in ("x", "y", "scale")), strict=True):
        top = balloon.pivot[1] + y + (balloon.box.y - balloon.pivot[1]) * scale
        right = balloon.pivot[0] + x + (balloon.box.right - balloon.pivot[0]) * scale
        assert 0 <= top < 0.3 and right <= 1
