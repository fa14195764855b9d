"""Setting a board."""

from functools import partial

from kiosk.game.variant import CAPITAL
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import panel, wood
from kiosk.ui.kit.theme import MARGIN, STORY
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BOARD_ASPECT, board
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Scene
from kiosk.visit.narration import variant_name
from kiosk.visit.state import Overlay, Screen, Tool
from kiosk.visit.view import HouseView


def draw(page: Page, house: HouseView) -> None:
    visit, setup, words = house.visit, house.setup, page.words
    state = visit.state
    scene = Scene(state.seated.round, house.narrator, state.seat)
    label = words("setup.start") if setup.is_last_turn else words("setup.next_player")
    actions = [
        Button("howto", words("home.howto"), partial(visit.go, Screen.HOWTO)),
        Button("start", label, setup.done, primary=True),
    ]
    stage = frame(page, house, actions, scene.props.table)
    if page.portrait:
        large, rest = stage.cut_top(stage.h * 0.52, MARGIN)
    else:
        large, rest = stage.cut_left(stage.h * BOARD_ASPECT, MARGIN * 1.5)

    def tile(tableau: int) -> Button:
        return Button(
            f"tile.{tableau}",
            str(tableau),
            partial(setup.tap, tableau),
            scene.narrator.tile(scene.position, state.seat, tableau),
            chosen=True if state.held == tableau else None,
            drop=lambda target: setup.drag(tableau, target.value),
            ghost=scene.props.face(state.seat, tableau) if state.tool is Tool.SWAP else scene.props.stake,
            value=tableau,
        )

    board(page, large, scene, tile, state.held)
    guide = _guide(page, house, scene)
    if page.large or page.portrait:
        panel(_company(guide.gap(26), house, scene), rest)
    else:
        company = _company(Flow(page, page.theme.wood, 0.5), house, scene)
        lower, upper = rest.cut_bottom(min(company.height(rest.w - 60) + 56, rest.h * 0.45), MARGIN)
        panel(guide, upper)
        wood(page, lower)
        company.place(lower.inset(30, 16), "company")
    page.say(scene.narrator.board(scene.position, state.seat))


def _guide(page: Page, house: HouseView, scene: Scene) -> Flow:
    visit, setup, words = house.visit, house.setup, page.words
    state, party = visit.state, visit.state.seated
    flow = Flow(page).title(scene.narrator.about(state.seat, "setup.title")).gap(4)
    flow.text(words(f"setup.ready.{party.variant.stakes}", points=max(party.variant.points)), STORY).gap(26)
    tools = [
        Button(
            f"tool.{tool}", words(f"setup.tool.{tool}"), partial(setup.take, tool), chosen=state.tool is tool
        )
        for tool in Tool
    ]
    flow.buttons([*tools, Button("shuffle", words("setup.shuffle"), setup.shuffle)], fill=True).gap(10)
    flow.note(words("setup.help.held" if state.held else f"setup.help.{state.tool}"))
    if in_hand := CAPITAL - len(setup.board.stakes):
        flow.note(words("setup.in_hand", count=in_hand))
    return flow


def _company(flow: Flow, house: HouseView, scene: Scene) -> Flow:
    """Who else is at the table, and under which rules. An evening keeps both."""
    words, party = flow.page.words, house.visit.state.seated
    flow.figure(116, partial(_emblems, flow, scene)).gap(10)
    flow.text(words("setup.summary", rules=variant_name(words, party.variant), count=party.players)).gap(12)
    if party.evening.sheet:
        return flow.note(
            words("evening.round", number=len(party.evening.sheet) + 1, total=party.evening.length)
        )
    return flow.buttons(
        [Button("choices", words("setup.choices"), partial(house.visit.open, Overlay.CHOICES))]
    )


def _emblems(flow: Flow, scene: Scene, rect: Rect) -> None:
    seats = scene.position.seats
    side = min(rect.h, rect.w / len(seats))
    for seat, cell in enumerate(rect.holding(side * len(seats), side, flow.align).grid(len(seats), 1)):
        flow.page.picture(scene.narrator.emblem(seat), cell.inset(side * 0.07))
        if seat == scene.seat:
            flow.page.disc(cell, flow.surface.accent, 4)
