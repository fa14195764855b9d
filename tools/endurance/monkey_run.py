"""The monkey's run, and what must hold whatever it does."""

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
MOST_STOPS = 12
MOST_TAPS = 40


def let_loose(rig: ScratchKiosk, events: int, seed: int) -> Counter[str]:
    """Returns how often each thing was done. Raises `Failure`, with the events that led to it."""
    robot, antics, ways = rig.robot, MonkeyActions(rig, Random(seed)), Random(seed)
    done: Counter[str] = Counter()
    latest: deque[str] = deque(maxlen=8)
    for number in range(1, events + 1):
        antic, party = antics.choose(), robot.table.party
        latest.append(f"{antic.__name__} on {robot.state.overlay or robot.screen}")
        was_closed = robot.screen is Screen.CLOSED
        company = [(station, station.milestones) for station in rig.stations if station.person]
        try:
            antic()
            robot.wait()
            if number % FRAME_EVERY == 0:
                robot.draw()
            check(rig, party)
            _check_company(rig, party, company)
            if was_closed and antic != antics.open_up and robot.exhibit.visit.has_visitor:
                raise Failure("A closed kiosk has let a visitor in.")
            if number % ESCAPE_EVERY == 0:
                antics.let_go()
                escapes = FLAT_ESCAPES if rig.stations else ESCAPES
                escapes[number // ESCAPE_EVERY % len(escapes)](rig)
                _lead_astray(rig, ways)
        except Failure as failure:
            raise Failure(f"At event {number}, after {', '.join(latest)}:\n{failure}") from None
        done[antic.__name__] += 1
    antics.let_go()
    rig.look()
    return done


def _lead_astray(rig: ScratchKiosk, random: Random) -> None:
    """Some way along a leg of the walk: chance alone seldom gets to a film, or deep into a lesson."""
    language = random.choice(rig.robot.exhibit.offer.languages)
    walk = (FlatRoute if rig.stations else Route)(rig.robot, language, Comfort())
    leg = random.choice([leg for leg in walk.legs() if leg not in (walk.asking, walk.tables)])
    walk.start_afresh()
    for _ in islice(leg(), random.randint(1, MOST_STOPS)):
        rig.look()


def check(rig: ScratchKiosk, before: Party | None) -> None:
    rig.look()
    robot = rig.robot
    if robot.root.staff and robot.root.staff.screen_id != "pin":
        raise Failure(f"The staff panel is open at '{robot.root.staff.screen_id}'.")
    if not robot.page.controls and robot.screen is not Screen.CLOSED:
        raise Failure("A dead end: there is nothing to touch.")
    if party := robot.table.party:
        _count_jetons(party)
        balls = before.counted.balls if before and before.round_id == party.round_id else ()
        if party.counted.balls[: len(balls)] != balls:  # a class sees its replay from the first ball again
            raise Failure(f"The balls {balls} have become {party.counted.balls}.")


def _check_company(
    rig: ScratchKiosk, before: Party | None, company: list[tuple[Station, Milestones]]
) -> None:
    """`company` sat at a flat table before. While two of them stay, nothing may take their round."""
    stayed = [station for station, trail in company if station.person and station.milestones is trail]
    party = rig.robot.table.party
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


def go_home(rig: ScratchKiosk) -> None:
    _tap_until(rig.robot, Screen.HOME, ("stay", "wake", "leave", "home", "close"))


def play_to_the_end(rig: ScratchKiosk) -> None:
    if not rig.robot.table.in_round:
        go_home(rig)
    _tap_until(rig.robot, Screen.RESULT, ("stay", "jump", "close", "proceed", "start", "play"))


def _tap_until(robot: Robot, goal: Screen, keys: tuple[str, ...]) -> None:
    """Tap the first of `keys` that is on the page, again and again."""
    for _ in range(MOST_TAPS):
        robot.settle()
        if robot.screen is goal:
            return
        robot.tap(*[key for key in keys if robot.page.find(key)][:1])
    raise Failure(f"A dead end: no way from {robot.state.overlay or robot.screen} to {goal}.")


ESCAPES = (go_home, play_to_the_end, ScratchKiosk.walk_away)


def sit_and_play(rig: ScratchKiosk) -> None:
    keys = (f"station.1.{key}" for key in ("stay", "close", "sit", "proceed"))
    _tap_until(rig.robot, Screen.RESULT, ("close", *keys))


FLAT_ESCAPES = (sit_and_play, ScratchKiosk.walk_away)
