"""Builds nodes from the parser's events, refusing what would silently lose something or never end."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from kiosk.problems import Problems, Sentence
from kiosk.yamlfile.node import Node

MAX_DEPTH = 20
MAX_VALUES = 50_000  # counting everything that aliases repeat
TOO_DEEP = Sentence("nested_too_deep", most=MAX_DEPTH)

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(" *#.*")
_CURLY = re.compile("[“„”]([^“„”]*)[”“]|‘([^‘]*)’")


class RefusedError(Exception):
    """Reading cannot go on."""

    def __init__(self, line: int, cause: Sentence) -> None:
        self.line, self.cause = line, cause


class Tree:
    """One attempt to read `lines`. Raises `yaml.YAMLError` or `RefusedError`. Its errors name no key."""

    def __init__(self, lines: list[str], file: Path, problems: Problems) -> None:
        self._lines, self._file, self._problems = lines, file, problems
        self._events: Iterator[Any] = yaml.parse("\n".join(lines), LOADER)
        self._values = 0
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, Node] = {}

    def root(self) -> Node:
        root = Node("", "", self._file, 1, self._problems)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = self._node(next(self._events), "", 0)
                if root and document:
                    raise RefusedError(document.line or 1, Sentence("second_document"))
                root = root or document
        for anchor, node in self._unused.items():
            self._problems.error(self._file, node.line, "unquoted_anchor", anchor=anchor)
        return root

    def _node(self, event: Any, name: str, depth: int) -> Node:
        line = event.start_mark.line + 1
        before = self._values
        self._count(1, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), name, line)
        node = Node(None, name, self._file, line, self._problems)
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, node)
        elif depth >= MAX_DEPTH:
            raise RefusedError(line, TOO_DEEP)
        elif isinstance(event, yaml.MappingStartEvent):
            node.value = self._mapping(name, depth + 1)
        else:
            node.value = self._sequence(name, depth + 1)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._problems.error(self._file, line, "unquoted_tag")
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
            if isinstance(node.value, str):
                self._unused[event.anchor] = node
        return node

    def _scalar(self, event: Any, node: Node) -> None:
        text = node.value = event.value if event.style in ("'", '"') else event.value.strip()
        if event.style:
            return
        node.is_null = text in ("~", "null", "Null", "NULL") and not event.tag
        end = event.end_mark
        if end.line < len(self._lines) and (comment := _COMMENT.match(self._lines[end.line], end.column)):
            node.comment = comment[0]
        if curly := _CURLY.fullmatch(text):
            node.value = (curly[1] or curly[2] or "").strip()
            node.warn("curly_quotes_accepted")

    def _mapping(self, name: str, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            written = self._node(event, name, depth)
            key = written.value
            if not isinstance(key, str):
                raise RefusedError(written.line or 1, Sentence("unquoted_bracket"))
            node = self._node(next(self._events), f"{name}.{key}" if name else key, depth)
            node.line = written.line
            if key in entries:
                self._problems.error(
                    self._file, node.line, "key_repeated", written=key, first=entries[key].line
                )
            else:
                entries[key] = node
        return entries

    def _sequence(self, name: str, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, name, depth))
        return items

    def _alias(self, anchor: str, name: str, line: int) -> Node:
        if anchor not in self._anchors:
            raise RefusedError(line, Sentence("unquoted_alias", anchor=anchor))
        node, size = self._anchors[anchor]
        self._unused.pop(anchor, None)
        self._count(size, line)
        if _height(node) > MAX_DEPTH:
            raise RefusedError(line, TOO_DEEP)
        return replace(node, name=name, line=line)

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise RefusedError(line, Sentence("too_many_values", most=MAX_VALUES))


def _height(node: Node) -> int:
    if not isinstance(node.value, dict | list):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_height, children), default=0)
