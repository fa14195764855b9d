"""The registry of current faults, for the staff panel, `/status` and the hub."""

import logging
from enum import StrEnum
from threading import Lock

log = logging.getLogger(__name__)


class Fault(StrEnum):
    """A kind of fault. The staff panel translates the kind; the detail is English, for a technician."""

    CONTENT = "content"  # the content has errors
    BOX = "box"  # the draw box cannot be reached
    BOX_UNSEEN = "box_unseen"  # a ball or button has not come up for many rounds
    BOX_STUCK = "box_stuck"  # a ball or button keeps coming
    TOUCH_STUCK = "touch_stuck"  # touches keep coming on one spot of the glass
    STATE = "state"  # something cannot be saved
    DAMAGED = "damaged"  # a damaged state file was set aside
    SETTINGS = "settings"  # settings.yaml has a mistake
    AUDIO = "audio"
    SPEECH = "speech"
    SCREEN = "screen"  # an unexpected error in a screen
    BACKUP = "backup"  # the daily backup to a stick failed
    HUB = "hub"
    STATUS = "status"  # the status port cannot be opened


class Faults:
    """Thread-safe. `source` keeps apart the parts that report the same kind."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._details: dict[tuple[Fault, str], str] = {}

    def report(self, kind: Fault, detail: str = "", *, source: str = "") -> None:
        """Only a change is logged, so it is fine to report the same thing again and again."""
        with self._lock:
            changed = self._details.get((kind, source)) != detail
            self._details[kind, source] = detail
        if changed:
            log.warning("Fault (%s): %s", kind, detail)

    def clear(self, kind: Fault, *, source: str = "") -> None:
        with self._lock:
            detail = self._details.pop((kind, source), None)
        if detail is not None:
            log.info("Over (%s): %s", kind, detail)

    @property
    def current(self) -> dict[Fault, str]:
        """Each kind with its details, a line for each source, oldest first."""
        found: dict[Fault, list[str]] = {}
        with self._lock:
            for (kind, _), detail in self._details.items():
                found.setdefault(kind, []).append(detail)
        return {kind: "\n".join(details) for kind, details in found.items()}
