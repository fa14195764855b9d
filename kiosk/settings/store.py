"""The settings in force, kept in step with settings.yaml."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import Any

from kiosk.faults import Fault, Faults
from kiosk.problems import Problem, Problems, suggestion
from kiosk.settings.model import Settings, read_settings, written_settings
from kiosk.storage.atomic import write_atomically
from kiosk.storage.state_file import FORMAT, StateFile
from kiosk.yamlfile import parse
from kiosk.yamlfile.reader import MAX_BYTES


class SettingsStore:
    """For any thread. `current` is replaced whole, so it can be compared with an earlier one."""

    def __init__(self, state: Path, faults: Faults | None = None) -> None:
        self.state = state
        self.current = Settings()
        self._file = StateFile(state / "settings.yaml", faults)
        self._lock = RLock()
        self._stamp = self._file.stamp()
        self._invalid_text = b""  # the file as it stands, if it holds something that we did not understand
        self._is_unreadable = False  # it may be a good file, so it is neither moved nor overwritten
        self._file.remove_temporary_files()
        if not self._load() and self._file.set_aside(self._file.faults.current.get(Fault.SETTINGS, "")):
            self._report(Problems(), b"")

    def refresh(self) -> bool:
        """Load an edit made by hand, and say whether anything changed. Cheap when there is none."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            before = self.current
            if (stamp := self._file.stamp()) != self._stamp or self._is_unreadable:
                self._stamp = stamp
                self._load()
            return self.current != before
        finally:
            self._lock.release()

    def reload(self) -> None:
        """Read the file, whether or not it seems to have changed."""
        self._stamp = ()
        self.refresh()

    def change(self, **fields: Any) -> bool:
        """Put these values in force, and say whether they were also saved.

        Only what can be read back is accepted: a value outside `LIMITS` raises `DocumentError`.
        """
        with self._lock:
            self.refresh()
            text = written_settings(replace(self.current, **fields))
            problems = Problems()
            changed = read_settings(parse(text, self._file.path, problems))
            problems.raise_errors()
            self.current = changed
            if self._is_unreadable or not (self._back_up_invalid() and self._file.write(text)):
                return False
            self._stamp = self._file.stamp()
            self._report(problems, text)
            return True

    def check_names(self, languages: Collection[str], variants: Collection[str]) -> None:
        """Make it a fault if the settings name a language or variant that the content does not have."""
        now = self.current
        named = [(name, languages) for name in (now.language, *(now.languages or ()))]
        named += [(name, variants) for name in (now.variant, *(now.variants or ()))]
        for name, known in named:
            if name and name not in known:
                params = {"name": name, "remedy": suggestion(name, known)}
                problem = Problem(self._file.path, None, "name_not_in_content", params)
                return self._file.faults.report(Fault.SETTINGS, str(problem), source="names")
        return self._file.faults.clear(Fault.SETTINGS, source="names")

    def _load(self) -> bool:
        """False if the file cannot be understood at all. The settings in force then stay as they are."""
        self._file.is_newer = self._is_unreadable = False
        problems = Problems()
        try:
            with self._file.path.open("rb") as file:
                text = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            self.current = Settings()
            self._report(problems, b"")
            return True
        except IsADirectoryError:
            return False
        except OSError as error:
            self._file.report_error(error)
            self._is_unreadable = True
            return True
        self._file.clear_error()
        root = parse(text, self._file.path, problems)
        if (found := root["format"].whole(1, 999_999, default=FORMAT)) > FORMAT:
            self._file.refuse_newer(found)
            self._report(Problems(), b"")
            return True
        if understood := isinstance(root.value, dict):
            self.current = read_settings(root)
        self._report(problems, text)
        return understood

    def _report(self, problems: Problems, text: bytes) -> None:
        self._invalid_text = text if problems.errors else b""
        if problems.errors:
            self._file.faults.report(Fault.SETTINGS, "\n".join(map(str, problems.errors[:5])))
        else:
            self._file.faults.clear(Fault.SETTINGS)

    def _back_up_invalid(self) -> bool:
        """Copy a file with mistakes before it is overwritten. Moving it would leave a moment with none."""
        try:
            if self._invalid_text:
                write_atomically(self._file.free_name(), self._invalid_text)
                self._invalid_text = b""
        except OSError as error:
            self._file.report_error(error)
        return not self._invalid_text
