"""Page transitions. Each is a value: a function of the old page, the new page and time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.geometry import Point
from kiosk.ui.kit.easing import eased_out
from kiosk.ui.kit.page_tree import PageTree
from kiosk.ui.kit.transform import Affine, interpolated


class TransitionFrame(NamedTuple):
    """One moment of a transition. The old page lies over the new one, and shared elements over both."""

    opacity: float  # of the old page
    shift: Point  # likewise, in page units
    shared_transforms: Mapping[str, Affine]  # each moves a shared element back from its new place


@dataclass(frozen=True)
class Transition:
    seconds: float
    drift: Point = (0, 0)  # how far the old page moves as it goes

    def __call__(self, old: PageTree, new: PageTree, elapsed: float) -> TransitionFrame | None:
        """None once it is over."""
        if elapsed >= self.seconds:
            return None
        share = eased_out(max(elapsed, 0) / self.seconds)
        transforms = {}
        for key in moved_elements(old, new):
            start, end = old.shared_rects[key], new.shared_rects[key]
            transforms[key] = Affine.of(interpolated(start, end, share), end.centre)
        return TransitionFrame(1 - share, (self.drift[0] * share, self.drift[1] * share), transforms)


def moved_elements(old: PageTree, new: PageTree) -> list[str]:
    """The keys of the shared elements that both pages have, in different places."""
    return [key for key, rect in new.shared_rects.items() if old.shared_rects.get(key, rect) != rect]


CUT = Transition(0)
DISSOLVE = Transition(0.3)
TEXT_PAGE_TURN = Transition(0.3, (0, -40))
