"""Says what the kiosk does with the draft's pictures, and what else an edit would change there."""

from collections.abc import Collection, Iterable
from typing import cast

from flask import g

from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.content.characters import poses_among, without_released_poses
from kiosk.content.listing import Listing
from kiosk.content.parsed import ParsedContent
from kiosk.problems import Problems
from kiosk.studio.belongings import files_of
from kiosk.studio.context import get_catalogue, studio
from kiosk.studio.hotspots import hotspots_on, untouched_hotspots
from kiosk.studio.i18n import language_called, say
from kiosk.studio.links import text_for
from kiosk.studio.outline import StoryPage, borrowers, entries, story_pages


def parsed_draft() -> ParsedContent:
    """As the kiosk's own readers see it, as far as it can be read."""
    if "parsed" not in g:
        g.parsed = ParsedContent(Listing.of(studio().draft.folder), Problems())
    return cast(ParsedContent, g.parsed)


def quoted(titles: Iterable[str]) -> str:
    return ", ".join(say("common.quoted", title=title) for title in titles)


def page_titles(pages: Iterable[StoryPage]) -> str:
    return quoted(text_for(f"{page.prefix}.title", page.name.partition("/")[2]) for page in pages)


def hotspot_titles(spots: Iterable[str]) -> str:
    return quoted(text_for(f"hotspot.{spot}.title", spot) for spot in spots)


def poses_shown(role: str, *, with_own_portrait: bool = False) -> dict[str, str]:
    """The picture that the kiosk has for each pose. With none, it seats the portrait in a frame."""
    parsed = parsed_draft()
    own = without_released_poses({name: parsed.listing.files[file] for name, file in parsed.pictures.items()})
    return poses_among(parsed.packaged_pictures | own, role, with_own_portrait=with_own_portrait)


def portrait_warning(picture: str) -> str:
    """If replacing or cropping this picture would take a character's poses away."""
    group, _, role = picture.partition("/")
    if group != "seats" or (left := poses_shown(role, with_own_portrait=True)) == poses_shown(role):
        return ""
    return say(
        "characters.loses_some_poses" if left else "characters.loses_poses",
        name=text_for(f"seat.{role}", role),
    )


def before_changing(picture: str) -> list[str]:
    """What replacing or cropping this picture does elsewhere."""
    catalogue, parsed, lines = get_catalogue(), parsed_draft(), [portrait_warning(picture)]
    if pages := borrowers(catalogue, picture):
        lines.append(say("picture.borrowed_by", pages=page_titles(pages)))
    group, _, own = picture.partition("/")
    if group == "tableaus" and picture not in parsed.own_pictures:
        lines.append(say("picture.loses_motion"))
        is_shown = own.isdecimal() and int(own) in parsed.facts
        if is_shown and _fact_needs_our_picture(catalogue, own) and not fact_rewritten_in(own):
            lines.append(say("picture.loses_fact"))
    if picture not in parsed.own_pictures and untouched_hotspots(catalogue, picture):
        lines.append(say("picture.loses_hotspots"))
    return [line for line in lines if line]


def after_replacing(picture: str, had: Collection[str]) -> list[str]:
    """What became of the hotspots that the picture `had`."""
    gone, waiting = set(had) - hotspots_on(get_catalogue(), picture).keys(), unplaced_hotspots(picture)
    lines = [say("hotspot.gone", count=len(gone))] if gone else []
    return lines + ([say("hotspot.to_place", titles=hotspot_titles(waiting))] if waiting else [])


def unplaced_hotspots(picture: str) -> list[str]:
    """The kiosk leaves out those that still lie where they did on our picture."""
    parsed = parsed_draft()
    shown = {spot.id for spot in parsed.hotspots.get(picture, ())}
    ours = hotspots_on(get_catalogue().packaged, picture) if picture in parsed.own_pictures else {}
    return [spot for spot in hotspots_on(get_catalogue(), picture) if spot in ours and spot not in shown]


def in_place_of_picture(name: str) -> str:
    """Why a page of the story shows neither its picture nor its hotspots; empty if it does show them."""
    catalogue = get_catalogue()
    page = next((each for each in story_pages(catalogue) if each.name == name), None)
    if page and files_of(catalogue, "films", name):
        return say("picture.behind_film")
    return (
        say("picture.behind_activity")
        if page and entries(catalogue, "history.yaml", *page.path).get("activity")
        else ""
    )


def removal_lines(catalogue: TranslationCatalogue, names: Collection[str]) -> list[str]:
    """What is removed together with the pages or the character that own these pictures."""
    counts = {
        kind: sum(len(files_of(catalogue, kind, name)) for name in names)
        for kind in ("pictures", "recordings")
    }
    counts["films"] = sum(bool(files_of(catalogue, "films", name)) for name in names)
    counts["hotspots"] = sum(len(hotspots_on(catalogue, name)) for name in names)
    listed = [f"{say(f'removal.{kind}')} ({count})" for kind, count in counts.items() if count]
    lines = [say("removal.also", things=", ".join([say("removal.texts"), *listed]))]
    if pages := [page for name in names for page in borrowers(catalogue, name) if page.name not in names]:
        lines.append(say("removal.copied", pages=page_titles(pages)))
    return lines


def fact_rewritten_in(tableau: str) -> list[str]:
    return parsed_draft().fact_rewritten_in(tableau)


def fact_remark(tableau: str) -> str:
    """If the museum has its own picture, and the line is still about the packaged one."""
    parsed, catalogue, key = parsed_draft(), get_catalogue(), f"fact.{tableau}"
    if f"tableaus/{tableau}" not in parsed.own_pictures or not _fact_needs_our_picture(catalogue, tableau):
        return ""
    if not (rewritten := fact_rewritten_in(tableau)):
        return say("facts.other_picture")
    left = [code for code in catalogue.codes if code not in rewritten and catalogue.packaged.text(code, key)]
    return say("facts.partly_rewritten", names=", ".join(map(language_called, left))) if left else ""


def _fact_needs_our_picture(catalogue: TranslationCatalogue, tableau: str) -> bool:
    parsed = parsed_draft()
    is_own = "facts.yaml" in parsed.listing.files
    facts = parsed.facts_yaml if is_own else catalogue.packaged.changes.document("facts.yaml")
    return facts["tableaus"][tableau]["our_picture"].flag(default=False)
