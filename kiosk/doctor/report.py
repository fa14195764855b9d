"""The doctor's results as text, as JSON and as the handover PDF."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from textwrap import fill

from kiosk.doctor.findings import CheckFinding, Outcome
from kiosk.doctor.job import Job
from kiosk.doctor.licences import installed_software
from kiosk.printing.handover import Handover, ResultRow, handover_report

CHECKS_ON_SITE = Path(__file__).with_name("checks_on_site.md")
_COLUMNS, _INDENT = 100, " " * 24


@dataclass(frozen=True)
class DoctorReport:
    started: datetime
    findings: Sequence[CheckFinding]
    inventory: Mapping[str, str]
    is_interrupted: bool = False

    @property
    def has_failed(self) -> bool:
        return any(finding.outcome is Outcome.FAILED for finding in self.findings)

    @property
    def verdict(self) -> str:
        if self.has_failed:
            return "This kiosk is not ready."
        if self.is_interrupted:
            return "Nothing failed, but the test was interrupted."
        if any(finding.outcome is Outcome.NOT_CHECKED for finding in self.findings):
            return "Nothing failed, but not everything could be checked."
        return "Nothing failed."

    @property
    def tally(self) -> str:
        counts = Counter(finding.outcome for finding in self.findings)
        names = {each: each.label.lower() for each in Outcome} | {Outcome.WARNING: "with a warning"}
        return ", ".join(f"{counts[each]} {names[each]}" for each in Outcome if counts[each]) + "."

    def as_text(self) -> str:
        lines = []
        for finding in self.findings:
            head = f"{finding.check.label:11}{finding.outcome.label:13}"
            lines.append(_wrapped(finding.message, head))
            if finding.remedy:
                lines.append(_wrapped(f"Remedy: {finding.remedy}", _INDENT))
        return "\n".join([*lines, "", f"{self.verdict} {self.tally}"])

    def as_json(self) -> str:
        """In ASCII, which every terminal can take."""
        checks = [
            {
                "check": finding.check,
                "outcome": finding.outcome,
                "code": finding.code,
                "message": finding.message,
                "remedy": finding.remedy or None,
                "details": finding.params,
            }
            for finding in self.findings
        ]
        return json.dumps(
            {
                "started": self.started.isoformat(timespec="seconds"),
                "failed": self.has_failed,
                "interrupted": self.is_interrupted,
                "checks": checks,
                "inventory": self.inventory,
            }
        )

    def as_pdf(self, job: Job) -> bytes:
        results = [
            ResultRow(each.check.label, each.outcome.label, each.message, each.remedy)
            for each in self.findings
        ]
        handover = Handover(
            name=self.inventory["name"],
            when=f"{self.started.day} {self.started:%B %Y, %H:%M}",
            verdict=self.verdict,
            tally=self.tally,
            has_failed=self.has_failed,
            results=results,
            inventory={key.replace("_", " ").capitalize(): value for key, value in self.inventory.items()},
            by_hand=checks_on_site(),
            software=installed_software(job.state),
        )
        return handover_report(job.content, handover)


def checks_on_site() -> list[str]:
    items = re.findall(r"^- \[ \] (.+)", CHECKS_ON_SITE.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"`(.+?)`", r"‘\1’", item) for item in items]


def _wrapped(text: str, head: str) -> str:
    """A command or a path is never broken, so that it can be copied."""
    whole = {"break_long_words": False, "break_on_hyphens": False}
    return fill(text, _COLUMNS, initial_indent=head, subsequent_indent=_INDENT, **whole)  # type: ignore[arg-type]
