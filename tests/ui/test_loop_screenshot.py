"""`GET /screenshot` shows what visitors see, and nothing of the staff's."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support.control_system import ControlSystem


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize(
    ("layout", "size", "sit", "close"),
    [
        ("upright", (640, 360), "wake", "close"),
        pytest.param("upright", (360, 640), "wake", "close", marks=pytest.mark.exhaustive),
        pytest.param("flat", (640, 360), "station.1.sit", "pad.close", marks=pytest.mark.exhaustive),
        pytest.param("flat", (640, 360), None, "close", marks=pytest.mark.exhaustive),
    ],
)
def test_it_is_refused_until_the_last_frame_that_shows_the_pin_pad(start, layout, size, sit, close):
    robot = start(size, language="en", layout=layout)
    robot.exhibit.services.pin.set("2468")
    if sit:
        robot.tap(sit)
    with ControlSystem(robot.exhibit, robot.loop.screenshot) as house:
        robot.settle()
        window = robot.screenshot()
        answer = house.request("GET", "/screenshot")
        picture = Image.open(BytesIO(answer.body))
        assert (answer.content_type, picture.format, picture.size) == ("image/jpeg", "JPEG", size)
        assert difference(picture, window) < 8 < difference(picture, window.rotate(180))

        robot.hold_corner()
        assert house.request("GET", "/screenshot").status == 409
        robot.screenshot()
        robot.tap(close)
        assert house.request("GET", "/screenshot").status == 409  # the pad is still fading out
        for _ in range(40):
            robot.wait(0.05)
            if (first := robot.loop.screenshot()) is not None:
                break
        robot.root.renderer.cut()
        assert difference(first.convert("RGB"), robot.capture_frame()) == 0
