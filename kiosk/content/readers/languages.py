"""Reads languages/<code>/*.yaml into texts by dotted key, and decides what stands in for a missing one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from hashlib import blake2b
from typing import NamedTuple

from kiosk import paths
from kiosk.content import text_cache
from kiosk.content.listing import TEXT_TYPES, Listing, split
from kiosk.content.plurals import FORMS
from kiosk.content.reworded import is_reworded
from kiosk.content.words import LANGUAGE_NAME, Message, Words
from kiosk.problems import Problem, Problems, Sentence
from kiosk.text.line_breaks import with_plain_breaks
from kiosk.text.signs import with_common_signs
from kiosk.yamlfile import Node
from kiosk.yamlfile.reader import MAX_BYTES

Texts = Mapping[str, Message]

REFERENCE = "en"
LANGUAGE_CODE = re.compile(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,2})")
# Texts that nothing shows any more. They are ignored in museums' copies and translators' files.
_RETIRED = re.compile(
    r"(player\.numbered|setup\.(title|ready|next_player|start)|table\.owner|ball\.(hit|miss|out)"
    r"|outcome\.(collects|pays|outbid|ruined|even|moved|bankrupt|others_more|others_ruined)"
    r"|tag|salon\.(board|lucky|lucky_card|picked|cheer)|outlook\.(even|out|hope)|flat\.(hope|draw)|replay\.back"
    r"|ending\.decided|example\.places|howto\.(back|stake\.standing)|setup\.summary"
    r"|table\.(draw(_strip)?|neighbour)"
    r"|payments\.(claim|rule|lapses)|ruin\.watch|why\.between"
    r"|bar\.comfort|comfort\.(sight|hearing)|desk\.(points|legend)|evening\.together"
    r"|class\.(bag|ball|play\.(ball|drawn|out|scores)|thousand\.axis)"
    r"|result\.(jetons|score|scoring|another)|evening\.round)(\.|$)"
)
FURTHER_LINE = re.compile(r"(line\..+)_(2|you)")  # and the key of the first line for that event


class _ParsedLanguage(NamedTuple):
    """The result of parsing a language's files."""

    cache_key: object  # their folder and checksum
    texts: Texts
    is_whole: bool
    problems: tuple[Problem, ...]


# The latest result for each language, ours apart from the museum's. Texts that are read anew lie scattered
# among the parser's garbage, and keep Python from handing that memory back: each reload would cost a little.
_readings: dict[str, _ParsedLanguage] = {}


def read_languages(listing: Listing, problems: Problems) -> tuple[dict[str, Texts], set[str]]:
    """The texts by language, and the languages of which a file could not be read."""
    codes: dict[str, None] = {}
    for name in listing.under("languages"):
        parts = name.split("/")
        if len(parts) != 3 or split(name)[1] not in TEXT_TYPES:
            remedy = Sentence("move_to_language_file")
            problems.warn(listing.folder / name, None, "file_not_read", remedy=remedy)
        elif LANGUAGE_CODE.fullmatch(parts[1]):
            codes[parts[1]] = None
        else:
            problems.error(listing.folder / "languages" / parts[1], None, "not_a_language_code")
    if not codes:
        problems.error(listing.folder / "languages", None, "no_language")
    results = {code: _read_language(listing, code) for code in codes}
    for code, result in results.items():
        for problem in result.problems:
            problems.add(replace(problem, language=code))
    partly_read = {code for code in codes if not results[code].is_whole}
    return {code: results[code].texts for code in codes}, partly_read


def packaged(code: str) -> Texts:
    """The texts that this release ships for a language; none if it does not have that language."""
    return _read_language(Listing.of(paths.PACKAGED_CONTENT), code).texts


def with_fallbacks(languages: Mapping[str, Texts], default: str) -> dict[str, Words]:
    """A missing text comes from the default language, or else from the packaged content, read on demand."""
    packaged_texts = cache(packaged)

    def is_ours(code: str, key: str) -> bool:
        own, ours = languages[code].get(key), packaged_texts(code).get(key)
        return ours is not None and (own is None or own.forms == ours.forms or is_reworded(key, own))

    def candidates(code: str, key: str) -> Iterator[Message | None]:
        own = languages[code].get(key)
        yield packaged_texts(code).get(key) if own and is_reworded(key, own) else own
        if key == LANGUAGE_NAME:  # another language's name would mislead
            yield packaged_texts(code).get(key)
            yield Message(code, {"other": code.upper()}, False, paths.PACKAGED_CONTENT, None)
        if (further := FURTHER_LINE.fullmatch(key)) and not is_ours(code, further[1]):
            return  # the museum has made this character its own
        yield languages[default].get(key)
        yield from (packaged_texts(other).get(key) for other in (code, default, REFERENCE))
        if key in languages[default]:  # a curator's own text, marked as untranslated there
            yield from (texts.get(key) for texts in languages.values())

    @cache
    def find(code: str, key: str) -> Message | None:
        usable = (text for text in candidates(code, key) if text and not text.is_null)
        return next(usable, None) or (None if FURTHER_LINE.fullmatch(key) else languages[default].get(key))

    return {code: Words(code, partial(find, code), texts) for code, texts in languages.items()}


