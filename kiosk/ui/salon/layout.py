"""Where everything lies in the salon, for any company and any room. It draws nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt

from kiosk.geometry import Point, Rect
from kiosk.ui.kit.theme import GAP, MARGIN

FIGURE_ASPECT, HANDS_ASPECT, BAG_ASPECT = 0.75, 2.5, 0.875
CAPTION, NAME, SLIP = 172, 34, 44  # heights
SLIP_TARGET = 82  # how far down a slip takes a touch
BOARD_WIDTH = 800
LEAST_STAGE = 620  # high; if the caption leaves less, the drawn picture comes up over that too
DEPTH, RIM = 500, 40  # half the table top, and how much of that is its rim
TABLE_REACH = 1700  # half its width at least, so that its ends are off the screen
ONE_ROW = 6  # people that fit beside a board, or across a portrait screen
FRIENDS_BAND, FRIENDS_BOARDS = 330, {2: 1100, 3: 1170}  # the height of their row; the width of their boards
SMALL_WREATH = 1.2
SIDE_SEAT = 330  # the width of a seat at the left or right
OWNER = 42  # the height of the strip that says whose a board is
BOARDS_APART = 32
TIGHT_APART, STAGGER = 14, 72  # where three leave little room between them, the middle one lies higher


@dataclass(frozen=True)
class SeatArea:
    """One seat. Only along the far edge is there a `figure`; elsewhere there are `hands` or an `emblem`."""

    area: Rect  # takes a touch
    name: Rect
    heap: Rect
    count: Rect
    claim: Rect
    figure: Rect | None = None
    emblem: Rect | None = None
    hands: Rect | None = None
    scale: float = 1  # of its name, its count and its trails
    wreath: float = 1.8  # the size of a leader's, in heights of the count

    @property
    def pile(self) -> Point:
        """Where its jetons leave and land."""
        return self.heap.at(0.5 if self.hands else 0.62, 0.65)


@dataclass(frozen=True)
class Tier:
    """A row of seats behind the far edge of a table top."""

    table: Rect
    seats: Mapping[int, SeatArea]


@dataclass(frozen=True)
class SalonLayout:
    tiers: Sequence[Tier]
    middle: Rect  # the free cloth, which holds the `tray`, the `bag` and a lone visitor's hands
    caption: Rect
    stage: Rect  # where the drawn picture comes up
    tray: Rect
    bag: Rect
    slip: Rect  # for what a character says
    boards: Sequence[Rect] = ()  # from left to right
    owners: Sequence[Rect] = ()  # where there are several: over each, room to say whose it is
    near: Mapping[int, SeatArea] = field(default_factory=dict)
    scale: float = 1  # of the type on the slip
    centre: Rect | None = None  # the free cloth between seats at the left and right

    @property
    def seats(self) -> dict[int, SeatArea]:
        found = {seat: area for tier in self.tiers for seat, area in tier.seats.items()}
        return dict(sorted({**self.near, **found}.items()))

    @property
    def hands(self) -> Rect | None:
        return self.near[0].hands if 0 in self.near else None

    def with_wide_tray(self, text_scale: float) -> "SalonLayout":
        """For a picture of the draw box. A lone visitor's hands move over."""
        if not self.hands:
            return self
        cloth = Rect(
            self.tray.x, self.tray.y, self.bag.x - self.tray.x, self.near[0].area.bottom - self.tray.y
        )
        tray, own = cloth.cut_left(max(min(cloth.w * 0.42, cloth.h * 1.6), self.tray.w), 6)
        return replace(self, tray=tray.cut_bottom(6)[1], near={**self.near, 0: _own_seat(own, text_scale)})

    def without_own_seat(self) -> "SalonLayout":
        """For when something else takes the place of a lone visitor's heap."""
        return replace(self, near={seat: area for seat, area in self.near.items() if not area.hands})


def lay_out_salon(room: Rect, players: int, near: int, text_scale: float, boards: int = 1) -> SalonLayout:
    """Seats run clockwise. `near` is 1 for a lone visitor, who sits on our side; friends sit in the row."""
    whole, far = room.inset(-MARGIN, -20), range(near, players)
    if whole.h > whole.w:
        return _portrait(whole, far, near, text_scale, boards)
    if boards > 1 or len(far) > ONE_ROW:
        return _long_table(whole, far, near, text_scale, boards)
    board, salon = whole.cut_left(min(whole.h * 0.84, BOARD_WIDTH))
    return replace(_one_row(salon, far, near, text_scale), boards=[board])


