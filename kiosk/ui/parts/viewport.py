"""The geometry of zooming: where a picture lies for a target, and how gestures change the target."""

from dataclasses import dataclass

from kiosk.geometry import Point, Rect
from kiosk.ui.kit.widgets import Drag
from kiosk.visit.zoom import ZoomTarget

MIN_ENLARGEMENT = 3  # even a small picture can be enlarged this much
MAX_PIXEL_RATIO = 2  # screen pixels for each of the scan's, at full zoom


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
    def max_scale(self) -> float:
        return max(MAX_PIXEL_RATIO * self.size[0] / (self.whole.w * self.unit), MIN_ENLARGEMENT)

    def clamped(self, target: ZoomTarget) -> ZoomTarget:
        """The nearest target that leaves no gap beside the picture, or else has it in the middle."""
        scale = min(max(target.scale, 1), self.max_scale)
        across = min(self.rect.w / (self.whole.w * scale), 1) / 2
        down = min(self.rect.h / (self.whole.h * scale), 1) / 2
        return ZoomTarget(min(max(target.x, across), 1 - across), min(max(target.y, down), 1 - down), scale)

    def picture_rect(self, target: ZoomTarget) -> Rect:
        """Where all of the picture would lie."""
        target = self.clamped(target)
        (x, y), w, h = self.rect.centre, self.whole.w * target.scale, self.whole.h * target.scale
        return Rect(x - target.x * w, y - target.y * h, w, h)

    def dragged(self, target: ZoomTarget, drag: Drag) -> ZoomTarget:
        old, (x, y) = self.picture_rect(target), drag.centre
        scale = self.clamped(target._replace(scale=self.clamped(target).scale * drag.scale)).scale
        to_x, to_y = self.rect.centre[0] - x - drag.shift[0], self.rect.centre[1] - y - drag.shift[1]
        across = (x - old.x) / old.w + to_x / (self.whole.w * scale)
        down = (y - old.y) / old.h + to_y / (self.whole.h * scale)
        return self.clamped(ZoomTarget(across, down, scale))

    def double_tapped(self, target: ZoomTarget, point: Point) -> ZoomTarget:
        """Closer to that point; from the closest, back to the whole."""
        is_closest = target.scale >= self.max_scale * 0.99
        return ZoomTarget() if is_closest else self.dragged(target, Drag(point, (0, 0), 3))
