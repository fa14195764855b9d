"""The boards in view, each with its outlook, and the buttons that choose whose they are."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.game.outlook import outlook
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.panels import wood
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import Marks, play_board
from kiosk.ui.parts.round_view import Scene
from kiosk.ui.parts.salon_layout import HEADER, Seating
from kiosk.visit.context import HouseView
from kiosk.visit.narration.narrator import variant_name
from kiosk.visit.state import Phase

TileButton = Callable[[int, int], Button | None]  # from a seat and a tableau


def draw_boards(page: Page, house: HouseView, seating: Seating, scene: Scene, button: TileButton) -> None:
    """The board of someone who has none in view takes the place of the first."""
    state, count = house.visit.state, len(seating.boards)
    for index, rect in enumerate(seating.boards):
        seat = scene.seat if index == 0 and scene.seat >= count else index
        if count == 1 or seat != index:
            header, rect = rect.cut_top(HEADER, 4)
            _header(page, house, header, scene, seat)

        def keyed(tableau: int, seat: int = seat, index: int = index) -> Button | None:
            made = button(seat, tableau)
            return made and _named(page, made, scene, seat, f"board{index + 1}." if index else "")

        lucky = dict(state.lucky).get(seat)
        play_board(page, rect, scene, seat, keyed, Marks(state.held_by(seat), lucky, has_outlook=True))


def _named(page: Page, button: Button, scene: Scene, seat: int, prefix: str) -> Button:
    """Speech says all that the tile shows."""
    position, words, tableau = scene.shown, page.words, button.value
    name = scene.narrator.tile(position, seat, tableau) + "."
    if (after := outlook(position).get(tableau)) and position.jetons[seat]:
        by = after[seat] - position.jetons[seat]
        kind = "out" if not after[seat] else "gain" if by > 0 else "loss" if by else "even"
        name += " " + words(f"outlook.{kind}", count=abs(by))
    if scene.narrator.visitors > 1:
        name = f"{scene.narrator.label(seat)}: {name}"
    return replace(button, key=prefix + button.key, name=name)


def _header(page: Page, house: HouseView, rect: Rect, scene: Scene, seat: int) -> None:
    surface = page.theme.wood
    wood(page, rect)
    name, style = scene.narrator.about(seat, "salon.board"), page.fixed(30)
    title, rest = rect.inset(14, 5).cut_left(min(page.text_width(name, style) + 2, rect.w * 0.42), 12)
    page.inscribe(name, title, style, surface.accent, 0)
    position, note = scene.position, ""
    if not position.balls:
        note = page.words(
            "setup.summary", rules=variant_name(page.words, position.variant), count=len(position.seats)
        )
    elif scene.phase is Phase.SETTLED:
        note = _chance(page, house, scene, seat)
    page.inscribe(note, rest, page.fixed(27, italic=True), surface.text, 1)
    page.asides.append(note)


def _chance(page: Page, house: HouseView, scene: Scene, seat: int) -> str:
    """Only a certainty is called 0 or 100 per cent."""
    odds = house.forecasts.odds(scene.position)
    if odds is None:
        return ""
    chance = odds.chance(seat)
    percent = min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else round(chance * 100)
    key = "odds.below" if 0 < chance < 0.01 else "odds.above" if 0.99 < chance < 1 else "odds.chance"
    return page.words(key, percent=percent)


def seat_button(house: HouseView, scene: Scene, seat: int) -> Button:
    """A tap on a person shows their board; another puts it away."""
    name = scene.narrator.about(seat, "table.purse", count=scene.shown.jetons[seat])
    look = house.play.unless_showing(partial(house.visit.look_at, 0 if seat == scene.seat else seat))
    emblem = scene.narrator.emblem(seat)
    return Button(f"seat.{seat}", name.rstrip("."), look, picture=emblem, chosen=seat == scene.seat)


def hope(page: Page, scene: Scene, seat: int) -> str:
    """The best ball for `seat`, for speech."""
    ahead, now = outlook(scene.position), scene.position.jetons[seat]
    best = max(ahead, key=lambda ball: ahead[ball][seat], default=None)
    gain = ahead[best][seat] - now if best else 0
    return page.words("outlook.hope", number=best, count=gain) if gain > 0 else ""
