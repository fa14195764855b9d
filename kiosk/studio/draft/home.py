"""Which folder under `studio/` holds a content folder's draft, also after either has been moved."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from kiosk.content.folder_swap import ContentSwap
from kiosk.storage.short_hash import short_hash
from kiosk.storage.state_file import StateFile
from kiosk.studio.draft.blob_store import checksum_of, is_document
from kiosk.studio.draft.draft import INDEX_FILE

_RECORD = "folder.json"  # where the content lies: from the state folder if it is in there


def studio_home(flag: Path, state: Path) -> Path:
    """Each content folder has a draft of its own, named after its path. It follows a folder that moves."""
    state, content = state.resolve(), ContentSwap(flag, state).target.resolve()
    home = state / "studio" / short_hash(str(content))
    if not (home / INDEX_FILE).exists():
        others = [index.parent for index in home.parent.glob(f"*/{INDEX_FILE}")]
        if len(moved := [other for other in others if _has_moved_to(content, other, state)]) == 1:
            shutil.rmtree(home, ignore_errors=True)
            moved[0].rename(home)
    place = content.relative_to(state) if content.is_relative_to(state) else content
    if _recorded_place(home) != place:
        StateFile(home / _RECORD, None).write_json({"content": str(place)})
    return home


def _has_moved_to(content: Path, home: Path, state: Path) -> bool:
    """Along with the state folder; or its content is gone, and this one has the same texts."""
    if not (place := _recorded_place(home)):
        return False
    if state / place == content:
        return True
    with suppress(OSError, ValueError, LookupError, TypeError):
        base = json.loads((home / INDEX_FILE).read_bytes())["base"]
        is_same = [checksum_of(content / name) == base[name] for name in base if is_document(name)]
        return place.is_absolute() and not place.exists() and bool(is_same) and all(is_same)
    return False


def _recorded_place(home: Path) -> Path | None:
    return StateFile(home / _RECORD, None).read_json(lambda stored: Path(stored["content"]))
