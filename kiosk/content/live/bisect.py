"""Finds the text or picture that a screen cannot be drawn with, by putting earlier ones back."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.content.listing import Listing
from kiosk.content.model import Content
from kiosk.content.words import Message
from kiosk.problems import Problem

Draws = Callable[[Content], bool]  # tries the screen that failed, with this content
Item = tuple[str, str]  # a language and a text's key, or "" and a picture's name


def blame(failed: Content, files: Listing, earlier: Content, draws: Draws) -> Problem | None:
    """The text or picture at fault; None if the screen fails even with all the earlier ones."""
    suspects: dict[Item, None] = {}

    def note(item: Item) -> bool:
        suspects[item] = None
        return True

    if not draws(_mixed(failed, earlier, note)) or not suspects:
        return None
    items = list(suspects)

    def is_mended_by(count: int) -> bool:
        return draws(_mixed(failed, earlier, set(items[:count]).__contains__))

    language, name = items[bisect_left(range(1, len(items)), True, key=is_mended_by)]
    if language and (text := failed.languages[language].written(name)):
        return Problem(text.file, text.line, "undrawable_text", key=name, language=text.language)
    file = next((file for file, copy in files.files.items() if copy == failed.pictures.get(name)), "pictures")
    return Problem(files.folder / file, None, "undrawable_picture")


def changes(files: Listing, earlier: Listing) -> Problem:
    """For when no single text or picture is at fault."""
    changed = sorted({name for name, _ in files.files.items() ^ earlier.files.items()})
    if len(changed) == 1:
        return Problem(files.folder / changed[0], None, "undrawable_file")
    if changed and earlier.files:
        return Problem(files.folder, None, "undrawable_changes", {"files": changed})
    return Problem(files.folder, None, "undrawable_content")


def _mixed(failed: Content, earlier: Content, is_put_back: Callable[[Item], bool]) -> Content:
    """`is_put_back` is asked about each item that has changed, as far as the screen needs it."""

    def find(code: str, key: str) -> Message | None:
        text = failed.languages[code].written(key)
        old = earlier.languages.get(code, earlier.languages[earlier.default_language]).written(key)
        if text is None or (old and old.forms == text.forms) or not is_put_back((code, key)):
            return text
        return old or replace(text, forms={"other": "?"})

    pictures = dict(failed.pictures)
    for name, path in failed.pictures.items():
        if earlier.pictures.get(name) != path and is_put_back(("", name)):
            pictures[name] = earlier.pictures.get(name, earlier.pictures["tableaus/1"])
    languages = {code: words.reworded(partial(find, code)) for code, words in failed.languages.items()}
    return replace(failed, languages=languages, pictures=pictures)
