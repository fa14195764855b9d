"""Setting a board, and choosing the rules and the company."""

from functools import partial

from kiosk.game.variant import CAPITAL, Variant
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import panel, sheet
from kiosk.ui.kit.theme import MARGIN, STORY
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts.boards import BOARD_ASPECT, board
from kiosk.ui.parts.frame import back, frame
from kiosk.ui.parts.scene import Props, Scene
from kiosk.visit.house import House
from kiosk.visit.narration import variant_name
from kiosk.visit.party import MAX_VISITORS
from kiosk.visit.state import Overlay, Screen, Tool


def draw(page: Page, house: House) -> None:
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
    panel(_guide(page, house, scene), rest)
    page.say(scene.narrator.board(scene.position, state.seat))


def _guide(page: Page, house: House, scene: Scene) -> Flow:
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
    flow.gap(26).figure(76, partial(_company, page, scene)).gap(8)
    summary = words("setup.summary", rules=variant_name(words, party.variant), count=party.players)
    if party.evening.sheet:
        evening = party.evening
        return flow.text(summary).text(
            words("evening.round", number=len(evening.sheet) + 1, total=evening.length)
        )
    flow.text(summary).gap(12)
    return flow.buttons([Button("choices", words("setup.choices"), partial(visit.open, Overlay.CHOICES))])


def _company(page: Page, scene: Scene, rect: Rect) -> None:
    seats = scene.position.seats
    side = min(rect.h, rect.w / len(seats) - 6)
    for seat in seats:
        place = rect.holding(side, side, 0).moved(seat * (side + 6), 0)
        page.picture(scene.narrator.emblem(seat), place)
        if seat == scene.seat:
            page.disc(place.inset(-4), page.theme.paper.accent, 4)


def draw_choices(page: Page, house: House) -> None:
    setup, words, party = house.setup, page.words, house.visit.state.seated
    stage = frame(page, house, [back(page, house)], Props(party.variant).table)

    def rules(variant: Variant) -> Button:
        choose = partial(setup.choose_table, variant, party.players)
        return Button(
            f"variant.{variant.name}", variant_name(words, variant), choose, chosen=variant == party.variant
        )

    def number(key: str, value: int, chosen: int, choose: partial[None]) -> Button:
        return Button(
            f"{key}.{value}",
            str(value),
            choose,
            words(f"choices.{key}_name", count=value),
            chosen=value == chosen,
        )

    offered = house.visit.offer.variants
    flow = Flow(page).title(words("setup.choices")).gap()
    flow.choice(
        words("choices.rules"), [rules(variant) for variant in dict.fromkeys((*offered, party.variant))]
    )
    flow.note(words(f"variant.{party.variant.name}.summary")).gap(26)
    sizes = [
        number("players", size, party.players, partial(setup.choose_table, party.variant, size))
        for size in party.variant.players
    ]
    flow.choice(words("choices.players"), sizes)
    counts = range(1, min(MAX_VISITORS, party.players) + 1)
    visitors = [
        number("visitors", count, party.visitors, partial(setup.choose_visitors, count)) for count in counts
    ]
    sheet(flow.choice(words("choices.visitors"), visitors), stage, 1400)
