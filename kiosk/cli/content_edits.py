"""The actions of `cavagnole content` that serve translators and collections."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.iiif.values import in_language
from kiosk.authoring.target_folder import own_content, require_content
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.cli.options import (
    CONTENT_IN_USE,
    CONTENT_TO_CHANGE,
    add_content,
    add_state,
    require_known,
    whole_number,
)
from kiosk.content import load
from kiosk.content.folder_swap import content_folder
from kiosk.content.loading import ContentError
from kiosk.errors import KioskError
from kiosk.storage.atomic import set_aside, write_atomically


def add_actions(actions: Any) -> None:
    export = actions.add_parser("export", help="write the texts for a translator, as .xlsx or .po")
    export.add_argument(
        "--from",
        dest="source",
        metavar="CODE",
        help="the language to translate from (default: the default language, or English for that one)",
    )
    taking = actions.add_parser("import", help="put a translator's .xlsx, .po or .csv file into the content")
    for parser in (export, taking):
        parser.add_argument("file", type=Path, metavar="FILE", help="the translator's file")
        parser.add_argument(
            "--language",
            required=True,
            metavar="CODE",
            help="the language of the translation, such as es; it may be a new one",
        )
    fetch = actions.add_parser("fetch", help="take a picture and its credit from an IIIF manifest")
    fetch.add_argument(
        "address",
        metavar="ADDRESS",
        help="the web address of the manifest, of a viewer that shows it, or of an info.json",
    )
    fetch.add_argument(
        "--as",
        dest="picture",
        required=True,
        metavar="PICTURE",
        help="the name under which to save the picture, such as tableaus/7",
    )
    fetch.add_argument(
        "--canvas",
        type=whole_number(0, 10**6),
        metavar="N",
        help="which view to take, counted from 1, if the manifest has several",
    )
    for parser, action in ((export, _export), (taking, _import), (fetch, _fetch)):
        add_content(parser, CONTENT_IN_USE if parser is export else CONTENT_TO_CHANGE)
        add_state(parser)
        parser.set_defaults(edit=action)


def _export(args: argparse.Namespace) -> int:
    from kiosk.authoring.translation import exchange, formats

    write = {".xlsx": formats.as_workbook, ".po": formats.as_po}.get(args.file.suffix.lower())
    if write is None:
        raise KioskError(f"{args.file}: Name a file that ends in .xlsx or .po.")
    catalogue = TranslationCatalogue(ChangeSet(require_content(content_folder(args.content, args.state))))
    require_known("language", args.source, catalogue.codes)
    code = catalogue.code_for(args.language)
    source = args.source or catalogue.source_for(code)
    rows = list(exchange.rows_to_translate(catalogue, code, source))
    set_aside(args.file)  # it may hold a translator's work
    write_atomically(args.file, write(rows, code))
    empty = sum(not row.translation for row in rows)
    print(f"Wrote {args.file}: {len(rows)} texts from {source} to {code}, of which {empty} are still empty.")
    return 0


def _import(args: argparse.Namespace) -> int:
    from kiosk.authoring.translation import formats, importing

    rows = formats.returned_rows(args.file, args.language, args.file)
    with _editing(args) as changes:
        catalogue = TranslationCatalogue(changes)
        result = importing.import_rows(catalogue, catalogue.code_for(args.language), rows, args.file)
    for remark in result.remarks:
        print(f"{args.file}, {remark}", file=sys.stderr)
    print(f"Texts changed in {changes.folder}: {result.changed}. Rows refused: {result.refused}.")
    return 1 if result.refused else 0


def _fetch(args: argparse.Namespace) -> int:
    from kiosk.authoring.iiif import image
    from kiosk.authoring.iiif.download import Downloader
    from kiosk.authoring.iiif.manifest import Manifest

    name = image.picture_name(args.picture)
    with TemporaryDirectory() as scratch, _editing(args) as changes, Downloader() as web:
        manifest = Manifest(args.address, web)
        canvases, number = manifest.canvases, manifest.linked if args.canvas is None else args.canvas
        if not 0 < number <= len(canvases):
            choices = [
                f"{at:4}  {in_language(canvas.label, 'en')} ({canvas.size[0]} × {canvas.size[1]})"
                for at, canvas in enumerate(canvases, 1)
            ]
            asking = f"Choose a canvas with --canvas, from 1 to {len(canvases)}. Nothing was changed."
            raise KioskError("\n".join([*choices, asking]))
        file, credit = image.fetch_picture(manifest, canvases[number - 1], web, Path(scratch))
        image.place_picture(changes, name, file, credit, manifest.address)
    saved = f"Saved {changes.folder / 'pictures' / name}{file.suffix}"
    if credit:
        print(f"{saved}, with its credit in credits.yaml:")
    else:
        print(f"{saved}. It came with no credit, so check the one in credits.yaml.")
    for part, by_language in credit.items():
        print(f"  {part}: {in_language(by_language, 'en')}")
    return 0


@contextmanager
def _editing(args: argparse.Namespace) -> Iterator[ChangeSet]:
    """Writes at the end. The state folder's content is begun only once there is something to put in it."""
    yield (changes := ChangeSet(require_content(content_folder(args.content, args.state))))
    if changes.changes():
        changes.folder = own_content(args.content, args.state, changes)
        try:
            load(changes.folder)
        except ContentError as error:  # such as letters that need a font
            print("The kiosk cannot show this content yet:", *error.problems[:3], sep="\n", file=sys.stderr)
