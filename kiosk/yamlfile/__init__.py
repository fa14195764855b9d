"""The one reader of YAML and JSON that people edit by hand.

Every scalar stays text until a typed accessor converts it, so `no`, `12:30` and `0123` arrive as written.
Accessors never raise: they note a problem, return a stand-in, and let the caller find the other problems.

    problems = Problems()
    root = read(path, problems)
    if root.has_format(1, keys=("players", "sound")):
        players = root["players"].whole(2, 12)
        sound = root["sound"].flag(default=True)
    problems.raise_errors()
"""

from kiosk.yamlfile.node import Node
from kiosk.yamlfile.reader import parse, read

__all__ = ["Node", "parse", "read"]
