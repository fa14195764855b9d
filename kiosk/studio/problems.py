"""What `check` and the audit find in the draft, each brought to the field that it is about."""

import re
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from kiosk.content.listing import Listing, split
from kiosk.content.loading import assemble
from kiosk.content.readers import media_files
from kiosk.media.errors import MediaError
from kiosk.studio.draft.blob_store import is_document
from kiosk.studio.draft.draft import Draft
from kiosk.studio.i18n import say
from kiosk.studio.preview.worker import PreviewResult
from kiosk.yamlfile import Node, Problem, Problems, excerpt, read

# Messages that speak of files and lines, or that a curator meets daily, and the studio's words for them.
_RETOLD = {
    r"The text '[^']+' is missing": "problem.text_missing",
    r"The picture '[^']+' is missing": "problem.picture_missing",
    r"' lacks (?P<names>\{.*\})\. Put": "problem.lacks",
    r"' cannot fill in (?P<names>\{.*?\})\. ": "problem.extra",
    r"has (?P<length>\d+) characters and may not fit\. Aim for at most (?P<room>\d+)": "problem.long",
    r"has (?P<length>\d+) characters\. Shorten it to at most (?P<room>\d+)": "problem.too_long",
    r"lacks its form 'other'|also needs the plural forms": "problem.forms",
    r"'(?P<front>\w+)' \(#\w+\) on '(?P<behind>\w+)' .* of (?P<has>[\d.]+):1, and needs (?P<needs>[\d.]+)": (
        "problem.colours"
    ),
    r"cannot be '.*'\. Write a whole number from (?P<least>\d+) to (?P<most>\d+)": "problem.number",
    r"Write a colour such as": "problem.colour",
    r"Start the address with https": "problem.address",
    r"No table size is offered": "problem.sizes",
    r"Playing cards have four suits": "problem.suits",
    r"^'[^']+' is (missing|empty)\. ": "problem.empty",
    r"The fonts cannot draw": "problem.letters",
    r"The easy-reading font lacks": "problem.easy_letters",
    r"Nothing uses this file": "problem.unused",
    r"^clipped: .*“(?P<text>.*)”": "problem.clipped",
    r"^overlap: “(?P<text>.*)” runs into “(?P<other>.*)”": "problem.overlap",
    r"^contrast: “(?P<text>.*)” has (?P<has>[\d.]+):1 and needs (?P<needs>[\d.]+)": "problem.faint",
}


class Finding(NamedTuple):
    """`target` names a field: "text:nl:home.play", "file:pictures/logo" or "theme.yaml:colours.ink"."""

    target: str
    message: str
    is_error: bool


class Inspector:
    """Checks each revision of the draft once, and each picture, sound and film once."""

    def __init__(self, bench: Draft) -> None:
        self._bench, self._lock = bench, Lock()
        self._checked: tuple[str, list[Finding]] = ("", [])
        self._verdicts: dict[tuple[str, str], MediaError | None] = {}

    def findings(self) -> list[Finding]:
        """Errors first."""
        with self._lock:
            if (revision := self._bench.revision) != self._checked[0]:
                self._checked = revision, sorted(self._look(), key=lambda finding: not finding.is_error)
            return self._checked[1]

    def _look(self) -> list[Finding]:
        folder, draft = self._bench.folder, self._bench.ledger.draft
        listing, problems = Listing.of(folder), Problems()
        unusable = {}
        for name in listing.files.keys() & draft.keys():
            if (name, draft[name]) not in self._verdicts:
                self._verdicts[name, draft[name]] = _verdict(name, folder / name)
            if verdict := self._verdicts[name, draft[name]]:
                unusable[name] = verdict
        assemble(listing, problems, trusted=False, unusable=unusable)
        documents: dict[Path, Node] = {}
        return [
            Finding(_target(problem, folder, documents), problem.message, problem.is_error)
            for problem in problems
            if not problem.message.startswith("No translation of")  # the page of languages counts those
        ]


def seen_at(sight: PreviewResult, language: str) -> list[Finding]:
    """The audit quotes a line of the screen. It belongs to the shortest text that holds it.

    One finding for a text is enough: what sticks out of its place is hard to read there too.
    """
    found: dict[str, Finding] = {}
    for message in sight.findings:
        if message.startswith("missing glyph"):  # the check says so too, and better
            continue
        lines = [line.rstrip("- ").lower() for line in re.findall("“(.*?)”(?: |$)", message)]
        keys = [key for key, text in sight.texts.items() if any(line in text.lower() for line in lines)]
        key = min(keys, key=lambda key: len(sight.texts[key]), default="")
        found.setdefault(key or message, Finding(key and f"text:{language}:{key}", message, is_error=False))
    return list(found.values())


def retold(message: str) -> str | None:
    """In the curator's language; None if the studio has no words of its own for it."""
    for pattern, key in _RETOLD.items():
        if found := re.search(pattern, message):
            roles = {
                part: say(f"colour.{found[part]}")
                for part in ("front", "behind")
                if part in found.re.groupindex
            }
            quoted = {part: excerpt(text) for part, text in found.groupdict().items()}
            return say(key, **quoted | roles)
    return None


def _verdict(name: str, path: Path) -> MediaError | None:
    try:
        media_files.verified(name, path)
    except MediaError as error:
        return error
    return None


def _target(problem: Problem, folder: Path, documents: dict[Path, Node]) -> str:
    if missing := re.search(r"The text '([^']+)' is missing.* languages/([\w-]+)", problem.message):
        return f"text:{missing[2]}:{missing[1]}"
    if missing := re.search(r"The picture '([^']+)' is missing", problem.message):
        return f"file:pictures/{missing[1]}"
    name = problem.file.relative_to(folder).as_posix() if problem.file.is_relative_to(folder) else ""
    if not (is_document(name) and problem.line):
        return f"file:{split(name)[0]}"
    if problem.file not in documents:
        documents[problem.file] = read(problem.file, Problems())
    key = _key_on(documents[problem.file], problem.line)
    if (named := re.match(r"'([^']+)' is missing", problem.message)) and named[1].startswith(key):
        key = named[1]
    if not key or documents[problem.file].problems.errors:  # what cannot be read has no fields
        return f"line:{name}:{problem.line}"
    return f"text:{name.split('/')[1]}:{key}" if name.startswith("languages/") else f"{name}:{key}"


def _key_on(group: Node, line: int) -> str:
    """The key of what is written on that line."""
    inside = group.value.values() if isinstance(group.value, dict) else group.value
    for node in inside or ():
        if isinstance(node, Node) and (key := node.name if node.line == line else _key_on(node, line)):
            return key
    return ""
