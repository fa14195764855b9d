"""Where the drawn picture stays in view: each new one comes out of the bag and covers the one before."""

from collections.abc import Callable

from kiosk.geometry import Rect
from kiosk.ui.kit.easing import eased_out, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.transform import Transform, interpolated
from kiosk.ui.parts.round_view import RoundView
from kiosk.visit.table.timeline import Act

DrawPicture = Callable[[int, float | None], object]  # a tableau, and when it moves


def draw_arrival(
    page: Page, view: RoundView, bag: Rect, card: Rect, seconds: float, earlier: int | None, draw: DrawPicture
) -> None:
    assert view.timeline is not None
    start = view.timeline.of(Act.REVEAL)[0].start

    def arrived(now: float) -> float:
        return eased_out(progress(view.elapsed(now), start, seconds))

    def arriving(now: float) -> Transform | None:
        return interpolated(bag, card, arrived(now)) if arrived(now) else None

    if view.is_showing and earlier:
        with page.group(lambda now: Transform() if arrived(now) < 1 else None):
            draw(earlier, None)
    if view.lit:
        with page.group(arriving if view.is_showing else Transform(), card.centre):
            draw(view.lit, view.drawn_at + start + seconds)
