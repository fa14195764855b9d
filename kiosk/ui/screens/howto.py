"""How to play, in four pictures made of the game's own pieces."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.game.board import deal
from kiosk.game.round import Round
from kiosk.game.variant import Settles, Stakes
from kiosk.ui.kit.flow import Flow
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.sheets import panel, spread
from kiosk.ui.kit.theme import MARGIN
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts import boards
from kiosk.ui.parts.draw import ball
from kiosk.ui.parts.frame import frame
from kiosk.ui.parts.scene import Props, Scene
from kiosk.ui.parts.still_life import heap
from kiosk.visit.narration import Narrator
from kiosk.visit.state import Screen
from kiosk.visit.view import HouseView


def draw(page: Page, house: HouseView) -> None:
    visit, words = house.visit, page.words
    party, step = visit.state.party, visit.state.step
    variant = party.variant if party else visit.offer.variant
    scene = Scene(Round(variant, deal(variant, 2, Random(3))), Narrator(words, page.pack.seats, 1))
    leave = partial(visit.go, Screen.SETUP) if party else house.play.deal
    actions = [Button("play", words("howto.back" if party else "home.play"), leave, primary=True)]
    if not page.large:
        stage = frame(page, house, actions, scene.props.table)
        cells = stage.inset(4).grid(*((2, 2) if page.portrait else (4, 1)), MARGIN)
        flows = [_text(page, scene, index) for index in range(len(PICTURES))]
        height = min(max(flow.height(cells[0].w - 60) for flow in flows) + 64, cells[0].h * 0.6)
        for index, (cell, picture, flow) in enumerate(zip(cells, PICTURES, flows, strict=True)):
            text, figure = cell.cut_bottom(height, 14)
            picture(page, scene, figure)
            panel(flow, text, f"step{index}", 30, 0.15)
        return

    def turn(by: int) -> None:
        visit.go(Screen.HOWTO, min(max(step + by, 0), len(PICTURES) - 1))

    page.swipe = turn
    if step < len(PICTURES) - 1:
        actions = [Button("next", words("bar.next"), partial(turn, 1), primary=True)]
    if step:
        actions.insert(0, Button("previous", words("bar.previous"), partial(turn, -1), icon="left"))
    stage = frame(page, house, actions, scene.props.table)
    spread(_text(page, scene, step), stage, partial(PICTURES[step], page, scene))


def _text(page: Page, scene: Scene, step: int) -> Flow:
    words, variant = page.words, scene.position.variant
    who = "neighbours" if variant.settles is Settles.NEIGHBOURS else "table"
    kit = "cards" if scene.props.cards else "tableaus"
    name, text = (
        ("stake", words("howto.stake.text")),
        ("draw", words(f"howto.draw.{kit}")),
        ("collect", words(f"howto.collect.{who}", points=max(variant.points))),
        ("win", words("howto.win.text")),
    )[step]
    flow = Flow(page, align=0.5).heading(f"{step + 1}. {words(f'howto.{name}.title')}").gap(8).text(text)
    if name == "stake":
        flow.gap(8).note(
            words("howto.stake.standing" if variant.stakes is Stakes.STANDING else "howto.stake.lifted")
        )
    return flow


def _example(scene: Scene) -> int:
    return scene.position.boards[0].tableaus[scene.position.variant.best_places[0]]


def _stakes(page: Page, scene: Scene, area: Rect) -> None:
    boards.board(page, area, scene)


def _draw(page: Page, scene: Scene, area: Rect) -> None:
    group = area.fit(0.88)
    page.picture("objects/hand", group.part(0.1, 0, 0.46, 0.5))
    page.picture(scene.props.bag, group.part(0, 0.36, 0.66, 0.64))
    ball(page, group.part(0.6, 0.62, 0.38, 0.38).fit(1), scene.props, _example(scene))


def _collect(page: Page, scene: Scene, area: Rect) -> None:
    group, props = area.fit(0.88), scene.props
    tile = group.part(0.2, 0.45, 0.6, 0.55).fit(1)
    for index, cell in enumerate(group.part(0, 0, 1, 0.42).grid(2 if _neighbours(props) else 3, 1)):
        page.picture(scene.narrator.emblem(index + 1), cell.part(0, 0, 1, 0.52))
        page.picture(props.money, cell.part(0, 0.54, 1, 0.24))
        page.icon("down", cell.part(0, 0.78, 1, 0.2), page.theme.glow)
    boards.tile(page, tile, props, _example(scene))
    boards.badge(page, tile, max(props.variant.points))
    boards.stake(page, tile, props)
    boards.light(page, tile, 8)


def _neighbours(props: Props) -> bool:
    return props.variant.settles is Settles.NEIGHBOURS


def _win(page: Page, scene: Scene, area: Rect) -> None:
    group = area.fit(0.88)
    wreath = page.picture("objects/laurel", group.part(0, 0, 1, 0.76))
    page.picture(scene.narrator.emblem(0), wreath.inset(wreath.w * 0.27))
    heap(page, group.part(0.2, 0.72, 0.6, 0.28), scene.props)


PICTURES: tuple[Callable[[Page, Scene, Rect], None], ...] = (_stakes, _draw, _collect, _win)
