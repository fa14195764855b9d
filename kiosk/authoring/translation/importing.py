"""Takes back the rows of a translator's file: writes the good ones, and reports on the others."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kiosk.authoring.translation.catalogue import TranslationCatalogue, is_language, plain_code
from kiosk.authoring.translation.exchange import Stamp, fingerprint, own_name, tidy
from kiosk.authoring.translation.formats import TranslationRow
from kiosk.content import plurals
from kiosk.content.checks.texts import text_node
from kiosk.content.readers.languages import LANGUAGE_CODE, is_retired, tidied
from kiosk.content.words import LANGUAGE_NAME, Message
from kiosk.problems import DocumentError, Problem, Problems, Sentence, suggestion

_MAX_SUGGESTIONS = 20  # each is a search through all keys
_FEWEST_TO_JUDGE = 10  # rows, to tell from their words alone what a file is


class ReplacedEdit(NamedTuple):
    """A text that was changed both in the content and in the file."""

    key: str
    edited: str
    imported: str


@dataclass
class ImportResult:
    """A remark that is an error has kept rows out."""

    changed: int = 0
    refused: int = 0
    remarks: list[Problem] = field(default_factory=list)
    replaced_edits: list[ReplacedEdit] = field(default_factory=list)


def import_rows(
    catalogue: TranslationCatalogue,
    code: str,
    rows: Sequence[TranslationRow],
    file: Path,
    *,
    keep_edits: bool = False,
) -> ImportResult:
    """Into the catalogue's change set. Raises `DocumentError` if the file is for another language.

    With `keep_edits`, no row replaces a text that was edited after the file was made.
    """
    return _Importer(catalogue, code, rows, file, keep_edits=keep_edits).run()


class _Importer:
    def __init__(
        self,
        catalogue: TranslationCatalogue,
        code: str,
        rows: Sequence[TranslationRow],
        file: Path,
        *,
        keep_edits: bool,
    ) -> None:
        self._keep_edits = keep_edits
        self._catalogue, self._code, self._rows, self._file = catalogue, code, rows, file
        self._result = ImportResult()
        self._known = {key.lower(): key for key in catalogue.keys}
        self._taken: dict[tuple[str, str], TranslationRow] = {}
        self._outdated: set[str] = set()
        self._source = self._source_language()

    def run(self) -> ImportResult:
        self._require_language()
        rows = [row for row in self._rows if not is_retired(row.key.strip().lower())]
        for row in rows:
            if row.warning:
                self._remark(row, row.warning)
            if (text := tidy(row.translation)) and not self._is_typed_over(row):
                self._take(row._replace(translation=text))
        by_key = defaultdict[str, dict[str, TranslationRow]](dict)
        for (key, form), row in self._taken.items():
            by_key[key][form] = row
        for key, forms in by_key.items():
            self._write(key, forms)
        if typed_over := [row for row in rows if self._is_typed_over(row)] or self._seem_typed_over(rows):
            self._remark(
                typed_over[0], Sentence("rows_typed_over_source", count=len(typed_over)), len(typed_over)
            )
        if self._result.changed and not self._catalogue.text(self._code, LANGUAGE_NAME):
            self._catalogue.write(self._code, LANGUAGE_NAME, "", own_name(self._code))
        order = {id(row.place): at for at, row in enumerate(rows)}
        self._result.remarks.sort(key=lambda remark: order[id(remark.part)])
        return self._result

    def _require_language(self) -> None:
        """A language with no texts yet may begin from the file of its own variety, or of one not on offer."""
        catalogue, wanted = self._catalogue, plain_code(self._code)
        for written in self._stated_languages() or self._likely_languages():
            is_offered = plain_code(written) in map(plain_code, catalogue.codes)
            is_variety = plain_code(written).partition("-")[0] == wanted.partition("-")[0]
            is_new = catalogue.phrases(self._code).keys() <= {LANGUAGE_NAME}
            if plain_code(written) != wanted and not (is_new and (is_variety or not is_offered)):
                params = {"written": written, "wanted": self._code}
                raise DocumentError([Problem(self._file, None, "rows_of_other_language", params)])

    def _stated_languages(self) -> list[str]:
        """By the notes; or else by the sheet's name or the header, which may leave out the country."""
        filled = [row for row in self._rows if row.translation.strip()]
        if stamped := sorted({Stamp.in_note(row.note).language for row in filled} - {""}):
            return stamped
        labels = {
            row.label for row in filled if LANGUAGE_CODE.fullmatch(row.label) and is_language(row.label)
        }
        own = plain_code(self._code).partition("-")[0]
        return sorted(self._code if plain_code(label).partition("-")[0] == own else label for label in labels)

    def _likely_languages(self) -> list[str]:
        """Another language of the content, if most of what would change is that one's own texts."""
        changing, votes = 0, Counter[str]()
        for row in self._rows:
            if (text := tidy(row.translation)) and (found := self._find(row.key)):
                same = [
                    code for code in self._catalogue.codes if tidy(self._catalogue.text(code, *found)) == text
                ]
                if self._code not in same:
                    changing += 1
                    votes.update(same)
        return [code for code, count in votes.most_common(1) if count >= max(_FEWEST_TO_JUDGE, changing / 2)]

    def _is_typed_over(self, row: TranslationRow) -> bool:
        """Whether the translator wrote in the source's column, and left the translation as it was sent."""
        sent = Stamp.in_note(row.note)
        is_rewritten = bool(sent.source and row.source.strip()) and fingerprint(row.source) != sent.source
        return is_rewritten and fingerprint(row.translation) == sent.translation

    def _seem_typed_over(self, rows: Sequence[TranslationRow]) -> list[TranslationRow]:
        """Where no note can tell: nothing is translated, and many sources are no text of the content."""
        strange = [
            row
            for row in rows
            if row.source
            and not (row.translation or Stamp.in_note(row.note).source)
            and not self._languages_with_source(row)
        ]
        return strange if len(strange) >= _FEWEST_TO_JUDGE and not self._result.changed else []

    def _take(self, row: TranslationRow) -> None:
        if (found := self._find(row.key)) is None:
            return self._remark(row, self._unknown(row.key), refused=1)
        (key, form), name = found, row.key.strip()
        present, stamp = self._catalogue.text(self._code, key, form), Stamp.in_note(row.note)
        sent = stamp.translation if stamp.language == self._code else None
        was_edited = bool(sent and present) and sent != fingerprint(present)
        source = self._catalogue.shown(self._source, key, form)
        is_outdated = bool(row.source) and fingerprint(source) not in (fingerprint(row.source), stamp.source)
        if is_outdated:
            self._remark(row, Sentence("row_source_changed", name=name, source=source))
        if (first := self._taken.get(found)) and first.translation != row.translation:
            return self._remark(row, Sentence("row_repeated", name=name, first=first.place), refused=1)
        if row.translation in (tidy(present), tidy(self._catalogue.stored(self._code, key, form))):
            return None
        if was_edited and sent == fingerprint(row.translation):
            return self._remark(row, Sentence("row_older_than_text", name=name))
        if was_edited and self._keep_edits:
            return None
        if fault := self._fault(key, form, row.translation):
            return self._remark(row, Sentence(fault.code, **{**fault.params, "name": name}), refused=1)
        if was_edited:
            self._result.replaced_edits.append(ReplacedEdit(key, present, row.translation))
            self._remark(row, Sentence("row_replaces_edit", name=name, text=present))
        self._taken[found] = row
        if is_outdated:
            self._outdated.add(key)
        return None

    def _write(self, key: str, rows: dict[str, TranslationRow]) -> None:
        """By form. A plural needs its form 'other', which Polish and others use only for fractions."""
        catalogue, code = self._catalogue, self._code
        texts = {form: row.translation for form, row in rows.items()}
        after = catalogue.written(code, key) | texts
        if not after.keys() & {"", "other"}:
            if "many" not in after:
                for row in rows.values():
                    self._remark(
                        row, Sentence("row_plural_incomplete", name=key, text=row.translation), refused=1
                    )
                return
            self._remark(next(iter(rows.values())), Sentence("row_other_lacking", name=key))
            texts["other"] = after["many"]
        for form, text in texts.items():
            catalogue.write(code, key, form, text)
        catalogue.confirm(code, key, self._source, is_current=key not in self._outdated)
        self._result.changed += len(rows)

    def _find(self, written: str) -> tuple[str, str] | None:
        """The key and the form that a row is about."""
        name = written.strip().lower()
        if key := self._known.get(name):
            return key, "other" if self._catalogue.forms(self._code, key) != [""] else ""
        group, _, form = name.rpartition(".")
        key = self._known.get(group)
        if key and (form in plurals.FORMS or form.isdecimal()):
            _, allowed = self._catalogue.checker.placeholders(key, is_plural=True)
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
        self._catalogue.checker.check_wording(text, text_node(key, text, problems := Problems()))
        return next(iter(problems), None)

    def _languages_with_source(self, row: TranslationRow) -> list[str]:
        """The languages in which the content has this row's source."""
        if (found := self._find(row.key)) is None:
            return []
        source = fingerprint(row.source)
        return [
            code
            for code in self._catalogue.codes
            if fingerprint(self._catalogue.text(code, *found)) == source
        ]

    def _source_language(self) -> str:
        """The file does not say. It is the language that most of its sources are in."""
        votes = Counter({self._catalogue.source_for(self._code): 0})
        for row in self._rows:
            votes.update(self._languages_with_source(row))
        del votes[self._code]
        return votes.most_common(1)[0][0] if votes else self._code

    def _remark(self, row: TranslationRow, said: Sentence, refused: int = 0) -> None:
        key, _ = self._find(row.key) or ("", "")
        self._result.refused += refused
        self._result.remarks.append(
            Problem(self._file, None, said.code, said.params, refused > 0, key, self._code, part=row.place)
        )
