"""Attract mode: the salon at play beside a large picture. It shifts with each ball, and changes sides."""

from dataclasses import replace
from functools import partial
from math import cos, inf, sin

from kiosk.geometry import Rect
from kiosk.ui.kit.buttons import draw_face
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import GAP, MARGIN, Style
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.draw_box import draw_invitation, has_balls, invitation
from kiosk.ui.parts.jetons import draw_flights, draw_heap
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.parts.tiles import captioned, tile
from kiosk.ui.parts.title import draw_title
from kiosk.ui.salon.arrival import draw_arrival
from kiosk.ui.salon.bag import draw_bag
from kiosk.ui.salon.characters import draw_person
from kiosk.ui.salon.layout import BAG_ASPECT, Tier, seat_row
from kiosk.ui.salon.room import DRIFT, draw_room
from kiosk.visit.attract import AttractFrame
from kiosk.visit.context import ScreenContext
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.table.timeline import PICTURE_ARRIVES

INVITATION = Style(84, bold=True, leading=1.02)
TEASER = Style(42, italic=True, leading=1.1)
HOOK = Style(50, italic=True, leading=1.1)
DOOR = Style(46, bold=True, leading=1.05)
DOORS_HEIGHT, HOOK_HEIGHT = 190, 76


def draw(page: Page, context: ScreenContext) -> None:
    with page.unmirrored():
        _salon(page, context)


def _salon(page: Page, context: ScreenContext) -> None:
    frame = context.attract_frame
    view = RoundView.of_attract(frame, Narrator(page.words, page.content.seats))
    has_box = has_balls(context.box_prompt)
    drift = round(DRIFT * cos(frame.beat * 2.4)), round(DRIFT * sin(frame.beat * 2.4))
    room = page.rect.inset(MARGIN + DRIFT).moved(*drift)
    if page.portrait:
        band, rest = room.cut_top(room.h * 0.23, GAP)
        picture, rest = rest.cut_top(room.h * 0.42, GAP)
        picture = picture.aligned(picture.w * 0.8, picture.h, 0.8 if frame.is_swapped else 0.2)
    else:
        picture, rest = (room.cut_right if frame.is_swapped else room.cut_left)(room.w * 0.4, 2 * GAP)
        picture = picture.cut_bottom(picture.h * 0.14)[1] if frame.is_swapped else picture
        band, rest = rest.cut_top(rest.h * 0.43)
    doors, rest = rest.cut_bottom(DOORS_HEIGHT, GAP)
    hook, rest = rest.cut_bottom(HOOK_HEIGHT)
    bag_room, title = (rest.cut_left if frame.is_swapped else rest.cut_right)(
        rest.w * (0.6 if has_box else 0.3)
    )
    bag, tier = bag_room.inset(0, 8).fit(BAG_ASPECT), seat_row(band, view.position.seats)
    draw_room(page, view.props, [tier], drift)
    draw_title(page, title)
    page.fitted(page.words("attract.hook"), hook, HOOK, page.theme.cloth.text)
    _doors(page, context, doors, is_swapped=frame.is_swapped)
    _company(page, tier, view, bag)
    if has_box:
        bag = draw_invitation(page, bag_room.inset(8), context.box_prompt, view)
    else:
        draw_bag(page, bag, view, has_child=False)
    _picture(page, picture, view, frame, bag)
    draw_flights(page, view, lambda seat: tier.seats[seat].pile)


def _company(page: Page, tier: Tier, view: RoundView, bag: Rect) -> None:
    """With their heaps, and no figures."""
    for seat in tier.seats:
        draw_person(page, tier.seats, view, seat, bag.centre)
    for seat, area in tier.seats.items():
        heap = Rect(area.name.x, area.name.y, area.name.w, area.heap.bottom - area.name.y).inset(8)
        page.follow(partial(view.jetons, seat), partial(draw_heap, page, heap, view.props))


def _picture(page: Page, room: Rect, view: RoundView, frame: AttractFrame, bag: Rect) -> None:
    def captioned_card(tableau: int, moves_at: float | None) -> None:
        """The earlier one counts as having moved, so that preloading always finds layers of this size."""
        tile(page, card, view.props, tableau, moves_at=-inf if moves_at is None else moves_at)

    card = captioned(room).card
    draw_arrival(page, view, bag, card, 2 * PICTURE_ARRIVES, frame.earlier_ball, captioned_card)


def _doors(page: Page, context: ScreenContext, area: Rect, *, is_swapped: bool) -> None:
    """A touch anywhere but on the second door leads to the table. The first is dark every other time."""
    words, theme = page.words, page.theme
    second, first = (area.cut_left if is_swapped else area.cut_right)(area.w * 0.3, GAP)
    headline, teaser = invitation(words, context.box_prompt)
    play = Button("play", words("attract.invitation"), context.play.deal, primary=True)
    label = words("attract.story" if "history" in page.content.sections else "bar.home")
    wake = Button("wake", label, context.place.wake)
    other = theme.panel
    surface = replace(other, text=other.accent, line=other.accent) if is_swapped else theme.action
    draw_face(page, replace(play, primary=not is_swapped), first, surface)
    draw_face(page, wake, second, other)
    upper, lower = first.inset(22, 12).cut_top(first.h * 0.54)
    page.fitted(headline, upper, INVITATION, surface.text)
    page.fitted(teaser, lower, TEASER, surface.text)
    page.fitted(label, second.inset(18, 12), DOOR, other.text)
    page.on_tap_anywhere = play.action
    page.control(wake, second)
    page.control(play, first)
