"""Recordings, films and captions. Each is named after the picture that it goes with, such as "tableaus/7"."""

from collections.abc import Collection, Mapping
from pathlib import Path

from kiosk.content.listing import CAPTION_TYPES, FILM_TYPES, RECORDING_TYPES, Listing, split
from kiosk.content.model import Film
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
            if self._is_of(RECORDING_TYPES, file):
                self._once(self.recordings.setdefault((name, language), file), file)
        for file in listing.under("films"):
            name, extension = split(file.removeprefix("films/"))
            if extension in CAPTION_TYPES:
                name, language = split(name)
                self._once(self.captions.setdefault((name, language[1:]), file), file)
            elif self._is_of((*FILM_TYPES, *CAPTION_TYPES), file):
                self._once(self.films.setdefault(name, file), file)

    def film_files(self, files: Mapping[str, Path]) -> dict[str, Film]:
        def captions(of: str) -> dict[str, Path]:
            return {
                code: files[file]
                for (name, code), file in self.captions.items()
                if name == of and file in files
            }

        return {name: Film(files[file], captions(name)) for name, file in self.films.items() if file in files}

    def recording_files(self, files: Mapping[str, Path]) -> dict[tuple[str, str], Path]:
        return {key: files[file] for key, file in self.recordings.items() if file in files}

    def in_use(
        self, pages: Collection[str], tableaus: Collection[str], languages: Collection[str]
    ) -> set[str]:
        """The files that a visitor can meet. Each other one gets a warning, as do missing captions."""
        codes, used = [code.lower() for code in languages], set()
        for name, file in self.films.items():
            if self._has_place(name, pages, file, Sentence("name_film")):
                used.add(file)
                if lacking := [code for code in codes if (name, code) not in self.captions]:
                    self._warn(file, "captions_missing", languages=lacking, name=name)
        for (name, code), file in self.captions.items():
            remedy = Sentence("name_captions")
            films = [film for film in self.films if film in pages]
            if self._has_place(name, films, file, remedy) and self._has_place(code, codes, file, remedy):
                used.add(file)
        for (name, code), file in self.recordings.items():
            remedy = Sentence("name_recording")
            if self._has_place(code, codes, file, remedy) and self._has_place(
                name, [*pages, *tableaus], file, remedy
            ):
                used.add(file)
        return used

    def _has_place(self, name: str, places: Collection[str], file: str, remedy: Sentence) -> bool:
        if name not in places:
            self._warn(file, "file_unused", remedy=suggestion(name, places, remedy))
        return name in places

    def _is_of(self, types: Collection[str], file: str) -> bool:
        if split(file)[1] not in types:
            self._warn(file, "file_type_unused", types=types)
        return split(file)[1] in types

    def _once(self, first: str, file: str) -> None:
        if first != file:
            self._warn(file, "file_passed_over", other=Path(first).name)

    def _warn(self, file: str, code: str, /, **params: object) -> None:
        self._problems.warn(self._listing.folder / file, None, code, **params)
