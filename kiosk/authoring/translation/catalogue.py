"""The texts of all languages side by side: what each has, lacks, or translated from an older source."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.core import get_global

from kiosk import paths
from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.translation.text_groups import PLACES, place_of
from kiosk.content import plurals
from kiosk.content.checks.texts import TextChecker, family
from kiosk.content.readers.languages import (
    FURTHER_LINE,
    LANGUAGE_CODE,
    REFERENCE,
    packaged,
    plural_forms,
    text_files,
    text_nodes,
    tidied,
)
from kiosk.content.reworded import is_reworded
from kiosk.content.words import Message
from kiosk.problems import CodedError
from kiosk.storage.short_hash import short_hash
from kiosk.yamlfile.edit import plain

_STORY_TEXTS = ("chapter.", "page.", "hotspot.")  # about the packaged objects, which a museum may not have


class Phrase(NamedTuple):
    """Where a text is written, and what: one text, or its plural forms."""

    file: str
    path: tuple[str, ...]
    value: str | dict[str, str]

    @property
    def forms(self) -> dict[str, str]:
        written = self.value if isinstance(self.value, dict) else {"other": self.value}
        return {form: text for form, text in written.items() if text and isinstance(text, str)}


class TranslationCatalogue:
    """A `form` is a plural form or an exact count, and "" for a text that is no plural."""

    def __init__(self, changes: ChangeSet) -> None:
        self.changes = changes
        self._phrases: dict[str, dict[str, Phrase]] = {}

    @cached_property
    def codes(self) -> list[str]:
        """In the order of the language buttons."""
        found = [name.split("/")[1] for name in self.changes.names("languages/") if name.count("/") == 2]
        order = self.changes.get("exhibit.yaml", ["language_order"]) or []
        return list(dict.fromkeys([*(code for code in order if code in found), *found]))

    @cached_property
    def default(self) -> str:
        written = str(self.changes.get("exhibit.yaml", ["default_language"])).lower()
        return next((code for code in self.codes if code.lower() == written), REFERENCE)

    @cached_property
    def packaged(self) -> "TranslationCatalogue":
        catalogue = TranslationCatalogue(ChangeSet(paths.PACKAGED_CONTENT))
        catalogue.packaged = catalogue
        return catalogue

    @cached_property
    def checker(self) -> TextChecker:
        return TextChecker(packaged(REFERENCE))

    @cached_property
    def keys(self) -> list[str]:
        """Every text that the content has or should have, in the order in which a visitor meets them."""
        ours = self.packaged.phrases(REFERENCE)
        own = {
            key: phrase for code in (*self.codes, self.default) for key, phrase in self.phrases(code).items()
        }
        wanted = [key for key in ours if key in own or not self._is_optional(key)]
        return sorted(dict.fromkeys([*wanted, *own]), key=lambda key: list(PLACES).index(place_of(key)))

    def code_for(self, written: str) -> str:
        """The code as the content spells it, or as a new language's folder should."""
        if known := next((code for code in self.codes if plain_code(code) == plain_code(written)), ""):
            return known
        if not (is_language(written) and (parts := LANGUAGE_CODE.fullmatch(written))):
            raise CodedError("language_code_unknown", written=written)
        return parts[1].lower() + parts[2]

    def source_for(self, code: str) -> str:
        """The language to translate from: the default one, unless that is the one being translated."""
        others = [other for other in (self.default, REFERENCE, *self.codes) if other != code]
        return next((other for other in others if other in self.codes), code)

    def phrases(self, code: str) -> dict[str, Phrase]:
        if code not in self._phrases:
            self._phrases[code] = {
                node.name: self._as_shown(code, node.name, Phrase(name, path, plain(node)))
                for name in text_files(self.changes.names(), code)
                for path, node in text_nodes(self.changes.document(name))
                if isinstance(node.value, str) or plural_forms(node)
            }
        return self._phrases[code]

    def written(self, code: str, key: str) -> dict[str, str]:
        phrase = self.phrases(code).get(key) or self._inherited(code, key)
        return phrase.forms if phrase else {}

    def text(self, code: str, key: str, form: str = "") -> str:
        return self.written(code, key).get(form or "other", "")

    def stored(self, code: str, key: str, form: str = "") -> str:
        """As the file has it, which may be the wording of an earlier release."""
        if (phrase := self.phrases(code).get(key)) is None:
            return ""
        in_file = phrase._replace(value=self.changes.get(phrase.file, phrase.path))
        return in_file.forms.get(form or "other", "")

    def shown(self, code: str, key: str, form: str = "") -> str:
        """The text in this language, or else the one that stands in for it."""
        if self._has_own_first_line(code, key):
            return self.text(code, key, form)
        sources = [(self, code), (self, self.default), (self.packaged, code), (self.packaged, REFERENCE)]
        for catalogue, language in sources + [(self, other) for other in self.codes]:
            if forms := catalogue.written(language, key):
                return forms.get(form) or forms.get("other", "")
        return ""

    def forms(self, code: str, key: str) -> list[str]:
        """The forms that this text needs in this language."""
        found = [self.packaged.phrases(REFERENCE), self.phrases(self.default), self.phrases(code)]
        written = [form for each in found if key in each for form in _plural(each[key])]
        if not written:
            return [""]
        needed = {*plurals.everyday_forms(code), "other", *self.written(code, key)}
        exact = sorted({form for form in written if form.isdecimal()}, key=int)
        return [*exact, *(form for form in plurals.FORMS if form in needed)]

    def write(self, code: str, key: str, form: str, text: str) -> None:
        """An empty text removes it. What it was translated from is noted, so that it can become stale."""
        if code == self.default:
            for other in (other for other in self.codes if other != code):
                if ours := self._inherited(other, key):  # or the new text would stand in for it
                    self.changes.set(ours.file, ours.path, ours.value)
                    self.phrases(other)[key] = ours
                if not self._note(other, key) and not self.is_stale(other, key):
                    self.confirm(other, key)
        phrase = self.phrases(code).get(key) or self._inherited(code, key) or self._place(code, key)
        value: str | dict[str, str] = text
        if form:
            forms = phrase.forms | {form: text}
            order = _plural(phrase) if form in _plural(phrase) else [*self.forms(code, key), *forms]
            value = {each: forms[each] for each in order if forms.get(each)}
        if _is_outdated(code, key, phrase._replace(value=value)):  # chosen now, so the kiosk must keep it
            value = f"{text} " if isinstance(value, str) else value | {"other": f"{value['other']} "}
        self.changes.set(phrase.file, phrase.path, value or None)
        self.phrases(code)[key] = phrase._replace(value=value)
        if code != self.default:
            self.confirm(code, key)

    def remove(self, prefix: str) -> None:
        """A text or a group of texts, such as "chapter.genoa", in every language."""
        for code in self.codes:
            for key, phrase in list(self.phrases(code).items()):
                if key == prefix or key.startswith(f"{prefix}."):
                    self.changes.set(phrase.file, phrase.path, None)
                    for depth in range(len(phrase.path) - 1, 0, -1):
                        if not self.changes.get(phrase.file, phrase.path[:depth]):
                            self.changes.set(phrase.file, phrase.path[:depth], None)
                    del self.phrases(code)[key]

    def confirm(self, code: str, key: str, source: str = "", *, is_current: bool = True) -> None:
        """Note that this translation renders its source as that is now; or that it does not."""
        source = source or self.source_for(code)
        if self.written(code, key) and self.written(source, key):
            then = short_hash(self.written(source, key)) if is_current else "older"
            note = f"{source} {then} {short_hash(self.written(code, key))}"
            self.changes.set(notes_file(code), ["translated_from", key], note)

    def borrows(self, code: str, key: str) -> bool:
        """Whether the packaged text in this language is shown, as for one that is newer than the content."""
        return self._inherited(code, key) is not None

    def is_missing(self, code: str, key: str) -> bool:
        """Whether another text stands in for it, or for one of its plural forms."""
        written = self.written(code, key)
        if written.keys() & plurals.FORMS <= {"other"} and not self._is_half_a_plural(code, key):
            return not (written or self.borrows(code, key))  # one form then suits every count
        return any(form not in written for form in self.forms(code, key) if not form.isdecimal())

    def is_stale(self, code: str, key: str) -> bool:
        """Whether its source has changed since it was translated."""
        if not (written := self.written(code, key)):
            return False
        if note := self._note(code, key):
            return note[1] != short_hash(self.written(note[0], key))
        ours, source = self.packaged, self.written(self.default, key)
        was = ours.written(self.default, key)
        return bool(source and was) and source != was and written == ours.written(code, key)

    def todo_counts(self, code: str) -> dict[str, int]:
        """How many texts are `missing` in this language, and how many `stale`."""
        tests = {"missing": self.is_missing, "stale": self.is_stale}
        return {name: sum(test(code, key) for key in self.keys) for name, test in tests.items()}

    def _as_shown(self, code: str, key: str, phrase: Phrase) -> Phrase:
        """The kiosk shows today's wording for a text that an earlier release shipped."""
        today = (
            self.packaged.phrases(code).get(key)
            if self._is_copy and _is_outdated(code, key, phrase)
            else None
        )
        return phrase._replace(value=today.value) if today else phrase

    @property
    def _is_copy(self) -> bool:
        return self.changes.folder != paths.PACKAGED_CONTENT

    def _has_own_first_line(self, code: str, key: str) -> bool:
        """A character that the museum has given other words gets no further lines of ours."""
        further = FURTHER_LINE.fullmatch(key)
        return further is not None and self.written(code, further[1]) not in (
            {},
            self.packaged.written(code, further[1]),
        )

    def _is_half_a_plural(self, code: str, key: str) -> bool:
        """Whether it is written as a plural, with fewer forms than its source needed."""
        phrase, source = self.phrases(code).get(key), self.written(self.source_for(code), key)
        is_own_plural = phrase and _plural(phrase) and phrase.forms != self.packaged.written(code, key)
        return bool(is_own_plural) and len(source.keys() & plurals.FORMS) > 1

    def _inherited(self, code: str, key: str) -> Phrase | None:
        """The packaged text that a copy shows because it is older than that text."""
        if (
            key in self.phrases(code)
            or key in self.phrases(self.default)
            or self._has_own_first_line(code, key)
        ):
            return None
        return self.packaged.phrases(code).get(key)

    def _note(self, code: str, key: str) -> list[str] | None:
        """None too if the translation was edited by hand after the note was made."""
        note = str(self.changes.get(notes_file(code), ["translated_from", key])).split()
        return note if note[2:] == [short_hash(self.written(code, key))] else None

    def _is_optional(self, key: str) -> bool:
        is_per_item = bool(family(key)) and not key.startswith("variant.own.")
        return is_per_item or key.startswith(_STORY_TEXTS)

    def _place(self, code: str, key: str) -> Phrase:
        """For a new text: the file in which another language has it, or else one of its group."""
        models = (self.phrases(self.default), self.packaged.phrases(REFERENCE))
        group = key.partition(".")[0] + "."
        model = next((each[key] for each in models if key in each), None)
        same_group = (phrase for each in models for other, phrase in each.items() if other.startswith(group))
        file = (model or next(same_group, Phrase("museum.yaml", (), ""))).file.rpartition("/")[2]
        return Phrase(f"languages/{code}/{file}", model.path if model else tuple(key.split(".")), "")


def _is_outdated(code: str, key: str, phrase: Phrase) -> bool:
    forms = {form: tidied(text) for form, text in phrase.forms.items()}
    return is_reworded(key, Message(code, forms, isinstance(phrase.value, dict), Path(phrase.file), None))


def plain_code(code: str) -> str:
    """One spelling for pt_BR, pt-BR and pt-br."""
    return code.lower().replace("_", "-")


def is_language(code: str) -> bool:
    """Whether it begins with the code of a language that Unicode lists."""
    base = plain_code(code).partition("-")[0]
    return base in Locale("en").languages or base in get_global("likely_subtags")


def notes_file(code: str) -> str:
    return f"_translations/{code}.yaml"  # the kiosk ignores what starts with _


def _plural(phrase: Phrase) -> list[str]:
    return list(phrase.value) if isinstance(phrase.value, dict) else []
