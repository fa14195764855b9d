"""What the pages of one running studio share."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, cast
from urllib.parse import unquote

from flask import current_app, g, request

from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.iiif.download import Progress
from kiosk.authoring.target_folder import own_content
from kiosk.authoring.translation.catalogue import TranslationCatalogue
from kiosk.authoring.translation.importing import ImportResult
from kiosk.content.folder_swap import ContentSwap
from kiosk.errors import KioskError
from kiosk.studio.draft.draft import Draft
from kiosk.studio.draft.home import studio_home
from kiosk.studio.i18n import StudioError
from kiosk.studio.preview.client import Previews
from kiosk.studio.problems import DraftChecker, Finding


class Studio:
    """`flag` is the value of --content."""

    def __init__(self, flag: Path, state: Path) -> None:
        content = own_content(flag, state).resolve()
        if state.resolve().is_relative_to(content):
            raise KioskError(f"{state}: This lies inside the content. Name a state folder outside {content}.")
        self.flag, self.state, self.home = flag, state, studio_home(flag, state)
        self.swap = ContentSwap(content, state)
        self.draft = Draft(content, self.home)
        self.checker, self.previews = DraftChecker(self.draft), Previews(self.draft.folder, state)
        self.draft.close_readers = self.previews.release_files
        self.work: dict[object, tuple[str, int, int]] = {}  # what takes long: its name, how far, of how much
        self.audited: list[tuple[str, str, Finding]] | None = None  # each with its screen and orientation
        self.audited_revision = ""  # of the draft. What was found holds for no other
        self.imports: dict[str, ImportResult] = {}  # the last one of each language
        self.closing = Event()

    def tidy(self) -> None:
        """Remove what a kill has left: half an upload, and files that no step came to list."""
        for scratch in self.home.glob("upload-*"):
            shutil.rmtree(scratch, ignore_errors=True)
        self.draft.tidy()

    @contextmanager
    def working(self, name: str) -> Iterator[Progress]:
        """Every open page shows the work, and how far it is."""
        job = object()

        def report(done: int, total: int) -> None:
            if job in self.work:
                self.work[job] = name, done, total

        self.work[job] = name, 0, 0
        try:
            yield report
        finally:
            del self.work[job]

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        with TemporaryDirectory(dir=self.home, prefix="upload-", ignore_cleanup_errors=True) as folder:
            yield Path(folder)


def studio() -> Studio:
    return cast(Studio, current_app.extensions["studio"])


def get_catalogue() -> TranslationCatalogue:
    """The draft, for a page to read."""
    if "catalogue" not in g:
        g.catalogue = TranslationCatalogue(studio().draft.reading())
    return cast(TranslationCatalogue, g.catalogue)


def published_catalogue() -> TranslationCatalogue:
    if "published" not in g:
        g.published = TranslationCatalogue(ChangeSet(studio().draft.content))
    return cast(TranslationCatalogue, g.published)


@contextmanager
def editing(typing_in: str = "") -> Iterator[TranslationCatalogue]:
    """The draft, to be changed in one step."""
    with studio().draft.editing(typing_in) as changes:
        forget_reading()
        yield TranslationCatalogue(changes)
    forget_reading()


def forget_reading() -> None:
    """What this request has read may be older than the draft."""
    for name in ("catalogue", "parsed"):
        g.pop(name, None)


def given_title() -> str:
    """What the curator calls something new."""
    if not (title := " ".join(request.form["title"].split())):
        raise StudioError("error.no_title")
    return unicodedata.normalize("NFC", title)


def given_address() -> str:
    """One that begins with its host, as people write it, gets https:// before it."""
    address = request.form.get("address", "").strip()
    return f"https://{address}" if re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?([/?#].*)?", address) else address


def shown_texts() -> list[str]:
    """The keys on the page that is being renewed. They stay there, even if they no longer match."""
    return [key for key in unquote(request.headers.get("Shown-Texts", "")).split(",") if key]


def done(**answer: object) -> dict[str, Any]:
    """The answer to a change. It may name a page to `go` to, and give `notes` to be shown."""
    return {"revision": studio().draft.revision, **answer}
