"""Says which file plays for each sound effect: the museum's, ours, or none."""

from collections.abc import Collection, Mapping
from pathlib import Path

from kiosk.content.released_files import released_as
from kiosk.game.variant import TABLEAUS
from kiosk.storage.cache import file_hash

TABLEAU_SOUNDS = tuple(f"tableaus/{tableau}" for tableau in TABLEAUS)  # each named as its picture is
# Every copy of the content has had these, so one that is missing was removed, and stays silent.
FIRST_SOUNDS = ("bag", "ball", "jetons", "win")
TABLE_SOUNDS = ("clink", "claim", "ruin")
SOUNDS = (*FIRST_SOUNDS, *TABLE_SOUNDS, "wake", *TABLEAU_SOUNDS)


def sounds_in_use(
    own: Mapping[str, Path], ours: Mapping[str, Path], own_pictures: Collection[str], off: Collection[str]
) -> dict[str, Path]:
    """Ours stand in for those that an older copy lacks, but never go with a museum's own picture.

    A museum that has removed all of the first sounds wants quiet, and gets no figure or tableau of ours.
    """
    is_quiet = not any(name in own for name in FIRST_SOUNDS)
    standing_in = TABLE_SOUNDS if is_quiet else [name for name in SOUNDS if name not in FIRST_SOUNDS]
    sounds = {name: ours[name] for name in standing_in if name in ours} | dict(own)
    for name in sounds.keys() & ours.keys():
        if sounds[name] != ours[name] and f"sounds/{name}" in released_as(sounds[name]):
            sounds[name] = ours[name]  # an earlier release's, which has been made anew since
        elif name in own_pictures and _hash(sounds[name]) == _hash(ours[name]):
            del sounds[name]
    return {name: path for name, path in sounds.items() if name not in off}


def _hash(path: Path) -> str | None:
    try:
        return file_hash(path)
    except OSError:
        return None