def _one_row(salon: Rect, far: range, near: int, text_scale: float) -> SalonLayout:
    """The company, the cloth and the caption, one above the other."""
    caption = CAPTION * text_scale * (1 if salon.w > 1000 and near else 1.3)
    band, rest = salon.cut_top(max((salon.h - caption) * 0.615, min(salon.h * 0.42, 370)))
    slip, tier = _row_under_slip(band, far, text_scale)
    return _below([tier], rest, near, caption, salon, slip)


def _row_under_slip(band: Rect, seats: range, text_scale: float) -> tuple[Rect, Tier]:
    """A narrow slip has two lines. With large text there is none."""
    slip = band.inset(GAP, 4).cut_top(SLIP if band.w > 1000 else SLIP_TARGET - 4)[0]
    if text_scale > 1:
        return slip, seat_row(band.inset(GAP, 0), seats, text_scale)
    tier = seat_row(band.inset(GAP, 0).cut_top(slip.h - 6)[1], seats)
    top = slip.y + SLIP_TARGET
    below = {
        seat: replace(each, area=each.area.cut_top(max(top - each.area.y, 0))[1])
        for seat, each in tier.seats.items()
    }
    return slip, replace(tier, seats=below)


def _long_table(whole: Rect, far: range, near: int, text_scale: float, boards: int) -> SalonLayout:
    """The company sits along the whole width, and the boards lie in front of it."""
    band, rest = whole.cut_top(min(whole.h * 0.37 if boards == 1 else FRIENDS_BAND, whole.h - 440))
    columns, rest = rest.cut_left(FRIENDS_BOARDS.get(boards, 720))
    tiers = [seat_row(band.inset(22, 0), far, text_scale)]
    foot, above = rest.cut_bottom(SLIP_TARGET)  # the heads leave no room for the slip
    slip, rest = foot.inset(GAP, 0).cut_bottom(8)[1], above if text_scale == 1 else rest
    stage, caption = whole.cut_left(columns.w)[1], CAPTION * text_scale
    if boards > 1:
        seats = {seat: replace(area, wreath=SMALL_WREATH) for seat, area in tiers[0].seats.items()}
        tiers = [replace(tiers[0], seats=seats)]
        return _with_boards(_below(tiers, rest, near, caption * 1.65, stage, slip), columns, boards)
    layout = _below(tiers, rest, near, caption, stage, slip)
    return replace(layout, boards=[columns.cut_top(columns.h * 0.09)[1]])  # the trails pass above it


