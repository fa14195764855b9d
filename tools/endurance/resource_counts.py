"""Counts every resource that could leak."""

import gc
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kivy.clock import Clock
from kivy.graphics import Fbo
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from kiosk.playback.mixer import CARD
from kiosk.tour.endurance import settled_mib, uncached_mib
from kiosk.tour.robot import Robot
from kiosk.ui.kit.widgets import Control, Text
from tools.process_memory import resident_mib

MOST_GROWTH_MIB = 5
LONGEST_SOUND_SECONDS = 3


class ResourceCounts(NamedTuple):
    """Widgets are those that are not on the page, and textures those that are not in the bounded cache."""

    visits: int
    mib: float
    widgets: int
    textures: int
    events: int
    threads: int
    descriptors: int
    cached: float = 0  # MiB that were in the caches, and are not in `mib`
    resident: float = 0  # MiB in all, as `top` shows it, before anything was emptied for the count
    objects: int = 0  # thousands of Python's blocks: these rise with a leak, but not with a fragmented heap


def count_resources(robot: Robot, visits: int) -> ResourceCounts:
    _let_sounds_end(robot)
    resident = resident_mib()
    full = settled_mib(robot)
    _unbind_textures()
    kinds = [type(thing) for thing in gc.get_objects()]
    widgets = sum(issubclass(kind, Widget | Text | Control) for kind in kinds)
    widgets -= len(robot.page.texts) + len(robot.page.controls)
    textures = sum(issubclass(kind, Texture) for kind in kinds) - len(robot.root.textures)
    events, threads = len(Clock.get_events()), threading.active_count()
    if any(thread.name == "content" for thread in threading.enumerate()):  # one comes and goes with each poll
        threads -= 1
    descriptors = len(list(Path("/proc/self/fd").iterdir()))
    del kinds
    mib = uncached_mib(robot)
    besides = round(full - mib, 1), round(resident, 1), sys.getallocatedblocks() // 1000
    return ResourceCounts(visits, round(mib, 1), widgets, textures, events, threads, descriptors, *besides)


def _let_sounds_end(robot: Robot) -> None:
    """They run on the real clock, so a fast one leaves dozens under way, each with its samples."""
    robot.exhibit.guide.stop()
    for thread in threading.enumerate():
        if thread.name.startswith(("speech", "film")):
            thread.join(LONGEST_SOUND_SECONDS)
    time.sleep(0.5)  # for the effects that are still to begin
    CARD.release()
    robot.root.renderer.cut()
    robot.draw()


def _unbind_textures() -> None:
    """A framebuffer holds on to the texture that it drew last, which the cache may have dropped since."""
    for buffer in [thing for thing in gc.get_objects() if issubclass(type(thing), Fbo)]:
        for held in gc.get_referents(buffer):
            if isinstance(held, dict) and isinstance(held.get(0), Texture):
                del held[0]


def growth_mib(counts: Sequence[ResourceCounts]) -> float:
    """From the end of the warm-up to the highest count after it."""
    return max(count.mib for count in counts[1:]) - counts[0].mib


def rising(counts: Sequence[ResourceCounts]) -> Iterator[str]:
    """A thread or a sound may be under way at any one count, so the last third is compared with the first."""
    third = max(len(counts) // 3, 1)
    for name in ("widgets", "textures", "events", "threads", "descriptors"):
        values = [getattr(count, name) for count in counts]
        if min(values[-third:]) > max(values[:third]):
            yield f"The number of {name} rose from {values[0]} to {values[-1]}."
