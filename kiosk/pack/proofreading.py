"""Compares a curator's texts with the packaged English, which says what keys and placeholders exist."""

import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from kiosk.documents import Node, Problems, excerpt, suggestion
from kiosk.pack import fonts, plurals
from kiosk.pack.languages import REFERENCE, Texts, packaged
from kiosk.pack.words import LANGUAGE_NAME, Text, placeholders

# The texts that each chapter, variant and seat needs, by the first part of their keys.
PARTS = {
    "chapter": (".when", ".title", ".text", ".description"),
    "variant": (".name", ".summary"),
    "seat": ("",),
}
LONGEST_TEXT = 3000
_MOST_SUGGESTIONS = 50  # each is a search through all keys
_MOST_NAMED = 8


class Proofreader:
    """`needed` has the keys that follow from the curator's chapters, variants and seats, and who needs each."""

    def __init__(self, folder: Path, needed: Mapping[str, Node], problems: Problems) -> None:
        self._folder, self._needed, self._problems = folder, needed, problems
        self._reference = packaged(REFERENCE)
        self._known = {*self._reference, *needed}
        self._suggestions = 0

    def read(self, languages: Mapping[str, Texts], default: str) -> None:
        # The texts of a file that could not be read are not missing: that file has its own error.
        unread = {problem.file.parent.name for problem in self._problems.errors}
        for code, texts in languages.items():
            for key, text in texts.items():
                self._text(key, text)
            if plurals.rule(code) is None:
                message = "The plurals of this language are unknown, so 'one' is used for 1 and 'other' for the rest. Check its code."
                self._problems.warn(self._folder / "languages" / code, None, message)
            if code not in unread:
                self._completeness(code, texts, default)
        self._names(languages.values())

    def _text(self, key: str, text: Text) -> None:
        if key not in self._known:
            self._unknown(key, text)
            return
        self._placeholders(key, text)
        self._length(key, text)
        check_characters("\n".join(text.forms.values()), text.file, text.line, self._problems)
        lacking = [form for form in plurals.everyday_forms(text.language) if form not in text.forms]
        if text.is_plural and lacking and len(text.forms) > 1:
            self._warn(text, f"'{key}' uses 'other' for lack of the plural form {_list(lacking)}. Add it.")

    def _unknown(self, key: str, text: Text) -> None:
        group, _, last = key.rpartition(".")
        if group in self._known:
            forms = suggestion(last, plurals.FORMS)
            if last not in plurals.FORMS and not last.isdecimal():
                self._error(text, f"'{excerpt(last)}' is no plural form of '{group}'. {forms}")
        elif _family(key) and key.count(".") == 2:
            kind, name, _ = key.split(".")
            self._warn(
                text,
                f"'{excerpt(key)}' is not shown, because there is no {kind} '{excerpt(name)}'. Add it or remove the text.",
            )
        else:
            self._suggestions += 1
            near = self._known if self._suggestions <= _MOST_SUGGESTIONS else ()
            remedy = suggestion(key, near, "Check its spelling and indentation, or remove it.")
            self._error(text, f"The key '{excerpt(key)}' is unknown. {remedy}")

    def _placeholders(self, key: str, text: Text) -> None:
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

    def _length(self, key: str, text: Text) -> None:
        family = _family(key)
        models = [other for other in self._reference if _family(other) == family] if family else [key]
        usual = max((_longest(self._reference[model]) for model in models), default=LONGEST_TEXT)
        room, length = usual + max(30, usual * 3 // 4), _longest(text)
        if length > LONGEST_TEXT:
            self._error(text, f"'{key}' has {length} characters. Shorten it to at most {LONGEST_TEXT}.")
        elif length > room:
            self._warn(text, f"'{key}' has {length} characters and may not fit. Aim for at most {room}.")

    def _completeness(self, code: str, texts: Texts, default: str) -> None:
        retired = {key for key in self._reference if _family(key) and key.count(".") == 2} - set(self._needed)
        lacking = sorted(self._known - retired - set(texts))
        if code == default:
            for key in (key for key in lacking if key not in self._reference):
                self._needed[key].error(f"The text '{key}' is missing. Add it in languages/{code}.")
            lacking = [key for key in lacking if key in self._reference]
        instead = "the packaged text" if code == default else f"'{default}'"
        for group in dict.fromkeys(key.partition(".")[0] for key in lacking):
            keys = [key for key in lacking if key.partition(".")[0] == group]
            more = f" and {len(keys) - _MOST_NAMED} more" if len(keys) > _MOST_NAMED else ""
            message = (
                f"No translation of {_list(keys[:_MOST_NAMED])}{more}. Until you add it, {instead} is shown."
            )
            self._problems.warn(self._folder / "languages" / code, None, message)

    def _names(self, languages: Iterable[Texts]) -> None:
        seen: dict[str, str] = {}
        for name in (texts[LANGUAGE_NAME] for texts in languages if LANGUAGE_NAME in texts):
            first = seen.setdefault(name.forms["other"], name.language)
            if first != name.language:
                self._warn(name, f"'{first}' and '{name.language}' have the same name. Give each its own.")

    def _error(self, text: Text, message: str) -> None:
        self._problems.error(text.file, text.line, message)

    def _warn(self, text: Text, message: str) -> None:
        self._problems.warn(text.file, text.line, message)


def check_characters(text: str, file: Path, line: int | None, problems: Problems) -> None:
    if lacking := fonts.missing(text, fonts.GARAMOND) | fonts.missing(text, fonts.GARAMOND_ITALIC):
        problems.error(file, line, f"The font cannot draw {_characters(lacking)}. Use another character.")
    elif lacking := fonts.missing(text, fonts.HYPERLEGIBLE) | fonts.missing(text, fonts.HYPERLEGIBLE_BOLD):
        message = f"The easy-reading font lacks {_characters(lacking)}, so this text stays in Garamond."
        problems.warn(file, line, message)


def _family(key: str) -> str | None:
    """What the texts of all chapters, variants or seats have in common, such as "chapter.title"."""
    kind, _, rest = key.partition(".")
    _, dot, part = rest.partition(".")
    return kind + dot + part if dot + part in PARTS.get(kind, ()) else None


def _longest(text: Text) -> int:
    return max(map(len, text.forms.values()))


def _list(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)


def _braces(names: Iterable[str]) -> str:
    return ", ".join(f"{{{excerpt(name)}}}" for name in sorted(names))


def _characters(characters: Iterable[str]) -> str:
    return ", ".join(
        f"'{excerpt(character)}' ({unicodedata.name(character, f'U+{ord(character):04X}').lower()})"
        for character in sorted(characters)
    )
