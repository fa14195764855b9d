"""The table lies ready. One tap draws the first ball; all else here may be ignored."""

from functools import partial

from kiosk.game.variant import CAPITAL
from kiosk.ui.kit.buttons import BETWEEN
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.theme import TARGET
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts import salon
from kiosk.ui.parts.ball_draw import BAG_ASPECT
from kiosk.ui.parts.round_view import Scene
from kiosk.ui.parts.salon_layout import TAG
from kiosk.ui.parts.visitor_boards import draw_boards, hope, seat_button
from kiosk.ui.screens.table import draw_label
from kiosk.visit.context import HouseView
from kiosk.visit.narration.commentary import picture_name
from kiosk.visit.state import Overlay, Tool


def draw(page: Page, house: HouseView) -> None:
    state = house.visit.state
    scene = Scene(state.seated.round, house.narrator, state.seat)
    start = Button("start", draw_label(page, scene), house.play.proceed, primary=True)
    with salon.entered(
        page, house, scene, _side_doors(page, house) + [start] * (not house.box_only_draws)
    ) as seating:
        _caption(page, house, scene, seating.caption)
        draw_boards(page, house, seating, scene, partial(_tile, house, scene))
        salon.draw_company(page, seating, scene, partial(seat_button, house, scene))
        _middle(page, house, scene, seating.middle, start)
    page.say(scene.narrator.board(scene.position, state.seat), hope(page, scene, scene.seat))


def _side_doors(page: Page, house: HouseView) -> list[Button]:
    """An evening keeps its rules and its table."""
    doors = []
    if "howto" in page.pack.sections and not page.large:
        doors.append(Button("howto", page.words("home.howto"), partial(house.play.explain, 0)))
    if not house.visit.state.seated.evening.sheet:
        doors.append(
            Button("choices", page.words("setup.choices"), partial(house.visit.open, Overlay.CHOICES))
        )
    return doors


def _tile(house: HouseView, scene: Scene, seat: int, tableau: int) -> Button | None:
    state, setup = house.visit.state, house.setup
    if seat >= state.seated.visitors:
        return Button(f"tile.{tableau}", str(tableau), partial(house.visit.look_at, 0), value=tableau)
    return Button(
        f"tile.{tableau}",
        str(tableau),
        partial(setup.tap if state.is_arranging else setup.favour, tableau, seat),
        chosen=True if state.held_by(seat) == tableau else None,
        drop=lambda target: setup.drag(tableau, target.value, seat),
        ghost=scene.props.face(seat, tableau) if state.tool is Tool.SWAP else scene.props.stake,
        value=tableau,
    )


def _middle(page: Page, house: HouseView, scene: Scene, area: Rect, start: Button) -> None:
    """The bag, and beside it the ways to change the table."""
    state, setup, words = house.visit.state, house.setup, page.words
    buttons = [Button("invite", words("salon.invite"), setup.invite)] if setup.has_room else []
    for tool in Tool:
        is_held = state.is_arranging and state.tool is tool
        take = setup.put_tool_down if is_held else partial(setup.take, tool)
        buttons.append(Button(f"tool.{tool}", words(f"setup.tool.{tool}"), take, chosen=is_held))
    shuffle = Button("shuffle", words("setup.shuffle"), partial(setup.shuffle, scene.visitor))
    column, under_bag = len(buttons) * (TARGET + BETWEEN), None
    in_a_column = page.portrait and not page.large and area.h + TAG >= column
    if in_a_column:  # nobody has a tag before the first ball, so it may take their room
        area = area.holding(area.w, max(area.h, column), down=1)
    if not page.large:
        left = area.w - (380 if in_a_column else 540)
        side, area = area.cut_left(min(area.h * BAG_ASPECT, max(left, 110)), 16)
        if in_a_column and state.is_arranging and side.w > 240:  # the tools stay under the finger
            under_bag, side = side.cut_bottom(TARGET + BETWEEN)
        bag = side.fit(BAG_ASPECT)
        with page.shared("bag", bag):
            page.picture(scene.props.bag, bag)
        page.control(Button("bag", start.label, start.action, picture=scene.props.bag), side)
    if state.is_arranging and not under_bag:
        buttons.append(shuffle)
    Flow(page, page.theme.wood, 0.5).buttons(buttons).place(area, "tools")
    if under_bag:
        Flow(page, page.theme.wood, 0.5).buttons([shuffle]).place(under_bag, "shuffle")


def _caption(page: Page, house: HouseView, scene: Scene, rect: Rect) -> None:
    state, words, seat = house.visit.state, page.words, scene.visitor
    party, board = state.seated, scene.position.boards[scene.visitor]
    notes = [words(house.box_prompt or ("table.ready" if state.comfort.speech else "salon.legend"))]
    if state.is_arranging:
        headline = words("setup.help.held" if state.held else f"setup.help.{state.tool}")
        in_hand = CAPITAL - len(board.stakes)
        notes = [words("setup.in_hand", count=in_hand)] if in_hand else []
    elif state.lucky:
        seat, tableau = state.lucky[-1]
        points = party.variant.points[scene.position.boards[seat].place_of(tableau)]
        headline = words("salon.picked", picture=picture_name(words, party.variant, tableau), points=points)
    else:
        headline = words("salon.lucky_card" if scene.props.cards else "salon.lucky")
    if party.evening.sheet:
        notes = [words("salon.evening", number=len(party.evening.sheet) + 1, total=party.evening.length)]
    salon.draw_caption(page, rect, headline, *notes)
    page.say(scene.narrator.company(scene.position, seat))
