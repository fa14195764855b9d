"""The section of the route that goes through a class's lesson."""

from collections.abc import Iterator

from kiosk.tour.robot import Robot
from kiosk.visit.table.lesson import LessonPart


def class_screens(robot: Robot) -> Iterator[str]:
    """From the archivist's desk."""
    robot.tap("class")
    yield "class"
    robot.tap("proceed", "guess.1", "guess.0")
    yield "class-guess"
    seen = set()
    while robot.page.find("proceed"):
        robot.tap("proceed")
        robot.settle()
        robot.wait_for_analysis()
        assert robot.table.lesson
        part, balls = robot.table.lesson.part, robot.table.seated.round.balls
        screen = f"class-{part}" if balls else f"class-{part}-start"
        if screen not in seen and part is not LessonPart.PLAY_ON:
            seen.add(screen)
            yield screen
