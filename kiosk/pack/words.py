"""The texts of one language, ready to be filled in."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from kiosk.pack import plurals

LANGUAGE_NAME = "language.name"
_PLACEHOLDER = re.compile(r"\{(\{\w+\})\}|\{(\w+)\}")  # {{word}} shows as {word}


@dataclass(frozen=True, slots=True)
class Text:
    """One text and where it was written. A text that is no plural has only the form "other"."""

    language: str
    forms: Mapping[str, str]
    is_plural: bool
    file: Path
    line: int | None

    def for_count(self, count: object) -> str:
        if not (self.is_plural and isinstance(count, int)):
            return self.forms["other"]
        exact = self.forms.get(str(count))
        return exact or self.forms.get(plurals.form(self.language, count)) or self.forms["other"]


def placeholders(pattern: str) -> set[str]:
    return {name for _, name in _PLACEHOLDER.findall(pattern) if name}


class Words:
    """`words("table.draw", count=3)` gives a finished text. `find` looks a key up, fallbacks included."""

    def __init__(self, code: str, find: Callable[[str], Text | None]) -> None:
        self.code = code
        self._find = find

    def __call__(self, key: str, /, **values: object) -> str:
        """Filled in one pass, so that braces in a value stay braces. An unknown key is a `KeyError`."""
        text = self._find(key)
        if text is None:
            raise KeyError(f"There is no text '{key}' in '{self.code}' or in its fallbacks.")
        pattern = text.for_count(values.get("count"))
        return _PLACEHOLDER.sub(lambda found: found[1] or str(values.get(found[2], found[0])), pattern)

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def join(self, items: Sequence[str]) -> str:
        """As in "A, B and C"."""
        if len(items) < 2:
            return "".join(items)
        head = reduce(lambda first, second: self("list.separator", first=first, second=second), items[:-1])
        return self("list.last", first=head, second=items[-1])
