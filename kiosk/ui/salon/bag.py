"""The bag, the neutral hand, the ball that comes out of it, and the tray of those that are out."""

from math import dist, inf, pi, sin

from kiosk.game.variant import DRAWS
from kiosk.geometry import Rect
from kiosk.ui.kit.easing import eased_out, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import TIGHT_TARGET, faded
from kiosk.ui.kit.transform import Transform, interpolated
from kiosk.ui.kit.widgets import Button, Drag, DragArea
from kiosk.ui.parts.ball import ball
from kiosk.ui.parts.round_view import RoundView
from kiosk.visit.context import ScreenContext
from kiosk.visit.pace import SHAKE_AGAIN_AFTER
from kiosk.visit.table.timeline import Act, Phase

PULLED_OUT = 0.9  # how far from the middle of the bag a finger has the ball out, in its heights
NEUTRAL_HAND = "objects/neutral-hand"
CHILD_ASPECT, CHILD_HEIGHT, TALLEST_CHILD = 0.75, 1.3, 320  # the height is in those of the bag
CHILD_HAND = 0.15, 0.74  # the place in the picture that is at the mouth of the bag
CHILD_ARRIVES, CHILD_LEAVES = 0.2, 0.15  # seconds


def draw_tray(page: Page, rect: Rect, view: RoundView) -> None:
    """A ring for each draw, with its ball once that is out."""
    columns = DRAWS if rect.w > rect.h * 2.5 else DRAWS // 2
    side = min(rect.w / columns, rect.h * columns / DRAWS, 84)
    cells = rect.aligned(side * columns, side * DRAWS / columns, down=0.9).grid(columns, DRAWS // columns)
    for index, cell in enumerate(cells):
        if index < len(view.balls_out):
            ball(page, cell.inset(2), view.props, view.balls_out[index])
        else:
            page.disc(cell.inset(cell.w * 0.14), faded(page.theme.cloth.line, 0.9), 2)


def draw_bag(
    page: Page,
    rect: Rect,
    view: RoundView,
    shaken_at: float = -inf,
    *,
    has_child: bool = True,
    rise: float = 0.2,
) -> None:
    """A bag that a visitor has shaken has a ball at its mouth, with no number in view.

    The neutral hand is a child, cut at the waist, and so needs an edge under the bag. Without the child, the
    ball comes to `rise` above the bag, in its heights.
    """
    if view.phase is Phase.DRAWING and view.timeline:
        _drawing(page, rect, view, rise, has_child=has_child and not view.visitor_draws)
        return

    def shaking(now: float) -> Transform:
        return Transform(angle=_swing(progress(now, shaken_at, SHAKE_AGAIN_AFTER), 2))

    with page.shared("bag", rect), page.group(shaking if shaken_at > -inf else Transform(), rect.centre):
        page.picture(view.props.bag, rect)
        if shaken_at > -inf:
            ball(page, Rect.around(rect.at(0.5, 0.04), rect.w * 0.3), view.props, None)


def draw_turn(page: Page, bag: Rect, view: RoundView) -> None:
    """In company, the bag bears the emblem of whoever is to draw."""
    if view.turn is not None and not view.is_showing:
        emblem = Rect.around(bag.at(0.5, 0.62), bag.w * 0.46)
        page.disc(emblem.inset(-4), page.theme.glow)
        page.picture(view.narrator.emblem(view.turn), emblem)


def _swing(share: float, times: int) -> float:
    return round(13 * sin(share * times * 2 * pi), 2)


def _drawing(page: Page, rect: Rect, view: RoundView, rise: float, *, has_child: bool) -> None:
    assert view.timeline is not None
    shake, roll = view.timeline.of(Act.SHAKE)[0], view.timeline.of(Act.ROLL)[0]
    out = Rect.around(rect.at(-0.25, 0.12) if has_child else rect.at(0.5, -rise), rect.w * 0.6)

    def rising(now: float) -> Transform | None:
        share = eased_out(min(roll.share(view.elapsed(now)) * 1.6, 1))
        return (
            Transform((0, rect.h * 0.3 * (1 - share)), 0.4 + 0.6 * share, -90 * (1 - share))
            if share
            else None
        )

    def presence(now: float) -> float:
        """How far the child has come up from the table's near edge."""
        arrived = progress(view.elapsed(now), shake.start, CHILD_ARRIVES)
        return eased_out(arrived - progress(view.elapsed(now), roll.end - CHILD_LEAVES, CHILD_LEAVES))

    height = min(rect.h * CHILD_HEIGHT, TALLEST_CHILD, rect.bottom)
    child = rect.aligned(height * CHILD_ASPECT, height, 1, 1).moved(0, 6)
    held = Rect.around(child.at(*CHILD_HAND), height * 0.42 * rect.w / rect.h, height * 0.42).moved(
        0, height * 0.04
    )

    def in_hand(now: float) -> Transform:
        share = presence(now) if has_child else 0
        return interpolated(held, rect, 1 - share)._replace(angle=_swing(shake.share(view.elapsed(now)), 3))

    if has_child:
        with page.group(lambda now: Transform((0, height * (1 - presence(now))), clip=child)) as group:
            group.hides = child
            page.picture(NEUTRAL_HAND, child)
    with page.group(in_hand, rect.centre):
        page.picture(view.props.bag, rect)
    with page.group(rising, out.centre) as group:
        group.hides = out
        ball(page, out, view.props, view.position.balls[-1])


def add_bag_control(page: Page, context: ScreenContext, rect: Rect, view: RoundView, label: str) -> None:
    """A tap does the obvious. While a ball may be drawn, a finger can also shake the bag and pull one out."""
    play, area = context.play, Rect.around(rect.centre, max(rect.w, TIGHT_TARGET), max(rect.h, TIGHT_TARGET))
    page.control(Button("bag", label, play.unless_showing(play.proceed), picture=view.props.bag), area)

    def drag(moved: Drag) -> None:
        (x, y), (across, down) = moved.centre, moved.shift
        if dist(area.centre, (x, y)) < area.h * PULLED_OUT <= dist(area.centre, (x + across, y + down)):
            play.pull_ball()
        else:
            play.shake_bag()

    if not (view.is_showing or view.position.is_over or context.table.ruin_untold):
        page.drag_areas.append(DragArea("bag", area, drag))
