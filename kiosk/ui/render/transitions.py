"""From one page to the next. A transition is a value: a function of the old page, the new page and time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.ui.kit.easing import eased_out
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page_tree import PageTree
from kiosk.ui.kit.transform import Affine, carried


class TransitionFrame(NamedTuple):
    """One moment of a transition. The old page lies over the new one, and the travellers over both."""

    opacity: float  # of the old page
    shift: Point  # likewise, in page units
    travellers: Mapping[str, Affine]  # what carries each shared thing back from its new place


@dataclass(frozen=True)
class Transition:
    seconds: float
    drift: Point = (0, 0)  # how far the old page moves as it goes

    def __call__(self, old: PageTree, new: PageTree, elapsed: float) -> TransitionFrame | None:
        """None once it is over."""
        if elapsed >= self.seconds:
            return None
        share = eased_out(max(elapsed, 0) / self.seconds)
        ways = {
            key: Affine.of(carried(old.shares[key], new.shares[key], share), new.shares[key].centre)
            for key in travellers(old, new)
        }
        return TransitionFrame(1 - share, (self.drift[0] * share, self.drift[1] * share), ways)


def travellers(old: PageTree, new: PageTree) -> list[str]:
    """What both pages have, in different places."""
    return [key for key, rect in new.shares.items() if old.shares.get(key, rect) != rect]


CUT = Transition(0)
DISSOLVE = Transition(0.3)
LEAF = Transition(0.3, (0, -40))
