"""A board: twelve places, each with a tableau, and beside that its marks and perhaps a stake."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import NamedTuple

from kiosk.game.outlook import outlook
from kiosk.game.variant import COLUMNS, ROWS
from kiosk.geometry import Rect
from kiosk.ui.kit.easing import eased_out, progress
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import SHADE, UNTINTED, faded, greyed
from kiosk.ui.kit.transform import Transform
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.marks import draw_marks, point_colours
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import CARD_ASPECT, PICTURE_ASPECT, CardLayout, captioned, draw_card
from kiosk.visit.narration.narrator import signed
from kiosk.visit.table.timeline import Phase

LEAST_NAMED = 168  # a narrower picture has no room under it for a readable name
STAKE_STRIP = 0.24  # the room for marks and stake beside a named card, as a share of its width
BOARD_ASPECT = COLUMNS * CARD_ASPECT * (1 + STAKE_STRIP) / ROWS
NARROW = 420  # a board of at most this width has the thinnest of margins
SQUAT = 1.4  # a place that is less wide for its height has no room for a margin with the number
DROP_SECONDS = 0.3


class PlaceLayout(NamedTuple):
    """One of the twelve places."""

    cell: Rect
    card: CardLayout
    marks: Rect
    stake: Rect
    sum: Rect | None = None


@dataclass(frozen=True)
class BoardOptions:
    """What a board shows besides its tableaus and stakes."""

    button: Callable[[int], Button | None] | None = None  # makes a tableau touchable
    picked: int | None = None  # has a bright frame; otherwise the drawn tableau has
    has_sums: bool = False
    stake_times: Mapping[int, float] = field(default_factory=dict)  # when these stakes are laid
    has_numbers: bool = True


def lay_out_board(
    page: Page, rect: Rect, *, has_sums: bool = False, has_numbers: bool = True
) -> list[PlaceLayout]:
    """In reading order."""
    edge = min(rect.w, rect.h) * 0.012 if rect.w > NARROW else 2
    cells = rect.inset(edge).grid(COLUMNS, ROWS, edge * 0.6)
    places = [_lay_out_place(page, cell) if has_numbers else _unnumbered_place(cell) for cell in cells]
    return [_with_room_for_sum(place) for place in places] if has_sums else places


def _with_room_for_sum(place: PlaceLayout) -> PlaceLayout:
    """In the place of the name, or else beside the marks."""
    marks = place.marks
    if place.card.name:
        return place._replace(sum=place.card.name)
    room, rest = marks.cut_right(marks.w * 0.58) if marks.w > marks.h * 1.4 else marks.cut_top(marks.h * 0.4)
    return place._replace(marks=rest, sum=room)


def _lay_out_place(page: Page, cell: Rect) -> PlaceLayout:
    """With a named card if that can be large enough; otherwise whatever gives the largest picture."""
    named = _named_place(cell)
    if named.card.picture.w >= LEAST_NAMED and not page.large:
        return named
    scale = page.draw_context.text_scale
    ways = (_wide_place, _tall_place) if cell.w > cell.h * SQUAT else (_squat_place, _tall_place)
    return max((way(cell, scale) for way in ways), key=lambda place: place.card.picture.w)


def _named_place(cell: Rect) -> PlaceLayout:
    room = cell.inset(3)
    card = captioned(room._replace(w=room.w / (1 + STAKE_STRIP)), 0)
    strip = Rect(card.card.right + 2, card.card.y, room.right - card.card.right - 1, card.card.h)
    stake, marks = strip.cut_bottom(min(strip.w, strip.h * 0.36), 4)
    return PlaceLayout(cell, card, marks.inset(2, 5), stake.fit(1))


def _wide_place(cell: Rect, text_scale: float) -> PlaceLayout:
    """The number is on a margin beside the picture, and the marks and the stake come after it."""
    room = cell.inset(2)
    margin, strip_width = room.w * 0.1 * (0.5 + text_scale), room.w * 0.19
    picture = room.inset(3).cut_right(margin + strip_width)[1].fit(PICTURE_ASPECT, 0).moved(margin, 0)
    card = Rect(room.x, picture.y - 3, picture.right + 3 - room.x, picture.h + 6)
    number = card.cut_left(margin + 2)[0].inset(2, 0).aligned(margin - 2, min(margin * 1.1, card.h), down=1)
    strip = room.cut_left(card.w, 2)[1]
    stake, marks = strip.cut_bottom(min(strip.w, strip.h * 0.36), 2)
    return PlaceLayout(cell, CardLayout(card, picture, number), marks.inset(2), stake.fit(1))


def _squat_place(cell: Rect, text_scale: float) -> PlaceLayout:
    """The number, the marks and the stake are one above the other, beside the picture."""
    width = cell.h * 0.25 * (0.4 + 0.6 * text_scale)
    strip, room = cell.inset(1).cut_right(width)
    picture = room.inset(2).fit(PICTURE_ASPECT, 1)
    number, rest = strip.aligned(width, picture.h + 4).cut_top(width * 0.95, 2)
    stake, marks = rest.cut_bottom(cell.h * 0.24, 1)
    return PlaceLayout(cell, CardLayout(picture.inset(-2), picture, number), marks, stake.fit(1))


def _tall_place(cell: Rect, text_scale: float) -> PlaceLayout:
    """The number is on a tab under the picture, with the marks and the stake beside it."""
    room = cell.inset(1)
    least = room.h * 0.24 * (0.7 + 0.3 * text_scale)
    picture = room.inset(2).cut_bottom(least)[1].fit(PICTURE_ASPECT, down=0)
    foot = room.cut_top(picture.h + 4)[1]
    foot = foot.aligned(foot.w, min(foot.h, foot.w * 0.32))
    number, rest = foot.cut_left(foot.h * 1.02, 1)
    stake, marks = rest.cut_right(foot.h, 1)
    return PlaceLayout(cell, CardLayout(picture.inset(-2), picture, number), marks, stake)


def _unnumbered_place(cell: Rect) -> PlaceLayout:
    """The marks and the stake are under the picture, or beside it if that leaves it larger."""
    foot, above = cell.cut_bottom(cell.h * 0.22)
    strip, beside = cell.cut_right(cell.w * 0.2)
    if above.fit(PICTURE_ASPECT).w >= beside.fit(PICTURE_ASPECT).w:
        card = above.fit(PICTURE_ASPECT, down=0)
        foot = cell.cut_top(card.h)[1].aligned(card.w, min(cell.h - card.h, card.w * 0.32)).inset(2, 1)
        stake, marks = foot.cut_right(foot.h, 2)
    else:
        card = beside.fit(PICTURE_ASPECT, 1)
        stake, marks = strip.aligned(strip.w, card.h).inset(1, 2).cut_bottom(strip.w - 2, 2)
    return PlaceLayout(cell, CardLayout(card, card.inset(2), None), marks, stake)


def draw_board(page: Page, rect: Rect, view: RoundView, seat: int, options: BoardOptions) -> dict[int, Rect]:
    """A seat's board, filling `rect`. Returns where each card lies.

    Marks with no stake are faint. In company, so is the whole board of someone who is out.
    """
    view = view.resting
    props, board = view.props, view.shown.boards[seat]
    was_in = (view.latest.before if view.latest else view.shown.jetons)[seat] > 0
    page.box(rect, page.theme.bar.ground)
    page.frame(rect, page.theme.panel.line, 2)
    laid_out = lay_out_board(page, rect, has_sums=options.has_sums, has_numbers=options.has_numbers)
    places = dict(zip(board.tableaus, laid_out, strict=True))
    counting = board.stakes - set(view.spent) if was_in else frozenset()
    is_laid = inf not in options.stake_times.values()
    for (tableau, place), points in zip(places.items(), props.variant.points, strict=True):
        page.box(place.cell, point_colours(page.theme, points)[0])
        align = 0.5 if place.marks.w > place.marks.h else 0
        draw_marks(
            page,
            place.marks,
            points,
            max(props.variant.points),
            align,
            is_faint=is_laid and tableau not in counting,
        )
    for tableau, place in places.items():
        is_dim = tableau in view.spent or (view.phase is Phase.PAYING and tableau != view.lit)
        sum_text = _sum(page, view, seat, tableau) if options.has_sums else ""
        card = place.card._replace(name=None) if sum_text else place.card
        with page.shared(f"tile.{seat}.{tableau}", card.card):
            if card.number:
                page.box(card.number, page.theme.card.ground)
            draw_card(page, card, props, tableau, seat, greyed(0.42) if is_dim else UNTINTED)
        if sum_text and place.sum:
            _draw_sum(page, place.sum, sum_text)
        if tableau in counting:
            laid_at = options.stake_times.get(tableau)
            with page.group(
                Transform() if laid_at is None else partial(_dropping, laid_at), place.stake.centre
            ):
                page.picture(props.stake, place.stake)
        if options.button and (button := options.button(tableau)):
            page.control(button, place.cell)
    if marked := options.picked or view.lit:
        highlight(page, places[marked].cell, max(rect.w * 0.008, 3))
    if len(view.narrator.people) > 1 and not view.shown.jetons[seat]:
        page.cover(rect, dimly=True)
        page.box(rect, faded(page.theme.veil, 0.6))
    return {tableau: place.card.card for tableau, place in places.items()}


def _dropping(laid_at: float, now: float) -> Transform | None:
    if now < laid_at:
        return None
    height = 1 - eased_out(progress(now, laid_at, DROP_SECONDS))
    return Transform((0, -50 * height), 1 + 1.2 * height)


def highlight(page: Page, rect: Rect, width: float) -> None:
    """A bright frame with a dark edge, which shows on paper as well as on wood."""
    page.frame(rect.inset(-width), SHADE, width + 1)
    page.frame(rect.inset(-width + 1), page.theme.glow, width)


def _sum(page: Page, view: RoundView, seat: int, tableau: int) -> str:
    """What this ball would do: +6, −5, out."""
    after, now = outlook(view.position).get(tableau), view.position.jetons[seat]
    if view.is_showing or not (after and now):
        return ""
    return signed(after[seat] - now) if after[seat] else page.words("table.ruined")


def _draw_sum(page: Page, room: Rect, text: str) -> None:
    theme = page.theme
    surface = {"+": theme.gain, "−": theme.debt, "0": theme.card}.get(text[0], theme.out)
    rect = room.aligned(min(room.w, room.h * 2.6), min(room.h, room.w), 1)
    page.box(rect, surface.ground)
    page.label_inside(text, rect.inset(2), page.fixed(rect.h * 0.95), surface.text)
