"""The whole exhibit except its window: a visit, its verbs, and the chores that go on around it."""

from enum import Enum, auto
from math import inf
from random import Random

from kiosk.drawbox import BoxState
from kiosk.game.comparison import blend
from kiosk.game.outlook import outlook
from kiosk.game.variant import Variant
from kiosk.station.duty_log import DutyLog
from kiosk.station.faults import Fault
from kiosk.station.speech import Speaker
from kiosk.visit.box_play import BoxPlay
from kiosk.visit.demonstration import Demonstration, Moment
from kiosk.visit.forecasts import Forecasts
from kiosk.visit.keeper import Keeper
from kiosk.visit.narration import Narrator
from kiosk.visit.play import Play
from kiosk.visit.services import Services
from kiosk.visit.setup import Setup
from kiosk.visit.state import Screen, State
from kiosk.visit.visit import Visit
from kiosk.visit.voice import Voice


class Exit(Enum):
    QUIT = auto()
    RESTART = auto()


class House:
    """Use it from the interface loop only; `status` alone may be read from other threads."""

    def __init__(self, services: Services) -> None:
        launch = services.launch
        self.services = services
        self.clock = launch.clock
        self.visit = Visit(services.offer(), services.statistics, launch.clock, Random(launch.seed))
        self.play = Play(self.visit)
        self.setup = Setup(self.visit, self.play)
        self.voice = Voice(self.visit, Speaker(self.visit.offer.settings.speech_command, launch.clock))
        self.forecasts = Forecasts()
        self.exit: Exit | None = None
        self.notice_minute: int | None = None  # counts while the out-of-service notice is up
        self.status: dict[str, object] = {}
        self._box_play = BoxPlay(self.visit, self.play)
        self._demonstration = Demonstration(Random(launch.seed))
        self._duty_log = DutyLog(services.statistics)
        self._keeper = Keeper(self.visit, services.snapshot)
        self._answers = 0
        self._chores_due = -inf
        self._followed: tuple[State, BoxState] | None = None
        self._keeper.resume()

    # What screens read

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.visit.words, self.visit.offer.pack.seats, self.visit.state.seated.visitors)

    @property
    def moment(self) -> Moment:
        return self._demonstration.at(self.clock(), self.visit.offer)

    @property
    def box_prompt(self) -> str | None:
        """The key of the text that asks for a real ball, while a box is connected."""
        box = self.services.box
        if box.state is not BoxState.CONNECTED:
            return None
        if box.uses_tags:
            return "box.reader"
        return "box.any_button" if self.visit.offer.settings.any_button_draws else "box.buttons"

    @property
    def desk(self) -> tuple[Variant, int]:
        """The rules and the table size that the switches of the archivist's desk stand for."""
        pack, switches = self.visit.offer.pack, self.visit.state.desk
        old, new = (pack.variants[name] for name in pack.experiment)
        rules = blend(old, new, new_points=switches.new_points, neighbours=switches.neighbours)
        return rules, rules.nearest_size(switches.players)

    def showing(self) -> tuple[object, ...]:
        """Equal for as long as the screen need not be drawn again."""
        state = self.visit.state
        if state.screen is Screen.ATTRACT:
            return self.moment, self.visit.offer
        if state.screen is Screen.CLOSED:
            return state, self.visit.offer, self.notice_minute
        return state, self.visit.offer, self.box_prompt, self._answers

    # Time

    def tick(self) -> None:
        for event in self.services.box.poll():
            self._box_play.receive(event)
        self.voice.tick()
        self.visit.tick()
        self.play.tick()
        self._box_play.tick()
        self._answers += self.forecasts.collect()
        if self.clock() >= self._chores_due:
            self.do_chores()
        if (now := (self.visit.state, self.services.box.state)) != self._followed:
            self._follow(*now)

    def do_chores(self) -> None:
        """Every second, and whenever staff have changed something."""
        services, visit = self.services, self.visit
        self._chores_due = self.clock() + 1
        services.store.refresh()
        if not visit.state.has_visitor and visit.state.party is None:
            services.content.refresh()
        if services.content.pack is not visit.offer.pack or services.settings != visit.offer.settings:
            self._adopt()
        self._keep_hours()
        in_service = visit.state.screen not in (Screen.CLOSED, Screen.STAFF)
        self._duty_log.note(services.launch.calendar(), visit.offer.settings.hours, in_service=in_service)
        self._keeper.still_alive()
        services.note_faults()
        if visit.state.screen is Screen.STAFF:
            services.note_unseen_balls()
        services.note(Fault.SPEECH, self.voice.speaker.problem or self.voice.speaker.last_failure)

    def _adopt(self) -> None:
        offer = self.services.offer()
        if offer.settings.speech_command != self.visit.offer.settings.speech_command:
            self.voice.speaker.close()
            self.voice.speaker = Speaker(offer.settings.speech_command, self.clock)
        self.visit.adopt(offer)
        self._demonstration.restart()
        self._followed = None

    def _keep_hours(self) -> None:
        """Closing time waits for the last visitor to leave. The out-of-service notice does not."""
        visit, settings = self.visit, self.visit.offer.settings
        in_hours = settings.hours.is_open(self.services.launch.calendar())
        self.notice_minute = int(self.clock() // 60) if in_hours and settings.out_of_service else None
        if visit.state.screen is Screen.CLOSED:
            if in_hours and not settings.out_of_service:
                visit.end()
        elif visit.state.screen is not Screen.STAFF and (
            settings.out_of_service or not (in_hours or visit.state.has_visitor)
        ):
            visit.end(Screen.CLOSED)

    def _follow(self, state: State, box: BoxState) -> None:
        """Bring everything that depends on the state in line with it."""
        arrived = self._followed is None or self._followed[0].screen is not state.screen
        self._followed = state, box
        self._keeper.keep()
        position = state.party.round if state.party else None
        balls = position.balls if position else ()
        self.services.box.show_lamps(balls)
        if position and state.screen is Screen.TABLE:
            self.forecasts.ask_odds(position)
        elif state.screen is Screen.DESK:
            self.forecasts.ask_survivors(*self.desk)
        else:
            self.forecasts.drop()
        if arrived and state.screen is Screen.ATTRACT:
            self._demonstration.restart()
        if arrived and state.screen in (Screen.RESULT, Screen.ATTRACT, Screen.STAFF):
            self.services.note_unseen_balls()
        self.status = {
            "screen": state.screen,
            "overlay": "still_there" if state.countdown is not None else state.overlay,
            "language": state.language,
            "variant": (position.variant if position else self.visit.offer.variant).name,
            "box": box,
            "balls": list(balls),
            "jetons": list(position.jetons) if position else [],
            "visitors": state.party.visitors if state.party else 0,
            "outlook": {str(ball): list(after) for ball, after in outlook(position).items()}
            if position
            else {},
        }

    def close(self) -> None:
        """A visit that is going on is counted. Its round stays on disk, for the next start."""
        self.visit.end()
        self.forecasts.close()
        self.voice.speaker.close()
        self.services.close()
