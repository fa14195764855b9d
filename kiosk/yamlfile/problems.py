"""What is wrong with a file, where, and how to mend it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from kiosk.errors import KioskError


@dataclass(frozen=True)
class Problem:
    """`message` names the cause and the remedy. `line` counts from 1; None means the file as a whole."""

    file: Path
    line: int | None
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else str(self.file)
        return f"{place}: {'' if self.is_error else 'warning: '}{self.message}"


class DocumentError(KioskError):
    """Every error that was found, one on each line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class Problems:
    """Collects problems, each once, and gives them back by file and line."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda problem: (problem.file, problem.line or 0)))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.is_error]

    def error(self, file: Path, line: int | None, message: str) -> None:
        self._found[Problem(file, line, message)] = None

    def warn(self, file: Path, line: int | None, message: str) -> None:
        self._found[Problem(file, line, message, is_error=False)] = None

    def raise_errors(self) -> None:
        if errors := self.errors:
            raise DocumentError(errors)


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence with the likely spelling of `word`; or else `otherwise`, or the choices."""
    choices = list(known)
    if not choices:
        return otherwise or "Remove it."
    if likely := get_close_matches(word.lower()[:100], choices, 1, cutoff=0.7):
        return f"Did you mean '{likely[0]}'?"
    return otherwise or f"Choose from: {', '.join(choices)}."


def excerpt(text: str) -> str:
    """Enough of `text` to recognise it, on one line and safe for a terminal."""
    shown = "".join(character if character.isprintable() else " " for character in text[:41])
    return shown if len(shown) <= 40 else shown[:39] + "…"
