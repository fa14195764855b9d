"""The geometry of zooming: where a picture lies for an aim, and what fingers and buttons do to the aim."""

from dataclasses import dataclass

from kiosk.ui.kit.geometry import Point, Rect
from kiosk.ui.kit.widgets import Drag
from kiosk.visit.zoom import ZoomTarget

LEAST_REACH = 3  # even a small picture can be enlarged this much
PAST_ITS_PIXELS = 2  # screen pixels for each of the scan's, at the closest


@dataclass(frozen=True)
class Viewport:
    """`size` is that of the scan, and `unit` the screen's pixels in a page unit."""

    rect: Rect
    size: tuple[int, int]
    unit: float

    @property
    def whole(self) -> Rect:
        return self.rect.fit(self.size[0] / self.size[1])

    @property
    def closest(self) -> float:
        return max(PAST_ITS_PIXELS * self.size[0] / (self.whole.w * self.unit), LEAST_REACH)

    def held(self, target: ZoomTarget) -> ZoomTarget:
        """The nearest aim that leaves no gap beside the picture, or else has it in the middle."""
        scale = min(max(target.scale, 1), self.closest)
        across = min(self.rect.w / (self.whole.w * scale), 1) / 2
        down = min(self.rect.h / (self.whole.h * scale), 1) / 2
        return ZoomTarget(min(max(target.x, across), 1 - across), min(max(target.y, down), 1 - down), scale)

    def place(self, target: ZoomTarget) -> Rect:
        """Where all of the picture would lie."""
        target = self.held(target)
        (x, y), w, h = self.rect.centre, self.whole.w * target.scale, self.whole.h * target.scale
        return Rect(x - target.x * w, y - target.y * h, w, h)

    def pulled(self, target: ZoomTarget, pull: Drag) -> ZoomTarget:
        old, (x, y) = self.place(target), pull.centre
        scale = self.held(target._replace(scale=self.held(target).scale * pull.scale)).scale
        to_x, to_y = self.rect.centre[0] - x - pull.shift[0], self.rect.centre[1] - y - pull.shift[1]
        across = (x - old.x) / old.w + to_x / (self.whole.w * scale)
        down = (y - old.y) / old.h + to_y / (self.whole.h * scale)
        return self.held(ZoomTarget(across, down, scale))

    def tapped_twice(self, target: ZoomTarget, point: Point) -> ZoomTarget:
        """Closer to that point; from the closest, back to the whole."""
        is_closest = target.scale >= self.closest * 0.99
        return ZoomTarget() if is_closest else self.pulled(target, Drag(point, (0, 0), 3))
