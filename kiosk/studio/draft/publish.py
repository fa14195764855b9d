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
from kiosk.studio.draft.draft import MAX_PUBLICATIONS, Draft, Publication
from kiosk.studio.i18n import StudioError


def publish(draft: Draft, swap: ContentSwap, revision: str) -> None:
    """`revision` is that of the draft whose changes the curator has seen."""
    with draft.lock:
        draft.sync()
        if draft.revision != revision:
            raise StudioError("publish.moved_on")
        if draft.unreadable or draft.conflicts():
            raise StudioError("publish.unsettled")
        if any(problem.is_error for problem in check(draft.folder)):
            raise StudioError("publish.has_errors")
        before = draft.index
        swap.begin()
        try:
            _stage(draft, swap.incoming)
            if draft.blobs.add_folder(draft.content) != before.base:
                raise StudioError("publish.moved_on")
            _record_previous(draft)
            swap.adopt(swap.incoming)
        finally:
            swap.abandon()
        history = [*draft.index.publications, Publication(time.time(), before.draft, is_ours=True)]
        # Whatever was saved into the old folder in its very last moment goes on as a draft.
        late = draft.merge_folder(replace(before, disputed=[]), draft.blobs.add_folder(swap.previous))
        draft.save(replace(late, base=before.draft, publications=history[-MAX_PUBLICATIONS:]))
        draft.tidy()


def _record_previous(draft: Draft) -> None:
    """Before the swap, since a kill may come straight after it."""
    index = draft.index
    if not index.publications or index.publications[-1].files != index.base:
        history = [*index.publications, Publication(time.time() - 1, index.base, is_ours=False)]
        draft.save(replace(index, publications=history[-MAX_PUBLICATIONS:]))


def _stage(draft: Draft, incoming: Path) -> None:
    """The whole folder, with what the studio does not look at, such as .git, and then the draft's files."""
    changed = draft.changed()

    def copy_unchanged(source: str, target: str) -> None:
        name = Path(target).relative_to(incoming).as_posix()
        if name in changed:
            return
        if is_document(name):
            copy_durably(Path(source), Path(target))
            shutil.copystat(source, target)
        else:
            link_or_copy(Path(source), Path(target))

    def dangling(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if not Path(folder, name).exists()]  # an editor's lock

    shutil.copytree(draft.content, incoming, copy_function=copy_unchanged, ignore=dangling)
    for name in changed:
        if checksum := draft.files.get(name):
            copy_durably(draft.blobs.path(checksum), incoming / name)
    for name in changed:
        if (folder := (incoming / name).parent).is_dir() and not any(folder.iterdir()):
            folder.rmdir()
    for each, _, _ in os.walk(incoming):
        sync_folder(Path(each))
