"""Loads or checks a whole content folder."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import TypeVar

from kiosk import paths
from kiosk.content.characters import without_released_poses
from kiosk.content.listing import Listing
from kiosk.content.model import Chapter, Content, Credit, Film
from kiosk.content.parsed import DOCUMENTS, ParsedContent
from kiosk.content.readers import media_files
from kiosk.content.readers.attachments import Attachments
from kiosk.content.readers.languages import with_fallbacks
from kiosk.content.readers.motions import MOTIONS_FILE
from kiosk.media.errors import MediaError, SkippedMedia
from kiosk.problems import DocumentError, Problem, Problems, Sentence

_Key = TypeVar("_Key")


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
    from kiosk.content.checks.references import check_caption_times

    listing, problems, unusable = Listing.of(folder), Problems(), {}
    for name, path in listing.files.items():
        if error := media_files.error_in(name, path):
            unusable[name] = error
    assemble(listing, problems, trusted=False, unusable=unusable)
    check_caption_times(listing, problems)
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
        cause = listing.refusal or Sentence("no_content_folder")
        problems.error(listing.folder, None, cause.code, **cause.params)
        return None
    parsed = ParsedContent(listing, problems)
    if not trusted:
        from kiosk.content.checks.consistency import compare_parts  # an ordinary start does without it

        compare_parts(parsed, problems)
    for name, error in (unusable or {}).items():
        cause, is_optional = error.sentence, name in parsed.unused or isinstance(error, SkippedMedia)
        problems.add(Problem(listing.folder / name, None, cause.code, cause.params, not is_optional))
    if problems.errors:
        return None
    exhibit = parsed.exhibit
    files = {name: path for name, path in listing.files.items() if name not in (unusable or ())}
    pictures = {name: file for name, file in parsed.pictures.items() if not parsed.is_orphan(name)}
    languages = {code: parsed.languages[code] for code in exhibit.languages}
    films = _films(parsed.attachments, files)
    in_folder = _paths(files, pictures)
    picture_paths = parsed.packaged_pictures | (
        in_folder if is_packaged(listing.folder) else without_released_poses(in_folder)
    )
    return Content(
        listing.folder,
        exhibit.default_language,
        MappingProxyType(with_fallbacks(languages, exhibit.default_language)),
        exhibit.default_variant,
        exhibit.default_players,
        MappingProxyType(parsed.variants),
        exhibit.seats,
        tuple(_illustrated(chapter, picture_paths, films) for chapter in parsed.chapters),
        exhibit.experiment,
        exhibit.address,
        MappingProxyType(picture_paths),
        MappingProxyType(parsed.sounds_in_use(files)),
        sections=exhibit.sections,
        proofread=exhibit.proofread,
        style=parsed.style,
        fonts=parsed.fallback_fonts,
        characters=_characters(parsed) if parsed.fonts else frozenset(),
        credits=MappingProxyType(_credits_in_use(parsed, files)),
        hotspots=MappingProxyType(parsed.hotspots),
        own_pictures=parsed.own_pictures,
        films=MappingProxyType(films),
        recordings=MappingProxyType(_paths(files, parsed.attachments.recordings)),
        facts=MappingProxyType(parsed.facts),
        endings=MappingProxyType(parsed.endings),
        motions_file=files.get(MOTIONS_FILE),
        museum=exhibit.museum,
    )


def _illustrated(chapter: Chapter, pictures: Collection[str], films: Collection[str]) -> Chapter:
    """A page whose only film or picture is left out borrows its chapter's picture."""
    further = (
        page
        if page.picture in pictures or page.name in films
        else replace(page, picture=chapter.pages[0].picture)
        for page in chapter.further
    )
    return replace(chapter, further=tuple(further))


def _characters(parsed: ParsedContent) -> frozenset[str]:
    texts = (text for language in parsed.languages.values() for text in language.values())
    groups = [text.forms for text in texts]
    groups += [field for credit in parsed.credits.values() for field in credit.fields.values()]
    return frozenset("".join(text for group in groups for text in group.values()) + parsed.exhibit.museum)


def _credits_in_use(parsed: ParsedContent, files: Mapping[str, Path]) -> dict[str, Credit]:
    """What is left out is not credited."""
    in_use = {f"pictures/{name}" for name in _paths(files, parsed.pictures)}
    in_use |= {f"films/{name}" for name in _paths(files, parsed.attachments.films)}
    in_use |= {f"recordings/{name}" for name, _ in _paths(files, parsed.attachments.recordings)}
    return {name: credit for name, credit in parsed.credits.items() if name in in_use}


def _films(attachments: Attachments, files: Mapping[str, Path]) -> dict[str, Film]:
    captions = _paths(files, attachments.captions)
    return {
        name: Film(path, {code: file for (film, code), file in captions.items() if film == name})
        for name, path in _paths(files, attachments.films).items()
    }


def _paths(files: Mapping[str, Path], found: Mapping[_Key, str]) -> dict[_Key, Path]:
    return {name: files[file] for name, file in found.items() if file in files}
