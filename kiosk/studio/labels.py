"""What a curator calls a field, or a value in it. A target names the field: see `Finding`."""

import re
from contextlib import suppress
from typing import Any

from kiosk.authoring.translation.exchange import counts_of
from kiosk.authoring.translation.text_names import TextNames
from kiosk.content.plurals import FORMS
from kiosk.content.readers.motions import layer_picture
from kiosk.errors import KioskError
from kiosk.studio import i18n
from kiosk.studio.context import get_catalogue, published_catalogue
from kiosk.studio.i18n import name_for, say
from kiosk.studio.links import page_of, picture_title, title_for
from kiosk.studio.outline import TITLE_KEYS
from kiosk.studio.problems import Finding

_SECTIONS = {
    **dict.fromkeys(("credits", "hotspots", "motions", "facts", "pictures"), "pictures"),
    **dict.fromkeys(("sounds", "recordings", "films"), "sounds"),
    **{"history": "story", "fonts": "theme"},
    **{name: name for name in ("exhibit", "variants", "theme", "languages")},
}
# The kind of thing that a key holds: as its value, as a list, or as the keys under it.
_HOLDS = {
    "variant": ("default_variant", "old", "new", "compared_with", "variant", "variants"),
    "language": ("default_language", "language_order", "proofread"),
    "chapter": ("chapters", "chapter", "ruin", "replay", "win", "loss"),
    "page": ("pages",),
    "picture": ("picture", "pictures", "recordings", "films"),
    "tableau": ("tableaus",),
    "seat": ("seats",),
    "source": ("sources",),
    "section": ("sections",),
    "sound": ("sounds_off",),
    "colour": ("colours",),
    "font": ("fonts",),
    "rule": ("settles", "stakes", "look"),
    "choice": ("activity", "marker", "restarts_timeline", "our_picture", "moves", "checked"),
}
_KIND_IN = {key: kind for kind, keys in _HOLDS.items() for key in keys}
_TITLES = TITLE_KEYS | {"section": "home.{}"}
# The words that a page already has for a key. Any other key has its own, as "field.KEY".
_FIELDS = {
    "default_language": "languages.default",
    "compared_with": "variants.compared",
    "players": "variants.sizes",
    "picture": "story.borrow",
    "pages": "story.further",
    "variant": "story.variant",
    "experiment": "place.desk",
    "sources": "nav.sources",
    "sounds_off": "sounds.effects",
    "seats": "nav.characters",
}
_WORD_GROUPS = ("field.", "exhibit.", "variants.", "hotspot.")


def text_names() -> TextNames:
    return TextNames(i18n.language(), lambda key: title_for(key, ""))


def label_of(target: str) -> str:
    """Only a file that the studio has no page for, or that was broken by hand, goes by its own name."""
    kind, _, rest = target.partition(":")
    if kind == "line":
        file, _, line = rest.rpartition(":")
        return say("error.in_file", file=file, line=line)
    parts = [_section(kind)]
    with suppress(KioskError):  # a file that cannot be read has no names to give
        if kind == "text":
            parts = _text(*rest.split(":", 1))
        elif kind == "file":
            parts = _file(rest)
        elif rest:
            parts = [_section(page_of(target).lstrip("/") or kind), *_value(kind, rest.split("."))]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def value_name(file: str, path: tuple[str, ...], value: str) -> str:
    """Of a value, or of one item in a list or group. A number or a curator's own words stay as they are."""
    if file.startswith("languages/") or not path:
        return value
    if file == "motions.yaml" and path[-1] in ("layers", "moves_with"):
        return picture_title(layer_picture(path[1], value))
    return _thing("hotspot" if _is_hotspots(file, path) else _KIND_IN.get(path[-1], ""), value)


def finding_json(finding: Finding) -> dict[str, object]:
    return {
        "target": finding.target,
        "page": page_of(finding.target),
        "label": label_of(finding.target),
        "message": i18n.worded(finding.sentence),
        "technical": f"{finding.target}: {finding.sentence}".removeprefix(": "),
        "is_error": finding.is_error,
    }


