"""Chooses a character's picture: a cut-out in one of eight poses, or else the role's portrait in a frame."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from weakref import WeakKeyDictionary

from kiosk import paths
from kiosk.content.model import Content
from kiosk.content.released_files import released_as

POSES = ("waiting", "hoping", "paying", "collecting", "ruin", "winning", "applauding", "resting")
COMMON_EVENTS = ("hoping", "paying", "collecting")
FURTHER_LINES = ("_2", "_you")  # that each of those has: one more, and one that is aimed at a lone visitor
LINES = (*(event + kind for event in COMMON_EVENTS for kind in ("", *FURTHER_LINES)), "ruin", "winning")
# A museum may have drawn a character without these. Each gives way to the museum's own picture of this pose.
_STAND_INS = {"applauding": "waiting", "resting": "ruin"}

_poses_cache: WeakKeyDictionary[Content, dict[str, dict[str, str]]] = WeakKeyDictionary()


def figure(content: Content, role: str, pose: str) -> str | None:
    """The name of the picture to seat, or None if the role's portrait belongs in a frame."""
    roles = _poses_cache.setdefault(content, {})
    if role not in roles:
        roles[role] = poses_among(content.pictures, role)
    return roles[role].get(pose) or next(iter(roles[role].values()), None)


def pose_pictures(roles: Iterable[str]) -> list[str]:
    """The names that pictures of these roles may have."""
    return [f"people/{role}-{pose}" for role in roles for pose in POSES]


def without_released_poses(pictures: Mapping[str, Path]) -> dict[str, Path]:
    """A folder's pictures, less the unedited poses of any release, so that today's are shown.

    A character whose `waiting` is the museum's own keeps all that the folder has: it was made to match those.
    """
    ours = {name for name, path in pictures.items() if _is_released_pose(name, path)}
    own = pictures.keys() - ours
    return {
        name: path
        for name, path in pictures.items()
        if name in own or f"{name.rpartition('-')[0]}-waiting" in own
    }


def poses_among(
    pictures: Mapping[str, Path], role: str, *, with_own_portrait: bool = False
) -> dict[str, str]:
    """The pictures that show this role, by pose. The first stands in for any that is lacking."""
    names = zip(POSES, pose_pictures([role]), strict=True)
    poses = {pose: name for pose, name in names if name in pictures}
    in_folder = {
        pose: name
        for pose, name in poses.items()
        if not pictures[name].is_relative_to(paths.PACKAGED_CONTENT)
    }
    own = {pose: name for pose, name in in_folder.items() if not _is_released_pose(name, pictures[name])}
    portrait = pictures.get(f"seats/{role}")
    if with_own_portrait or (portrait and not _is_released_portrait(portrait)):
        poses = own  # ours show someone else
    elif "waiting" in own:
        poses = in_folder
    stand_ins = {
        pose: own.get(pose) or own.get(other) or own.get("waiting") for pose, other in _STAND_INS.items()
    }
    return poses | {pose: name for pose, name in stand_ins.items() if name}


def _is_released_pose(name: str, path: Path) -> bool:
    return name.startswith("people/") and f"pictures/{name}" in released_as(path)


def _is_released_portrait(path: Path) -> bool:
    """Under any role's name."""
    return any(name.startswith("pictures/seats/") for name in released_as(path))
