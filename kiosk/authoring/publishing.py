"""Puts a copy of a whole folder in the content's place, by the same swap as an import from a stick."""

import filecmp
from dataclasses import replace
from pathlib import Path

from kiosk.authoring.target_folder import require_content
from kiosk.content import check
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.errors import KioskError
from kiosk.machine.usb_files import copy_folder
from kiosk.problems import DocumentError, Problem
from kiosk.storage.copying import is_hidden


def publish_folder(source: Path, flag: Path, state: Path) -> bool:
    """False if those very files are in use already. Content with errors raises `DocumentError`."""
    require_content(source)
    swap = ContentSwap(flag, state)
    content_folder(flag, state)  # finishes a swap that was cut off
    if not swap.is_packaged:
        require_content(flag)
    if state.resolve().is_relative_to(swap.target.resolve()):
        raise KioskError(f"{swap.target} holds more than content, so it is not replaced.")
    if _is_same(source, swap.target):
        return False
    with swap.replacing() as incoming:
        copy_folder(source, incoming)  # the copy is what is checked, as the source may still change
        if errors := [_as_in(source, problem, incoming) for problem in check(incoming) if problem.is_error]:
            raise DocumentError(errors)
        swap.allow_deleting(incoming)
    return True


def _is_same(one: Path, other: Path) -> bool:
    """By their bytes, and without what a copy leaves out."""
    if one.is_dir() and other.is_dir():
        names = {path.name for folder in (one, other) for path in folder.iterdir() if not is_hidden(path)}
        return all(_is_same(one / name, other / name) for name in names)
    return one.is_file() and other.is_file() and filecmp.cmp(one, other, shallow=False)


def _as_in(source: Path, problem: Problem, copy: Path) -> Problem:
    if not problem.file.is_relative_to(copy):
        return problem
    return replace(problem, file=source / problem.file.relative_to(copy))
