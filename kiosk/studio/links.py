"""Helpers for pages and templates: where a thing is edited, what it is called, and which file holds it."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode

from kiosk.authoring.translation.exchange import counts_of, own_name
from kiosk.content.listing import split
from kiosk.content.model import ACTIVITIES, CREDIT_FIELDS, MARKER_SIDES
from kiosk.content.readers import media_files
from kiosk.content.words import LANGUAGE_NAME
from kiosk.errors import KioskError
from kiosk.storage.short_hash import short_hash
from kiosk.studio import i18n, outline, uploads
from kiosk.studio.context import get_catalogue, published_catalogue, studio
from kiosk.studio.i18n import name_for, say
from kiosk.studio.preview.inputs import kiosk_settings
from kiosk.yamlfile.node import FLAGS

_MENU = (
    *("texts", "languages", "story", "sources", "pictures", "sounds"),
    *("characters", "variants", "theme", "exhibit", "publish", "visits"),
)
_ROOM_FOR_LINES = 200  # characters
_MEDIA = "file:(?:pictures|films|recordings/[^/]+)/"
_PAGES = (
    (r"text:[^:]+:(chapter|page)\.([\w-]+)\.", r"/story/\1s/\2"),
    (r"text:[^:]+:(?:seat|line)\.([\w-]+)", r"/characters/\1"),
    (r"(?:text:[^:]+:variant|variants\.yaml:variants)\.(?!own\.)([\w-]+)", r"/variants/\1"),
    (r"text:[^:]+:(.+)", r"/texts?key=\1"),
    (
        r"(?:facts\.yaml:tableaus\.|motions\.yaml:pictures\.tableaus/|file:pictures/layers/)(\d+)",
        r"/pictures/tableaus/\1",
    ),
    (r"facts\.yaml:endings", "/story"),
    (r"facts\.yaml", "/sources"),
    (r"motions\.yaml", "/exhibit"),
    (rf"(?:{_MEDIA}|\w+\.yaml:\w+\.)((?:chapters|pages)/[\w-]+)", r"/story/\1"),
    (rf"(?:{_MEDIA}|(?:credits|hotspots)\.yaml:\w+\.)([\w/-]+)", r"/pictures/\1"),
    (r"exhibit\.yaml:(museum|checked|proofread)", "/"),
    (r"history\.yaml:chapters\.([\w-]+)", r"/story/chapters/\1"),
    (r"history\.yaml:sources", "/sources"),
    (r"history\.yaml", "/story"),
    (r"theme\.yaml|file:fonts", "/theme"),
    (r"file:sounds", "/sounds"),
    (r"file:languages|exhibit\.yaml:\w*language", "/languages"),
    (r"exhibit\.yaml:seats", "/characters"),
    (r"exhibit\.yaml", "/exhibit"),
    (r"variants\.yaml", "/variants"),
)


def page_of(target: str) -> str:
    """The address of the page that has this field; empty if there is none."""
    for pattern, page in _PAGES:
        if found := re.match(pattern, target):
            return f"{found.expand(page)}#{quote(target)}"
    return ""


def language_name(code: str) -> str:
    with suppress(KioskError):
        return get_catalogue().text(code, LANGUAGE_NAME) or own_name(code)
    return code


def reading_language() -> str:
    """The content's language in which this curator would rather read."""
    catalogue = get_catalogue()
    return i18n.language() if i18n.language() in catalogue.codes else catalogue.default


def text_for(key: str, otherwise: str = "") -> str:
    return get_catalogue().shown(reading_language(), key) or otherwise


def title_for(key: str, otherwise: str) -> str:
    """What the draft has removed is still called as it was published."""
    with suppress(KioskError):
        return text_for(key) or published_catalogue().shown(reading_language(), key) or otherwise
    return otherwise


def is_one_line(key: str) -> bool:
    """A button, a name or a title, unless it has a line break already."""
    catalogue = get_catalogue()
    written = (text for code in catalogue.codes for text in catalogue.written(code, key).values())
    return catalogue.checker.room(key) < _ROOM_FOR_LINES and not any("\n" in text for text in written)


def screen_name(screen: str) -> str:
    """Of one that the preview has offered."""
    if (title := studio().previews.titles.get(screen)) is None:
        return ""
    subject = text_for(title.subject) if title.subject else ""
    players = say("preview.players", count=title.players) if title.players else ""
    return " · ".join(filter(None, [name_for("stop", title.kind), subject, players]))


