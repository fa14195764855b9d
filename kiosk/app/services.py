"""The services that the exhibit uses: settings, content, statistics and the draw box."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import Any

from kiosk.app.backups import Backups
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.content.live.watcher import LiveContent
from kiosk.drawbox.box import DrawBox
from kiosk.drawbox.config import BoxConfig
from kiosk.drawbox.tags import TAGS_FILE
from kiosk.faults import Fault, Faults
from kiosk.machine.clock import SystemClock
from kiosk.machine.pin import PinLock
from kiosk.machine.process import local_now
from kiosk.settings.model import Settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.recorder import Statistics
from kiosk.storage.round_file import RoundFile
from kiosk.visit.offer import Offer


@dataclass(frozen=True)
class Launch:
    """How the kiosk was started. `flags` are settings from the command line, which override saved ones."""

    content: Path
    state: Path
    flags: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    clock: Callable[[], float] = monotonic
    calendar: Callable[[], datetime] = local_now
    backs_up: bool = False  # daily, to a stick. A tour or a trial leaves the museum's stick alone
    system_clock: SystemClock = field(default_factory=SystemClock)


class Services:
    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.faults = Faults()
        self.backups = Backups(launch, self.faults)
        self.store = SettingsStore(launch.state, self.faults)
        self.pin = PinLock(launch.state, self.faults, launch.clock)
        self.statistics = Statistics(launch.state, self.faults, lambda: launch.calendar().date())
        self.round_file = RoundFile(launch.state, self.faults)
        self.content_folder = self._wanted_folder = content_folder(launch.content, launch.state)
        self.live_content = LiveContent(self.content_folder, launch.state)
        self._box_config = _box_config(self.settings)
        self.box = DrawBox(self._box_config, launch.state / TAGS_FILE, launch.clock)

    @property
    def settings(self) -> Settings:
        return replace(self.store.current, **self.launch.flags)

    def offer(self) -> Offer:
        """What is in force now. The draw box follows its settings too."""
        settings, content = self.settings, self.live_content.content
        stand_ins = self.store.check_names(content.languages, content.variants)
        if (config := _box_config(settings)) != self._box_config:
            self._box_config = config
            self.box.reconfigure(config)
        usable = replace(self.store.current, **{**stand_ins, **self.launch.flags})
        offer = replace(Offer.of(content, usable), settings=settings)
        if problem := self.flag_problem(offer):
            self.faults.report(Fault.SETTINGS, f"A start-up option is passed over. {problem}", source="flags")
        else:
            self.faults.clear(Fault.SETTINGS, source="flags")
        return offer

    def flag_problem(self, offer: Offer) -> str | None:
        """What the command line asks for that the content does not have."""
        flags, saved = self.launch.flags, self.store.current
        for kind, known in (("language", offer.content.languages), ("variant", offer.content.variants)):
            if (name := flags.get(kind)) is not None and name not in known:
                return f"The content has no {kind} '{name}'. Choose from {', '.join(known)}."
        # Rules that staff chose on the screen must never stop the next start: they take the nearest size.
        staff_chose = not flags.get("variant") and (saved.variant or saved.variants)
        players = flags.get("players")
        if players and players not in offer.variant.players and not staff_chose:
            sizes = ", ".join(map(str, offer.variant.players))
            return f"'{offer.variant.name}' is not offered for {players} players. Choose from {sizes}."
        return None

    def reload(self) -> None:
        self.store.refresh(always=True)
        self.live_content.follow(self.content_folder)

    def follow_folder(self) -> None:
        """Switch to `content/` in the state folder when it appears, and back when it goes."""
        if (folder := ContentSwap(self.launch.content, self.launch.state).in_force()) != self._wanted_folder:
            self.content_folder = self._wanted_folder = folder
            self.live_content.follow(folder)

    def use_content(self, content: LiveContent, folder: Path) -> None:
        """Take over content that was opened elsewhere."""
        self.live_content.close()
        self.live_content, self.content_folder = content, folder

    def note_faults(self) -> None:
        self.note(Fault.CONTENT, "\n".join(map(str, self.live_content.problems[:20])))
        self.note(Fault.BOX, str(self.box.fault or ""))

    def note_unseen_balls(self) -> None:
        unseen = ", ".join(map(str, self.statistics.unseen_balls()))
        detail = f"The draw box has not reported these for many rounds: {unseen}."
        self.note(Fault.BOX_UNSEEN, detail if unseen else None)

    def note(self, kind: Fault, detail: str | None) -> None:
        if detail:
            self.faults.report(kind, detail)
        else:
            self.faults.clear(kind)

    def close(self) -> None:
        self.box.close()
        self.live_content.close()
        self.statistics.close()


def _box_config(settings: Settings) -> BoxConfig:
    return BoxConfig(settings.reader, settings.port, settings.baud, settings.repeat_gap)
