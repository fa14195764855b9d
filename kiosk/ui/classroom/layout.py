"""The salon laid out for a class: all sit in one row, and names, counts and captions are larger."""

from dataclasses import replace

from kiosk.geometry import Rect
from kiosk.ui.kit.theme import GAP, MARGIN
from kiosk.ui.salon.layout import BAG_ASPECT, NAME, SalonLayout, SeatArea, Tier, seat_row

SCALE = 1.4  # of the type, against a lone visitor's
SLIP, CLAIM, PURSE, CAPTION = 108, 62, 84, 208  # heights
TALL_NAME = NAME * 1.6
BOARD_WIDTH, LEAST_BOARD = 690, 450  # beside the company; its height under it
LEAST_CLOTH, QUESTION_CLOTH = 150, 250  # heights
USUAL_SEAT = 145  # the width that a seat needs for type of the usual size


def lay_out_game(room: Rect, players: int, *, is_large: bool, has_slip: bool = True) -> SalonLayout:
    """One board, beside the company or under it. Large text gives the room of the slip to the caption."""
    whole = room.inset(-MARGIN, -20)
    is_portrait = whole.h > whole.w
    if is_portrait:
        board, salon = whole.cut_bottom(max(min(whole.h * 0.44, whole.h - 900), LEAST_BOARD))
    else:
        board, salon = whole.cut_left(min(whole.h * 0.72, BOARD_WIDTH))
    slip = SLIP if has_slip and not is_large else 0
    caption = CAPTION + (SLIP if is_large else 50 if is_portrait else 0)
    return replace(_lay_out(salon, players, slip, PURSE, caption), boards=[board])


def lay_out_question(room: Rect, players: int, *, has_cards: bool = True) -> SalonLayout:
    """No board: the company has the whole width, and in the place of its jetons there may be cards."""
    whole = room.inset(-MARGIN, -20)
    cards = min(whole.h * 0.13, 170) if has_cards else 0
    return _lay_out(whole, players, 0, cards, CAPTION * (1.6 if whole.h > whole.w else 0.85), QUESTION_CLOTH)


def _lay_out(
    salon: Rect, players: int, slip: float, purse: float, caption: float, cloth: float = LEAST_CLOTH
) -> SalonLayout:
    sheet, stage = salon.cut_bottom(min(caption, salon.h * 0.36) + 12)
    below_figures = purse + TALL_NAME - NAME
    spare = stage.h - slip - below_figures
    band, middle = stage.cut_top(slip + min(spare * 0.64, spare - cloth, salon.w * 0.1 + 230) + below_figures)
    row = band.inset(GAP, 0).cut_top(max(slip - 20, 0))[1].cut_bottom(below_figures)[1]
    tier = seat_row(row, range(players), has_purses=False, least_pitch=300)
    seats = {seat: _enlarged(area, purse, band.y + slip) for seat, area in tier.seats.items()}
    middle = middle.inset(GAP, 0)
    things = middle.aligned(middle.w, min(middle.h - 10, 220), down=0.85)
    bag, rest = things.cut_right(things.h * BAG_ASPECT)
    return SalonLayout(
        [Tier(tier.table, seats)],
        middle,
        sheet.inset(GAP, 0).cut_bottom(12)[1],
        stage,
        rest.aligned(rest.w * 0.48, 76, 0, 1),
        bag,
        band.inset(GAP, 4).cut_top(max(slip - 8, 0))[0],
        scale=SCALE,
    )


def _enlarged(area: SeatArea, purse: float, top: float) -> SeatArea:
    """It takes no touch above `top`."""
    name = area.name._replace(h=TALL_NAME)
    count, heap = Rect(name.x, name.bottom, name.w, purse).cut_right(name.w * 0.5)
    top = max(top, area.area.y)
    return replace(
        area,
        area=area.area._replace(y=top, h=count.bottom - top),
        name=name,
        heap=heap.cut_bottom(purse * 0.1)[1].cut_right(name.w * 0.05)[1],
        count=count.moved(-name.w * 0.04, 0),
        claim=Rect(name.x + 4, name.y - CLAIM - 10, name.w - 8, CLAIM),
        scale=min(SCALE, name.w / USUAL_SEAT),
    )
