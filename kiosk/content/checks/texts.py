"""Compares a curator's texts with the packaged English, which says what keys and placeholders exist."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from kiosk.content import fonts, plurals
from kiosk.content.readers.languages import Texts
from kiosk.content.words import Message, placeholders
from kiosk.text.bidi import RTL_LETTERS, can_be_ordered
from kiosk.yamlfile import Problems, excerpt, suggestion

# The texts that each chapter, variant, seat, page and hotspot has: how their keys start, and how they end.
PARTS = {
    "chapter": (".when", ".title", ".text", ".description"),
    "variant": (".name", ".summary"),
    "seat": ("",),
    "page": (".title", ".text"),
    "hotspot": (".title", ".text"),
}
OPTIONAL_PARTS = {
    "chapter": (".transcription",),
    "page": (".description", ".transcription"),
    "line": (".hoping", ".paying", ".collecting", ".ruin", ".winning"),  # of a seat
}
LONGEST_TEXT = 3000
_CHAINED = re.compile(r"[^\W\d]\u00a0[^\W\d]+[,.]?\u00a0[^\W\d]")  # as pasted from a web page
_MOST_DESCRIBED = 5  # more characters than this are only shown
_MOST_SUGGESTIONS = 30  # each is a search through all keys


class TextChecker:
    """Checks texts one by one. `own` are the keys of the curator's chapters, variants and seats."""

    def __init__(
        self, reference: Texts, own: Collection[str], problems: Problems, spares: Sequence[Path] = ()
    ) -> None:
        self._reference, self._problems, self._spares = reference, problems, spares
        self._known = {*reference, *own}
        self._suggestions = 0
        self._usual: dict[str, int] = {}
        for key, text in reference.items():
            kin = family(key) or key
            self._usual[kin] = max(self._usual.get(kin, 0), _longest(text))

    def read(self, texts: Texts) -> None:
        for key, text in texts.items():
            if text.is_null:
                continue
            if key not in self._known:
                self._unknown(key, texts)
                continue
            self._placeholders(key, text)
            self._plural(key, text)
            self._length(key, text)
            check_characters(
                "\n".join(text.forms.values()), text.file, text.line, self._problems, self._spares
            )

    def _unknown(self, key: str, texts: Texts) -> None:
        text, (group, _, last) = texts[key], key.rpartition(".")
        if group in self._known:
            message = f"'{group}' is one text, or a plural with only forms such as 'one' and 'other'."
            hint = "" if last in plurals.FORMS else suggestion(last, plurals.FORMS, "Check this line.")
            self._error(text, f"{message} {hint or 'Check the lines under it.'}")
            return
        self._suggestions += 1
        lacking = sorted(self._known - texts.keys()) if self._suggestions <= _MOST_SUGGESTIONS else None
        if kin := family(key):
            kind, name, *_ = key.split(".")
            names = [other.split(".")[1] for other in lacking or () if family(other) == kin]
            if kind == "line" or not get_close_matches(name, names, cutoff=0.7):
                owner = "seat" if kind == "line" else kind
                self._warn(text, f"This text is not shown: there is no {owner} '{excerpt(name)}' (yet).")
                return
        remedy = "Check its spelling and indentation, or remove it."
        if lacking is not None:
            remedy = suggestion(key, lacking, suggestion(key, self._known, remedy))
        self._error(text, f"The key '{excerpt(key)}' is unknown. {remedy}")

    def _placeholders(self, key: str, text: Message) -> None:
        model = self._reference.get(key)
        in_forms = [placeholders(form) for form in model.forms.values()] if model else [set[str]()]
        allowed = set.union(*in_forms, {"count"} if model and model.is_plural else ())
        required = set.intersection(*in_forms) - ({"count"} if text.is_plural else set())
        if text.is_plural and "count" not in allowed:
            self._error(text, f"'{key}' counts nothing, so it has no plural forms. Write one text.")
        for form, pattern in text.forms.items():
            used, label = placeholders(pattern), f"'{key}.{form}'" if text.is_plural else f"'{key}'"
            if extra := used - allowed:
                remedy = f"It can use {_braces(allowed)}." if allowed else "Remove the braces."
                self._error(text, f"{label} cannot fill in {_braces(extra)}. {remedy}")
            elif (lacking := required - used) and not form.isdecimal():
                self._error(text, f"{label} lacks {_braces(lacking)}. Put it back, spelt exactly so.")

    def _plural(self, key: str, text: Message) -> None:
        """A plural with nothing but 'other' is taken to suit every count."""
        if text.forms.keys() & set(plurals.FORMS) != {"other"}:
            lacking = [form for form in plurals.everyday_forms(text.language) if form not in text.forms]
            if lacking:
                self._warn(
                    text, f"In this language '{key}' also needs the plural forms: {', '.join(lacking)}."
                )

    def _length(self, key: str, text: Message) -> None:
        usual, length = self._usual.get(family(key) or key, LONGEST_TEXT), _longest(text)
        room = usual + max(30, usual * 3 // 4)
        check_length(f"'{key}'", max(text.forms.values(), key=len), text.file, text.line, self._problems)
        if room < length <= LONGEST_TEXT:
            self._warn(text, f"'{key}' has {length} characters and may not fit. Aim for at most {room}.")

    def _error(self, text: Message, message: str) -> None:
        self._problems.error(text.file, text.line, message)

    def _warn(self, text: Message, message: str) -> None:
        self._problems.warn(text.file, text.line, message)


def check_length(label: str, text: str, file: Path, line: int | None, problems: Problems) -> None:
    if len(text) > LONGEST_TEXT:
        problems.error(
            file, line, f"{label} has {len(text)} characters. Shorten it to at most {LONGEST_TEXT}."
        )


def check_characters(
    text: str, file: Path, line: int | None, problems: Problems, spares: Sequence[Path] = ()
) -> None:
    """`spares` are the fonts in fonts/, which draw what ours lack."""

    def lacking_in(*faces: Path) -> set[str]:
        lacking = set[str]().union(*(fonts.missing(text, face) for face in faces))
        for spare in spares:
            lacking = fonts.missing("".join(lacking), spare)
        return lacking

    if _CHAINED.search(text):
        problems.warn(file, line, "Non-breaking spaces keep these words on one line. Type the spaces again.")
    if lacking := lacking_in(fonts.GARAMOND, fonts.GARAMOND_ITALIC):
        remedy = "Put a font that has such characters in fonts/, or use others."
        problems.error(file, line, f"The fonts cannot draw {_characters(lacking)}. {remedy}")
    elif RTL_LETTERS.search(text) and not can_be_ordered():
        problems.error(file, line, "Right-to-left text needs FriBiDi. Install the package libfribidi0.")
    elif lacking := lacking_in(fonts.HYPERLEGIBLE, fonts.HYPERLEGIBLE_BOLD):
        message = f"The easy-reading font lacks {_characters(lacking)}, so this text stays in Garamond."
        problems.warn(file, line, message)


def family(key: str) -> str | None:
    """What the texts of all chapters, variants or seats have in common, such as "chapter.*.title"."""
    kind, _, rest = key.partition(".")
    name, dot, part = rest.partition(".")
    return (
        f"{kind}.*{dot}{part}"
        if name and dot + part in PARTS.get(kind, ()) + OPTIONAL_PARTS.get(kind, ())
        else None
    )


def _longest(text: Message) -> int:
    return max(map(len, text.forms.values()))


def _braces(names: Iterable[str]) -> str:
    return ", ".join(f"{{{excerpt(name)}}}" for name in sorted(names))


def _characters(characters: Collection[str]) -> str:
    if len(characters) > _MOST_DESCRIBED:
        return " ".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in sorted(characters))
    return ", ".join(
        f"'{excerpt(character)}' ({unicodedata.name(character, f'U+{ord(character):04X}').lower()})"
        for character in sorted(characters)
    )
