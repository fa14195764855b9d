"""The settings in force, kept in step with settings.yaml."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Any

from kiosk.errors import KioskError
from kiosk.faults import Fault, Faults
from kiosk.problems import Problems, suggestion
from kiosk.settings.model import (
    SETTING_KINDS,
    SETTINGS_FILE,
    Settings,
    parse_settings,
    read_settings,
    written_settings,
)
from kiosk.storage.atomic import write_atomically
from kiosk.storage.state_file import StateFile, encode
from kiosk.yamlfile import read
from kiosk.yamlfile.last_good import HandEditedFile


class SettingsStore:
    """For any thread. `current` is replaced whole, so it can be compared with an earlier one.

    While the file has a mistake it is left alone. Changes wait beside it until it is mended.
    """

    def __init__(self, state: Path, faults: Faults | None = None) -> None:
        self.state = state
        self._file = HandEditedFile(state / SETTINGS_FILE, read_settings, faults)
        self._pending_file = StateFile(state / f"{SETTINGS_FILE}.pending", self._file.faults)
        # The settings before and after the changes that settings.yaml does not have yet.
        self._pending = self._pending_file.read_json(_read_pending)
        self._is_pending_stored = self._pending is not None
        self._names_file = state / f"{SETTINGS_FILE}.names"
        self._good_names = read_settings(read(self._names_file, Problems()))
        self._lock = RLock()
        self._file.remove_temporary_files()
        if os.path.isdir(self._file.path):  # noqa: PTH112 - this one never raises
            self._file.set_aside()
        self.current = Settings()
        self.refresh()

    def refresh(self, *, always: bool = False) -> bool:
        """Load an edit made by hand, and say whether anything changed. Cheap when there is none."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            before = self.current
            if self._file.refresh(always=always):
                self._load()
            elif self._pending and not self._file.found.errors:  # the disk was full
                self._save()
            return self.current != before
        finally:
            self._lock.release()

    def change(self, *, over_mistakes: bool = False, **fields: Any) -> bool:
        """Put these values in force, and say whether they will survive a restart.

        Only what can be read back is accepted: a value outside `LIMITS` raises `DocumentError`.
        With `over_mistakes`, a file that has any is set aside for a good one.
        """
        with self._lock:
            self.refresh()
            self.current = parse_settings(written_settings(replace(self.current, **fields)))
            self._pending = self._file.in_force.values, self.current
            if self._file.is_protected:
                return False
            if self._file.found.errors and not over_mistakes:
                before, after = (written_settings(each).decode() for each in self._pending)
                is_stored = self._pending_file.write_json({"before": before, "after": after})
                self._is_pending_stored |= is_stored
                return is_stored
            return self._save()

    def check_names(self, languages: Collection[str], variants: Collection[str]) -> dict[str, Any]:
        """Make it a fault if the settings name a language or variant that the content does not have.

        Returns the last good values of such settings. Only the content tells which were good, so they are
        kept apart from the file's last good version.
        """
        good, stand_ins, problems = {}, {}, Problems()
        choices = {"language": languages, "languages": languages, "variant": variants, "variants": variants}
        for setting, known in choices.items():
            value, earlier = getattr(self.current, setting), getattr(self._good_names, setting)
            unknown = _unknown(value, known)
            good[setting] = earlier if unknown else value
            if unknown:
                remedy = suggestion(unknown[0], known)
                problems.error(
                    self._file.path,
                    None,
                    "name_not_in_content",
                    setting=setting,
                    name=unknown[0],
                    remedy=remedy,
                )
                if earlier and not _unknown(earlier, known):
                    stand_ins[setting] = earlier
        if Settings(**good) != self._good_names:
            self._good_names = Settings(**good)
            with suppress(OSError):  # on a full disk they hold until the kiosk stops
                write_atomically(self._names_file, encode({key: good[key] for key in good if good[key]}))
        if problems.errors:
            self._file.faults.report(Fault.SETTINGS, str(problems.errors[0]), source="names")
        else:
            self._file.faults.clear(Fault.SETTINGS, source="names")
        return stand_ins

    def _load(self) -> None:
        found, settings = self._file.found, self._file.in_force.values
        is_restored = self._is_pending_stored and self._pending_file.stamp() is None
        if is_restored or not (found.data or found.errors):  # or deleted
            self._drop_pending()
        self.current = _merged(*self._pending, settings) if self._pending else settings
        self._report()
        if self._pending and not found.errors:
            self._save()

    def _save(self) -> bool:
        try:
            self._file.save(written_settings(self.current, self._file.good_data))
        except (OSError, KioskError) as error:
            self._file.report_error(error)
            return False
        self._drop_pending()
        self._report()
        return True

    def _drop_pending(self) -> None:
        self._pending, self._is_pending_stored = None, False
        self._pending_file.clear_error()
        with suppress(OSError):
            self._pending_file.path.unlink()

    def _report(self) -> None:
        kind = Fault.STATE if self._file.is_protected else Fault.SETTINGS
        detail = "\n".join(map(str, self._file.found.errors[:5]))
        for each in (Fault.STATE, Fault.SETTINGS):
            if detail and each is kind:
                self._file.faults.report(each, detail, source=SETTINGS_FILE)
            else:
                self._file.faults.clear(each, source=SETTINGS_FILE)


def settings_in_force(state: Path) -> Settings:
    """What a `SettingsStore` would have, for a program beside the kiosk that must not write."""
    saved = HandEditedFile(state / SETTINGS_FILE, read_settings).in_force.values
    pending = StateFile(state / f"{SETTINGS_FILE}.pending", None).read_json(_read_pending)
    return _merged(*pending, saved) if pending else saved


def _read_pending(stored: dict[str, Any]) -> tuple[Settings, Settings]:
    try:
        return parse_settings(str(stored["before"]).encode()), parse_settings(str(stored["after"]).encode())
    except KioskError as error:
        raise ValueError(error) from error


def _unknown(named: str | tuple[str, ...] | None, known: Collection[str]) -> list[str]:
    names = (named,) if isinstance(named, str) else named or ()
    return [name for name in names if name and name not in known]


def _merged(*versions: Settings) -> Settings:
    """The settings before, as changed on the panel, and as edited by hand, in one."""
    values = {name: [getattr(version, name) for version in versions] for name in SETTING_KINDS}
    return Settings(**{name: kind.merged(*values[name]) for name, kind in SETTING_KINDS.items()})
