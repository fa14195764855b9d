"""Counting everything that could pile up."""

import gc
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kivy.clock import Clock
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from kiosk.ui.kit.widgets import Control, Text
from kiosk.ui.robot import Robot
from tools.memory import allocated_mib

MOST_GROWTH_MIB = 5


class Census(NamedTuple):
    """Widgets are those that are not on the page, and textures those that are not in the bounded cache."""

    visits: int
    mib: float
    widgets: int
    textures: int
    events: int
    threads: int
    descriptors: int


def take_census(robot: Robot, visits: int) -> Census:
    robot.draw()
    gc.collect()
    robot.draw()  # Kivy frees a texture in the frame after it is dropped
    mib = allocated_mib()
    kinds = [type(thing) for thing in gc.get_objects()]
    on_page = len(robot.page.texts) + len(robot.page.controls)
    return Census(
        visits,
        round(mib, 1),
        sum(issubclass(kind, Widget | Text | Control) for kind in kinds) - on_page,
        sum(issubclass(kind, Texture) for kind in kinds) - len(robot.exhibit.textures),
        len(Clock.get_events()),
        threading.active_count(),
        len(list(Path("/proc/self/fd").iterdir())),
    )


def rising(counts: Sequence[Census]) -> Iterator[str]:
    """A thread or a sound may be under way at any one count, so the last third is held against the first."""
    third = max(len(counts) // 3, 1)
    for name in Census._fields[2:]:
        values = [getattr(count, name) for count in counts]
        if min(values[-third:]) > max(values[:third]):
            yield f"The number of {name} rose from {values[0]} to {values[-1]}."
