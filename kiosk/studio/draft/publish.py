"""Puts the draft in the content's place in one step, by the same swap as an import from a stick."""

import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

from kiosk.content import check
from kiosk.content.folder_swap import ContentSwap
from kiosk.storage.atomic import sync_folder
from kiosk.studio.draft.blob_store import copy_durably, is_document, link_or_copy
from kiosk.studio.draft.draft import MOST_PUBLICATIONS, Draft, Publication
from kiosk.studio.i18n import StudioError


def publish(bench: Draft, swap: ContentSwap, revision: str) -> None:
    """`revision` is that of the draft whose changes the curator has seen."""
    with bench.lock:
        bench.follow()
        if bench.revision != revision:
            raise StudioError("publish.moved_on")
        if bench.unreadable or bench.clashes():
            raise StudioError("publish.unsettled")
        if any(problem.is_error for problem in check(bench.folder)):
            raise StudioError("publish.has_errors")
        before = bench.ledger
        swap.begin()
        try:
            _stage(bench, swap.incoming)
            if bench.vault.take_stock(bench.content) != before.base:
                raise StudioError("publish.moved_on")
            _keep_way_back(bench)
            swap.adopt(swap.incoming)
        finally:
            swap.abandon()
        history = [*bench.ledger.publications, Publication(time.time(), before.draft, is_ours=True)]
        # Whatever was saved into the old folder in its very last moment goes on as a draft.
        late = bench.with_edits(replace(before, disputed=[]), bench.vault.take_stock(swap.previous))
        bench.save(replace(late, base=before.draft, publications=history[-MOST_PUBLICATIONS:]))
        bench.tidy()


def _keep_way_back(bench: Draft) -> None:
    """Before the swap, since a kill may come straight after it."""
    ledger = bench.ledger
    if not ledger.publications or ledger.publications[-1].files != ledger.base:
        history = [*ledger.publications, Publication(time.time() - 1, ledger.base, is_ours=False)]
        bench.save(replace(ledger, publications=history[-MOST_PUBLICATIONS:]))


def _stage(bench: Draft, incoming: Path) -> None:
    """The whole folder, with what the studio does not look at, such as .git, and then the draft's files."""
    changed = bench.changed()

    def carry(source: str, target: str) -> None:
        name = Path(target).relative_to(incoming).as_posix()
        if name not in changed:
            (copy_durably if is_document(name) else link_or_copy)(Path(source), Path(target))
            if is_document(name):
                shutil.copystat(source, target)

    def dangling(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if not Path(folder, name).exists()]  # an editor's lock

    shutil.copytree(bench.content, incoming, copy_function=carry, ignore=dangling)
    for name in changed:
        if checksum := bench.ledger.draft.get(name):
            copy_durably(bench.vault.path(checksum), incoming / name)
    for name in changed:
        if (folder := (incoming / name).parent).is_dir() and not any(folder.iterdir()):
            folder.rmdir()
    for each, _, _ in os.walk(incoming):
        sync_folder(Path(each))
