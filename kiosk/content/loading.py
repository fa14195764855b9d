"""Loads or checks a whole content folder."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from kiosk import paths
from kiosk.content.listing import Listing
from kiosk.content.model import Content
from kiosk.content.parsed import DOCUMENTS, ParsedContent
from kiosk.content.readers import media_files
from kiosk.content.readers.languages import speak
from kiosk.media.errors import MediaError, SkippedMedia
from kiosk.problems import DocumentError, Problem, Problems


class ContentError(DocumentError):
    """Content that cannot be shown. `problems` has every error."""


def load(folder: Path) -> Content:
    """Read a content folder. A curator's own is checked too, short of decoding its pictures and sounds."""
    problems = Problems()
    content = assemble(Listing.of(folder), problems, trusted=is_packaged(folder))
    if content is None:
        raise ContentError(problems.errors)
    return content


def check(folder: Path) -> list[Problem]:
    """Every error and warning, by file and line."""
    listing, problems, unusable = Listing.of(folder), Problems(), {}
    for name, path in listing.files.items():
        if error := media_files.fault_in(name, path):
            unusable[name] = error
    assemble(listing, problems, trusted=False, unusable=unusable)
    return list(problems)


def is_packaged(folder: Path) -> bool:
    try:
        return folder.samefile(paths.PACKAGED_CONTENT)
    except OSError:
        return False


def assemble(
    listing: Listing,
    problems: Problems,
    *,
    trusted: bool,
    unusable: Mapping[str, MediaError] | None = None,
) -> Content | None:
    """None if there are errors. `trusted` content has passed before, so its parts are not compared again.

    An `unusable` file is an error, unless the exhibit can do without it: then it is left out.
    """
    if not any(name in listing.files for name in DOCUMENTS):
        problems.error(listing.folder, None, "no_content_folder")
        return None
    draft = ParsedContent(listing, problems)
    if not trusted:
        from kiosk.content.checks.consistency import compare_parts  # an ordinary start does without it

        compare_parts(draft, problems)
    for name, error in (unusable or {}).items():
        cause, can_be_spared = error.sentence, name in draft.unused or isinstance(error, SkippedMedia)
        problems.add(Problem(listing.folder / name, None, cause.code, cause.params, not can_be_spared))
    if problems.errors:
        return None
    exhibit = draft.exhibit
    files = {name: path for name, path in listing.files.items() if name not in (unusable or ())}
    pictures = {name: file for name, file in draft.pictures.items() if not draft.is_of_no_chapter(name)}
    languages = {code: draft.languages[code] for code in exhibit.languages}
    return Content(
        listing.folder,
        exhibit.default_language,
        MappingProxyType(speak(languages, exhibit.default_language)),
        exhibit.default_variant,
        exhibit.default_players,
        MappingProxyType(draft.variants),
        exhibit.seats,
        draft.chapters,
        exhibit.experiment,
        exhibit.address,
        MappingProxyType(draft.spare_pictures | _paths(files, pictures)),
        MappingProxyType(draft.spare_sounds | _paths(files, draft.sounds)),
        sections=exhibit.sections,
        style=draft.style,
        fonts=draft.spare_fonts,
        characters=_characters(draft) if draft.fonts else frozenset(),
        credits=MappingProxyType(draft.credits),
        hotspots=MappingProxyType(draft.hotspots),
        own_pictures=draft.own_pictures,
        films=MappingProxyType(draft.attachments.film_files(files)),
        recordings=MappingProxyType(draft.attachments.recording_files(files)),
    )


def _characters(draft: ParsedContent) -> frozenset[str]:
    texts = (text for language in draft.languages.values() for text in language.values())
    groups = [text.forms for text in texts]
    groups += [field for credit in draft.credits.values() for field in credit.fields.values()]
    return frozenset("".join(text for group in groups for text in group.values()))


def _paths(files: Mapping[str, Path], found: Mapping[str, str]) -> dict[str, Path]:
    return {name: files[file] for name, file in found.items() if file in files}
