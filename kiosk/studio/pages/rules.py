"""Variants and their grids, with what a change does to the odds."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any

from flask import Blueprint, abort, render_template, request

from kiosk.authoring.changeset import value_at
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.readers.variants import MAX_POINTS, load_variants
from kiosk.errors import KioskError
from kiosk.game.simulation import Bankruptcies, simulate
from kiosk.game.variant import (
    COLUMNS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    ROWS,
    Look,
    Settles,
    Stakes,
    Variant,
)
from kiosk.studio.consequences import page_titles, quoted, removal_lines
from kiosk.studio.context import done, editing, get_catalogue, given_title, studio
from kiosk.studio.i18n import StudioError, say
from kiosk.studio.links import text_for
from kiosk.studio.outline import StoryPage, entries, story_pages, unused_name
from kiosk.studio.questions import confirm_removal
from kiosk.yamlfile.edit import Plain

pages = Blueprint("rules", __name__)

ROUNDS = 600  # which puts a share within about four points, nineteen times in twenty
_FILE = "variants.yaml"
_ABOUT_OUR_GRIDS = {  # packaged texts that tell what a place pays, or that the grid is our reading
    "original": ("chapter.unknown.text", "chapter.improvements.text", "credits.text", "print.reading"),
    "archivist": ("chapter.improvements.text", "desk.new_points"),
}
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
        twins=(twins := _left_behind(get_catalogue(), name)),
        twin_names=_names(twins),
        to_reread=_to_reread(get_catalogue(), name),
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
        name = unused_name(catalogue, "variant", title := given_title())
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
        lines = removal_lines(catalogue, [])
        if chapters := _chapters_leading_to(catalogue, [name]):
            lines.append(say("removal.offered", pages=page_titles(chapters)))
        if others := _compared_with(catalogue, [name]):
            lines.append(say("removal.compared", names=_names(others)))
        confirm_removal(text_for(f"variant.{name}.name", name), lines)
        changes.set(_FILE, ["variants", name], None)
        catalogue.remove(f"variant.{name}")
        for file, group, key in _REFERENCES:
            for other in entries(catalogue, file, group):
                if changes.get(file, [group, other, key]) == name:
                    changes.set(file, [group, other, key], None)
    return done(go="/variants")


@pages.post("/do/variant/carry-over")
def carry_over() -> dict[str, Any]:
    with editing() as catalogue:
        name = request.form["name"]
        for twin in (twins := _left_behind(catalogue, name)):
            catalogue.changes.set(_FILE, ["variants", twin, "points"], deepcopy(_grids(catalogue)[name]))
    return done(notes=[say("variants.carried", names=_names(twins))] if twins else [])


def _grids(catalogue: TranslationCatalogue) -> dict[str, Plain]:
    return _grids_in(catalogue.changes.values(_FILE))


def _grids_in(document: Plain) -> dict[str, Plain]:
    known = value_at(document, ["variants"])
    return {name: value_at(known, [name, "points"]) for name in known} if isinstance(known, dict) else {}


def _earlier_grids(catalogue: TranslationCatalogue) -> tuple[dict[str, Plain], dict[str, Plain]]:
    """The published ones, and ours."""
    draft = studio().draft
    return _grids_in(draft.values(_FILE, draft.index.base.get(_FILE))), _grids(catalogue.packaged)


def _left_behind(catalogue: TranslationCatalogue, name: str) -> list[str]:
    """The variants that had this one's grid until it was corrected.

    Once the correction is published, only those that still have our grid count.
    """
    now, (published, ours) = _grids(catalogue), _earlier_grids(catalogue)
    if not now.get(name):
        return []
    shared = [other for other in now if now[name] != published.get(name) == published.get(other) is not None]
    still_ours = [other for other in now if now[other] == ours.get(other) == ours.get(name)]
    return [other for other in now if now[other] != now[name] and other in shared + still_ours]


def _to_reread(catalogue: TranslationCatalogue, name: str) -> list[str]:
    """The texts that may describe the grid as it was. There are none while it is as published and as ours."""
    grid = _grids(catalogue)[name]
    changed_since = [grids for grids in _earlier_grids(catalogue) if grids.get(name) not in (None, grid)]
    if not changed_since:
        return []
    sharing = [other for grids in changed_since for other in grids if grids[other] == grids[name]]
    related = [*sharing, *_compared_with(catalogue, [name])]
    keys = [f"variant.{other}.summary" for other in related if other != name]
    keys += [f"{chapter.prefix}.text" for chapter in _chapters_leading_to(catalogue, related)]
    return [key for key in dict.fromkeys([*_ABOUT_OUR_GRIDS.get(name, ()), *keys]) if key in catalogue.keys]


def _chapters_leading_to(catalogue: TranslationCatalogue, names: Collection[str]) -> list[StoryPage]:
    pages = story_pages(catalogue)
    return [page for page in pages if catalogue.changes.get("history.yaml", [*page.path, "variant"]) in names]


def _compared_with(catalogue: TranslationCatalogue, names: Collection[str]) -> list[str]:
    known = entries(catalogue, _FILE, "variants")
    return [other for other, rules in known.items() if value_at(rules, ["compared_with"]) in names]


def _names(variants: Iterable[str]) -> str:
    return quoted(text_for(f"variant.{name}.name", name) for name in variants)


def _rules(folder: Path, name: str) -> Variant | None:
    with suppress(KioskError):
        return load_variants(folder).get(name)
    return None


def _played(rules: Variant, players: int) -> Bankruptcies:
    return _simulated(replace(rules, name="", players=(players,), look=Look.TABLEAUS, counterpart=None))


@lru_cache(maxsize=200)
def _simulated(rules: Variant) -> Bankruptcies:
    return simulate(rules, rules.players[0], ROUNDS, Random(1))
