"""What a check found, as data. finding_texts.yaml has the outcome, the words and the remedy of each code."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kiosk.problems.wording import fill


class Check(StrEnum):
    """In the order of the report. Scripts rely on these names."""

    SCREEN = "screen"
    RENDERER = "renderer"
    FRAMES = "frames"
    RESPONSE = "response"
    TOUCH = "touch"
    SOUND = "sound"
    VOICES = "voices"
    BOX = "box"
    CLOCK = "clock"
    TIME_ZONE = "time_zone"
    DISK = "disk"
    SETTINGS = "settings"
    CONTENT = "content"
    PIN = "pin"
    SOAK = "soak"
    MEMORY = "memory"
    SERVICE = "service"

    @property
    def label(self) -> str:
        return "PIN" if self is Check.PIN else self.replace("_", " ").capitalize()


class Outcome(StrEnum):
    PASSED = "passed"
    WARNING = "warning"
    FAILED = "failed"
    NOT_CHECKED = "not_checked"
    NOT_USED = "not_used"  # an optional part, which this kiosk does without

    @property
    def label(self) -> str:
        return "FAILED" if self is Outcome.FAILED else self.replace("_", " ")


@cache
def finding_texts() -> dict[str, dict[str, str]]:
    return dict(yaml.load(Path(__file__).with_name("finding_texts.yaml").read_bytes(), yaml.BaseLoader))


@dataclass(frozen=True)
class CheckFinding:
    """`params` are numbers, names and lists of those."""

    check: Check
    code: str
    params: Mapping[str, Any] = field(default_factory=dict)

    @property
    def outcome(self) -> Outcome:
        return Outcome(finding_texts()[self.code]["outcome"])

    @property
    def message(self) -> str:
        return self._worded("message")

    @property
    def remedy(self) -> str:
        return self._worded("remedy")

    def _worded(self, part: str) -> str:
        """Safe for a terminal: a parameter may quote a file or a device."""
        text = fill(finding_texts()[self.code].get(part, ""), self.params)
        return "".join(each if each.isprintable() else " " for each in text)
