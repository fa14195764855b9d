"""Exports texts as rows for a translator, and imports the rows that come back."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from babel import Locale, UnknownLocaleError

from kiosk.authoring.translation.catalogue import TranslationCatalogue, digest
from kiosk.authoring.translation.formats import TranslationRow
from kiosk.authoring.translation.text_groups import describe_place
from kiosk.content import plurals
from kiosk.content.checks.texts import text_node
from kiosk.content.readers.languages import is_retired, tidied
from kiosk.content.words import LANGUAGE_NAME, Message
from kiosk.problems import Problem, Problems, Sentence, suggestion
from kiosk.problems.wording import fill

# Ends each note. It tells a cell that came back as it was sent from one that the translator wrote.
_STAMP = re.compile(r"\[([\w-]+) ([0-9a-f]{8})\]")
_MAX_SUGGESTIONS = 20  # each is a search through all keys


@dataclass
class ImportResult:
    """A remark that is an error has kept its row out."""

    changed: int = 0
    remarks: list[Problem] = field(default_factory=list)

    @property
    def refused(self) -> int:
        return sum(remark.is_error for remark in self.remarks)


def rows_to_translate(catalogue: TranslationCatalogue, code: str, source: str) -> Iterator[TranslationRow]:
    """A row for each text, and for each form that a plural has in the language `code`."""
    for key in catalogue.keys:
        for form in catalogue.forms(code, key):
            if original := catalogue.shown(source, key, form):
                present = catalogue.text(code, key, form)
                note = f"{_note(catalogue, code, key, form)} [{code} {digest(_collapsed(present))}]"
                yield TranslationRow(f"{key}.{form}" if form else key, original, present, note)


def counts_of(code: str, form: str) -> str:
    """The counts for which a plural form is used, as in "2, 3, 4, 22…"; empty if it is for fractions."""
    if form.isdecimal():
        return form
    counts = [str(count) for count in range(200) if plurals.form(code, count) == form]
    return ", ".join(counts[:4]) + ("…" if len(counts) > 4 else "")


def own_name(code: str) -> str:
    """What a language calls itself."""
    try:
        name = Locale.parse(code.replace("-", "_")).get_display_name() or code
    except (UnknownLocaleError, ValueError):
        return code.upper()
    return name[0].upper() + name[1:]


def import_rows(
    catalogue: TranslationCatalogue, code: str, rows: Sequence[TranslationRow], file: Path
) -> ImportResult:
    """Write the good rows into the catalogue's change set, and say what is wrong with the others."""
    return _Importer(catalogue, code, rows, file).run()


def _note(catalogue: TranslationCatalogue, code: str, key: str, form: str) -> str:
    required, allowed = catalogue.checker.placeholders(key, is_plural=bool(form))
    note = f"{describe_place(key)}."
    if form:
        counts = counts_of(code, form) or "any other number"
        note += f" Plural form '{form}', for {counts}.".replace("….", "…")
    if required:
        note += fill(" Keep {names:braces}.", {"names": sorted(required)})
    if allowed - required:
        note += fill(" May use {names:braces}.", {"names": sorted(allowed - required)})
    note += f" Room for about {catalogue.checker.room(key)} characters."
    if catalogue.is_stale(code, key):
        note += " The source has changed since this was translated."
    return note


