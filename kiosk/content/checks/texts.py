"""Compares a curator's texts with the packaged English, which says what keys and placeholders exist."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path

from kiosk.content import fonts, plurals
from kiosk.content.characters import LINES
from kiosk.content.readers.languages import Texts
from kiosk.content.words import Message, placeholders
from kiosk.problems import Problems, Sentence, suggestion
from kiosk.yamlfile import Node

# The texts that each chapter, variant, seat, page and hotspot has: how their keys start, and how they end.
PARTS = {
    "chapter": (".when", ".title", ".text", ".description"),
    "variant": (".name", ".summary"),
    "seat": ("",),
    "page": (".title", ".text"),
    "hotspot": (".title", ".text"),
}
OPTIONAL_PARTS = {
    "chapter": (".transcription",),
    "page": (".description", ".transcription"),
    "line": tuple(f".{line}" for line in LINES),  # of a seat
}
LONGEST_TEXT = 3000
_LONGEST_FACT = 96  # it is read on a slip of paper, between two balls
_CHAINED = re.compile(r"[^\W\d]\u00a0[^\W\d]+[,.]?\u00a0[^\W\d]")  # as pasted from a web page
_ONLY_SPOKEN = ("speech.offer", "speech.keys")
_MOST_SUGGESTIONS = 30  # each is a search through all keys


class TextChecker:
    """Checks texts one by one. `own` are the keys of the curator's chapters, variants and seats."""

    def __init__(self, reference: Texts, own: Collection[str] = (), fallbacks: Sequence[Path] = ()) -> None:
        self._reference, self._fallback_fonts = reference, fallbacks
        self._known = {*reference, *own}
        self._suggestions = 0
        self._usual: dict[str, int] = {}
        for key, text in reference.items():
            key_family = family(key) or key
            self._usual[key_family] = max(self._usual.get(key_family, 0), _longest(text))
        if note := reference.get("credits.machine_made"):  # which an earlier copy has in its longer text
            self._usual["credits.text"] += _longest(note)

    def check(self, texts: Texts, problems: Problems) -> None:
        for key, text in texts.items():
            if text.is_null:
                continue
            node = text_node(key, text, problems)
            if key not in self._known:
                self._unknown(node, texts)
                continue
            self.check_wording(text, node)
            _check_plural(text, node)
            if self.room(key) < _longest(text) <= LONGEST_TEXT:
                node.warn("text_may_not_fit", length=_longest(text), most=self.room(key))
            check_characters("\n".join(text.forms.values()), node, self._fallback_fonts)

    def placeholders(self, key: str, *, is_plural: bool) -> tuple[set[str], set[str]]:
        """Those that a text must have, and those that it may have. A plural can spell its count out."""
        model = self._reference.get(key)
        in_forms = [placeholders(form) for form in model.forms.values()] if model else [set[str]()]
        allowed = set.union(*in_forms, {"count"} if model and model.is_plural else ())
        return set.intersection(*in_forms) - ({"count"} if is_plural else set()), allowed

    def room(self, key: str) -> int:
        """The characters that are likely to fit."""
        if key.startswith("fact."):
            return _LONGEST_FACT
        usual = self._usual.get(family(key) or key)
        return usual + max(30, usual * 3 // 4) if usual and key not in _ONLY_SPOKEN else LONGEST_TEXT

    def check_wording(self, text: Message, node: Node) -> None:
        """What is wrong with a text in any content. A translator's row is refused for each of these."""
        required, allowed = self.placeholders(node.name, is_plural=text.is_plural)
        if text.is_plural and "count" not in allowed:
            node.error("plural_without_count")
        for form, pattern in text.forms.items():
            used, name = placeholders(pattern), f"{node.name}.{form}" if text.is_plural else node.name
            if extra := sorted(used - allowed):
                remedy = Sentence("use_placeholders" if allowed else "remove_braces", names=sorted(allowed))
                node.error("placeholder_unknown", name=name, names=extra, remedy=remedy)
            elif (lacking := sorted(required - used)) and not form.isdecimal():
                node.error("placeholder_lacking", name=name, names=lacking)
            # Content that is on show may have the next two, so they must not keep it off the screen.
            elif allowed and re.search("[{}]", re.sub(r"\{\{\w+\}\}|\{\w+\}", "", pattern)):
                node.warn("placeholder_broken", name=name, names=sorted(allowed))
            elif damage := re.search(r"[\x00-\x08\x0e-\x1f\ufffd]", pattern):
                node.warn("text_damaged", name=name, character=ord(damage[0]))
        check_length(max(text.forms.values(), key=len), node)

    def _unknown(self, node: Node, texts: Texts) -> None:
        key, (group, _, last) = node.name, node.name.rpartition(".")
        if group in self._known:
            remedy = Sentence("check_lines_under")
            if last not in plurals.FORMS:
                remedy = suggestion(last, plurals.FORMS, Sentence("check_line"))
            node.error("text_not_group", group=group, remedy=remedy)
            return
        self._suggestions += 1
        lacking = sorted(self._known - texts.keys()) if self._suggestions <= _MOST_SUGGESTIONS else None
        if key_family := family(key):
            kind, name, *_ = key.split(".")
            names = [other.split(".")[1] for other in lacking or () if family(other) == key_family]
            if kind == "line" or not get_close_matches(name, names, cutoff=0.7):
                node.warn("text_not_shown", kind="seat" if kind == "line" else kind, name=name)
                return
        remedy = Sentence("check_spelling")
        if lacking is not None:
            remedy = suggestion(key, lacking, suggestion(key, self._known, remedy))
        node.error("text_unknown", written=key, remedy=remedy)


def text_node(key: str, text: Message, problems: Problems) -> Node:
    """The place of a text, at which its problems are noted."""
    return Node("", key, text.file, text.line, problems, language=text.language)


def check_length(text: str, node: Node) -> None:
    if len(text) > LONGEST_TEXT:
        node.error("text_too_long", name=node.name, length=len(text), most=LONGEST_TEXT)


def check_characters(text: str, node: Node, fallbacks: Sequence[Path]) -> None:
    """`fallbacks` are the fonts in fonts/, which draw what ours lack."""
    lacking = fonts.missing(text, fonts.GARAMOND)
    for font in (*fallbacks, fonts.SIGNS):
        lacking = fonts.missing("".join(lacking), font)
    if _CHAINED.search(text):
        node.warn("spaces_unbreakable")
    if emoji := set(filter(fonts.EMOJI.match, lacking)):
        node.warn("emoji_left_out", characters=sorted(emoji))
    if lacking := lacking - emoji:
        node.error("characters_lacking", characters=sorted(lacking))
    elif letters := fonts.needs_garamond(text):
        node.warn("easy_characters_lacking", characters=sorted(letters))


def family(key: str) -> str | None:
    """What the texts of all chapters, variants or seats have in common, such as "chapter.*.title"."""
    kind, _, rest = key.partition(".")
    name, dot, part = rest.partition(".")
    if name and dot + part in PARTS.get(kind, ()) + OPTIONAL_PARTS.get(kind, ()):
        return f"{kind}.*{dot}{part}"
    return None


def _longest(text: Message) -> int:
    return max(map(len, text.forms.values()))


def _check_plural(text: Message, node: Node) -> None:
    """A plural with nothing but 'other' is taken to suit every count."""
    lacking = [form for form in plurals.everyday_forms(text.language) if form not in text.forms]
    if lacking and text.forms.keys() & set(plurals.FORMS) != {"other"}:
        node.warn("plural_forms_lacking", forms=lacking)
