"""Copies files and folders durably, and without their permissions, so that a copy can be edited."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from kiosk.storage.atomic import sync_folder


def is_hidden(path: Path) -> bool:
    """Also the files that desktops leave."""
    return path.name.startswith(".") or path.name.lower() in ("thumbs.db", "desktop.ini", "__macosx")


def copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    with target.open("r+b") as file:
        os.fsync(file.fileno())


def link_or_copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        target.hardlink_to(source.resolve())
    except OSError:  # another disk, or one that has no links
        copy_file(source, target)


def copy_tree(
    source: Path,
    target: Path,
    skip: Callable[[Path], bool] = is_hidden,
    copy: Callable[[Path, Path], None] = copy_file,
) -> None:
    """Links are followed."""
    target.mkdir(exist_ok=True)
    for path in sorted(source.iterdir()):
        if skip(path):
            continue
        if path.is_dir():
            copy_tree(path, target / path.name, skip, copy)
        else:
            copy(path, target / path.name)
    sync_folder(target)
