"""Finds the text or picture that a screen cannot be drawn with, by bisecting the changes."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.content.listing import Listing
from kiosk.content.model import Content
from kiosk.content.words import Message
from kiosk.problems import Problem

CanDraw = Callable[[Content], bool]  # tries the screen that failed, with this content
Item = tuple[str, str]  # a language and a text's key, or "" and a picture's name


def find_culprit(failed: Content, files: Listing, earlier: Content, can_draw: CanDraw) -> Problem | None:
    """The text or picture at fault; None if the screen fails even with all the earlier ones."""
    suspects: dict[Item, None] = {}

    def note(item: Item) -> bool:
        suspects[item] = None
        return True

    if not can_draw(_partly_reverted(failed, earlier, note)) or not suspects:
        return None
    items = list(suspects)

    def is_fixed_by(count: int) -> bool:
        return can_draw(_partly_reverted(failed, earlier, set(items[:count]).__contains__))

    language, name = items[bisect_left(range(1, len(items)), True, key=is_fixed_by)]
    if language and (text := failed.languages[language].written(name)):
        return Problem(text.file, text.line, "undrawable_text", key=name, language=text.language)
    file = next((file for file, copy in files.files.items() if copy == failed.pictures.get(name)), "pictures")
    return Problem(files.folder / file, None, "undrawable_picture")


def describe_changes(files: Listing, earlier: Listing) -> Problem:
    """For when no single text or picture is at fault."""
    changed = sorted({name for name, _ in files.files.items() ^ earlier.files.items()})
    if len(changed) == 1:
        return Problem(files.folder / changed[0], None, "undrawable_file")
    if changed and earlier.files:
        return Problem(files.folder, None, "undrawable_changes", {"files": changed})
    return Problem(files.folder, None, "undrawable_content")


def _partly_reverted(failed: Content, earlier: Content, is_reverted: Callable[[Item], bool]) -> Content:
    """`is_reverted` is asked about each item that has changed, as far as the screen needs it."""

    def find(code: str, key: str) -> Message | None:
        text = failed.languages[code].written(key)
        old = earlier.languages.get(code, earlier.languages[earlier.default_language]).written(key)
        if text is None or (old and old.forms == text.forms) or not is_reverted((code, key)):
            return text
        return old or replace(text, forms={"other": "?"})

    pictures = dict(failed.pictures)
    for name, path in failed.pictures.items():
        if earlier.pictures.get(name) != path and is_reverted(("", name)):
            pictures[name] = earlier.pictures.get(name, earlier.pictures["tableaus/1"])
    languages = {code: words.with_texts(partial(find, code)) for code, words in failed.languages.items()}
    return replace(failed, languages=languages, pictures=pictures)
