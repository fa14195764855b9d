"""A three-way merge of a document, value by value, and the differences between two documents."""

import json
from collections.abc import Iterator

from kiosk.yamlfile.edit import Plain

KeyPath = tuple[str, ...]  # the keys that lead to a value inside a document


def merged(base: Plain, ours: Plain, theirs: Plain, conflicts: list[KeyPath], path: KeyPath = ()) -> Plain:
    """None is an absent value. Where both changed the same one, ours stays, and `conflicts` has it."""
    if _same(ours, base):
        return theirs
    if _same(theirs, base) or _same(theirs, ours):
        return ours
    sides = [side or {} for side in (base, ours, theirs)]
    if all(isinstance(side, dict) for side in sides) and (ours or theirs) and "" not in (ours, theirs):
        was, mine, other = sides
        values = {
            key: merged(was.get(key), mine.get(key), other.get(key), conflicts, (*path, key))
            for key in _order(list(was), list(mine), list(other))
        }
        return {key: value for key, value in values.items() if value is not None}
    if "points" in path and all(isinstance(side, list) and len(side) == len(base) for side in sides):
        cells = enumerate(zip(base, ours, theirs, strict=True))
        return [merged(was, mine, other, conflicts, (*path, str(at))) for at, (was, mine, other) in cells]
    conflicts.append(path)
    return ours


def differences(before: Plain, after: Plain, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Plain, Plain]]:
    """Each value that differs. A group whose order changed gives its keys, before and after."""
    old, new = before or {}, after or {}
    if isinstance(old, dict) and isinstance(new, dict) and (old or new):
        if _shared(list(old), list(new)) != _shared(list(new), list(old)):
            yield path, list(old), list(new)
        for key in dict.fromkeys([*new, *old]):
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif before != after and path != ("format",):
        yield path, before, after


def _same(one: Plain, other: Plain) -> bool:
    return json.dumps(one) == json.dumps(other)  # the order of chapters and variants matters


def _shared(keys: list[str], others: list[str]) -> list[str]:
    return [key for key in keys if key in others]


def _order(base: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """That of the side which moved something. The other's new keys follow the key that they followed."""
    order, other = (ours, theirs) if _shared(ours, base) != _shared(base, ours) else (theirs, ours)
    for at, key in enumerate(other):
        if key not in order:
            order.insert(order.index(other[at - 1]) + 1 if at else 0, key)
    return order
