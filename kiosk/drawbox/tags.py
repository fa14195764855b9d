"""`tags.yaml`: which tag is in which ball. Enrolment writes it, and staff may edit it by hand."""

import re
from collections.abc import Mapping
from pathlib import Path

from kiosk.drawbox.reads import tag_from
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS
from kiosk.problems import Problems
from kiosk.storage.atomic import write_atomically
from kiosk.yamlfile import Node, parse, read
from kiosk.yamlfile.decoding import decode

TAGS_FILE = "tags.yaml"
FORMAT = 1

_NEW_FILE = "# Each tag's identifier, and the number of its ball. A ball may have several tags.\n"


class TagFile:
    """While the file has a `problem`, the last good `balls` stay in use and it is never written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.balls: Mapping[str, int] = {}
        self.problem: str | None = None
        self._version: object = None
        self.refresh()

    def refresh(self) -> None:
        """Read the file again if it has changed."""
        try:
            found = self.path.stat()
            version: object = (found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)
        except (FileNotFoundError, NotADirectoryError):
            self.balls, self.problem, self._version = {}, None, None
            return
        except OSError as error:
            version = error.errno
        if version != self._version:
            self._version = version
            problems = Problems()
            balls = read_balls(read(self.path, problems))
            self.problem = str(problems.errors[0]) if problems.errors else None
            # With no good version to fall back on, the lines that can be read are better than none.
            if not self.problem or not self.balls:
                self.balls = balls

    def assign(self, tag: str, ball: int, *, replace: bool) -> None:
        """Give `tag` to `ball`, as its only tag if `replace`. Raises `KioskError` and changes nothing."""
        try:
            old = self.path.read_bytes() if self.path.exists() else _NEW_FILE.encode()
            problems = Problems()
            balls = read_balls(parse(old, self.path, problems))
            problems.raise_errors()
            others = {other: its for other, its in balls.items() if not (replace and its == ball)}
            text = _rewritten(decode(old, self.path, problems) or "", others | {tag: ball}, self.path)
            write_atomically(self.path.resolve(), text.encode())
        except OSError as error:
            raise KioskError(
                f"{self.path} cannot be saved: {error.strerror}. Check the disk's space and permissions."
            ) from error
        self._version = None
        self.refresh()


def read_balls(root: Node) -> dict[str, int]:
    """The ball of each tag in a tags file. Its mistakes are noted in the node's problems."""
    if not root.has_format(FORMAT, keys=("tags",)):
        return {}
    balls: dict[str, int] = {}
    lines: dict[str, int | None] = {}
    for written, node in root["tags"].mapping().items():
        if (tag := tag_from(written)) is None:
            node.error("not_a_tag", written=written)
        elif tag in lines:
            node.error("tag_repeated", tag=tag, first=lines[tag])
        else:
            lines[tag] = node.line
            if node.require() and (ball := node.whole(min(TABLEAUS), max(TABLEAUS), default=0)):
                balls[tag] = ball
    return balls


def _rewritten(old: str, balls: Mapping[str, int], path: Path) -> str:
    """A file that holds `balls`, and every comment of `old`: where it stood, if the layout allows."""
    lines = old.rstrip("\n").split("\n")
    edited = _edited(lines, parse(old.encode(), path, Problems())["tags"], balls)
    problems = Problems()
    if read_balls(parse(edited.encode(), path, problems)) == balls and not problems.errors:
        return edited
    comments = [comment for line in lines if (comment := _comment(line))]
    return "\n".join([*comments, f"format: {FORMAT}", "tags:", *_entries(balls, "  "), ""])


def _edited(lines: list[str], tags: Node, balls: Mapping[str, int]) -> str:
    """Assumes the usual layout: a tag on each line, up to the end of the file."""
    lines, missing, indent = list(lines), dict(balls), "  "
    for written, node in reversed(tags.mapping().items()):
        at = (node.line or 1) - 1
        indent = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
        tag = tag_from(written) or ""
        if missing.get(tag) == node.whole(min(TABLEAUS), max(TABLEAUS)):
            del missing[tag]
        elif _comment(lines[at]):
            lines[at] = f"{indent}# no longer used: {lines[at].strip()}"
        else:
            del lines[at]
    return "\n".join([*lines, *_entries(missing, indent), ""])


def _entries(balls: Mapping[str, int], indent: str) -> list[str]:
    # In quotes, so that no other YAML program takes 0004650743 for a number.
    return [f'{indent}"{tag}": {ball}' for tag, ball in balls.items()]


def _comment(line: str) -> str:
    found = re.search(r"(?:^|\s)(#.*)", line)
    return found[1] if found else ""
