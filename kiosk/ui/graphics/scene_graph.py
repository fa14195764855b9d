"""A page is a tree of groups. At any moment it comes down to a flat list of cels, back to front."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, cast

from kiosk.ui.graphics.primitives import Box, Patch
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.transform import AS_DRAWN, UPRIGHT, Bearing, Motion, Placing
from kiosk.ui.kit.widgets import Text

LOOK_AHEAD = 0.04  # seconds: a group that will stand otherwise by then is on the move


@dataclass(eq=False)
class Run:
    """Patches that follow one another in a group."""

    patches: tuple[Patch, ...]

    @cached_property
    def box(self) -> Box:
        boxes = [patch.box for patch in self.patches]
        left, bottom = min(box[0] for box in boxes), min(box[1] for box in boxes)
        right, top = max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes)
        return left, bottom, right - left, top - bottom


class Cel(NamedTuple):
    run: Run
    bearing: Bearing
    is_moving: bool
    shared_as: str  # the key under which it may travel to the next page


@dataclass(eq=False)
class Group:
    placing: Placing | Motion = AS_DRAWN
    pivot: Point = (0, 0)
    shared_as: str = ""
    nodes: list["Patch | Group"] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)  # as they were drawn, before any placing
    refresh: Callable[[float], None] | None = None  # draws it again, if the clock has changed what it holds
    bearing: Bearing | None = UPRIGHT  # as of the latest `cels`; None while it is hidden
    is_moving: bool = False  # likewise
    _parts: "list[Run | Group] | None" = None

    def refill(self, nodes: list["Patch | Group"], texts: list[Text]) -> None:
        self.nodes, self.texts, self._parts = nodes, texts, None

    def placed_at(self, now: float) -> Placing | None:
        return self.placing(now) if callable(self.placing) else self.placing

    def settle(self, now: float, outer: Bearing | None) -> None:
        """Work out `bearing`, all the way down, while the page is still being drawn."""
        self.bearing = outer and outer.holding(self.placed_at(now), self.pivot)
        for node in self.nodes:
            if isinstance(node, Group):
                node.settle(now, self.bearing)

    def cels(
        self, now: float, outer: Bearing = UPRIGHT, *, is_moving: bool = False, shared_as: str = ""
    ) -> Iterator[Cel]:
        """Call it once the page is drawn. It also brings `bearing` up to date, all the way down."""
        placing = self.placed_at(now)
        was_shown, self.bearing = self.bearing is not None, outer.holding(placing, self.pivot)
        if self.bearing is None:
            if was_shown:
                self.settle(now, None)
            return
        if self.refresh:
            self.refresh(now)
        self.is_moving = is_moving = is_moving or placing != self.placed_at(now + LOOK_AHEAD)
        shared_as = shared_as or self.shared_as
        if self._parts is None:
            self._parts = list(_parts(self.nodes))
        for part in self._parts:
            if isinstance(part, Run):
                yield Cel(part, self.bearing, is_moving, shared_as)
            else:
                yield from part.cels(now, self.bearing, is_moving=is_moving, shared_as=shared_as)

    def family(self) -> Iterator["Group"]:
        """This group, and all inside it."""
        yield self
        for node in self.nodes:
            if isinstance(node, Group):
                yield from node.family()

    def without(self, boxes: Collection[Box]) -> "Group":
        """A copy that lacks the patches at these boxes."""
        nodes = [
            node.without(boxes) if isinstance(node, Group) else node
            for node in self.nodes
            if isinstance(node, Group) or node.box not in boxes
        ]
        return replace(self, nodes=nodes, refresh=None, _parts=None)


def _parts(nodes: list[Patch | Group]) -> Iterator[Run | Group]:
    for are_groups, alike in groupby(nodes, lambda node: isinstance(node, Group)):
        if are_groups:
            yield from cast(Iterator[Group], alike)
        else:
            yield Run(tuple(cast(Iterator[Patch], alike)))
