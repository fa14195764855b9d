"""The monkey test's loop, and the invariants that it checks."""

from collections import Counter, deque
from itertools import islice
from random import Random

from kiosk.game.variant import CAPITAL, TABLEAUS
from kiosk.tour.robot import Robot
from kiosk.tour.routes.flat import FlatRoute
from kiosk.tour.routes.upright import Route
from kiosk.visit.flat.station import Station
from kiosk.visit.milestones import Milestones
from kiosk.visit.state import Comfort, Screen
from kiosk.visit.table.party import Party
from tools.endurance.monkey_actions import MonkeyActions
from tools.endurance.scratch_kiosk import Failure, ScratchKiosk

FRAME_EVERY, ESCAPE_EVERY = 50, 250  # events
MOST_SCREENS = 12
MOST_TAPS = 40


def run(kiosk: ScratchKiosk, events: int, seed: int) -> Counter[str]:
    """Returns how often each thing was done. Raises `Failure`, with the events that led to it."""
    robot, actions, route_random = kiosk.robot, MonkeyActions(kiosk, Random(seed)), Random(seed)
    done: Counter[str] = Counter()
    latest: deque[str] = deque(maxlen=8)
    for number in range(1, events + 1):
        action, party = actions.choose(), robot.table.party
        latest.append(f"{action.__name__} on {robot.state.overlay or robot.screen}")
        was_closed = robot.screen is Screen.CLOSED
        seated = [(station, station.milestones) for station in kiosk.stations if station.person]
        try:
            action()
            robot.wait()
            if number % FRAME_EVERY == 0:
                robot.draw()
            check(kiosk, party)
            _check_shared_round(kiosk, party, seated)
            if was_closed and action != actions.open_up and robot.exhibit.visit.has_visitor:
                raise Failure("A closed kiosk has let a visitor in.")
            if number % ESCAPE_EVERY == 0:
                actions.reset()
                escapes = FLAT_ESCAPES if kiosk.stations else ESCAPES
                escapes[number // ESCAPE_EVERY % len(escapes)](kiosk)
                _follow_route(kiosk, route_random)
        except Failure as failure:
            raise Failure(f"At event {number}, after {', '.join(latest)}:\n{failure}") from None
        done[action.__name__] += 1
    actions.reset()
    kiosk.observe()
    return done


def _follow_route(kiosk: ScratchKiosk, random: Random) -> None:
    """Follow part of a section of the route: chance alone seldom gets to a film, or deep into a lesson."""
    language = random.choice(kiosk.robot.exhibit.offer.languages)
    route = (FlatRoute if kiosk.stations else Route)(kiosk.robot, language, Comfort())
    section = random.choice(
        [
            section
            for section in route.sections()
            if section not in (route.asking, route.draw_box, route.tables)
        ]
    )
    route.start_afresh()
    for _ in islice(section(), random.randint(1, MOST_SCREENS)):
        kiosk.observe()


def check(kiosk: ScratchKiosk, before: Party | None) -> None:
    kiosk.observe()
    robot = kiosk.robot
    if robot.root.staff and robot.root.staff.screen_id != "pin":
        raise Failure(f"The staff panel is open at '{robot.root.staff.screen_id}'.")
    if not robot.page.controls and robot.screen is not Screen.CLOSED:
        raise Failure("A dead end: there is nothing to touch.")
    if party := robot.table.party:
        _count_jetons(party)
        balls = before.counted.balls if before and before.round_id == party.round_id else ()
        if party.counted.balls[: len(balls)] != balls:  # a class sees its replay from the first ball again
            raise Failure(f"The balls {balls} have become {party.counted.balls}.")


def _check_shared_round(
    kiosk: ScratchKiosk, before: Party | None, seated: list[tuple[Station, Milestones]]
) -> None:
    """`seated` were at a flat table before. While two of them stay, nothing may take their round."""
    stayed = [
        station for station, milestones in seated if station.person and station.milestones is milestones
    ]
    party = kiosk.robot.table.party
    if (
        before
        and len(stayed) > 1
        and not before.round.is_over
        and (not party or party.round_id != before.round_id)
    ):
        raise Failure("A shared round was wiped out.")


def _count_jetons(party: Party) -> None:
    jetons = party.round.jetons
    if sum(jetons) != CAPITAL * party.players or min(jetons) < 0:
        raise Failure(f"Jetons were made or lost: the purses hold {jetons}.")
    if any(sum(scores) for scores in party.evening.sheet):
        raise Failure(f"The score sheet does not add up: {party.evening.sheet}.")
    for board in party.round.boards:
        if len(board.stakes) > CAPITAL or sorted(board.tableaus) != list(TABLEAUS):
            raise Failure(f"This is no board: {board}.")


# Three ways in which a sensible visitor gets out of whatever the monkey has left.


def go_home(kiosk: ScratchKiosk) -> None:
    _tap_until(kiosk.robot, Screen.HOME, ("stay", "wake", "leave", "home", "close"))


def play_to_the_end(kiosk: ScratchKiosk) -> None:
    if not kiosk.robot.table.in_round:
        go_home(kiosk)
    _tap_until(kiosk.robot, Screen.RESULT, ("stay", "jump", "close", "table", "proceed", "start", "play"))


def _tap_until(robot: Robot, goal: Screen, keys: tuple[str, ...]) -> None:
    """Tap the first of `keys` that is on the page, again and again."""
    for _ in range(MOST_TAPS):
        robot.settle()
        if robot.screen is goal:
            return
        robot.tap(*[key for key in keys if robot.page.find(key)][:1])
    raise Failure(f"A dead end: no way from {robot.state.overlay or robot.screen} to {goal}.")


ESCAPES = (go_home, play_to_the_end, ScratchKiosk.walk_away)


def sit_and_play(kiosk: ScratchKiosk) -> None:
    keys = (f"station.1.{key}" for key in ("stay", "close", "sit", "proceed"))
    _tap_until(kiosk.robot, Screen.RESULT, ("close", *keys))


FLAT_ESCAPES = (sit_and_play, ScratchKiosk.walk_away)
