"""The whole exhibit except its window: a visit, its verbs, and the chores that go on around it."""

from enum import Enum, auto
from random import Random

from kiosk.app.housekeeping import Housekeeping
from kiosk.app.modes import make_mode
from kiosk.app.services import Services
from kiosk.drawbox import Ball, BoxState
from kiosk.faults import Fault
from kiosk.game.comparison import blend
from kiosk.game.outlook import outlook
from kiosk.game.variant import Variant
from kiosk.playback.speech import Speaker
from kiosk.visit.analysis import Analysis
from kiosk.visit.arranging import Arranging
from kiosk.visit.attract import AttractFrame, AttractRound
from kiosk.visit.box.box_only import BoxOnlyRule
from kiosk.visit.box.stuck_buttons import stuck_sentence
from kiosk.visit.classroom import Classroom
from kiosk.visit.film_player import FilmPlayer
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.narration.spoken_guide import SpokenGuide
from kiosk.visit.state import Screen, State


class Exit(Enum):
    QUIT = auto()
    RESTART = auto()


class Exhibit:
    """Use it from the interface loop only; `status` alone may be read from other threads."""

    def __init__(self, services: Services) -> None:
        launch = services.launch
        self.services = services
        self.clock = launch.clock
        self.visit, self.play, self._box_input, self._autosave, listener = make_mode(services)
        self.layout = self.visit.offer.settings.layout  # for the life of the process
        self.arranging = Arranging(self.visit, self.play)
        self.classroom = Classroom(self.visit)
        self.guide = SpokenGuide(listener, Speaker(self.visit.offer.settings.speech_command, launch.clock))
        self.film_player = FilmPlayer(self.visit, self.guide, services.faults)
        self.analysis = Analysis()
        self.exit: Exit | None = None
        self.status: dict[str, object] = {}
        self._attract_round = AttractRound(Random(launch.seed))
        self._box_only = BoxOnlyRule(self.visit, services.box)
        self.housekeeping = Housekeeping(services, self.visit, self.guide, self._autosave)
        self._followed: tuple[State, BoxState] | None = None
        self._autosave.resume()

    # What screens read

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.visit.words, self.visit.offer.content.seats, self.visit.state.seated.visitors)

    @property
    def attract_frame(self) -> AttractFrame:
        return self._attract_round.at(self.clock(), self.visit.offer)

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
    def box_only_draws(self) -> bool:
        return self.visit.box_only_draws

    @property
    def notice_minute(self) -> int | None:
        return self.housekeeping.opening.notice_minute

    @property
    def desk(self) -> tuple[Variant, int]:
        """The rules and the table size that the switches of the archivist's desk stand for."""
        content, switches = self.visit.offer.content, self.visit.state.desk
        old, new = (content.variants[name] for name in content.experiment)
        rules = blend(old, new, new_points=switches.new_points, neighbours=switches.neighbours)
        return rules, rules.nearest_size(switches.players)

    # Time

    def tick(self) -> None:
        for event in self.services.box.poll():
            self._box_input.receive(event)
            if isinstance(event, Ball):
                self._box_only.ball_heard()
        self.guide.tick()
        self.film_player.tick()
        self.visit.tick()
        self.play.tick()
        self._box_input.tick()
        self.analysis.collect()
        if self.housekeeping.are_due:
            self.do_housekeeping()
        self._box_only.tick(is_jammed=bool(self._box_input.stuck))
        self._autosave.keep()
        if (now := (self.visit.state, self.services.box.state)) != self._followed:
            self._follow(*now)

    def do_housekeeping(self) -> None:
        """Every second, and whenever staff have changed something."""
        offer = self.visit.offer
        self.housekeeping.do()
        self.services.note(Fault.BOX_STUCK, stuck_sentence(self._box_input.stuck))
        if self.visit.offer is not offer:
            self._attract_round.restart()
            self._followed = None
        is_unused = self.visit.state.screen in (Screen.ATTRACT, Screen.CLOSED)
        if is_unused and self.visit.offer.settings.layout != self.layout:
            self.exit = self.exit or Exit.RESTART

    def _follow(self, state: State, box: BoxState) -> None:
        """Bring everything that depends on the state in line with it."""
        arrived = self._followed is None or self._followed[0].screen is not state.screen
        self._followed = state, box
        position = state.party.round if state.party else None
        balls = position.balls if position else ()
        self.services.box.show_lamps(balls)
        if position and state.screen is Screen.TABLE and self.layout != "flat":
            self.analysis.ask_odds(position)
        elif state.lesson and position and position.is_over:
            self.analysis.ask_early_ruins(self.classroom.rounds)
        elif state.screen is Screen.DESK:
            self.analysis.ask_survivors(*self.desk)
        else:
            self.analysis.drop()
        if arrived and state.screen is Screen.ATTRACT:
            self._attract_round.restart()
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
        self.analysis.close()
        self.film_player.close()
        self.guide.speaker.close()
        self.services.close()
