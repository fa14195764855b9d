"""Variants and their grids, with what a change does to the odds."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.content.readers.variants import MAX_POINTS, load_variants
from kiosk.errors import KioskError
from kiosk.game.simulation import Bankruptcies, simulate
from kiosk.game.variant import (
    COLUMNS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    OWN_RULES,
    ROWS,
    Look,
    Settles,
    Stakes,
    Variant,
)
from kiosk.studio.context import done, editing, get_catalogue, studio
from kiosk.studio.i18n import StudioError, say
from kiosk.studio.outline import entries, new_name

pages = Blueprint("rules", __name__)

ROUNDS = 600  # which puts a share within about four points, nineteen times in twenty
_FILE = "variants.yaml"
_REFERENCES = ((_FILE, "variants", "compared_with"), ("history.yaml", "chapters", "variant"))


@pages.get("/variants")
def variants() -> str:
    return render_template("variants.html")


@pages.get("/variants/<name>")
def variant(name: str) -> str:
    if name not in entries(get_catalogue(), _FILE, "variants"):
        abort(404)
    return render_template(
        "variant.html",
        name=name,
        grid=(ROWS, COLUMNS, MAX_POINTS),
        sizes=[(str(size), size) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        choices={
            key: [(rule.value, say(f"rule.{rule}")) for rule in kind]
            for key, kind in (("settles", Settles), ("stakes", Stakes), ("look", Look))
        },
    )


@pages.get("/variants/<name>/odds")
def odds(name: str) -> str:
    """Both play the same deals and draws, so that a difference comes from the rules."""
    edited, published = _rules(studio().draft.folder, name), _rules(studio().draft.content, name)
    rows = []
    if edited:
        for size in edited.players:
            before = _played(published, size) if published and published != edited else None
            rows.append((size, _played(edited, size), before))
    return render_template("odds.html", rows=rows, rounds=ROUNDS)


@pages.post("/do/variant/add")
def add() -> dict[str, Any]:
    with editing() as catalogue:
        known, like = entries(catalogue, _FILE, "variants"), request.form["like"]
        if not isinstance(known.get(like), dict):
            abort(404)
        name = new_name(title := request.form["title"], [*known, OWN_RULES], "variant")
        catalogue.changes.set(_FILE, ["variants", name], deepcopy(known[like]) | {"compared_with": like})
        catalogue.write(catalogue.default, f"variant.{name}.name", "", title)
    return done(go=f"/variants/{name}")


@pages.post("/do/variant/remove")
def remove() -> dict[str, Any]:
    with editing() as catalogue:
        name, changes = request.form["name"], catalogue.changes
        compared = entries(catalogue, "exhibit.yaml", "experiment").values()
        if name == changes.get("exhibit.yaml", ["default_variant"]) or name in compared:
            raise StudioError("variants.needed")
        changes.set(_FILE, ["variants", name], None)
        catalogue.remove(f"variant.{name}")
        for file, group, key in _REFERENCES:
            for other in entries(catalogue, file, group):
                if changes.get(file, [group, other, key]) == name:
                    changes.set(file, [group, other, key], None)
    return done(go="/variants")


def _rules(folder: Path, name: str) -> Variant | None:
    with suppress(KioskError):
        return load_variants(folder).get(name)
    return None


def _played(rules: Variant, players: int) -> Bankruptcies:
    return _simulated(replace(rules, name="", players=(players,), look=Look.TABLEAUS, counterpart=None))


@lru_cache(maxsize=200)
def _simulated(rules: Variant) -> Bankruptcies:
    return simulate(rules, rules.players[0], ROUNDS, Random(1))
