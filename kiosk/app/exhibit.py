"""The whole exhibit except its window: a visit, its actions, and the housekeeping around it."""

from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING

from kiosk.app.autosave import Autosave
from kiosk.app.housekeeping import Housekeeping
from kiosk.app.services import Services
from kiosk.app.status_fields import status_fields
from kiosk.drawbox.box import BoxState
from kiosk.drawbox.events import Ball
from kiosk.faults import Fault
from kiosk.game.variant import Variant
from kiosk.playback.speech import Speaker
from kiosk.visit.analysis import Analysis
from kiosk.visit.arranging import Arranging
from kiosk.visit.attract import AttractFrame, AttractRound
from kiosk.visit.box.box_only import BoxOnlyRule
from kiosk.visit.box.input import BoxInput, stuck_message
from kiosk.visit.classroom import Classroom
from kiosk.visit.film_player import FilmPlayer
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.narration.spoken_guide import SpokenGuide
from kiosk.visit.offer import Offer
from kiosk.visit.place import Place
from kiosk.visit.play import Play
from kiosk.visit.state import Screen
from kiosk.visit.table.state import TableState
from kiosk.visit.table.stations import Presence
from kiosk.visit.visit import Visit

if TYPE_CHECKING:
    from kiosk.visit.flat.station import Station


class Exit(Enum):
    QUIT = auto()
    RESTART = auto()


