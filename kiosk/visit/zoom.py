"""Where a visitor is looking, in a picture that is open for zooming."""

from dataclasses import dataclass
from typing import NamedTuple

GLIDE_SECONDS = 0.45


class ZoomTarget(NamedTuple):
    """The point in the middle of the view, in shares of the picture. At `scale` 1 all of it shows."""

    x: float = 0.5
    y: float = 0.5
    scale: float = 1


WHOLE = ZoomTarget()


@dataclass(frozen=True)
class Zoom:
    picture: str
    target: ZoomTarget = WHOLE
    hotspot: str = ""  # the one whose text is open
    start: ZoomTarget = WHOLE  # from where it glides to `target`, and since when
    since: float = -GLIDE_SECONDS

    def at(self, now: float) -> ZoomTarget:
        """The width of the view changes evenly with its middle, so what it heads for never leaves it."""
        time = (now - self.since) / GLIDE_SECONDS
        if time >= 1:
            return self.target
        share = time * time * (3 - 2 * time)
        start, end = ((target.x, target.y, 1 / target.scale) for target in (self.start, self.target))
        x, y, width = (old + (new - old) * share for old, new in zip(start, end, strict=True))
        return ZoomTarget(x, y, 1 / width)