def file_at(place: str) -> str:
    """The draft's file for a place such as "sounds/win", whatever its type; empty if there is none."""
    names = (name for name in studio().draft.files if split(name)[0] == place.lower())
    return next((name for name in names if media_files.kind_of(name)), "")


def packaged_pictures() -> dict[str, str]:
    """The file of each, by its name."""
    packaged = get_catalogue().packaged.changes
    files = (file for file in packaged.names("pictures/") if media_files.kind_of(file))
    return {split(file)[0].removeprefix("pictures/"): file for file in files}


def picture_address(name: str, size: int = 320) -> str:
    """Of the draft's picture, or of ours where that stands in; empty if there is neither."""
    if file := file_at(f"pictures/{name}"):
        return file_address(file, size)
    is_needed = name.startswith(("chapters/", "tableaus/", "pages/"))
    file = "" if is_needed else packaged_pictures().get(name, "")
    return f"/thumbnail?{urlencode({'file': file, 'size': size})}" if file else ""


def file_address(file: str, size: int) -> str:
    version = studio().draft.files.get(file, "")[:12]
    return f"/thumbnail?{urlencode({'file': file, 'size': size, 'version': version})}"


def picture_title(name: str) -> str:
    group, _, own = name.partition("/")
    first, _, last = own.rpartition("-")
    if group == "tableaus":
        return f"{own} · {text_for(f'tableau.{own}.name')}"
    if group in ("chapters", "pages"):
        return title_for(f"{group.removesuffix('s')}.{own}.title", own)
    if group == "seats":
        return title_for(f"emblem.{last}" if first == "visitor" else f"seat.{own}", own)
    if group == "people":
        return f"{title_for(f'seat.{first}', first)} · {name_for('pose', last)}"
    if group == "cards":
        return f"{name_for('suit', first)} {last}"
    if group == "layers":
        return _layer_title(own)
    if (word := f"{group}.{own}") in i18n.vocabulary():
        return say(word)
    return own or name_for("pictures", group)


def _layer_title(name: str) -> str:
    """The layer "10-sails" is one of tableau 10's, and is numbered as they lie."""
    number, _, layer = name.partition("-")
    path = "motions.yaml", "pictures", f"tableaus/{number}", "layers"
    layers = [
        *(outline.entries(get_catalogue(), *path) or outline.entries(get_catalogue().packaged, *path)),
        layer,
    ]
    return f"{picture_title(f'tableaus/{number}')} · {say('field.layer', number=layers.index(layer) + 1)}"


def script_words() -> dict[str, str]:
    return {key.removeprefix("script."): say(key) for key in i18n.vocabulary() if key.startswith("script.")}


def preview_languages() -> list[tuple[str, str]]:
    """Even if a file is broken, so that the page which says so can be drawn."""
    with suppress(KioskError):
        first, codes = reading_language(), get_catalogue().codes
        return [(code, language_name(code)) for code in sorted(codes, key=lambda code: code != first)]
    return []


TEMPLATE_HELPERS: dict[str, Any] = {
    "ACTIVITIES": ACTIVITIES,
    "catalogue": get_catalogue,
    "counts_of": counts_of,
    "CREDIT_FIELDS": CREDIT_FIELDS,
    "short_hash": short_hash,
    "draft": lambda: studio().draft,
    "entries": lambda *where: outline.entries(get_catalogue(), *where),
    "file_at": file_at,
    "is_one_line": is_one_line,
    "is_yes": lambda written, usual: FLAGS.get(str(written).lower(), usual),
    "kind_at": uploads.kind_at,
    "kiosk_settings": lambda: kiosk_settings(studio().state),
    "language": i18n.language,
    "language_name": language_name,
    "LANGUAGES": i18n.LANGUAGES,
    "MARKER_SIDES": MARKER_SIDES,
    "named_choices": lambda names: [(name, say(f"choice.{name}")) for name in names],
    "MAX_BYTES": uploads.MAX_BYTES,
    "name_for": name_for,
    "page_of": page_of,
    "picture_address": picture_address,
    "picture_title": picture_title,
    "preview_languages": preview_languages,
    "say": say,
    "script_words": script_words,
    "SECTIONS": _MENU,
    "screen_name": screen_name,
    "studio": studio,
    "text_for": text_for,
    "TYPES": uploads.TYPES,
    "written": lambda file, *path: get_catalogue().changes.get(file, path),
}
