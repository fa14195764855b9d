"""How to play, shown by playing one ball at a small table."""

from functools import partial

from kiosk.game.variant import Stakes
from kiosk.ui.kit.geometry import Rect
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.widgets import Button
from kiosk.ui.parts import salon
from kiosk.ui.parts.ball_draw import draw_ceremony
from kiosk.ui.parts.boards import Marks, play_board
from kiosk.ui.parts.round_view import Scene
from kiosk.visit.context import HouseView
from kiosk.visit.howto_round import example
from kiosk.visit.narration.commentary import Commentary
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.state import Phase, Screen

STEPS = 3  # the stakes, a ball, the end


def draw(page: Page, house: HouseView) -> None:
    state, words, play = house.visit.state, page.words, house.play
    step, narrator = min(state.step, STEPS - 1), Narrator(words, page.pack.seats, 1)
    played = example(state.party.variant if state.party else house.visit.offer.variant)
    scene = (
        Scene(played, narrator, 0, state.phase, state.drawn_at)
        if step
        else Scene(played.rewound(0), narrator)
    )
    leave = partial(house.visit.go, Screen.SETUP) if state.party else play.deal
    is_last = step == STEPS - 1
    actions = [Button("play", words("howto.back" if state.party else "home.play"), leave, primary=is_last)]
    onward = play.unless_showing(partial(play.explain, step + 1))
    if is_last:
        actions.insert(0, Button("previous", words("bar.previous"), partial(play.explain, 0), icon="repeat"))
    else:
        actions.append(Button("next", words("bar.next" if step else "example.draw"), onward, primary=True))
    with salon.entered(page, house, scene, actions) as seating:
        page.anywhere = play.skip if step else onward
        page.swipe = lambda by: play.explain(min(max(step + by, 0), STEPS - 1))
        _caption(page, scene, step, seating.caption)
        play_board(page, seating.boards[0], scene, 0, marks=Marks(has_outlook=is_last))
        salon.draw_company(page, seating, scene)
        draw_ceremony(page, seating.middle, scene)
        salon.draw_payments(page, seating, scene)


def _caption(page: Page, scene: Scene, step: int, rect: Rect) -> None:
    words = page.words
    if step == 0:
        is_standing = scene.position.variant.stakes is Stakes.STANDING
        kind = words("example.standing" if is_standing else "howto.stake.lifted")
        salon.draw_caption(page, rect, words("example.stake"), words("example.places"), kind)
    elif scene.phase is not Phase.SETTLED:
        salon.draw_running_caption(page, rect, scene)
    elif step == 1:
        commentary = Commentary(scene.narrator, scene.position)
        salon.draw_caption(page, rect, f"{commentary.picture} {commentary.news(0)}", commentary.why(0))
    else:
        salon.draw_caption(page, rect, words("howto.win.text"), words("salon.legend"))
