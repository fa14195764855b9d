"""Import, export and backup with a USB stick. Everything here blocks, so call it from a thread.

On the stick it all lies in one folder:

    cavagnole/content/                    what is exported, and what is imported
    cavagnole/backup/                     settings.yaml and tags.yaml
    cavagnole/statistics-2027-05-01.csv
    cavagnole/report-2027-05-01.pdf

Nothing on a stick is overwritten: what was there is renamed to NAME-old-N.
"""

import getpass
import os
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from kiosk.content import check
from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.drawbox.tags import TAGS_FILE, read_balls
from kiosk.machine.usb_files import FOLDER, StickError, UsbErrorKind, copy_folder, usb_errors, writing
from kiosk.problems import Problem
from kiosk.settings.model import SETTINGS_FILE, Settings, read_settings, written_settings
from kiosk.settings.store import SettingsStore
from kiosk.stats.recorder import Statistics
from kiosk.storage.atomic import write_atomically
from kiosk.yamlfile.last_good import FileVersion, HandEditedFile

# What tells one kiosk from another; and a stick must not choose a program.
NOT_RESTORED = (
    "name",
    "status_host",
    "hub",
    "hub_control",
    "helper_port",
    "helper_clients",
    "speech_command",
)


def find_sticks() -> list[Path]:
    """The mounted sticks. If CAVAGNOLE_STICKS names a folder, its subfolders count instead."""
    if named := os.environ.get("CAVAGNOLE_STICKS"):
        return _folders_in(Path(named))
    places = [Path("/Volumes")]
    with suppress(KeyError, OSError):  # an account without a name
        places += [Path(media, getpass.getuser()) for media in ("/run/media", "/media")]
    return [folder for place in places for folder in _folders_in(place) if os.path.ismount(folder)]


def import_content(stick: Path, flag: Path, state: Path) -> Path:
    """Put the stick's content in use if it passes the check. Returns the folder to watch from now on."""
    source, swap = stick / FOLDER / "content", ContentSwap(flag, state)
    with usb_errors(stick):
        if not (source / "exhibit.yaml").is_file():
            raise StickError(UsbErrorKind.NO_CONTENT, f"There is no content in {source}. Export some first.")
        if any(folder.resolve().is_relative_to(swap.target.resolve()) for folder in (state, stick)):
            raise StickError(
                UsbErrorKind.FAILED, f"{swap.target} holds more than content, so it is not replaced."
            )
        with swap.replacing() as incoming:
            # The copy is what is checked: a stick can change, or be pulled out.
            copy_folder(source, incoming)
            if errors := [_as_on_stick(each, incoming) for each in check(incoming) if each.is_error]:
                raise StickError(
                    UsbErrorKind.BAD_CONTENT, "The content has errors. Nothing was changed.", errors
                )
            swap.allow_deleting(incoming)
    return content_folder(flag, state)


def can_undo_import(flag: Path, state: Path) -> bool:
    swap = ContentSwap(flag, state)
    sign = swap.previous if swap.is_packaged else swap.previous / "exhibit.yaml"
    return os.path.exists(sign)  # noqa: PTH110 - this one never raises


def undo_import(flag: Path, state: Path) -> Path:
    """Swap with the previous content. Returns the folder to watch from now on."""
    if not can_undo_import(flag, state):
        raise StickError(UsbErrorKind.NO_WAY_BACK, "There is no earlier content to go back to.")
    swap = ContentSwap(flag, state)
    with usb_errors():
        swap.adopt(swap.previous)
    return content_folder(flag, state)


def export_content(stick: Path, content: Path) -> Path:
    """Each export returns where it lies on the stick, which may be pulled out at once."""
    with writing(stick, "content") as temporary:
        copy_folder(content, temporary)
    return stick / FOLDER / "content"


def export_statistics(stick: Path, statistics: Statistics, today: date, kiosk: str | None = None) -> Path:
    text = statistics.csv(kiosk)
    if text is None:
        raise StickError(UsbErrorKind.FAILED, "The statistics cannot be read. See the kiosk's faults.")
    name = f"statistics-{today}.csv"
    return export_file(stick, name, text.encode("utf-8-sig"))  # without the mark, Excel garbles accents


def export_file(stick: Path, name: str, data: bytes) -> Path:
    with writing(stick, name) as temporary:
        write_atomically(temporary, data)
    return stick / FOLDER / name


def back_up(stick: Path, store: SettingsStore) -> Path:
    """The settings in force and the enrolled tags. The PIN stays behind."""
    settings, tags = _settings_and_tags(store.state)
    if errors := settings.errors + tags.errors:
        raise StickError(UsbErrorKind.BAD_STATE, "The kiosk's files have errors. No backup was made.", errors)
    store.refresh()
    with writing(stick, "backup") as temporary:
        write_atomically(temporary / SETTINGS_FILE, written_settings(store.current, settings.data))
        if tags.has_values:
            write_atomically(temporary / TAGS_FILE, tags.data)
    return stick / FOLDER / "backup"


def restore(stick: Path, store: SettingsStore) -> None:
    """Both files are checked first. The kiosk keeps its name and its place in the network."""
    backup = stick / FOLDER / "backup"
    with usb_errors(stick):
        if not (backup / SETTINGS_FILE).is_file():
            raise StickError(UsbErrorKind.NO_BACKUP, f"There is no backup in {backup}. Make one first.")
        settings, tags = _settings_and_tags(backup)
        if errors := settings.errors + tags.errors:
            raise StickError(UsbErrorKind.BAD_BACKUP, "The backup has errors. Nothing changed.", errors)
        if tags.has_values:
            _replace_tags(store.state / TAGS_FILE, tags.data)
    values = {name: value for name, value in vars(settings.values).items() if name not in NOT_RESTORED}
    if "://" in (settings.values.port or ""):  # another kiosk's box, on the network
        del values["port"]
    if not store.change(over_mistakes=True, **values):
        raise StickError(UsbErrorKind.FAILED, "The settings are in force, but could not be saved.")


def _settings_and_tags(folder: Path) -> tuple[FileVersion[Settings], FileVersion[dict[str, int]]]:
    settings = HandEditedFile(folder / SETTINGS_FILE, read_settings)
    return settings.found, HandEditedFile(folder / TAGS_FILE, read_balls).found


def _replace_tags(path: Path, tags: bytes) -> None:
    """Enrolling twelve balls is work, so the replaced tags are kept."""
    if path.is_file() and (before := path.read_bytes()) != tags:
        write_atomically(path.with_name(f"{path.name}.previous"), before)
    write_atomically(path, tags)


def _as_on_stick(problem: Problem, copy: Path) -> Problem:
    inside = problem.file.relative_to(copy) if problem.file.is_relative_to(copy) else problem.file
    return replace(problem, file=Path(FOLDER, "content", inside))


def _folders_in(place: Path) -> list[Path]:
    try:
        return sorted(path for path in place.iterdir() if path.is_dir() and not path.is_symlink())
    except OSError:
        return []
