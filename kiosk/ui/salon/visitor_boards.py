"""The boards in view, and the buttons that choose whose they are and what they show."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from kiosk.game.outlook import outlook
from kiosk.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BoardOptions, draw_board
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.salon.layout import SalonLayout
from kiosk.visit.context import PlaceContext
from kiosk.visit.narration.forecast import forecast_of
from kiosk.visit.narration.narrator import picture_name
from kiosk.visit.state import Tool
from kiosk.visit.table.laying import boards_in_view

TileButton = Callable[[int, int], Button]  # from a seat and a tableau


def draw_boards(
    page: Page, context: PlaceContext, layout: SalonLayout, view: RoundView, button: TileButton
) -> Rect | None:
    """Returns where the drawn picture lies on the first."""
    seats = boards_in_view(len(view.narrator.people), view.seat) if layout.owners else [view.seat]
    for seat, strip in zip(seats, layout.owners, strict=False):
        _draw_owner(page, strip, view, seat)
    cards = []
    for index, (seat, rect) in enumerate(zip(seats, layout.boards, strict=True)):
        options = board_options(page, context, view, seat, button, f"board{index + 1}." if index else "")
        has_numbers = len(seats) == 1 or view.props.cards  # playing cards are called by their numbers
        cards.append(draw_board(page, rect, view, seat, replace(options, has_numbers=has_numbers)))
    return cards[0][view.lit] if view.lit else None


def board_options(
    page: Page, context: PlaceContext, view: RoundView, seat: int, button: TileButton, prefix: str = ""
) -> BoardOptions:
    """For the board of `seat`, as this place has it. The keys of its buttons begin with `prefix`."""
    state = context.place.state

    def named(tableau: int) -> Button:
        plain, name = button(seat, tableau), _spoken(page, context, view, seat, tableau)
        return replace(plain, key=prefix + plain.key, name=name, picture=view.props.face(seat, tableau))

    asked = state.asked[1] if state.asked and state.asked[0] == seat else None
    has_sums = bool(context.sums) and _is_laid(context, view, seat)
    return BoardOptions(named, state.held_by(seat) or asked, has_sums, _stake_times(context, view, seat))


def _draw_owner(page: Page, strip: Rect, view: RoundView, seat: int) -> None:
    narrator, surface = view.narrator, page.theme.action if seat == view.turn else page.theme.panel
    style, name = page.fixed(34, italic=True), narrator.label(seat)
    tab = strip.aligned(min(page.text_width(name, style) + strip.h + 44, strip.w), strip.h)
    page.box(tab, surface.ground)
    page.frame(tab, page.theme.panel.line, 2)
    emblem, rest = tab.inset(10, 3).cut_left(strip.h - 6, 6)
    page.picture(narrator.emblem(seat), emblem)
    page.label_inside(name, rest, style, surface.text)


def _is_laid(context: PlaceContext, view: RoundView, seat: int) -> bool:
    return not view.narrator.is_person(seat) or context.table.layings[seat].is_finished


def _stake_times(context: PlaceContext, view: RoundView, seat: int) -> dict[int, float]:
    if view.latest or view.shown.balls or not view.narrator.is_person(seat):
        return {}
    times = context.table.layings[seat].stake_times(view.position.dealt[seat])
    if context.place.state.comfort.still:
        return {tableau: at for tableau, at in times.items() if at == inf}
    return times


def _spoken(page: Page, context: PlaceContext, view: RoundView, seat: int, tableau: int) -> str:
    """Speech says all that the place shows, and what a tap on it would tell."""
    position, narrator = view.shown, view.narrator
    if _is_laid(context, view, seat) or tableau in context.table.layings[seat].tableaus:
        name = narrator.tile(position, seat, tableau) + "."
    else:
        name = picture_name(page.words, position.variant, tableau) + "."
    if context.shows_forecast and _is_laid(context, view, seat):
        after = outlook(position).get(tableau)
        if context.sums and after and after[seat] and after[seat] != position.jetons[seat]:
            by = after[seat] - position.jetons[seat]
            name += " " + page.words("outlook.gain" if by > 0 else "outlook.loss", count=abs(by))
        else:
            name += " " + forecast_of(narrator, position, seat, tableau)
    name = name.strip()
    if tableau in context.table.layings[seat].tableaus and not _is_laid(context, view, seat):
        name = name.removesuffix(".")  # speech adds that it is chosen
    return f"{narrator.label(seat)}: {name}" if len(narrator.people) > 1 and narrator.you is None else name


def setup_button(context: PlaceContext, view: RoundView, seat: int, tableau: int) -> Button:
    state, arranging, laying = context.place.state, context.arranging, context.table.layings[seat]
    key, label = f"tile.{tableau}", str(tableau)
    if not view.narrator.is_person(seat):
        return Button(key, label, partial(context.place.look_at, 0), value=tableau)
    if not laying.is_finished:
        is_chosen = tableau in laying.tableaus
        return Button(
            key, label, partial(arranging.favour, seat, tableau), chosen=is_chosen or None, value=tableau
        )
    if not state.is_arranging:
        return forecast_button(context, view, seat, tableau)
    return Button(
        key,
        label,
        partial(arranging.tap, seat, tableau),
        chosen=True if state.held_by(seat) == tableau else None,
        drop=lambda target: arranging.drag(seat, tableau, target.value),
        drag_picture=view.props.face(seat, tableau) if state.tool is Tool.SWAP else view.props.stake,
        value=tableau,
    )


def forecast_button(context: PlaceContext, view: RoundView, seat: int, tableau: int) -> Button:
    """The first tap tells what this picture would do, if anything can be told; the next shows it large."""
    place = context.place
    can_tell = context.shows_forecast and forecast_of(view.narrator, view.position, seat, tableau)
    if can_tell and place.state.asked != (seat, tableau):
        action = partial(place.ask_forecast, seat, tableau)
    elif view.props.cards:
        action = partial(place.look_at, view.seat)
    else:
        action = partial(place.open_tableau, tableau)
    return Button(f"tile.{tableau}", str(tableau), context.play.unless_showing(action), value=tableau)


def seat_button(context: PlaceContext, view: RoundView, seat: int) -> Button:
    """A tap on a person shows their board; another puts it away."""
    name = view.narrator.about(seat, "table.purse", count=view.shown.jetons[seat])
    look = context.play.unless_showing(partial(context.place.look_at, 0 if seat == view.seat else seat))
    emblem = view.narrator.emblem(seat)
    return Button(f"seat.{seat}", name.rstrip("."), look, picture=emblem, chosen=seat == view.seat)


def sums_switch(page: Page, context: PlaceContext) -> list[Button]:
    """None if visitors are not offered the sums."""
    if context.sums is None:
        return []
    toggle = partial(context.place.show_sums, is_on=not context.sums)
    return [Button("sums", page.words("salon.sums"), toggle, chosen=context.sums, tick=True)]
