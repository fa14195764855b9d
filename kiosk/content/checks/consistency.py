"""Checks that the parts of a content folder agree: every chapter, variant and seat has all that it needs."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from kiosk import paths
from kiosk.content import plurals
from kiosk.content.characters import pose_pictures
from kiosk.content.checks.references import check_exhibits, page_pictures
from kiosk.content.checks.texts import (
    OPTIONAL_PARTS,
    PARTS,
    TextChecker,
    check_characters,
    check_length,
    text_node,
)
from kiosk.content.listing import FOLDERS, TEXT_TYPES, is_litter, split
from kiosk.content.parsed import DOCUMENTS, OPTIONAL_DOCUMENTS, ParsedContent
from kiosk.content.readers import media_files
from kiosk.content.readers.font_files import check_letters
from kiosk.content.readers.history import page_entries
from kiosk.content.readers.languages import REFERENCE, packaged, tidied
from kiosk.content.readers.names import NAME
from kiosk.content.words import LANGUAGE_NAME
from kiosk.game.variant import TABLEAUS
from kiosk.problems import Problem, Problems, Sentence, suggestion
from kiosk.yamlfile import Node, read

# By kind (a key of PARTS or OPTIONAL_PARTS) and name: the line that introduces it.
Cast = dict[str, dict[str, Node]]

# Older copies of the content lack these pictures, through no fault of their curators.
_SALON = ("people/", "salon/", "objects/stake-jeton", "objects/jeton-side", "objects/coin-side")


def compare_parts(draft: ParsedContent, problems: Problems) -> None:
    cast = _cast(draft.settings, draft.rules, draft.history, draft.marks)
    ours = _cast(*(read(paths.PACKAGED_CONTENT / name, Problems()) for name in (*DOCUMENTS, "hotspots.yaml")))
    _texts(draft, cast, ours, problems)
    _languages(draft, problems)
    if draft.theme.has_format(1):
        check_letters(draft.theme["fonts"], draft.fonts, draft.languages.values())
    _pictures(draft, _portraits(cast) | page_pictures(draft), _portraits(ours), problems)
    check_exhibits(draft, problems)
    _unused(draft, draft.sounds, media_files.SOUNDS, problems)
    for source in draft.history["sources"].mapping().values() if draft.chapters else ():
        for node in (source["title"], source["address"]):
            written = tidied(node.text(default=""))
            check_length(written, node)
            check_characters(written, node, draft.spare_fonts)
    _strays(draft.listing.folder, problems)
    for name in draft.listing.files:
        if "/" not in name and name not in DOCUMENTS + OPTIONAL_DOCUMENTS:
            remedy = suggestion(name, DOCUMENTS + OPTIONAL_DOCUMENTS, Sentence("move_to_languages"))
            problems.warn(draft.listing.folder / name, None, "file_not_read", remedy=remedy)


def _cast(settings: Node, rules: Node, history: Node, marks: Node) -> Cast:
    groups = marks["pictures"].mapping().values() if marks.has_format(1) else ()
    cast: Cast = {
        "chapter": history["chapters"].mapping() if history.has_format(1) else {},
        "variant": rules["variants"].mapping() if rules.has_format(1) else {},
        "seat": {seat.text(): seat for seat in settings["seats"].sequence()}
        if settings.has_format(1)
        else {},
        "page": dict(page_entries(history)),
        "hotspot": {name: node for group in groups for name, node in group.mapping().items()},
    }
    cast["line"] = cast["seat"]
    return {
        kind: {name: nodes[name] for name in nodes if NAME.fullmatch(name)} for kind, nodes in cast.items()
    }


def _keys(cast: Cast, parts: Mapping[str, tuple[str, ...]]) -> dict[str, Node]:
    return {
        f"{kind}.{name}{part}": node
        for kind, nodes in cast.items()
        for name, node in nodes.items()
        for part in parts.get(kind, ())
    }


def _portraits(cast: Cast) -> dict[str, Node]:
    return {f"{kind}s/{name}": node for kind in ("chapter", "seat") for name, node in cast[kind].items()}


def _texts(draft: ParsedContent, cast: Cast, ours: Cast, problems: Problems) -> None:
    own = _keys(cast, PARTS)
    reference, default = packaged(REFERENCE), draft.exhibit.default_language
    proofreader = TextChecker(reference, own | _keys(cast, OPTIONAL_PARTS), draft.spare_fonts)
    wanted = (reference.keys() - _keys(ours, PARTS) - _keys(ours, OPTIONAL_PARTS).keys()) | own.keys()
    for code, texts in draft.languages.items():
        proofreader.read(texts, problems)
        if code in draft.partly_read:
            continue  # its texts are not missing: the file has an error of its own
        lacking = wanted - texts.keys()
        if code == default:
            for key in sorted(lacking - reference.keys()):
                problems.add(Problem(own[key].file, own[key].line, "text_missing", key=key, language=code))
            lacking &= reference.keys()
        folder, in_default = draft.listing.folder / "languages" / code, draft.languages.get(default, {})
        # A warning for each group of keys, or a language that is just begun would bury all else.
        for _, group in groupby(sorted(lacking & in_default.keys()), lambda key: key.partition(".")[0]):
            problems.warn(folder, None, "texts_from_default", keys=list(group), default=default)
        # And only one for all that is newer than the copy.
        if newer := sorted(lacking - in_default.keys()):
            problems.warn(folder, None, "texts_from_package", keys=newer)


def _languages(draft: ParsedContent, problems: Problems) -> None:
    seen: dict[str, str] = {}
    for code in draft.exhibit.languages:
        if plurals.rule(code) is None:
            problems.warn(draft.listing.folder / "languages" / code, None, "plural_rules_unknown")
        name = draft.languages[code].get(LANGUAGE_NAME)
        if name and not name.is_null and (first := seen.setdefault(name.forms["other"], code)) != code:
            text_node(LANGUAGE_NAME, name, problems).warn("language_name_repeated", other=first)


def _pictures(
    draft: ParsedContent, own: Mapping[str, Node], ours: Mapping[str, Node], problems: Problems
) -> None:
    """A tableau, chapter or seat must have its picture. For the others, the packaged one stands in."""
    folder = draft.listing.folder / "pictures"
    needed = [*(f"tableaus/{tableau}" for tableau in TABLEAUS), *own]
    for name in needed:
        if name not in draft.pictures:
            file, line = (own[name].file, own[name].line) if name in own else (folder, None)
            problems.add(Problem(file, line, "picture_missing", {"name": name}, media=f"pictures/{name}"))
    for name in draft.spare_pictures.keys() - {*draft.pictures, *needed, *ours}:
        if not name.startswith(_SALON):
            problems.warn(folder / name, None, "picture_from_package")
    used = ["logo", *needed, *draft.shown, *draft.spare_pictures, *pose_pictures(draft.exhibit.seats)]
    _unused(draft, draft.pictures, used, problems)


def _unused(
    draft: ParsedContent, found: Mapping[str, str], used: Collection[str], problems: Problems
) -> None:
    media_files.report_unused(draft.listing.folder, found, used, problems)
    draft.unused |= {file for name, file in found.items() if name not in used}


def _strays(folder: Path, problems: Problems) -> None:
    """What lies at the top of the folder, seems meant for the exhibit, and is not even listed."""
    with suppress(OSError):
        for path in folder.iterdir():
            name = path.name
            if is_litter(name) or name in FOLDERS:
                continue
            if path.is_dir():
                problems.warn(
                    path, None, "folder_not_read", remedy=suggestion(name, FOLDERS, Sentence("set_aside"))
                )
            elif kind := media_files.kind_of(f"pictures/{name}") or media_files.kind_of(f"sounds/{name}"):
                problems.warn(path, None, "file_misplaced", folder=kind)
            elif split(split(name)[0])[1] in TEXT_TYPES and split(name)[1] not in TEXT_TYPES:
                problems.warn(path, None, "file_not_read", remedy=Sentence("end_in_yaml"))
