"""The route through every staff page, for the tour and the audit. It needs a scratch state folder."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kiosk.drawbox.tags import TAGS_FILE
from kiosk.errors import KioskError
from kiosk.faults import Fault
from kiosk.game.variant import TABLEAUS
from kiosk.machine.clock import ClockSetter
from kiosk.machine.pin import FIRST_DELAY, FREE_TRIES
from kiosk.settings.keypad_keys import Key
from kiosk.tour.robot import Robot
from kiosk.ui.staff.maintenance import CORNERS
from kiosk.ui.staff.statistics import TOPICS

PIN = "1743"
DEADLINE_SECONDS = 60
DIGIT_ONE, ENTER, UNUSED_KEY = 30, 40, 68  # scancodes


def staff_screens(robot: Robot) -> Iterator[str]:
    """Yields a name wherever there is something to see. Settings, PIN and tags end as they began."""
    services, language = robot.exhibit.services, robot.state.language
    with ExitStack() as stack:
        sticks = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch.dict(os.environ, CAVAGNOLE_STICKS=str(sticks)))
        stack.enter_context(_set_aside(services.pin.path))
        stack.enter_context(_set_aside(services.launch.state / TAGS_FILE))
        stack.enter_context(_keeping_settings(robot))
        stack.enter_context(patch("kiosk.faults.log"))  # the faults on this route are examples
        sections = (
            _entering(robot, language),
            _health(robot),
            _settings(robot),
            _box(robot, sticks / "no-such-port"),
            _enrolment(robot),
            _box_test(robot),
            _statistics(robot),
            _stick(robot, sticks / "MUSEUM"),
            _maintenance(robot),
            _clock(robot),
        )
        yield from (f"staff-{screen}" for section in sections for screen in section)
    robot.tap("close")


def enter_pin(robot: Robot, pin: str = PIN) -> None:
    robot.tap(*(f"digit.{digit}" for digit in pin), "enter")


def type_tag(robot: Robot, ball: int) -> None:
    """As a keyboard reader would, with a tag of its own for each ball."""
    robot.wait(robot.exhibit.services.settings.repeat_gap + 1)
    robot.type(*(DIGIT_ONE + (int(digit) - 1) % 10 for digit in f"00417430{ball:02}"), ENTER)
    robot.wait()


def wait_until(robot: Robot, condition: Callable[[], object]) -> None:
    """For what another thread does. The robot's own clock stands still meanwhile."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise KioskError(f"The staff panel is stuck at: {robot.text}")
        time.sleep(0.01)
        robot.root.force_layout()


def finish_job(robot: Robot) -> None:
    robot.wait(1)
    wait_until(robot, lambda: robot.page.find("close"))


def _entering(robot: Robot, language: str) -> Iterator[str]:
    robot.hold_corner()
    robot.tap(f"language.{language}")
    yield "no-pin"
    robot.tap("close")
    robot.exhibit.services.pin.set(PIN)
    robot.hold_corner()
    robot.tap(f"language.{language}", "digit.1", "digit.2")
    yield "pin"
    enter_pin(robot, "34")
    yield "pin-wrong"
    for _ in range(FREE_TRIES):
        enter_pin(robot, "1234")
    yield "pin-wait"
    robot.wait(FIRST_DELAY)
    enter_pin(robot)


def _health(robot: Robot) -> Iterator[str]:
    yield "health"
    faults = robot.exhibit.services.faults
    for kind in Fault:
        faults.report(kind, "An example of the detail for a technician, in English.", source="walk")
    try:
        robot.wait()
        yield "faults"
    finally:
        for kind in Fault:
            faults.clear(kind, source="walk")


def _settings(robot: Robot) -> Iterator[str]:
    for tab in ("visitors", "games"):
        robot.tap(f"tab.{tab}")
        yield tab
    robot.tap("tab.hours", "weekday.1", "closed", "save", "weekday.2", "timed", "on_open_days")
    yield "day"
    robot.tap("save", "weekday.4", *["closes.+60"] * 8)
    yield "day-overnight"
    robot.tap("save")
    yield "hours"
    robot.tap("stay_open", *["closes.+60"] * 4, "save")
    yield "hours-staying-open"
    robot.tap("stay_open")
    yield "stay-open"
    robot.tap("close", "take_back")
    robot.tap("tab.dates", "date.24", "closed.yearly", "date.17")
    yield "date"
    robot.tap("closed.once")
    yield "dates"


def _box(robot: Robot, port: Path) -> Iterator[str]:
    exhibit = robot.exhibit
    robot.tap("tab.box")
    yield "box"
    exhibit.services.store.change(reader="lines", port=str(port))
    exhibit.do_housekeeping()
    wait_until(
        robot, lambda: exhibit.services.box.fault or exhibit.services.launch.flags.keys() & {"port", "reader"}
    )
    exhibit.do_housekeeping()
    robot.wait()
    yield "box-lost"
    robot.tap("connection")
    yield "connection"
    if robot.page.find("reader.keyboard"):
        robot.tap("reader.keyboard")
    robot.tap("save")


