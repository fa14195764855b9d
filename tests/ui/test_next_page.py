"""A page that was painted ahead looks the same as one that was not, and leaves no trace if it never comes."""

import pytest
from PIL import ImageChops

from kiosk.drawbox.virtual import VirtualBox
from tests.support.conditions import eventually

PATH = "wake howto home history next home gallery tile.1 close home comfort close play choices close start"


def hold(robot, key):
    robot.wait(1)
    finger = robot.press(robot.find_control(key).rect.centre)
    robot.draw()
    return finger


def count_painting(monkeypatch):
    """How many pixels were painted, each time that a buffer was."""
    from kiosk.ui.render.framebuffer import Framebuffer

    areas, paint = [], Framebuffer.paint

    def counting(self, primitives):
        boxes = paint(self, primitives)
        areas.append(sum(w * h for _, _, w, h in boxes))
        return boxes

    monkeypatch.setattr(Framebuffer, "paint", counting)
    return areas


def test_the_page_is_painted_while_the_finger_is_down(robot, monkeypatch):
    painted = count_painting(monkeypatch)
    robot.tap("wake")
    robot.screenshot()
    finger = hold(robot, "gallery")
    assert robot.screen == "home" and 1280 * 720 in painted
    painted.clear()
    finger.lift()
    robot.draw()
    assert robot.screen == "gallery" and sum(painted) == 0


def test_a_finger_that_slides_off_leaves_the_page_as_it_was(robot):
    robot.tap("wake")
    robot.wait(5)
    before = robot.screenshot()
    finger = hold(robot, "gallery")
    finger.slide((5, 500))
    finger.lift()
    assert robot.screen == "home"
    assert ImageChops.difference(before, robot.screenshot()).getbbox() is None


@pytest.mark.exhaustive
def test_every_frame_is_the_same_with_and_without(start):
    def frames(*, ahead):
        robot = start((640, 360))
        for key in [*PATH.split(), "proceed", "proceed", "proceed"]:
            robot.wait(1)
            robot.draw()
            finger = robot.press(robot.find_control(key).rect.centre)
            if ahead:
                robot.draw()
            finger.lift()
            for seconds in (0.05, 0.5):
                robot.wait(seconds)
                yield key, robot.capture_frame()
        robot.exhibit.visit.end()
        robot.wait()

    plain = list(frames(ahead=False))
    for (key, expected), (_, frame) in zip(plain, frames(ahead=True), strict=True):
        assert ImageChops.difference(expected, frame).getbbox() is None, key


@pytest.mark.exhaustive
def test_trying_any_button_changes_nothing_in_the_real_exhibit(start):
    robot = start((640, 360), speech_command=("true",))
    from kiosk.tour.routes.upright import Route
    from kiosk.ui.next_page import page_after_tap
    from kiosk.visit.state import Comfort

    exhibit, root, tried = robot.exhibit, robot.root, 0

    def everything():
        place, speaker, film = exhibit.place, exhibit.guide.speaker, exhibit.film_player
        return (
            (exhibit.table, place.state, place.last_activity, set(place.milestones.reached)),
            (exhibit.visit.random.getstate(), exhibit.services.statistics.csv(), dict(root._text_pages)),
            (speaker._latest, exhibit.guide.narrated, film.playback, film.shows_captions),
        )

    route = Route(robot, "en", Comfort(speech=True))
    for section in (route.welcome, route.desk, route.setting_up, route.ruin, route.lesson, route.comforts):
        route.start_afresh()
        for screen in section():
            before = everything()
            keys = {control.key.rstrip("0123456789"): control.key for control in robot.page.controls}
            for key in ["", *keys.values()]:
                if page := page_after_tap(exhibit, key, root._new_page, root._text_pages):
                    page.release()
                    tried += 1
                assert everything() == before, (screen, key)
    assert tried > 100


def test_the_start_of_a_ball_is_painted_while_the_table_waits_for_the_box(start, tmp_path, monkeypatch):
    with VirtualBox(tmp_path / "port") as box:
        robot = start(port=str(box.port), variant="archivist")
        painted = count_painting(monkeypatch)
        eventually(lambda: robot.exhibit.box_prompt, meanwhile=robot.wait)
        robot.tap("play", "start", "proceed")
        robot.settle()
        robot.wait(10)
        robot.draw()
        robot.draw()
        painted.clear()
        box.ball(robot.table.seated.round.bag[0])
        eventually(lambda: len(robot.table.seated.round.balls) == 2, meanwhile=robot.wait)
        robot.draw()
        assert painted and sum(painted) < 1280 * 720 / 100