class _Importer:
    def __init__(
        self, catalogue: TranslationCatalogue, code: str, rows: Sequence[TranslationRow], file: Path
    ) -> None:
        self._book, self._code, self._rows, self._file = catalogue, code, rows, file
        self._result = ImportResult()
        self._known = {key.lower(): key for key in catalogue.keys}
        self._taken: dict[tuple[str, str], TranslationRow] = {}
        self._outdated: set[str] = set()
        self._source = self._source_language()

    def run(self) -> ImportResult:
        catalogue, code = self._book, self._code
        for row in self._rows:
            if is_retired(row.key.strip().lower()):
                continue
            if row.warning:
                self._remark(row, row.warning)
            if text := _tidy(row.translation):
                self._take(row._replace(translation=text))
        for (key, form), row in self._taken.items():
            if form and not catalogue.text(code, key):
                self._remark(row, Sentence("row_other_lacking", name=key))
                stand_in = catalogue.text(code, key, "many") or catalogue.shown(self._source, key)
                catalogue.write(code, key, "other", stand_in)
            catalogue.confirm(code, key, self._source, is_current=key not in self._outdated)
        if self._taken and not catalogue.text(code, LANGUAGE_NAME):
            catalogue.write(code, LANGUAGE_NAME, "", own_name(code))
        return self._result

    def _take(self, row: TranslationRow) -> None:
        if (found := self._find(row.key)) is None:
            return self._remark(row, self._unknown(row.key), is_refusal=True)
        (key, form), name = found, row.key.strip()
        present, stamp = self._book.text(self._code, key, form), _STAMP.search(row.note)
        sent = stamp[2] if stamp and stamp[1] == self._code else None
        was_edited = bool(sent and present) and sent != digest(_collapsed(present))
        source = self._book.shown(self._source, key, form)
        is_outdated = bool(row.source) and _collapsed(row.source) != _collapsed(source)
        if is_outdated:
            self._remark(row, Sentence("row_source_changed", name=name, source=source))
        if (first := self._taken.get(found)) and first.translation != row.translation:
            return self._remark(row, Sentence("row_repeated", name=name, first=first.place), is_refusal=True)
        if _tidy(present) == row.translation:
            return None
        if was_edited and sent == digest(_collapsed(row.translation)):
            return self._remark(row, Sentence("row_older_than_text", name=name))
        if fault := self._fault(key, form, row.translation):
            return self._remark(row, Sentence(fault.code, **{**fault.params, "name": name}), is_refusal=True)
        if was_edited:
            self._remark(row, Sentence("row_replaces_edit", name=name, text=present))
        self._book.write(self._code, key, form, row.translation)
        self._taken[found] = row
        if is_outdated:
            self._outdated.add(key)
        self._result.changed += 1
        return None

    def _find(self, written: str) -> tuple[str, str] | None:
        """The key and the form that a row is about."""
        name = written.strip().lower()
        if key := self._known.get(name):
            return key, "other" if self._book.forms(self._code, key) != [""] else ""
        group, _, form = name.rpartition(".")
        key = self._known.get(group)
        if key and (form in plurals.FORMS or form.isdecimal()):
            _, allowed = self._book.checker.placeholders(key, is_plural=True)
            return (key, form) if "count" in allowed else None
        return None

    def _unknown(self, key: str) -> Sentence:
        if not key.strip():
            return Sentence("row_without_key")
        known = self._known if self._result.refused < _MAX_SUGGESTIONS else ()
        remedy = suggestion(key, known, Sentence("was_text_removed"))
        return Sentence("text_unknown", written=key, remedy=remedy)

    def _fault(self, key: str, form: str, written: str) -> Problem | None:
        text = Message(self._code, {form or "other": tidied(written)}, bool(form), self._file, None)
        self._book.checker.check_wording(text, text_node(key, text, problems := Problems()))
        return next(iter(problems), None)

    def _source_language(self) -> str:
        """The file does not say. It is the language that most of its sources are in."""
        catalogue, votes = self._book, Counter({self._book.source_for(self._code): 0})
        for row in self._rows:
            if found := self._find(row.key):
                texts = {code: _collapsed(catalogue.text(code, *found)) for code in catalogue.codes}
                votes.update(code for code, text in texts.items() if text == _collapsed(row.source))
        del votes[self._code]
        return votes.most_common(1)[0][0] if votes else self._code

    def _remark(self, row: TranslationRow, said: Sentence, *, is_refusal: bool = False) -> None:
        key, _ = self._find(row.key) or ("", "")
        self._result.remarks.append(
            Problem(self._file, None, said.code, said.params, is_refusal, key, self._code, part=row.place)
        )


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).strip()


def _collapsed(text: str) -> str:
    """A text without what spreadsheets and mail do to its spaces."""
    return " ".join(_tidy(text).split())
