"""Exports texts as rows for a translator. importing.py takes them back."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.authoring.translation.formats import TranslationRow
from kiosk.authoring.translation.text_names import TextNames
from kiosk.content import plurals
from kiosk.storage.short_hash import short_hash

_STAMP = re.compile(r"\[([\w-]+) ([0-9a-f]{8})(?: ([0-9a-f]{8}))?\]")


class Stamp(NamedTuple):
    """Ends each note. It tells a cell that came back as it was sent from one that the translator wrote."""

    language: str = ""
    translation: str = ""
    source: str = ""  # not in the files of earlier releases

    @classmethod
    def in_note(cls, note: str) -> "Stamp":
        return cls(*found.groups("")) if (found := _STAMP.search(note)) else cls()

    def __str__(self) -> str:
        return f"[{' '.join(self)}]"


def rows_to_translate(
    catalogue: TranslationCatalogue, code: str, source: str, notes_in: str = "en"
) -> Iterator[TranslationRow]:
    """A row for each text, and for each form that a plural has in the language `code`."""
    names = TextNames(notes_in, partial(catalogue.shown, source))
    for key in catalogue.keys:
        for form in catalogue.forms(code, key):
            if original := catalogue.shown(source, key, form):
                present = catalogue.text(code, key, form)
                stamp = Stamp(code, fingerprint(present), fingerprint(original))
                note = f"{_note(catalogue, names, code, key, form)} {stamp}"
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


def _note(catalogue: TranslationCatalogue, names: TextNames, code: str, key: str, form: str) -> str:
    required, allowed = catalogue.checker.placeholders(key, is_plural=bool(form))
    counts = counts_of(code, form) if form else ""
    sentences = [
        f"{names.place(key)} · {names.name(key, quoting=False)}".removesuffix(" · ") + ".",
        key.endswith(".description") and names.say("note.spoken"),
        form
        and names.say("note.counts" if counts else "note.other_counts", counts=counts).replace("….", "…"),
        required and names.say("note.keep", names=sorted(required)),
        allowed - required and names.say("note.may_use", names=sorted(allowed - required)),
        names.say("note.room", count=catalogue.checker.room(key)),
        catalogue.is_stale(code, key) and names.say("note.stale"),
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text)).strip()


def fingerprint(text: str) -> str:
    """Of a text without what spreadsheets and mail do to its spaces."""
    return short_hash(" ".join(tidy(text).split()))
