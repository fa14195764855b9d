"""Puts a checked restore in force. After a kill, the kiosk or the next backup or restore takes it from there.

.restore.incoming/    being laid out; discarded after a kill
.restore.ready/       complete. It holds copies of what is replaced, and ends as before-restore-N/
    new/              the files that move into the state folder, and plan.json
.content.restoring/   beside the content: what is swapped in
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from kiosk.backup import RESTART_WANTED, UNFINISHED_RESTORE
from kiosk.content.folder_swap import ContentSwap
from kiosk.machine.usb_files import StickError, UsbErrorKind
from kiosk.paths import PACKAGED_CONTENT
from kiosk.settings.model import SETTINGS_FILE
from kiosk.stats import database, transfer
from kiosk.storage.atomic import rename, set_aside, sync_folder, write_atomically
from kiosk.storage.state_file import StateFile, encode

NEW, _PLAN = "new", "plan.json"
_LOCK_SECONDS = 10


def staged_content(swap: ContentSwap) -> Path:
    return swap.target.with_name(f".{swap.target.name}.restoring")


def write_plan(staging: Path, content: Path | None) -> None:
    """`content` is the folder that --content names, if any."""
    write_atomically(staging / NEW / _PLAN, encode({"content": str(content or "")}))
    sync_folder(staging)


@contextmanager
def restore_lock(state: Path) -> Iterator[None]:
    """It leaves nothing behind, not even a state folder that it had to make."""
    from filelock import FileLock, Timeout  # it loads asyncio, which the daily backup can do without

    is_new, path = not state.exists(), state / ".restore.lock"
    state.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, timeout=_LOCK_SECONDS):
            try:
                yield
            finally:
                with suppress(OSError):
                    path.unlink()
    except Timeout:
        raise StickError(UsbErrorKind.FAILED, f"A restore is going on in {state}. Wait for it.") from None
    finally:
        if is_new:
            with suppress(OSError):
                state.rmdir()


def finish_restore(state: Path) -> None:
    if (state / UNFINISHED_RESTORE).exists():
        with restore_lock(state):
            finish_locked(state)


def finish_locked(state: Path, *, may_give_up: bool = False) -> Path | None:
    """Returns where the replaced files lie. Each step can be done twice, and only the first needs room."""
    if not (ready := state / UNFINISHED_RESTORE).exists():
        return None
    new = ready / NEW
    flag = StateFile(new / _PLAN, None).read_json(lambda plan: str(plan["content"]))
    swap = ContentSwap(Path(flag) if flag else PACKAGED_CONTENT, state)
    try:
        if flag is not None:
            _take_statistics(ready, state)
    except OSError:
        if may_give_up:  # nothing has changed yet
            (new / _PLAN).unlink()
            for folder in (ready, staged_content(swap)):
                shutil.rmtree(folder, ignore_errors=True)
        raise
    try:
        if flag is not None:
            _take_content(swap)
            _take_files(ready, state)
        shutil.rmtree(new, ignore_errors=True)
        names = (state / f"before-restore-{number}" for number in count(1))
        rename(ready, before := next(name for name in names if not name.exists()))
        sync_folder(state)
    except OSError as error:
        sentence = f"The restore is not finished: {error}. The kiosk finishes it once that is mended."
        raise StickError(UsbErrorKind.FAILED, sentence) from error
    return before


def _take_statistics(ready: Path, state: Path) -> None:
    if (statistics := ready / NEW / database.NAME).exists():
        transfer.take_over(statistics, state, aside=ready / database.NAME)
        statistics.unlink(missing_ok=True)


def _take_content(swap: ContentSwap) -> None:
    swap.finish()
    if (content := staged_content(swap)).exists():
        swap.target.mkdir(exist_ok=True)
        swap.adopt(content)


def _take_files(ready: Path, state: Path) -> None:
    """A running kiosk acts on the last two, so all else is there by then."""
    (state / f"{SETTINGS_FILE}.pending").unlink(missing_ok=True)  # the settings set aside have its changes
    order = {SETTINGS_FILE: 1, RESTART_WANTED: 2}
    files = [path for path in (ready / NEW).iterdir() if path.name != _PLAN]
    for path in sorted(files, key=lambda path: order.get(path.name, 0)):
        if (target := (state / path.name).resolve()).is_dir():
            set_aside(target)
        try:
            path.replace(target)
        except OSError:  # a link to another disk, or a file that Windows has open
            write_atomically(target, path.read_bytes())
            path.unlink()
    sync_folder(state)
