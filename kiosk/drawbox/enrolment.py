"""Enrolment: recording which tag is in which ball."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.drawbox.tags import TagFile
from kiosk.errors import KioskError
from kiosk.game.variant import TABLEAUS


@dataclass(frozen=True)
class TagConflict:
    """The tag that was presented, and the ball that already has it."""

    tag: str
    ball: int


class Enrolment:
    """Asks for `balls` in turn. Each is saved as it is presented, so stopping halfway loses nothing.

    With `replace`, a ball's earlier tags are forgotten when its new one is saved. `error` is an English
    sentence: the last tag could not be saved, and its ball is still wanted.
    """

    def __init__(self, tags: TagFile, balls: Sequence[int], replace: bool) -> None:
        if not set(balls).issubset(TABLEAUS):
            raise KioskError("Only the balls 1 to 12 can be enrolled.")
        self.conflict: TagConflict | None = None
        self.enrolled: dict[int, str] = {}
        self._tags = tags
        self._to_come = list(dict.fromkeys(balls))
        self._replace = replace
        tags.refresh()
        self.error: str | None = tags.problem if tags.is_protected else None

    @property
    def wanted(self) -> int | None:
        return self._to_come[0] if self._to_come else None

    @property
    def done(self) -> bool:
        return not self._to_come

    def present(self, tag: str) -> None:
        """A tag was put on the reader."""
        owner = self._tags.balls.get(tag)
        if owner is None or owner == self.wanted:
            self._save(tag)
        elif not self.done:
            self.conflict, self.error = TagConflict(tag, owner), None

    def reassign(self) -> None:
        """Settle the conflict by taking the tag from the ball that has it."""
        if self.conflict:
            self._save(self.conflict.tag)

    def skip(self) -> None:
        """Leave the wanted ball as it is, and ask for the next."""
        self.conflict = self.error = None
        del self._to_come[:1]

    def cancel(self) -> None:
        """Leave all the remaining balls as they are."""
        self._to_come.clear()
        self.skip()

    def _save(self, tag: str) -> None:
        if (ball := self.wanted) is None:
            return
        try:
            self._tags.assign(tag, ball, replace=self._replace)
        except KioskError as error:
            self.conflict, self.error = None, str(error)
        else:
            self.enrolled[ball] = tag
            self.skip()