def _portrait(whole: Rect, far: range, near: int, text_scale: float, boards: int) -> SalonLayout:
    """A large company sits round three sides of the cloth, as portraits at the left and right."""
    caption, aside = CAPTION * text_scale, min((len(far) - 4) // 2, 3) if len(far) > ONE_ROW else 0
    caption *= 1.3 if boards > 1 else 1
    spare = whole.h - caption
    height = max(spare * (0.55 - 0.05 * aside * (0.8 + 0.2 * text_scale)), 380 if boards == 1 else 480)
    if boards == 3 and text_scale == 1:
        height = min(whole.w * 0.52 + OWNER + STAGGER, spare * 0.48)
    lower, upper = whole.cut_bottom(height)
    band, rest = upper.cut_top(spare * (0.235 if aside else 0.265))
    slip, tier = _row_under_slip(band, far[aside : len(far) - aside], text_scale)
    tiers = [tier]
    layout = _below(tiers, rest, near, caption, upper, slip)
    if aside:
        lane = min(rest.h * 0.06, 44) if text_scale == 1 else 0
        sides, foot = layout.middle.cut_top(lane)[1].cut_top(
            aside * min(max((layout.middle.h - lane - 140) / aside, 85), 108)
        )
        left, right = (sides.aligned(SIDE_SEAT, sides.h, across).grid(1, aside, 4) for across in (0, 1))
        places = zip((*far[:aside], *far[-aside:]), (*reversed(left), *right), strict=True)
        layout = _below(tiers, upper.cut_top(foot.y - upper.y)[1], near, caption, upper, slip)
        seats = {**layout.near, **{seat: _small_seat(area) for seat, area in places}}
        centre = sides.inset(SIDE_SEAT + GAP, 0)
        layout = replace(layout, near=seats, centre=centre)
        if not near:  # friends have no trails across it
            bag = centre._replace(h=layout.middle.bottom - centre.y).inset(40).fit(BAG_ASPECT, down=1)
            layout = replace(layout, bag=bag, tray=layout.tray._replace(w=SIDE_SEAT + 20))
    return _with_boards(layout, lower, boards) if boards > 1 else replace(layout, boards=[lower])


def _below(
    tiers: Sequence[Tier], area: Rect, near: int, caption: float, stage: Rect, slip: Rect
) -> SalonLayout:
    """The caption along the bottom. On the cloth over it: the drawn balls, the visitor's hands, the bag."""
    lower, middle = area.inset(GAP, 0).cut_bottom(max(min(caption, area.h - 150), 124) + 12)
    things = middle.aligned(middle.w, min(middle.h, 250 if near else 320), down=1)
    side = min(things.w * (0.2 if near else 0.45), things.h * BAG_ASPECT)
    tray, rest = things.cut_left(things.w * (0.21 if near else 0.5))
    bag_room, own = rest.cut_right(side if near else rest.w)
    bag = bag_room.inset(0, 6).aligned(side, things.h - 12).fit(BAG_ASPECT, down=1)
    if lower.y - stage.y >= LEAST_STAGE:
        stage = stage.cut_top(lower.y - stage.y)[0]
    seats = {0: _own_seat(own.inset(6, 0), caption / CAPTION)} if near else {}
    return SalonLayout(
        tiers, middle, lower.cut_bottom(12)[1], stage, tray.inset(0, 10), bag, slip, near=seats
    )


def _own_seat(area: Rect, text_scale: float) -> SeatArea:
    """The heap lies between the hands, over the name and the count. The right hand holds the claim."""
    area = area.aligned(area.w, min(area.h, 200), down=1)
    hands = area.fit(HANDS_ASPECT, down=1)
    line, heap = area.aligned(min(hands.w * 0.46, 230), area.h).cut_bottom(
        min(52 + 14 * text_scale, area.h * 0.45)
    )
    name, count = line.cut_bottom(14)[1].grid(2, 1, 6)
    claim = Rect.around(hands.at(0.86, 0.2), min(hands.w * 0.32, 160), min(area.h * 0.3, 58))
    return SeatArea(area, name, heap, count, claim, hands=hands)


def _small_seat(area: Rect) -> SeatArea:
    emblem, rest = area.inset(5).cut_left(min(area.h - 10, area.w * 0.27), 4)
    top, lower = rest.cut_top(min(rest.h * 0.38, NAME))
    claim, name = top.cut_right(top.w * 0.36, 2)
    count, heap = lower.cut_right(lower.w * 0.36)
    return SeatArea(area, name, heap, count, claim, emblem=emblem.fit(1), wreath=SMALL_WREATH)


def _with_boards(layout: SalonLayout, area: Rect, count: int) -> SalonLayout:
    if area.w / count > 380:
        columns = area.inset(8, 0).grid(count, 1, BOARDS_APART)
    else:
        lower = area.cut_top(STAGGER)[1].grid(count, 1, TIGHT_APART)
        columns = [column.moved(0, -STAGGER * (index % 2)) for index, column in enumerate(lower)]
    owners, boards = zip(*(column.cut_top(OWNER) for column in columns), strict=True)
    return replace(layout, boards=boards, owners=owners)


def seat_row(
    band: Rect,
    seats: Sequence[int],
    text_scale: float = 1,
    *,
    has_purses: bool = True,
    least_pitch: float = 0,
) -> Tier:
    """Along the far edge of an oval table, from left to right."""
    pitch = min(band.w / max(len(seats), 1), max(band.h * 0.8, least_pitch))
    line = band.aligned(pitch * len(seats), band.h)
    purse = min(band.h * 0.19 * (0.8 + 0.2 * text_scale), 100) if has_purses else 0
    across = max(band.w * 1.35, TABLE_REACH)

    def sag(x: float) -> float:
        return DEPTH * (1 - sqrt(1 - ((x - band.centre[0]) / across) ** 2))

    rim = band.bottom - purse - NAME - RIM - sag(line.x + pitch / 2)
    height = min(pitch * 1.16 / FIGURE_ASPECT, rim - band.y)
    areas = {}
    for seat, cell in zip(seats, line.grid(max(len(seats), 1), 1), strict=False):
        x, edge = cell.centre[0], rim + sag(cell.centre[0])
        figure = Rect.around((x, edge + 8 - height / 2), height * FIGURE_ASPECT, height)
        name = Rect.around((x, edge + RIM + NAME / 2), min(cell.w - 8, 270), NAME)
        count, heap = Rect(name.x, name.bottom, name.w, purse).cut_right(name.w * (0.12 + 0.18 * text_scale))
        heap = heap.cut_bottom(purse * 0.12)[1]
        claim = Rect.around((x, edge - height * 0.06), name.w * 0.74, min(height * 0.2, 58))
        top = max(figure.y, band.y)
        areas[seat] = SeatArea(
            Rect(cell.x, top, cell.w, count.bottom - top), name, heap, count, claim, figure
        )
    return Tier(Rect(band.centre[0] - across, rim, 2 * across, 2 * DEPTH), areas)
