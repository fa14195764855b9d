"""The soak test's script: visitors of every kind, a failing draw box, a curator and closing time."""

from collections.abc import Callable, Iterator
from itertools import islice
from operator import methodcaller
from random import Random
from unittest.mock import patch

from PIL import Image

from kiosk.paths import PACKAGED_CONTENT
from kiosk.tour.endurance import random_comfort
from kiosk.tour.routes.flat import FlatRoute
from kiosk.tour.routes.staff import enter_pin
from kiosk.tour.routes.upright import Route, ScreenNames
from kiosk.visit.pace import LATE_TAP_SECONDS
from kiosk.visit.state import Comfort, Screen
from tools.endurance.scratch_kiosk import PIN, Failure, ScratchKiosk

RELOAD_EVERY = 25  # visits
FRAME_EVERY = 4  # screens


class SoakVisitors:
    route_class = Route

    def __init__(
        self, kiosk: ScratchKiosk, seed: int, reload_every: int = RELOAD_EVERY, frame_every: int = FRAME_EVERY
    ) -> None:
        self._kiosk = kiosk
        self._reload_every, self._frame_every = reload_every, frame_every
        self._robot = kiosk.robot
        self._random = Random(seed)
        self._screens = 0
        self._kinds: tuple[Callable[[Route], ScreenNames], ...] = (
            Route.welcome,
            Route.reading,
            Route.desk,
            Route.lesson,
            Route.setting_up,
            Route.first_ball,
            self._by_gesture,
            Route.friends,
            Route.ruin,
            Route.evening,
            self._film_and_zoom,
            self._by_touch,
            self._by_box,
            self._by_failing_box,
            self._staff,
            Route.closed,
        )

    def visits(self, count: int) -> Iterator[int]:
        """Yields the number of visits so far, each time that the kiosk is back in attract."""
        for number in range(count):
            if number % self._reload_every == self._reload_every // 2:
                self._edit_content(number)
            self._visit(number)
            yield number + 1

    def _visit(self, number: int) -> None:
        """The first of each kind, and a quarter of the others, stay to the end. The rest walk off early."""
        lap, kind = divmod(number, len(self._kinds))
        random, languages = self._random, self._robot.exhibit.offer.languages
        comfort = random_comfort(random)
        route = self.route_class(
            self._robot, languages[number % len(languages)], comfort if lap else Comfort()
        )
        route.start_afresh()
        stays = lap == 0 or random.random() < 0.25 or self._kinds[kind] is Route.closed
        for _ in islice(self._kinds[kind](route), None if stays else random.randint(1, 6)):
            self._kiosk.observe()
            self._screens += 1
            if self._screens % self._frame_every == 0:
                self._robot.draw()
        self._kiosk.plug()
        self._kiosk.walk_away()
        self._kiosk.observe()

    def _film_and_zoom(self, _route: Route) -> ScreenNames:
        """The film to its end, if there is one, and then deep into the second chapter's picture."""
        robot, film_player = self._robot, self._robot.exhibit.film_player
        robot.tap("history")
        if robot.page.film:
            film_player.wait()
            robot.tap("film.play")
            while film_player.playback and film_player.playback.is_playing:
                robot.wait(1)
                film_player.wait()
                robot.draw()
                yield "film"
        robot.tap("next", "zoom")
        for _ in range(3):
            self._pinch()
            robot.draw()
            yield "zoom"

    def _pinch(self) -> None:
        robot, x = self._robot, self._random.uniform(0.3, 0.5)
        robot.wait(1)
        fingers = {side: robot.press(robot.page.rect.at(x + side * 0.05, 0.4)) for side in (-1, 1)}
        for side, finger in fingers.items():
            finger.slide(robot.page.rect.at(x + side * 0.12, 0.4))
        robot.wait(0.1)
        for finger in fingers.values():
            finger.lift()

    def _by_touch(self, route: Route) -> ScreenNames:
        robot = self._robot
        for variant in self._random.sample(variants := robot.exhibit.offer.variants, len(variants)):
            route.sit_down(variant, self._random.choice(variant.players))
            robot.tap("start")
            robot.wait(4)
            yield "paying"
            robot.settle()
            robot.settle()
            if robot.state.overlay:  # bankrupt on the first ball
                robot.wait(LATE_TAP_SECONDS)
                robot.tap("close")
            robot.tap("payments")
            yield "payments"
            robot.tap("close", "home")
            yield "leave"

    def _by_gesture(self, _route: Route) -> ScreenNames:
        """Shakes the bag, pulls a ball out, and sweeps a hand over the heap."""
        robot = self._robot
        robot.tap("play")
        bag = robot.find_control("bag").rect
        finger = robot.press(bag.centre)
        for across, down in ((0.9, 0.5), (0.1, 0.5), (0.5, -0.6)):
            finger.slide(bag.at(across, down))
            robot.wait(0.3)
        finger.lift()
        yield "pulled"
        robot.settle()
        if seat := robot.page.find("seat.0"):
            robot.drag(seat.rect.at(0.5, 0.1), seat.rect.at(0.5, 0.9))
        yield "swept"

    def _by_box(self, _route: Route) -> ScreenNames:
        robot = self._robot
        self._kiosk.send(b"NEW")
        while robot.table.in_round:
            self._kiosk.send(b"BALL %d" % self._random.choice(robot.table.seated.round.bag))
            robot.wait(4)
            yield "ball"
        robot.wait(4)
        yield "result"

    def _by_failing_box(self, route: Route) -> ScreenNames:
        """Noise, and a cable pulled in the middle of a line. The round goes on by touch."""
        kiosk = self._kiosk
        kiosk.send(b"NEW")
        kiosk.send(b"\xff\x00" + self._random.randbytes(40).hex().encode())
        kiosk.box.send(b"BALL 1")
        kiosk.unplug()
        self._robot.tap("proceed")
        yield "unplugged"
        kiosk.plug()
        kiosk.send(b"HELLO cavagnole buttons")
        route.finish_round()
        yield "result"

    def _staff(self, _route: Route) -> ScreenNames:
        robot = self._robot
        robot.hold_corner()
        enter_pin(robot, PIN)
        tabs = [control.key for control in robot.page.controls if control.key.startswith("tab.")]
        if not tabs:
            raise Failure("The PIN did not open the staff panel.")
        for tab in self._random.sample(tabs, len(tabs)):
            robot.tap(tab)
            yield tab

    def _edit_content(self, number: int) -> None:
        """A curator saves a mistake, then corrects it and changes a picture and a file of texts."""
        kiosk, exhibit = self._kiosk, self._robot.exhibit
        file = kiosk.content / "exhibit.yaml"
        text, content = file.read_text(), exhibit.offer.content
        with patch.object(exhibit.services.live_content, "_pause", 0.05):
            file.write_text(text + "\n\tbroken: [")
            kiosk.until(lambda: exhibit.services.live_content.problems, "the mistake to be found", tick=1)
            if exhibit.offer.content is not content or exhibit.visit.screen is not Screen.ATTRACT:
                raise Failure("Broken content has reached the screen.")
            self._edit_picture()
            language = self._random.choice(list(content.languages))
            with (kiosk.content / f"languages/{language}/visitor.yaml").open("a") as texts:
                texts.write(f"# edition {number}\n")
            corrected = file.with_name(".mended")
            corrected.write_text(f"{text}# edition {number}\n")
            corrected.replace(file)
            kiosk.until(lambda: exhibit.offer.content is not content, "the new content", tick=1)
        kiosk.seen["reload"] += 1

    def _edit_picture(self) -> None:
        """Always the same picture, so that the content itself stays of one size."""
        file = next(self._kiosk.content.glob("pictures/tableaus/1.*"))
        with Image.open(PACKAGED_CONTENT / file.relative_to(self._kiosk.content)) as picture:
            picture.rotate(self._random.uniform(-2, 2)).save(file)


class FlatSoakVisitors(SoakVisitors):
    route_class = FlatRoute

    def __init__(self, kiosk: ScratchKiosk, seed: int, reload_every: int = RELOAD_EVERY) -> None:
        super().__init__(kiosk, seed, reload_every)
        sections = ("welcome", "reading", "setting_up", "tables", "ruin", "evening", "staff")
        self._kinds = (*map(methodcaller, sections), self._by_box, self._staff, Route.closed)
