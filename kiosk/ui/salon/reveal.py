"""The two moments of a ball that stand in front of the salon: its picture, and two claims side by side."""

from collections.abc import Sequence
from functools import partial

from kiosk.geometry import Rect
from kiosk.ui.kit.easing import eased, eased_out, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import paper
from kiosk.ui.kit.theme import SHADE, faded
from kiosk.ui.kit.transform import Transform, interpolated
from kiosk.ui.parts.marks import claim_width, draw_claim
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import captioned, tile
from kiosk.visit.table.timeline import PICTURE_ARRIVES, PICTURE_LEAVES, Act, Beat, Phase

WIDEST_CARD = 720
COMPARISON = 640, 250


def draw_reveal(
    page: Page, stage: Rect, view: RoundView, bag: Rect, home: Rect, boards: Sequence[Rect] = ()
) -> None:
    """The picture comes out of the bag, fills the stage, moves, and goes to its place at `home`."""
    if not (view.timeline and view.phase is Phase.PAYING):
        return
    beat = view.timeline.of(Act.REVEAL)[0]
    card = captioned(stage.inset(20).aligned(min(stage.w - 40, WIDEST_CARD), stage.h - 40)).card

    def travelling(now: float) -> Transform | None:
        elapsed = view.elapsed(now)
        if not beat.start <= elapsed < beat.end:
            return None
        if not view.moves:
            return Transform()
        if leaving := eased(progress(elapsed, beat.end - PICTURE_LEAVES, PICTURE_LEAVES)):
            return interpolated(home, card, 1 - leaving)
        return interpolated(bag, card, eased_out(progress(elapsed, beat.start, PICTURE_ARRIVES)))

    def dimming(now: float) -> Transform | None:
        return (
            Transform()
            if beat.start <= view.elapsed(now) < beat.end - (PICTURE_LEAVES if view.moves else 0)
            else None
        )

    with page.group(dimming) as group:
        group.hides = stage
        page.box(stage, faded(SHADE, 0.62))
    if tops := [board.y for board in boards if stage.y < board.y < stage.bottom and board.right <= stage.x]:
        with page.group(dimming) as group:  # a company that sits along the whole width is dimmed whole
            group.hides = Rect(0, stage.y, stage.x, min(tops) - stage.y)
            page.box(group.hides, faded(SHADE, 0.62))
    moves_at = view.drawn_at + beat.start + PICTURE_ARRIVES if view.moves else None
    with page.group(travelling, card.centre):
        tile(page, card, view.props, view.position.balls[-1], view.visitor, moves_at=moves_at)


def draw_comparison(page: Page, middle: Rect, view: RoundView) -> None:
    """The larger claim slides out beyond the smaller, before any jeton moves."""
    if not (view.timeline and view.phase is Phase.PAYING):
        return
    sheet = middle.aligned(min(COMPARISON[0], middle.w), COMPARISON[1], down=1)
    claims = view.timeline.settlement.claims
    for beat in view.timeline.of(Act.COMPARE):
        with page.group(partial(_during, view, beat)) as group:
            group.hides = sheet
            paper(page, sheet)
            for seat, row in zip((beat.payee, beat.seat), sheet.inset(28, 24).grid(1, 2, 14), strict=True):
                who, room = row.cut_left(row.h * 1.3, 16)
                _who(page, who, view, seat)
                height = min(room.h * 0.86, room.w / claim_width(1, claims[beat.payee]))
                room = room.aligned(room.w, height)
                if not claims[seat]:
                    page.frame(room.cut_left(claim_width(height, 1))[0], page.theme.paper.line, 3)
                    continue
                delay = 0.35 if seat == beat.payee else 0
                with page.group(partial(_sliding_out, view, beat.start + delay, room)):
                    draw_claim(page, room, claims[seat], 0)


def _who(page: Page, rect: Rect, view: RoundView, seat: int) -> None:
    if view.narrator.is_you(seat):
        page.label_inside(view.narrator.label(seat), rect, page.fixed(48), page.theme.paper.text)
    else:
        page.picture(view.narrator.emblem(seat), rect)


def _during(view: RoundView, beat: Beat, now: float) -> Transform | None:
    return Transform() if beat.start <= view.elapsed(now) < beat.end else None


def _sliding_out(view: RoundView, start: float, room: Rect, now: float) -> Transform:
    left = 1 - eased_out(progress(view.elapsed(now), start, PICTURE_ARRIVES))
    return Transform((-room.w * left, 0), clip=room) if left and view.moves else Transform()
