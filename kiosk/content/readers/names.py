"""The names that a curator gives to variants, chapters and seats. They recur in text keys and file names."""

import re

from kiosk.yamlfile import Node, excerpt

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def is_usable(name: str, node: Node) -> bool:
    """Whether `name` is such a name; an error at `node` if not."""
    if NAME.fullmatch(name):
        return True
    if name or node:
        node.error(f"'{excerpt(name)}' cannot be a name. Use up to 40 small letters a to z, digits, - and _.")
    return False