def language_label(code: str) -> str:
    name = i18n.language_called(code)
    return name[:1].upper() + name[1:]


def _section(name: str) -> str:
    first = re.split("[/#?.]", name)[0]
    word = f"nav.{_SECTIONS.get(first, first)}" if first or not name else "checklist.title"
    return say(word) if word in i18n.vocabulary() else ""


def _text(code: str, key: str) -> list[str]:
    whole, _, form = key.rpartition(".")
    counts = ""
    if (form in FORMS or form.isdecimal()) and title_for(whole, ""):
        key, counts = whole, counts_of(code, form) or say("texts.other_counts")
    return [text_names().name(key) or text_names().place(key), language_label(code), counts]


def _file(place: str) -> list[str]:
    kind, _, name = place.partition("/")
    if kind == "recordings" and "/" in name:
        code, _, name = name.partition("/")
        return [say("sounds.recordings"), picture_title(name), language_label(code)]
    if kind == "films" and name:
        name, _, code = name.partition(".")
        captions = [say("sounds.captions"), language_label(code)] if code else []
        return [say("sounds.film"), picture_title(name), *captions]
    if kind == "languages" and name:
        return [_section(kind), language_label(name.partition("/")[0])]
    if kind in ("pictures", "sounds") and name:
        return [_section(kind), _thing(kind.removesuffix("s"), name)]
    return [_section(kind), name] if _section(kind) else [place]


def _value(file: str, path: list[str]) -> list[str]:
    """Each step is a key with a word of its own, or the name of something that the key before it holds."""
    if "points" in path and len(cell := path[path.index("points") + 1 :]) == 2:
        row, column = (int(each) + 1 for each in cell)
        return [*_value(file, path[:-2]), say("variants.cell", row=row, column=column)]
    parts, held = [], ""
    for at, step in enumerate(path):
        if step.isdecimal() and held != "tableau":  # a place in a list
            continue
        if held:
            parts.append(_thing(held, step))
            held = "hotspot" if _is_hotspots(file, tuple(path[: at + 1])) else ""
        elif file == "credits.yaml" and at > 1:
            parts += (
                [language_label(step)] if at > 2 else [say("credit.title"), name_for("credit", f"of_{step}")]
            )
        elif step == "layers" and at == 2 and path[3:]:
            keys = [name_for("motion", key) for key in path[4:5]]
            return [picture_title(layer_picture(path[1], path[3])), *keys]
        else:
            held = _KIND_IN.get(step, "")
            if not (held and path[at + 1 :] and not path[at + 1].isdecimal()) and held != "tableau":
                parts.append(_field(file, step))
    return parts


def _field(file: str, key: str) -> str:
    own = f"field.{file.removesuffix('.yaml')}.{key}"
    words = (own, _FIELDS.get(key, ""), *(group + key for group in _WORD_GROUPS))
    return next((say(word) for word in words if word in i18n.vocabulary()), "")


def _is_hotspots(file: str, path: tuple[str, ...]) -> bool:
    return file == "hotspots.yaml" and len(path) == 2


def _thing(kind: str, name: str) -> str:
    if kind in _TITLES:
        return title_for(_TITLES[kind].format(name), name)
    if kind == "language":
        return language_label(name)
    if kind == "source":
        catalogues = (get_catalogue(), published_catalogue(), get_catalogue().packaged)
        where = ((each, file) for each in catalogues for file in ("history.yaml", "facts.yaml"))
        titles = (each.changes.get(file, ["sources", name, "title"]) for each, file in where)
        return str(next(filter(None, titles), name))
    if kind in ("picture", "tableau") or (kind == "sound" and "/" in name):
        return picture_title(f"tableaus/{name}" if kind == "tableau" else name)
    return name_for(kind, name) if kind else name


TEMPLATE_HELPERS: dict[str, Any] = {
    "finding_json": finding_json,
    "label_of": label_of,
    "language_label": language_label,
    "text_names": text_names,
}
