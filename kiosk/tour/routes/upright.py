"""The route through every screen and state, by touch. The tour captures each screen; the audit checks it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.game.settlement import Settlement
from kiosk.game.variant import TABLEAUS, Variant
from kiosk.settings.keypad_keys import Key
from kiosk.tour.robot import Robot
from kiosk.tour.routes.classroom import class_screens
from kiosk.tour.routes.history import reading_screens
from kiosk.tour.routes.staff import staff_screens
from kiosk.tour.silence import MUTE, silence
from kiosk.ui.loop import Loop
from kiosk.ui.salon.winners import WINNERS_SECONDS
from kiosk.ui.system.window import Size
from kiosk.visit.attract import BEAT_SECONDS
from kiosk.visit.state import Comfort, Overlay, Screen
from kiosk.visit.table.party import MAX_VISITORS
from kiosk.visit.table.timeline import Act

ScreenNames = Iterator[str]
MOST_DEALS = 200
PAYING = 5.2  # seconds after a draw, when jetons are on their way


@contextmanager
def scratch_kiosk(
    content: Path, size: Size, layout: str = "upright", loop_class: type[Loop] = Loop
) -> Iterator[Robot]:
    """A silent kiosk with a state folder of its own, which leaves nothing behind."""
    flags = {"speech_command": MUTE, "layout": layout}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as state,
        closing(Robot(content, Path(state), size, flags, 1, loop_class)) as robot,
    ):
        silence(robot)
        yield robot


class Route:
    """Each method leads the robot somewhere and yields a name wherever there is something to see."""

    def __init__(self, robot: Robot, language: str, comfort: Comfort) -> None:
        self.robot = robot
        self.language = language
        self.comfort = comfort

    def sections(self) -> list[Callable[[], ScreenNames]]:
        """Each can be run on its own, after `start_afresh`."""
        return [
            self.welcome,
            self.reading,
            self.desk,
            self.lesson,
            self.first_ball,
            self.tables,
            self.setting_up,
            self.friends,
            self.ruin,
            self.evening,
            self.asking,
            self.draw_box,
        ]

    def all_screens(self) -> ScreenNames:
        for section in self.sections():
            self.start_afresh()
            yield from section()

    def start_afresh(self) -> None:
        visit = self.robot.exhibit.visit
        visit.end()
        self.robot.wait()
        self.robot.tap("wake")
        visit.main_place.update(language=self.language, comfort=self.comfort)
        self.robot.wait()

    def attract(self) -> ScreenNames:
        robot = self.robot
        robot.exhibit.visit.end()
        robot.wait()
        for _ in robot.exhibit.offer.languages:
            robot.wait(BEAT_SECONDS - 0.5)
            yield f"attract-{robot.exhibit.attract_frame.language}"
            robot.wait(0.51)
        while not robot.exhibit.attract_frame.is_swapped:
            robot.wait(BEAT_SECONDS)
        robot.wait(PAYING)
        yield "attract-paying"

    def welcome(self) -> ScreenNames:
        robot = self.robot
        yield "home"
        if self.shows("howto"):
            robot.tap("howto")
            yield "howto"
            while robot.page.find("next"):
                robot.tap("next")
                robot.settle()
                yield f"howto-{robot.state.step + 1}"
            robot.tap("home")
        if self.shows("takehome"):
            robot.tap("takehome")
            yield "takehome"
            robot.tap("home")
        robot.tap("credits")
        yield "credits"
        robot.tap("close", "comfort")
        yield "comfort"
        if robot.exhibit.guide.available:
            with self._adjusted(speech=True):
                yield "comfort-speech"
        robot.tap("close")
        robot.exhibit.place.open(Overlay.LANGUAGES)
        robot.wait()
        yield "languages"

    def reading(self) -> ScreenNames:
        yield from reading_screens(self.robot)

    def desk(self) -> ScreenNames:
        robot = self.robot
        if not self.shows("desk"):
            return
        robot.tap("desk")
        robot.wait_for_analysis()
        yield "desk"
        robot.tap("new_points", "neighbours")
        robot.wait_for_analysis()
        yield "desk-both-changes"
        robot.tap("play")
        yield "setup-own-rules"

    def lesson(self) -> ScreenNames:
        if self.robot.exhibit.offer.settings.lessons:
            yield from class_screens(self.robot)

    def tables(self) -> ScreenNames:
        robot = self.robot
        for variant in robot.exhibit.offer.variants:
            for players in variant.players:
                self.sit_down(variant, players)
                if players == variant.players[0]:
                    yield f"setup-{variant.name}"
                    robot.exhibit.play.start()  # as the box's NEW does
                    robot.wait_for_analysis()
                    yield f"table-{variant.name}-start"
                yield from self._two_balls(
                    f"{variant.name}-{players}", in_detail=players == variant.players[-1]
                )

    def _two_balls(self, name: str, *, in_detail: bool) -> ScreenNames:
        robot = self.robot
        robot.tap(robot.page.default)
        for act in (Act.ROLL, Act.REVEAL, Act.PAY) if in_detail else (Act.REVEAL,):
            if self.wait_for(act):
                yield f"table-{name}-{act}"
        robot.settle()
        if robot.table.in_round and not robot.table.ruin_untold:
            robot.tap("proceed")
            robot.settle()
        yield f"table-{name}"
        if in_detail:
            robot.tap("payments")
            yield f"payments-{name}"
            robot.tap("close")
            self.finish_round()
            yield f"result-{name}"

    def first_ball(self) -> ScreenNames:
        """A visit's first ball, on which the visitor's stake is beaten; then a ball that wins."""
        robot, play = self.robot, self.robot.exhibit.play
        robot.tap("play")
        if self.draw_such(lambda ball: bool(ball.claims[0] and ball.gain(0) < 0 and ball.after[0])):
            for act, turn in ((Act.CLAIM, 0), (Act.CLAIM, -1), (Act.COMPARE, 0)):
                if self.wait_for(act, turn):
                    yield f"teaching-{act}{'s' if turn else ''}"
            robot.settle()
            yield "table-beaten"
        play.deal()
        if self.draw_such(lambda ball: ball.gain(0) > 0):
            robot.settle()
            yield "table-winnings"
            robot.tap("seat.0", f"tile.{robot.table.seated.round.bag[0]}")
            robot.wait(1)
            yield "table-forecast"
            if robot.state.overlay:  # with no forecast to give, the tap has opened the picture
                robot.tap("close")
            robot.exhibit.place.show_sums(is_on=True)
            robot.tap("seat.1")
            robot.wait_for_analysis()
            yield "table-other-board"
            robot.tap("seat.1")
            yield "table-sums"
            robot.tap("payments", "next")
            yield "payments-next"
        for _ in range(MOST_DEALS):
            play.deal()
            play.start()
            play.jump_to_result()
            if 0 in robot.table.crowned:
                robot.wait(WINNERS_SECONDS)
                yield "result-win"
                return

    def draw_such(self, is_wanted: Callable[[Settlement], bool]) -> bool:
        """Deals until a first ball can settle so, and draws it. Some rules have no such ball."""
        play = self.robot.exhibit.play
        for _ in range(MOST_DEALS):
            position = self.robot.table.seated.round
            for ball in position.bag:
                if is_wanted(position.draw(ball).settlements[-1]):
                    play.draw(ball)
                    self.robot.wait()
                    return True
            play.deal()
        return False

    def wait_for(self, act: Act, turn: int = 0) -> bool:
        """Until the middle of such a beat of the ball that is being shown, if it has one."""
        table = self.robot.table
        beats = table.timeline.of(act) if table.timeline else []
        if beats:
            self.robot.wait(
                max(table.drawn_at + (beats[turn].start + beats[turn].end) / 2 - self.robot.now, 0)
            )
        return bool(beats)

    def setting_up(self) -> ScreenNames:
        robot = self.robot
        variant = robot.exhibit.offer.variant
        self.sit_down(variant, variant.players[0])
        robot.tap("tile.7")
        robot.wait(1)
        yield "setup-favourite"
        robot.tap("tile.4", "tile.9", "tile.11")
        robot.wait(2)
        yield "setup-laid"
        robot.tap("arrange", "tile.7")
        yield "setup-swapping"
        free = min(set(TABLEAUS) - robot.table.seated.round.dealt[0].stakes)
        robot.tap("tool.stake", f"tile.{free}")
        yield "setup-hint"
        robot.tap(f"tile.{min(robot.table.seated.round.dealt[0].stakes)}", "choices")
        yield "choices"
        robot.tap("close", "seat.1")
        yield "setup-other-board"

    def friends(self) -> ScreenNames:
        """Two and three have a board each; a larger party takes turns."""
        robot, variant = self.robot, self.robot.exhibit.offer.variant
        sizes = variant.players
        for visitors, players in ((2, sizes[0]), (3, sizes[0]), (3, sizes[-1]), (MAX_VISITORS, sizes[0])):
            self.sit_down(variant, players)
            robot.tap(*["invite"] * (min(visitors, players) - 1))
            yield f"setup-{visitors}-friends-of-{players}"
            robot.tap("start")
            robot.settle()
            yield f"table-{visitors}-friends-of-{players}"
            self.finish_round()
            yield f"result-{visitors}-friends-of-{players}"
        if robot.exhibit.play.second_chance:
            robot.tap("replay")
            robot.settle()
            yield "table-friends-replay"
            self.finish_round()
            yield "result-friends-replay"
        if robot.exhibit.play.counterpart:
            robot.exhibit.play.compare()
            robot.wait()
            yield "compare-shared"

    def ruin(self) -> ScreenNames:
        """Deals until the visitor is bankrupt early; rules that never do that have no such screen."""
        robot, exhibit = self.robot, self.robot.exhibit
        if not self.be_ruined():
            return
        robot.settle()
        yield "table-ruined"
        robot.tap("proceed")
        yield "ruin"
        if exhibit.play.second_chance:
            robot.tap("replay")
            if self.wait_for(Act.REWIND):
                yield "table-rewind"
            robot.settle()
            yield "table-replay"
            self.finish_round()
            yield "result-replay"
        else:
            robot.tap("close")
            self.finish_round()
        if exhibit.play.counterpart:
            robot.tap("compare")
            yield "compare"
        if self.be_ruined():
            robot.settle()
            robot.tap("proceed", "close", "proceed")
            robot.settle()
            yield "table-neutral-hand"

    def be_ruined(self) -> bool:
        """With the archivist's offer, if half the deals can bring one."""
        exhibit = self.robot.exhibit
        for deals in range(MOST_DEALS):
            exhibit.play.deal()
            exhibit.play.start()
            while exhibit.table.in_round and not exhibit.table.ruin_untold:
                exhibit.play.draw()
            if exhibit.table.ruin_untold and (exhibit.play.second_chance or deals > MOST_DEALS / 2):
                return True
        return False

    def evening(self) -> ScreenNames:
        robot = self.robot
        robot.tap("play")
        while not robot.table.seated.evening.is_over:
            if robot.screen is Screen.RESULT:
                robot.tap("again")
                if len(robot.table.seated.evening.sheet) == 1:
                    yield "setup-evening"
            robot.tap("start")
            self.finish_round()
            if len(robot.table.seated.evening.sheet) == 1:
                yield "result"
            elif len(robot.table.seated.evening.sheet) == 2:
                yield "evening"
                if robot.page.find("album"):
                    robot.tap("album")
                    yield "evening-album"
        yield "evening-winner"

    def asking(self) -> ScreenNames:
        robot = self.robot
        robot.tap("play", "start")
        robot.exhibit.play.skip()
        robot.tap("home")
        yield "leave"
        robot.tap("close")
        robot.wait_for_analysis()
        robot.wait(robot.exhibit.offer.settings.idle + 5)
        yield "still-there"
        robot.tap("stay")

    def draw_box(self) -> ScreenNames:
        """A keyboard reader needs no cable."""
        robot, store = self.robot, self.robot.exhibit.services.store
        store.change(reader="keyboard")
        robot.wait(1)
        robot.tap("play")
        yield "setup-box"
        robot.tap("start")
        robot.settle()
        yield "table-box"
        self.finish_round()
        yield "result-box"
        robot.exhibit.visit.end()
        robot.wait()
        robot.wait(4)
        yield "attract-box"
        store.change(reader="lines")
        robot.wait(1)

    def comforts(self) -> ScreenNames:
        """A few screens with each setting. The audit goes through all screens with them."""
        robot = self.robot
        for name, comfort in (
            ("large-text", Comfort(text_size=200)),
            ("high-contrast", Comfort(contrast=True)),
            ("low-reach", Comfort(low_reach=True)),
        ):
            route = Route(robot, self.language, comfort)
            route.start_afresh()
            yield f"{name}-home"
            if self.shows("history"):
                robot.tap("history")
                yield f"{name}-history"
                robot.tap("home")
            robot.tap("play", "start")
            robot.settle()
            yield f"{name}-table"
        self.start_afresh()
        robot.type(Key.SELECT, Key.RIGHT)
        yield "keys-setup"

    def staff(self) -> ScreenNames:
        self.start_afresh()
        yield from staff_screens(self.robot)

    def closed(self) -> ScreenNames:
        self.start_afresh()
        store = self.robot.exhibit.services.store
        store.change(out_of_service=True)
        self.robot.wait(1)
        yield "out-of-service"
        store.change(out_of_service=False)
        self.robot.wait(1)

    def shows(self, section: str) -> bool:
        return section in self.robot.exhibit.offer.content.sections

    def sit_down(self, variant: Variant, players: int) -> None:
        self.start_afresh()
        self.robot.tap("play", "choices", f"variant.{variant.name}", f"players.{players}", "close")

    def finish_round(self) -> None:
        self.robot.exhibit.play.skip()
        if self.robot.table.in_round:
            self.robot.exhibit.play.jump_to_result()
        else:
            self.robot.tap("proceed")
        self.robot.wait(WINNERS_SECONDS)

    @contextmanager
    def _adjusted(self, *, speech: bool) -> Iterator[None]:
        self.robot.exhibit.place.update(comfort=replace(self.comfort, speech=speech))
        self.robot.wait()
        yield
        self.robot.exhibit.place.update(comfort=self.comfort)
        self.robot.wait()
