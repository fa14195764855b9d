"""The names that a curator gives to variants, chapters and seats. They recur in text keys and file names."""

import re

from kiosk.yamlfile import Node

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def is_usable(name: str, node: Node) -> bool:
    """Whether `name` is such a name; an error at `node` if not."""
    if NAME.fullmatch(name):
        return True
    if name or node:
        node.error("not_a_name", written=name)
    return False
