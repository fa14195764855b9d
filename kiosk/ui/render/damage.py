"""Which parts of the screen differ between two pages."""

from collections.abc import Sequence

from kiosk.ui.graphics.primitives import Fill, PixelBox, Primitive, bounding_box, is_solid
from kiosk.ui.kit.theme import BLACK

MOST_BOXES = 64  # beyond this, painting everything once is quicker
NEAR = 24  # pixels: boxes this close are painted as one


def damage(old: Sequence[Primitive], new: Sequence[Primitive], screen: PixelBox) -> list[PixelBox]:
    """Boxes that do not overlap. Outside them, both pages give the same pixels."""
    common = set(old) & set(new)
    old_order = [primitive for primitive in old if primitive in common]
    new_order = [primitive for primitive in new if primitive in common]
    if not common or old_order != new_order:
        return [screen]  # nothing is the same, or it lies in another order
    boxes: list[PixelBox] = []
    changed = {primitive.box for primitive in (*old, *new) if primitive not in common}
    for box in sorted(changed, key=lambda box: -box[2] * box[3]):
        if any(_encloses(other, box) for other in boxes):
            continue
        while touched := _touching(_grown(box), boxes):
            boxes = [other for other in boxes if other not in touched]
            box = bounding_box([box, *touched])
        boxes.append(box)
        if len(boxes) > MOST_BOXES:
            return [screen]
    return boxes


def seen_in(box: PixelBox, primitives: Sequence[Primitive]) -> list[Primitive]:
    """What has to be painted to fill `box`, back to front."""
    touched = set(_touching(box, [primitive.box for primitive in primitives]))
    seen = [primitive for primitive in primitives if primitive.box in touched]
    for depth in reversed(range(len(seen))):
        if _encloses(seen[depth].box, box) and is_solid(seen[depth]):
            return seen[depth:]
    return [Fill(box, BLACK), *seen]


def _touching(box: PixelBox, others: Sequence[PixelBox]) -> list[PixelBox]:
    left, bottom, right, top = box[0], box[1], box[0] + box[2], box[1] + box[3]
    return [
        (x, y, w, h) for x, y, w, h in others if x < right and left < x + w and y < top and bottom < y + h
    ]


def _encloses(outer: PixelBox, inner: PixelBox) -> bool:
    (left, bottom, width, height), (x, y, w, h) = outer, inner
    return left <= x and bottom <= y and x + w <= left + width and y + h <= bottom + height


def _grown(box: PixelBox) -> PixelBox:
    return box[0] - NEAR, box[1] - NEAR, box[2] + 2 * NEAR, box[3] + 2 * NEAR
