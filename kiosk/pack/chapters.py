"""Reads history.yaml: the order of the chapters, and their sources."""

from collections.abc import Collection, Mapping

from kiosk.documents import Node
from kiosk.pack.languages import tidied
from kiosk.pack.model import Chapter, Source
from kiosk.pack.names import is_usable


def read_chapters(root: Node, variants: Collection[str]) -> tuple[Chapter, ...]:
    if not root.has_format(1):
        return ()
    root.mapping(known=("format", "chapters", "sources"))
    sources = {name: _source(node) for name, node in root["sources"].mapping().items()}
    entries = root["chapters"].mapping()
    if not entries:
        root["chapters"].error("There is no chapter. Name at least one under 'chapters:'.")
    return tuple(
        _chapter(name, node, sources, variants) for name, node in entries.items() if is_usable(name, node)
    )


def _source(node: Node) -> Source:
    node.mapping(known=("title", "address"))
    return Source(tidied(node["title"].prose()), tidied(node["address"].text(default="")))


def _chapter(name: str, node: Node, sources: Mapping[str, Source], variants: Collection[str]) -> Chapter:
    node.mapping(known=("sources", "variant"))
    cited = [item.choice(sources, default="") for item in node["sources"].sequence()]
    variant = node["variant"].choice(variants, default="") if variants else ""
    return Chapter(name, tuple(sources[source] for source in cited if source), variant or None)
