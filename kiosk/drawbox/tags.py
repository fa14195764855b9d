"""`tags.yaml`: which tag is in which ball. Enrolment writes it, and staff may edit it by hand."""

from collections.abc import Mapping
from pathlib import Path

from kiosk.drawbox.reads import tag_from
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS
from kiosk.storage.state_file import FORMAT
from kiosk.yamlfile import Node
from kiosk.yamlfile.last_good import HandEditedFile

TAGS_FILE = "tags.yaml"

_NEW_FILE = b"# Each tag's identifier, and the number of its ball. A ball may have several tags.\n"


class TagFile(HandEditedFile[dict[str, int]]):
    """While the file has a `problem`, the last good `balls` stay in use, and enrolment builds on those."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, read_balls)
        self.refresh()

    @property
    def balls(self) -> Mapping[str, int]:
        return self.in_force.values

    @property
    def problem(self) -> str | None:
        return str(self.found.errors[0]) if self.found.errors else None

    def assign(self, tag: str, ball: int, *, replace: bool) -> None:
        """Give `tag` to `ball`, as its only tag if `replace`. Raises `KioskError` and changes nothing."""
        from kiosk.yamlfile.edit import (
            plain_values,  # not needed for the kiosk's start
            rewritten,
        )

        self.refresh(always=True)
        if self.is_protected:
            raise KioskError(f"{self.path} cannot be saved. {self.problem}")
        old = self.good_data or _NEW_FILE
        values = plain_values(old, self.path) or {"format": str(FORMAT)}
        as_typed = {tag_from(written): written for written in values.get("tags") or ()}
        balls = {
            other: its for other, its in self.balls.items() if other == tag or not replace or its != ball
        }
        values["tags"] = {as_typed.get(each, each): str(its) for each, its in (balls | {tag: ball}).items()}
        try:
            self.save(rewritten(old, values, self.path))
        except OSError as error:
            raise KioskError(
                f"{self.path} cannot be saved: {error.strerror}. Check the disk's space and permissions."
            ) from error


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
