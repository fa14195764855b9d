"""What the doctor asks of a worker process, and how that answers: a line of output for each finding."""

import json
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from kiosk import paths
from kiosk.content import Content, load
from kiosk.doctor.findings import Check, CheckFinding
from kiosk.errors import KioskError
from kiosk.settings.model import SETTINGS_FILE, Settings, read_settings
from kiosk.yamlfile.last_good import HandEditedFile

JOB_VARIABLE = "CAVAGNOLE_DOCTOR"  # deploy/files/opt/cavagnole/bin/start-exhibit looks for it
FINDING_MARK, DONE_MARK = "@finding ", "@done"  # the compositor and the libraries write to the same output


@dataclass(frozen=True)
class Job:
    """`flags` are the settings that the kiosk's command line overrides."""

    content_folder: Path
    state: Path
    flags: dict[str, Any] = field(default_factory=dict)
    soak_hours: float = 0
    on_screen: bool = False

    @cached_property
    def settings_file(self) -> HandEditedFile[Settings]:
        """Only read. A `SettingsStore` would also write to the state folder."""
        return HandEditedFile(self.state / SETTINGS_FILE, read_settings)

    @property
    def settings(self) -> Settings:
        return replace(self.settings_file.in_force.values, **self.flags)

    @cached_property
    def content(self) -> Content:
        """Broken content fails its own check, and must not keep the others from being made."""
        try:
            return load(self.content_folder)
        except (KioskError, OSError):
            return load(paths.PACKAGED_CONTENT)

    def to_json(self) -> str:
        return json.dumps(asdict(self), default=str)

    @classmethod
    def from_json(cls, text: str) -> Self:
        values = json.loads(text)
        return cls(**values | {name: Path(values[name]) for name in ("content_folder", "state")})


def finding_line(finding: CheckFinding) -> str:
    return FINDING_MARK + json.dumps(asdict(finding))


def finding_in(line: str) -> CheckFinding | None:
    try:
        values = json.loads(line.partition(FINDING_MARK)[2])
    except ValueError:
        return None
    return CheckFinding(Check(values["check"]), values["code"], values["params"])
