"""A class's leg of the walk through every screen."""

from collections.abc import Iterator

from kiosk.tour.robot import Robot
from kiosk.visit.table.lesson import LessonPart


def class_stops(robot: Robot) -> Iterator[str]:
    """From the archivist's desk."""
    robot.tap("class")
    yield "class"
    robot.tap("proceed", "guess.1", "guess.0")
    yield "class-guess"
    seen = set()
    while robot.page.find("proceed"):
        robot.tap("proceed")
        robot.settle()
        robot.think()
        assert robot.table.lesson
        part, balls = robot.table.lesson.part, robot.table.seated.round.balls
        stop = f"class-{part}" + "-start" * (not balls)
        if stop not in seen and part is not LessonPart.PLAY_ON:
            seen.add(stop)
            yield stop
