"""Tasks that run once a second: reload settings and content, apply the opening hours, report faults."""

from math import inf

from kiosk.app.autosave import Autosave
from kiosk.app.opening import Opening
from kiosk.app.services import Services
from kiosk.faults import Fault
from kiosk.playback.speech import Speaker
from kiosk.stats.uptime import UptimeLog
from kiosk.visit.narration.spoken_guide import SpokenGuide
from kiosk.visit.state import Screen
from kiosk.visit.visit import Visit


class Housekeeping:
    def __init__(self, services: Services, visit: Visit, guide: SpokenGuide, autosave: Autosave) -> None:
        self.opening = Opening(services, visit)
        self._services = services
        self._visit = visit
        self._guide = guide
        self._autosave = autosave
        self._uptime_log = UptimeLog(services.statistics, visit.clock)
        self._due = -inf
        self._must_reload = False

    @property
    def is_due(self) -> bool:
        return self._visit.clock() >= self._due

    def reload(self) -> None:
        """Read the settings and the content anew, changed or not, as soon as there is no visitor."""
        self._must_reload = True

    def run(self) -> None:
        services, visit = self._services, self._visit
        self._due = visit.clock() + 1
        self._reload_files()
        now = services.launch.calendar()
        self.opening.update(now)
        in_service = visit.screen not in (Screen.CLOSED, Screen.STAFF)
        self._uptime_log.note(now, self.opening.hours, in_service=in_service)
        self._autosave.refresh_timestamp()
        self._note_faults()

    def _reload_files(self) -> None:
        services, visit = self._services, self._visit
        services.store.refresh()
        if not visit.has_visitor and visit.table.state.party is None:
            if self._must_reload:
                self._must_reload = False
                services.reload()
            if visit.screen is not Screen.STAFF:  # where an import may be half done
                services.follow_folder()
            services.live_content.refresh()
        offer = visit.offer
        if services.live_content.content is not offer.content or services.settings != offer.settings:
            self._apply_new_offer()

    def _apply_new_offer(self) -> None:
        offer = self._services.offer()
        if offer.settings.speech_command != self._visit.offer.settings.speech_command:
            self._guide.speaker.close()
            state = self._services.launch.state
            self._guide.speaker = Speaker(offer.settings.speech_command, self._visit.clock, state)
        self._visit.adopt(offer)

    def _note_faults(self) -> None:
        services, speaker = self._services, self._guide.speaker
        services.note_faults()
        if self._visit.screen is Screen.STAFF:
            services.note_unseen_balls()
        services.note(Fault.SPEECH, speaker.problem or speaker.last_failure)
