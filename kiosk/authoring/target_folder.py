"""The folder that may be written to: the one that was named, or else the state folder's."""

from pathlib import Path

from kiosk.content.folder_swap import ContentSwap, content_folder
from kiosk.errors import KioskError
from kiosk.machine.usb_files import copy_folder


def shown_content(flag: Path, state: Path) -> Path:
    """What a kiosk would show. `flag` is the value of --content."""
    folder = content_folder(flag, state)
    if not (folder / "exhibit.yaml").is_file():
        raise KioskError(f"{folder}: This is no content folder. Make one with 'cavagnole content copy DIR'.")
    return folder


def own_content(flag: Path, state: Path) -> Path:
    """Never the packaged content: the state folder's is begun from that."""
    swap = ContentSwap(flag, state)
    if shown_content(flag, state) == flag and swap.is_packaged:
        swap.begin()
        copy_folder(flag, swap.incoming)
        swap.adopt(swap.incoming)
    return swap.target
