"""Recordings, films and captions. Each is named after the picture that it goes with, such as "tableaus/7"."""

from collections.abc import Collection
from pathlib import Path

from kiosk.content.listing import CAPTION_TYPES, FILM_TYPES, RECORDING_TYPES, Listing, split
from kiosk.problems import Problems, Sentence, suggestion


class Attachments:
    """The files of a content folder. Recordings and captions are by name and language."""

    def __init__(self, listing: Listing, problems: Problems) -> None:
        self._listing, self._problems = listing, problems
        self.films: dict[str, str] = {}
        self.recordings: dict[tuple[str, str], str] = {}
        self.captions: dict[tuple[str, str], str] = {}
        for file in listing.under("recordings"):
            language, _, name = split(file)[0].removeprefix("recordings/").partition("/")
            if self._expect_type(RECORDING_TYPES, file):
                self._warn_if_duplicate(self.recordings.setdefault((name, language), file), file)
        for file in listing.under("films"):
            name, extension = split(file.removeprefix("films/"))
            if extension in CAPTION_TYPES:
                name, language = split(name)
                self._warn_if_duplicate(self.captions.setdefault((name, language[1:]), file), file)
            elif self._expect_type((*FILM_TYPES, *CAPTION_TYPES), file):
                self._warn_if_duplicate(self.films.setdefault(name, file), file)

    def in_use(
        self, pages: Collection[str], tableaus: Collection[str], languages: Collection[str]
    ) -> set[str]:
        """The files that a visitor can reach. Each other one gets a warning, as do missing captions."""
        codes, used = [code.lower() for code in languages], set()
        for name, file in self.films.items():
            if self._expect_name(name, pages, file, Sentence("name_film")):
                used.add(file)
                if lacking := [code for code in codes if (name, code) not in self.captions]:
                    self._warn(file, "captions_missing", languages=lacking, name=name)
        for (name, code), file in self.captions.items():
            remedy = Sentence("name_captions")
            films = [film for film in self.films if film in pages]
            if self._expect_name(name, films, file, remedy) and self._expect_name(code, codes, file, remedy):
                used.add(file)
        for (name, code), file in self.recordings.items():
            remedy, narrated = Sentence("name_recording"), [*pages, *tableaus]
            if self._expect_name(code, codes, file, remedy) and self._expect_name(
                name, narrated, file, remedy
            ):
                used.add(file)
        return used

    def _expect_name(self, name: str, known: Collection[str], file: str, remedy: Sentence) -> bool:
        if name not in known:
            self._warn(file, "file_unused", remedy=suggestion(name, known, remedy))
        return name in known

    def _expect_type(self, types: Collection[str], file: str) -> bool:
        if split(file)[1] not in types:
            self._warn(file, "file_type_unused", types=types)
        return split(file)[1] in types

    def _warn_if_duplicate(self, first: str, file: str) -> None:
        if first != file:
            self._warn(file, "file_passed_over", other=Path(first).name)

    def _warn(self, file: str, code: str, /, **params: object) -> None:
        self._problems.warn(self._listing.folder / file, None, code, **params)