def text_files(names: Iterable[str], code: str) -> list[str]:
    own = (name for name in names if name.startswith(f"languages/{code}/"))
    return [name for name in own if name.count("/") == 2 and split(name)[1] in TEXT_TYPES]


def text_nodes(group: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Each text of a file, with the keys that lead to it."""
    for key, node in group.mapping().items():
        if isinstance(node.value, dict) and not (_is_plural(node) or _is_unquoted(node)):
            yield from text_nodes(node, (*path, key))
        elif node.name != "format" and not is_retired(node.name):
            yield (*path, key), node


def plural_forms(text: Node) -> dict[str, Node]:
    """Empty for a text that is no plural."""
    return text.mapping() if isinstance(text.value, dict) and not _is_unquoted(text) else {}


def is_retired(key: str) -> bool:
    return bool(_RETIRED.match(key))


def _read_language(listing: Listing, code: str) -> _ParsedLanguage:
    names = text_files(listing.files, code)
    slot = f"ours-{code}" if listing.folder == paths.PACKAGED_CONTENT else f"theirs-{code}"
    checksum, known = _checksum(listing, names), _readings.get(slot)
    cache_key = listing.folder, checksum
    if checksum and known and known.cache_key == cache_key:
        return known
    problems, files = Problems(), {name.rpartition("/")[2]: listing.folder / name for name in names}
    texts: Texts | None = text_cache.load(checksum, code, files)
    is_whole = True
    if texts is None:
        documents = [listing.document(name, problems) for name in names]
        texts = _texts(documents, code)
        is_whole = all(root.has_format(1) for root in documents)
        if names and not tuple(problems) and checksum and checksum == _checksum(listing, names):
            text_cache.save(checksum, texts)
    texts = _reuse_unchanged(texts, known.texts) if known else texts
    result = _readings[slot] = _ParsedLanguage(cache_key, texts, is_whole, tuple(problems))
    return result


def _reuse_unchanged(new: Texts, old: Texts) -> Texts:
    """Equal to `new`, but made of the objects of `old` wherever the edit has left them alone."""
    keys, shared = {key: key for key in old}, {}
    for key, text in new.items():
        if (same := old.get(key)) and same.forms == text.forms:
            shared[keys[key]] = same if same == text else replace(text, forms=same.forms)
        else:
            shared[key] = text
    return shared


def _checksum(listing: Listing, names: list[str]) -> str:
    """Empty if a file cannot be read."""
    digest = blake2b(repr(names).encode(), digest_size=12)
    try:
        for name in names:
            with listing.files[name].open("rb") as file:
                digest.update(blake2b(file.read(MAX_BYTES + 1)).digest())
    except OSError:
        return ""
    return digest.hexdigest()


def _texts(documents: list[Node], code: str) -> Texts:
    """A copy of a file has the longer name, so it is read later and gets the error."""
    texts: dict[str, Message] = {}
    for root in sorted(documents, key=lambda root: len(root.file.name)):
        nodes = [node for _, node in text_nodes(root)] if root.has_format(1) else []
        repeated = [node.name for node in nodes if node.name in texts]
        if len(repeated) > 1:
            root.error("file_repeats_texts", keys=repeated, other=texts[repeated[0]].file.name)
            root.is_reported = True
            continue
        for node in nodes:
            if first := texts.get(node.name):
                node.error("text_repeated", other=first.file.name, first=first.line)
            elif text := _text(node, code):
                texts[node.name] = text
    return texts


def _is_plural(group: Node) -> bool:
    return any(key in FORMS for key in group.mapping()) and all(
        (key in FORMS or key.isdecimal()) and (not isinstance(node.value, dict) or _is_unquoted(node))
        for key, node in group.mapping().items()
    )


def _is_unquoted(node: Node) -> bool:
    """To YAML, the text in `key: {name}` is a mapping with nothing in it."""
    entries = node.mapping().values()
    return bool(entries) and all(not entry and entry.line == node.line for entry in entries)


def _text(node: Node, code: str) -> Message | None:
    """None for a text that is left empty, and so falls back."""
    entries = plural_forms(node) or {"other": node}
    forms = {form: written for form, entry in entries.items() if (written := _written(entry))}
    if "other" in forms:
        return Message(code, forms, isinstance(node.value, dict), node.file, node.line)
    if "other" in entries and entries["other"].is_null:
        return Message(code, {"other": " "}, False, node.file, node.line, is_null=True)
    if forms and not node["other"]:
        node.error("plural_without_other")
    return None


def _written(node: Node) -> str:
    if node.is_null:
        node.warn("text_null", written=node.value)
        return ""
    return tidied(node.prose(default=""))


def tidied(text: str) -> str:
    """With one spelling of a line break, and none at either end."""
    text = with_common_signs(text)
    if text.isprintable():
        return text
    return with_plain_breaks(text).strip("\n") or " "
