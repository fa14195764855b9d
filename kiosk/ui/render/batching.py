"""Batches primitives into as few Kivy instructions as can be: each costs as much as a small picture."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from operator import or_
from typing import Any

from kivy.graphics import Callback, Color
from kivy.graphics import opengl as gl

from kiosk.ui.graphics.primitives import Primitive, is_solid

LARGE = 40_000  # pixels: for fewer, switching the blending off and on costs more than it saves


def paint(primitives: Sequence[Primitive], group: Any, *, may_fade: bool = False) -> None:
    """What `may_fade` as a whole is always blended."""
    for batch in batches(primitives):
        first, boxes = batch[0], [primitive.box for primitive in batch]
        group.add(Color(*first.colour))
        if not may_fade and is_solid(first) and sum(w * h for _, _, w, h in boxes) > LARGE:
            add_unblended(first.instruction(boxes), group)
        else:
            group.add(first.instruction(boxes))


def add_unblended(instruction: Any, group: Any) -> None:
    """For what is opaque. Copying is cheaper than blending, and a driver may skip what lies under it."""
    group.add(Callback(lambda _: gl.glDisable(gl.GL_BLEND)))
    group.add(instruction)
    group.add(Callback(lambda _: gl.glEnable(gl.GL_BLEND)))


def batches(primitives: Sequence[Primitive]) -> list[list[Primitive]]:
    """Primitives that differ only in their boxes go together, but those that overlap keep their order.

    Each goes in the layer above the highest one that it touches. Within a layer, order does not matter.
    Sets of primitives are bit masks here, as comparing every pair would cost more than it gains.
    """
    boxes = [primitive.box for primitive in primitives]
    lefts, rights = _Edges([x for x, _, _, _ in boxes]), _Edges([-x - w for x, _, w, _ in boxes])
    bottoms, tops = _Edges([y for _, y, _, _ in boxes]), _Edges([-y - h for _, y, _, h in boxes])
    members: list[int] = []
    layers: list[dict[object, list[Primitive]]] = []
    for index, primitive in enumerate(primitives):
        x, y, w, h = primitive.box
        touched = lefts.under(x + w) & rights.under(-x) & bottoms.under(y + h) & tops.under(-y)
        depth = len(layers)
        while depth and not members[depth - 1] & touched:
            depth -= 1
        if depth == len(layers):
            members.append(0)
            layers.append(defaultdict(list))
        members[depth] |= 1 << index
        layers[depth][primitive[1:]].append(primitive)  # all but its box
    return [batch for layer in layers for batch in layer.values()]


class _Edges:
    """One edge of every primitive."""

    def __init__(self, places: Sequence[int]) -> None:
        order = sorted(range(len(places)), key=places.__getitem__)
        self._places = sorted(places)
        self._sets = [0, *accumulate((1 << index for index in order), or_)]

    def under(self, limit: int) -> int:
        """The primitives that have it at less than `limit`."""
        return self._sets[bisect_left(self._places, limit)]