def _enrolment(robot: Robot) -> Iterator[str]:
    if robot.exhibit.services.settings.reader != "keyboard":  # the command line fixes another
        return
    robot.tap("balls")
    yield "balls"
    robot.tap("all")
    for ball in TABLEAUS:
        if ball == 5:
            yield "enrol"
            type_tag(robot, 2)
            yield "enrol-conflict"
        type_tag(robot, ball)
    yield "enrol-done"
    robot.tap("close")
    type_tag(robot, 99)
    yield "box-reads"
    robot.tap("balls", "ball.7")
    yield "confirm-enrol"
    robot.tap("close", "close")


def _box_test(robot: Robot) -> Iterator[str]:
    """With a port that leads nowhere, so that every button and ball fails."""
    services = robot.exhibit.services
    if services.launch.flags.keys() & {"port", "reader"}:
        return
    services.store.change(reader="lines", port="loop://")
    robot.exhibit.do_housekeeping()
    wait_until(robot, lambda: services.box.device)
    robot.exhibit.do_housekeeping()
    robot.wait(1)
    robot.tap("box_test")
    yield "box-test-button"
    robot.tap("no", "no", *["skip"] * 12)
    yield "box-test-lamp"
    robot.tap("skip", "yes", "no")
    yield "box-test-ring"
    robot.tap("yes", "yes", "no", "close")
    yield "box-test-verdict"
    robot.tap("close")


def _statistics(robot: Robot) -> Iterator[str]:
    _add_sample_visits(robot)
    robot.tap("tab.statistics")
    for topic, days in zip(TOPICS, (30, 7, 90, 30), strict=True):
        robot.tap(f"topic.{topic}", f"days.{days}")
        yield f"statistics-{topic}"


def _add_sample_visits(robot: Robot) -> None:
    statistics, content = robot.exhibit.services.statistics, robot.exhibit.offer.content
    today = robot.first_day
    if statistics.by_day(2)[0].visits:
        return
    random = Random(1)
    for days_ago in range(1, 28):
        robot.first_day = today - timedelta(days_ago)
        for number in range(random.randint(2, 9)):
            language, name = random.choice(list(content.languages)), f"example {days_ago}.{number}"
            statistics.visit(random.randint(40, 400), language)
            statistics.round_begun(
                name, random.choice(list(content.variants)), language, content.default_players
            )
            if number:
                statistics.round_finished(name, random.choice(("touch", "touch", "box", "mixed")))
            elif content.chapters:
                statistics.chapter_read(random.choice(content.chapters).id, language)
    robot.first_day = today


def _stick(robot: Robot, stick: Path) -> Iterator[str]:
    robot.tap("tab.stick")
    yield "no-stick"
    stick.mkdir()
    robot.wait(1.1)
    yield "stick"
    robot.tap("export_statistics")
    yield "stick-working"
    finish_job(robot)
    yield "stick-done"
    robot.tap("close", "import_content")
    yield "confirm-import"
    robot.tap("confirm")
    finish_job(robot)
    yield "stick-trouble"
    for _ in range(2):
        robot.tap("close", "back_up")
        finish_job(robot)
    yield "backup-done"
    robot.tap("close", "restore")
    yield "confirm-restore"
    robot.tap("replacing")
    yield "confirm-replacing"
    robot.tap("other_backup")
    yield "backups"
    robot.tap("close")


def _maintenance(robot: Robot) -> Iterator[str]:
    robot.tap("tab.upkeep")
    yield "upkeep"
    robot.tap("touch", *(f"corner.{corner}" for corner in list(CORNERS)[:2]))
    robot.tap_at(robot.page.rect.at(0.2, 0.85))
    yield "touch"
    robot.tap("close", "keys")
    robot.type(
        UNUSED_KEY, *[code for code, key in robot.exhibit.services.settings.keys.items() if key is Key.REPEAT]
    )
    yield "keys"
    robot.tap("close", "new_pin")
    yield "new-pin"
    enter_pin(robot)
    enter_pin(robot)
    yield "pin-changed"
    robot.tap("close", "restart")
    yield "confirm-restart"
    robot.tap("close")


def _clock(robot: Robot) -> Iterator[str]:
    """It is set to the time that it shows."""
    with patch.object(robot.exhibit.services.launch.system_clock, "setter", lambda: ClockSetter.NETWORK):
        robot.tap("clock")
    yield "clock-network"
    robot.tap("close", "clock")
    for part in ("year", "month", "day", "hour", "minute"):
        robot.tap(part)
        yield f"clock-{part}"
    robot.tap("save")
    finish_job(robot)
    yield "clock-set"
    robot.tap("close")


@contextmanager
def _set_aside(path: Path) -> Iterator[None]:
    aside = path.with_name(f"{path.name}.aside")
    if path.exists():
        path.replace(aside)
    try:
        yield
    finally:
        path.unlink(missing_ok=True)
        if aside.exists():
            aside.replace(path)


@contextmanager
def _keeping_settings(robot: Robot) -> Iterator[None]:
    store = robot.exhibit.services.store
    before = store.current
    try:
        yield
    finally:
        store.change(**{each.name: getattr(before, each.name) for each in fields(before)})
        robot.exhibit.do_housekeeping()
        robot.wait()
