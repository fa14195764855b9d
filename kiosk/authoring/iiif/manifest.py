"""Reads an IIIF manifest, of version 2 or 3: its pictures, and what it says about them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import Any
from urllib.parse import urljoin

from kiosk.authoring.iiif.download import download_json
from kiosk.errors import KioskError

LanguageMap = dict[str, str]  # a text by language; "" for no language in particular

# How collections head the parts of a credit, in the languages of the packaged content.
_HEADINGS = {
    "maker": "creator|maker|artist|author|artist/maker|vervaardiger|kunstenaar|auteur|créateur|artiste|"
    "urheber|künstler|autor|verfasser",
    "date": "date|dated|date created|creation date|date statement|datum|datering|datation|datierung|year",
    "inventory": "(inventory|accession|object|call|reference) ?(number|no|nr)|shelf ?mark|signatu+r|cote|"
    "(inventaris|inventar|object)nummer|numéro d.inventaire",
    "holder": "held by|holding institution|repository|institution|collection|bewaarinstelling|instelling|"
    "collectie|détenu par|sammlung",
    "rights": "rights|licen[cs]e|copyright|rechten|licentie|droits|rechte|lizenz",
}


@dataclass(frozen=True)
class Canvas:
    """One view of an object. `picture` and `service` are addresses, of which one may be empty."""

    label: LanguageMap
    picture: str
    service: dict[str, Any]
    size: tuple[int, int]
    originals: tuple[str, ...]  # files offered for download
    credit: dict[str, LanguageMap]


def read_manifest(address: str) -> list[Canvas]:
    """Every canvas, in order. One that is no picture has neither a picture nor a service."""
    manifest = download_json(address)
    if _kind(manifest) == "collection":
        raise KioskError(f"{address}: This is a whole collection. Give the manifest of one object in it.")
    sequence = next(iter(_objects(manifest.get("sequences"))), {})
    listed = _objects(sequence.get("canvases") or manifest.get("items"))
    if not listed:
        raise KioskError(
            f"{address}: This is no IIIF manifest with pictures. Copy the link behind the IIIF logo."
        )
    offered = [sequence, manifest] if len(listed) == 1 else []
    return [_canvas(address, manifest, canvas, offered) for canvas in listed]


def in_language(texts: LanguageMap, code: str) -> str:
    return texts.get(code.lower().partition("-")[0]) or texts.get("") or texts.get("en") or _any(texts)


def address_of(resource: dict[str, Any]) -> str:
    return str(resource.get("id") or resource.get("@id") or "")


def size_of(resource: dict[str, Any]) -> tuple[int, int]:
    return number_in(resource, "width"), number_in(resource, "height")


def number_in(resource: dict[str, Any], name: str) -> int:
    written = str(resource.get(name))
    return int(written) if re.fullmatch("[0-9]{1,15}", written) else 0


def listed(value: Any) -> list[Any]:
    """IIIF lets one value stand for a list of one."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in listed(value) if isinstance(item, dict)]


def _kind(resource: dict[str, Any]) -> str:
    return str(resource.get("type") or resource.get("@type") or "").rpartition(":")[2].lower()


def _canvas(base: str, manifest: Any, canvas: Any, offered: list[Any]) -> Canvas:
    pages = _objects(canvas.get("items"))
    annotations = _objects(canvas.get("images")) or [a for page in pages for a in _objects(page.get("items"))]
    bodies = (image for each in annotations for image in _images(each.get("resource") or each.get("body")))
    image: dict[str, Any] = next(bodies, {})
    services = (each for each in _objects(image.get("service")) if "auth" not in str(each.get("profile")))
    service = next(
        (each | {"id": urljoin(base, address_of(each))} for each in services if address_of(each)), {}
    )
    originals = tuple(
        urljoin(base, address_of(file))
        for owner in (canvas, *offered)
        for file in _objects(owner.get("rendering"))
        if str(file.get("format")).startswith("image/")
    )
    picture = urljoin(base, address_of(image)) if address_of(image) else ""
    size = max(size_of(image), size_of(canvas))
    credit = _credit(manifest) | _credit(canvas) | {"title": _language_map(manifest.get("label"))}
    return Canvas(_language_map(canvas.get("label")), picture, service, size, originals, credit)


def _images(body: Any) -> Iterator[dict[str, Any]]:
    """Of a choice, the default comes first."""
    for resource in listed(body):
        if isinstance(resource, str) and resource != "rdf:nil":
            yield {"id": resource}
        elif isinstance(resource, dict) and _kind(resource) in ("choice", "specificresource"):
            for name in ("default", "items", "item", "source", "full"):
                yield from _images(resource.get(name))
        elif isinstance(resource, dict) and _kind(resource) in ("image", ""):
            yield resource


def _credit(resource: dict[str, Any]) -> dict[str, LanguageMap]:
    credit: dict[str, LanguageMap] = {}
    for entry in _objects(resource.get("metadata")):
        labels = _language_map(entry.get("label")).values()
        headings = [text.lower().rstrip(" :.").removesuffix("(s)") for text in labels]
        for part, pattern in _HEADINGS.items():
            if any(re.fullmatch(pattern, heading) for heading in headings):
                credit.setdefault(part, _language_map(entry.get("value")))
    # The statement that a collection requires names the holder, in its own words, so it goes first.
    required = [each.get("value") for each in _objects(resource.get("requiredStatement"))]
    providers = [each.get("label") for each in _objects(resource.get("provider"))]
    statement = _language_map(required or resource.get("attribution"))
    credit["holder"] = statement or credit.get("holder") or _language_map(providers)
    if licence := _any(_language_map(resource.get("rights") or resource.get("license"))):
        credit["rights"] = {"": _licence(licence)}
    return {part: by_language for part, by_language in credit.items() if by_language}


def _licence(address: str) -> str:
    """A visitor reads the name, and the licence asks for its address."""
    if found := re.search(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+)", address):
        return f"CC {found[1].upper()} {found[2]} ({address})"
    names = {"publicdomain/zero": "CC0", "publicdomain/mark": "Public domain", "vocab/InC/": "In copyright"}
    return next((f"{name} ({address})" for mark, name in names.items() if mark in address), address)


def _language_map(value: Any) -> LanguageMap:
    texts: dict[str, list[str]] = {}
    for language, html in _values(value, ""):
        if text := _without_markup(html):
            texts.setdefault("" if language in ("none", "@none") else language, []).append(text)
    return {language: "; ".join(dict.fromkeys(parts)) for language, parts in texts.items()}


def _values(value: Any, language: str) -> Iterator[tuple[str, str]]:
    for item in listed(value):
        if not isinstance(item, dict):
            yield language.lower().partition("-")[0], str(item)
        elif "@value" in item or "@id" in item:
            yield from _values(item.get("@value", item.get("@id")), str(item.get("@language") or ""))
        else:
            for code, texts in item.items():
                yield from _values(texts, code)


def _any(by_language: LanguageMap) -> str:
    return next(iter(by_language.values()), "")


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("br", "p", "div", "li"):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:  # as in a script
            self.pieces.append(data)


def _without_markup(html: str) -> str:
    parser = _TextOnly()
    parser.feed(html)
    parser.close()
    text = "".join(sign for sign in "".join(parser.pieces) if sign.isprintable() or sign.isspace())
    return " ".join(text.split())