class Exhibit:
    """Use it from the interface loop only; `status` alone may be read from other threads."""

    def __init__(self, services: Services) -> None:
        launch, offer = services.launch, services.offer()
        self.services = services
        self.clock = launch.clock
        self.layout = offer.settings.layout  # for the life of the process
        self.visit = self._new_visit(offer, Random(launch.seed))
        self.play = Play(self.visit)
        self.classroom = Classroom(self.visit, self.play)
        speaker = Speaker(offer.settings.speech_command, launch.clock, launch.state)
        self.guide = SpokenGuide(self.place, speaker)
        self.film_player = FilmPlayer(self.place, self.guide, services.faults)
        self.analysis = Analysis()
        self.exit: Exit | None = None
        self.status: dict[str, object] = {}
        self.attract_round = AttractRound(Random(launch.seed))
        self._box_input = BoxInput(self.visit, self.play, self.classroom)
        self._box_only = BoxOnlyRule(self.visit, services.box)
        self._autosave = Autosave(self.visit, services.round_file)
        self.housekeeping = Housekeeping(services, self.visit, self.guide, self._autosave)
        self._last_state: object = None
        self._autosave.resume()

    def _new_visit(self, offer: Offer, random: Random) -> Visit:
        if self.layout == "flat":
            from kiosk.visit.flat.visit import FlatVisit  # an upright kiosk never loads it

            return FlatVisit(offer, self.services.statistics, self.clock, random)
        return Visit(offer, self.services.statistics, self.clock, random)

    # What screens read

    @property
    def offer(self) -> Offer:
        return self.visit.offer

    @property
    def table(self) -> TableState:
        return self.visit.table.state

    @property
    def place(self) -> Place:
        return self.visit.main_place

    @property
    def arranging(self) -> Arranging:
        return self.place.arranging

    @property
    def stations(self) -> tuple["Station", ...]:
        return self.visit.stations

    @property
    def presences(self) -> tuple[Presence, ...]:
        return tuple(station.presence for station in self.stations)

    @property
    def narrator(self) -> Narrator:
        return Narrator.upright(self.place.words, self.offer.content.seats, self.table.seated.visitors)

    @property
    def attract_frame(self) -> AttractFrame:
        return self.attract_round.at(self.clock(), self.offer)

    @property
    def box_prompt(self) -> str | None:
        """The key of the text that asks for a real ball, while a box is connected."""
        box = self.services.box
        if box.state is not BoxState.CONNECTED:
            return None
        if box.uses_tags:
            return "box.reader"
        return "box.any_button" if self.offer.settings.any_button_draws else "box.buttons"

    @property
    def box_only_draws(self) -> bool:
        return self.visit.box_only_draws

    @property
    def shows_forecast(self) -> bool:
        """Not with a box of numbered buttons: a child would press the best one.

        A class has one only in its own round: before that, it would give the guess away.
        """
        lesson = self.table.lesson
        return self.box_prompt != "box.buttons" and (lesson is None or lesson.is_live)

    @property
    def sums(self) -> bool | None:
        """Whether the figures of the outlook show; None if visitors have no switch for them."""
        is_offered = self.shows_forecast and not self.table.lesson
        return self.offer.sums(chosen=self.place.state.sums) if is_offered else None

    @property
    def notice_minute(self) -> int | None:
        return self.housekeeping.opening.notice_minute

    @property
    def desk(self) -> tuple[Variant, int]:
        """The rules and the table size that the switches of the archivist's desk stand for."""
        switches = self.place.state.desk
        rules = self.offer.desk_rules(new_points=switches.new_points, neighbours=switches.neighbours)
        return rules, rules.nearest_size(switches.players)

    # Time

    def tick(self) -> None:
        for event in self.services.box.poll():
            if signal := self._box_input.receive(event):
                self.services.box.answer(signal)
            if isinstance(event, Ball):
                self._box_only.note_ball()
        self.guide.tick()
        self.film_player.tick()
        self.visit.tick()
        self.play.tick()
        self._box_input.tick()
        if self.analysis.collect():
            self._last_state = None  # the desk then asks for its second figure
        if self.housekeeping.is_due:
            self.do_housekeeping()
        self._box_only.tick(is_stuck=bool(self._box_input.stuck))
        self.services.box.show(self._box_input.lights)
        self._autosave.save()
        self.publish_state()

    def publish_state(self) -> None:
        """Bring `status`, and all else that follows the state, up to date. Cheap if nothing has changed."""
        opening, places = self.housekeeping.opening, [place.state for place in self.visit.places]
        state = (self.table, places, self.services.box.state, opening.state, opening.open_until)
        if state != self._last_state:
            self._last_state = state
            self._sync_with_state()

    def do_housekeeping(self) -> None:
        """Every second, and whenever staff have changed something."""
        offer = self.offer
        self.housekeeping.run()
        self.services.note(Fault.BOX_STUCK, stuck_message(self._box_input.stuck))
        if self.offer is not offer:
            self.attract_round.restart()
            self._last_state = None
        is_unused = self.visit.screen in (Screen.ATTRACT, Screen.CLOSED)
        self.services.backups.tick(is_unused=is_unused)
        if is_unused and (self.offer.settings.layout != self.layout or self.services.backups.wants_restart):
            self.exit = self.exit or Exit.RESTART

    def _sync_with_state(self) -> None:
        screen, party = self.visit.screen, self.table.party
        position = party.round if party else None
        if position and screen is Screen.TABLE and self.sums and not self.stations:
            self.analysis.ask_odds(position)
        elif position and screen is Screen.CLASS and position.is_over:
            self.analysis.ask_early_ruins(self.classroom.rounds)
        elif screen is Screen.DESK:
            rules, players = self.desk
            old = self.offer.desk_rules()
            self.analysis.ask_survivors(rules if self.analysis.survivors(old, players) else old, players)
        else:
            self.analysis.drop()
        if screen is not self.status.get("screen"):
            if screen is Screen.ATTRACT:
                self.attract_round.restart()
            if screen in (Screen.RESULT, Screen.ATTRACT, Screen.STAFF):
                self.services.note_unseen_balls()
        self.status = status_fields(self.visit, self.services.box.state, self.housekeeping.opening)

    def close(self) -> None:
        """A visit that is going on is counted. Its round stays on disk, for the next start."""
        self._autosave.end_visit()
        self.analysis.close()
        self.film_player.close()
        self.guide.speaker.close()
        self.services.close()
