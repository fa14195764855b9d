"""Reads variants.yaml."""

from collections.abc import Collection
from pathlib import Path

from kiosk.content.readers.names import is_usable
from kiosk.game.variant import (
    COLUMNS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    OWN_RULES,
    ROWS,
    SUITS,
    Look,
    Settles,
    Stakes,
    Variant,
)
from kiosk.problems import Problems
from kiosk.yamlfile import Node, read

MAX_POINTS = 20
_KEYS = ("points", "players", "settles", "stakes", "look", "compared_with")


def load_variants(folder: Path) -> dict[str, Variant]:
    """The rules of a content folder, without reading the rest of it."""
    problems = Problems()
    variants = read_variants(read(folder / "variants.yaml", problems))
    problems.raise_errors()
    return variants


def read_variants(root: Node) -> dict[str, Variant]:
    if not root.has_format(1, keys=("variants",)):
        return {}
    entries = root["variants"].mapping()
    if not entries:
        root["variants"].error("no_variant")
    if OWN_RULES in entries:
        entries[OWN_RULES].error("variant_name_taken", name=OWN_RULES)
    return {name: _variant(name, node, entries) for name, node in entries.items() if is_usable(name, node)}


def _variant(name: str, node: Node, names: Collection[str]) -> Variant:
    node.mapping(known=_KEYS)
    variant = Variant(
        name,
        _points(node["points"]),
        _sizes(node["players"]),
        Settles(node["settles"].choice(list(Settles), Settles.TABLE)),
        Stakes(node["stakes"].choice(list(Stakes), Stakes.STANDING)),
        Look(node["look"].choice(list(Look), Look.TABLEAUS)),
        node["compared_with"].choice(names, "") or None,
    )
    if variant.counterpart == name:
        node["compared_with"].error("variant_compared_with_itself")
    if variant.look is Look.CARDS and max(variant.players) > SUITS:
        node["players"].error("too_many_for_cards")
    return variant


def _points(grid: Node) -> tuple[int, ...]:
    rows = grid.value if isinstance(grid.value, list) else []
    wrong = [row for row in rows if not isinstance(row.value, list) or len(row.value) != COLUMNS]
    if grid.require() and (wrong or len(rows) != ROWS):
        (wrong[0] if wrong else grid).error("points_misshapen", rows=ROWS, columns=COLUMNS)
    if wrong or len(rows) != ROWS:
        return (1,) * (ROWS * COLUMNS)
    return tuple(place.whole(1, MAX_POINTS) for row in rows for place in row.sequence())


def _sizes(node: Node) -> tuple[int, ...]:
    if node.require() and node.value == []:
        node.error("no_table_size")
    written = [node] if node and isinstance(node.value, str) and node.value.isdecimal() else node.sequence()
    return tuple(sorted({size.whole(MIN_PLAYERS, MAX_PLAYERS) for size in written})) or (MIN_PLAYERS,)
