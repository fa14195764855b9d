"""The monkey test's random actions. They mostly aim at a control, or the test would get nowhere."""

from collections.abc import Callable
from random import Random

from kiosk.drawbox.virtual import TAGS
from kiosk.game.variant import TABLEAUS
from kiosk.geometry import Point
from kiosk.settings.hours import Hours
from kiosk.settings.keypad_keys import DEFAULT_KEYS, LAST_SCANCODE
from kiosk.tour.robot import Finger
from kiosk.ui.input.pointer import CORNER, LONG_PRESS_SECONDS
from kiosk.visit.idle_timeout import WARNING_SECONDS
from tools.endurance.scratch_kiosk import ScratchKiosk

MOST_FINGERS = 10
DIGITS, ENTER = range(30, 40), 40  # scancodes
NOISE = (b"BALL 13", b"BALL", b"TAG DEADBEEF00", b"\xff\xfe\x00", b"x" * 300, b"HELLO cavagnole buttons")


class MonkeyActions:
    def __init__(self, kiosk: ScratchKiosk, random: Random) -> None:
        self._kiosk = kiosk
        self._robot = kiosk.robot
        self._random = random
        self._resting: list[Finger] = []
        self._has_closed = False
        self._weights: dict[Callable[[], None], float] = {
            self.tap: 40,
            self.press_on: 8,
            self.double_tap: 3,
            self.drag: 8,
            self.several_fingers: 5,
            self.both_hands: 1,
            self.pinch: 2,
            self.rest_a_finger: 3,
            self.long_press: 0.4,
            self.keypad: 13,
            self.any_key: 3,
            self.type_digits: 1,
            self.wait: 7,
            self.box_event: 7,
            self.box_noise: 1,
            self.cable: 0.1,
            self.close_up: 0.2,
        }

    def choose(self) -> Callable[[], None]:
        """A cable that is out goes back in soon, and a closed kiosk opens."""
        if self._has_closed and self._random.random() < 0.08:
            return self.open_up
        if not self._kiosk.is_plugged and self._random.random() < 0.02:
            return self.cable
        return self._random.choices(list(self._weights), list(self._weights.values()))[0]

    def reset(self) -> None:
        while self._resting:
            self._resting.pop().lift()
        if self._has_closed:
            self.open_up()

    def _point(self) -> Point:
        page, random = self._robot.page, self._random
        aims = page.controls and random.random() < 0.85
        # The bar is mostly ways out, and the same on every screen.
        weights = [0.3 if control.in_bar else 1 for control in page.controls]
        rect = random.choices(page.controls, weights)[0].rect if aims else page.rect
        return rect.at(random.random(), random.random())

    # Fingers

    def tap(self) -> None:
        self._robot.tap_at(self._point())

    def press_on(self) -> None:
        """The obvious action, which leads deep into an evening."""
        control = self._robot.page.find(self._robot.page.default or "bag")
        self._robot.tap_at(control.rect.centre if control else self._point())

    def double_tap(self) -> None:
        point = self._point()
        self._robot.tap_at(point)
        self._robot.wait(self._random.uniform(0, 0.5))
        self._robot.press(point).lift()

    def drag(self) -> None:
        """By way of somewhere off the screen."""
        finger = self._robot.press(self._point())
        finger.slide(self._robot.page.rect.at(self._random.uniform(-1, 2), self._random.uniform(-1, 2)))
        self._robot.wait(0.1)
        finger.slide(self._point())
        self._robot.wait(0.1)
        finger.lift()

    def several_fingers(self) -> None:
        fingers = [self._robot.press(self._point()) for _ in range(self._random.randint(2, MOST_FINGERS))]
        self._random.choice(fingers).slide(self._point())
        self._robot.wait(0.05)
        for finger in self._random.sample(fingers, len(fingers)):
            finger.lift()

    def both_hands(self) -> None:
        """Ten fingers are down at once. They move and go in any order."""
        fingers = [self._robot.press(self._point()) for _ in range(MOST_FINGERS)]
        while fingers:
            finger = self._random.choice(fingers)
            if self._random.random() < 0.5:
                finger.slide(self._point())
                self._robot.wait(0.03)
            else:
                fingers.remove(finger)
                finger.lift()

    def pinch(self) -> None:
        """Apart or together, anywhere."""
        area, random = self._robot.page.rect, self._random
        fingers = [self._robot.press(area.at(random.random(), random.random())) for _ in range(2)]
        for finger in fingers * 2:
            finger.slide(area.at(random.random(), random.random()))
            self._robot.wait(0.05)
        for finger in fingers:
            finger.lift()

    def rest_a_finger(self) -> None:
        """It stays through whatever comes next."""
        if len(self._resting) > self._random.randrange(MOST_FINGERS):
            self._resting.pop(self._random.randrange(len(self._resting))).lift()
        else:
            self._resting.append(self._robot.press(self._point()))

    def long_press(self) -> None:
        """With one finger or two, in any corner or elsewhere."""
        corners = [self._robot.page.rect.inset(CORNER / 2).at(x, y) for x in (0, 1) for y in (0, 0, 1)]
        points = self._random.sample([*corners, self._point()], self._random.randint(1, 2))
        fingers = [self._robot.press(point) for point in points]
        self._robot.wait(LONG_PRESS_SECONDS * self._random.uniform(0.8, 2))
        for finger in fingers:
            finger.lift()

    # Keys

    def keypad(self) -> None:
        self._robot.wait(0.2)
        self._robot.type(self._random.choice(list(DEFAULT_KEYS)))

    def any_key(self) -> None:
        self._robot.type(self._random.randint(0, LAST_SCANCODE))

    def type_digits(self) -> None:
        """In one burst, as a reader of the keyboard kind does."""
        self._robot.type(*self._random.choices(DIGITS, k=self._random.randint(4, 10)), ENTER)

    # Time, and the box

    def wait(self) -> None:
        idle = self._robot.exhibit.offer.settings.idle
        seconds = self._random.choices((0.5, 1.5, 3.2, 6, idle + 5, 2 * idle), (30, 30, 30, 10, 2, 1))[0]
        self._robot.wait(seconds)

    def close_up(self) -> None:
        """By the notice, which does not wait for a visitor to leave; or by the hours, which do."""
        store, self._has_closed = self._robot.exhibit.services.store, True
        if self._random.random() < 0.5:
            store.change(out_of_service=True)
        else:
            store.change(hours=Hours(week=(None,) * 7))
            self._robot.wait(self._robot.exhibit.offer.settings.idle + 1)
            self._robot.wait(self._random.choice((0, WARNING_SECONDS + 1)))
        self._robot.wait(1)

    def open_up(self) -> None:
        self._robot.exhibit.services.store.change(out_of_service=False, hours=Hours())
        self._has_closed = False
        self._robot.wait(1)

    def box_event(self) -> None:
        ball = self._random.choice(TABLEAUS)
        lines = f"BALL {ball}", f"TAG {TAGS[ball]}", "DRAW", "NEW"
        self._kiosk.send(self._random.choices(lines, (5, 3, 3, 0.3))[0].encode())

    def box_noise(self) -> None:
        self._kiosk.send(self._random.choice(NOISE))

    def cable(self) -> None:
        if self._kiosk.is_plugged:
            self._kiosk.box.send(b"BAL")
            self._kiosk.unplug()
        else:
            self._kiosk.plug()
