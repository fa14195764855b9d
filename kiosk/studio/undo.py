"""Undoes or redoes a step, and says what that step was. It may be from another page, tab or day."""

import re
from collections.abc import Iterator
from contextlib import suppress

from kiosk.content.listing import split
from kiosk.errors import KioskError
from kiosk.studio.context import forget_reading, get_catalogue, studio
from kiosk.studio.draft.blob_store import Inventory, is_document
from kiosk.studio.draft.merge import differences
from kiosk.studio.i18n import say
from kiosk.studio.labels import label_of, language_label
from kiosk.studio.links import text_for
from kiosk.studio.outline import TITLE_KEYS, entries, names_of

_MOST_NAMED = 3

Things = dict[tuple[str, str], str]  # what can be added and removed: each title, by kind and name


def undo_and_describe(*, forwards: bool) -> list[str]:
    draft, versions = studio().draft, []
    with draft.lock:
        draft.sync()
        versions.append((draft.files, _things()))
        draft.undo(forwards=forwards)
        versions.append((draft.files, _things()))
    (before, old), (after, new) = versions if forwards else reversed(versions)
    whole = {
        thing: "added" if thing in new else "removed"
        for thing in old | new
        if (thing in old) != (thing in new)
    }
    lines = [
        say(f"undo.{way}", kind=say(f"undo.{thing[0]}"), title=(old | new)[thing])
        for thing, way in whole.items()
    ]
    targets = [
        target
        for target, words in _changed(before, after)
        if not any(_is_part(name, words) for _, name in whole)
    ]
    lines += dict.fromkeys(map(label_of, targets[: _MOST_NAMED * 10]))
    if not lines:
        return [say("undo.only_marks")] if before != after else []
    more = [say("undo.more")] if lines[_MOST_NAMED:] else []
    return [say("undo.redone" if forwards else "undo.undone"), *lines[:_MOST_NAMED], *more]


def _things() -> Things:
    forget_reading()
    catalogue, found = get_catalogue(), Things()
    with suppress(KioskError):  # a file that was broken by hand
        found |= {("language", code): language_label(code) for code in catalogue.codes}
        for kind, key in TITLE_KEYS.items():
            found |= {
                (kind, name): text_for(key.format(name), name) for name in names_of(catalogue, kind) or ()
            }
        for name in entries(catalogue, "history.yaml", "sources"):
            found["source", name] = str(catalogue.changes.get("history.yaml", ["sources", name, "title"]))
    return found


def _changed(before: Inventory, after: Inventory) -> Iterator[tuple[str, str]]:
    """Each target, with all the names in it and in its value. Pictures and sounds come first."""
    draft = studio().draft
    for name in sorted(before.keys() | after.keys(), key=lambda name: (is_document(name), name)):
        if before.get(name) == after.get(name) or "/_" in f"/{name}":
            continue
        if not is_document(name):
            yield f"file:{split(name)[0]}", name
            continue
        is_text = name.startswith("languages/")
        start = f"text:{name.split('/')[1]}:" if is_text else f"{name}:"
        for path, *values in differences(*(draft.values(name, files.get(name)) for files in (before, after))):
            target = start + ".".join(path)
            yield target, target if is_text else f"{target} {values}"


def _is_part(name: str, words: str) -> bool:
    """Of something that was added or removed whole. A character's poses have its name before a hyphen."""
    return bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])|people/{re.escape(name)}-", words))
