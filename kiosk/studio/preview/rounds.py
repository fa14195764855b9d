"""Brings a round to a moment that is worth a look, by the actions of the visit."""

from collections.abc import Callable, Iterator
from random import Random

from kiosk.game.settlement import Settlement
from kiosk.game.variant import Variant
from kiosk.stats.figures import Milestone
from kiosk.studio.preview.scene import Scene
from kiosk.ui.parts.round_view import RoundView
from kiosk.ui.salon.winners import WINNERS_SECONDS
from kiosk.visit.narration.narrator import Narrator
from kiosk.visit.narration.remarks import remark, winners_remark
from kiosk.visit.state import Overlay
from kiosk.visit.table.timeline import Act, Beat

MOST_DEALS, DEALS_FOR_AN_OFFER = 200, 30
FACT_SECONDS = 3  # after a ball has been shown, its line of history is up


def begin_ball(scene: Scene, ball: int | None = None, *, teaches: bool = False) -> None:
    if not teaches:
        scene.place.milestones.reached.add(Milestone.FIRST_BALL)
    scene.play.draw(ball)


def draw_balls(scene: Scene, count: int = 1, ball: int | None = None) -> None:
    """Each is shown to its end."""
    for _ in range(count):
        if not scene.exhibit.table.seated.round.is_over:
            begin_ball(scene, ball)
            scene.play.skip()


def draw_such(scene: Scene, is_wanted: Callable[[Settlement], object], *, teaches: bool = False) -> None:
    """Begins a first ball whose settlement `is_wanted`, if these rules have one."""
    for _ in deals(scene):
        position = scene.exhibit.table.seated.round
        if ball := next((one for one in position.bag if is_wanted(position.draw(one).settlements[-1])), None):
            break
    begin_ball(scene, ball, teaches=teaches)


def deals(scene: Scene) -> Iterator[None]:
    """The table as it is, and then dealt anew for as long as the caller asks."""
    party = scene.exhibit.table.seated
    yield
    for _ in range(MOST_DEALS):
        scene.visit.deal(party.variant, party.players)
        yield


def beats(scene: Scene) -> tuple[Beat, ...]:
    timeline = scene.exhibit.table.timeline
    return tuple(timeline.beats) if timeline else ()


def wait_for_beat(scene: Scene, beat: Beat | None) -> None:
    if beat:
        scene.pass_time(max(scene.exhibit.table.drawn_at + (beat.start + beat.end) / 2 - scene.robot.now, 0))


def wait_for_act(scene: Scene, act: Act) -> None:
    wait_for_beat(scene, next((beat for beat in beats(scene) if beat.act is act), None))


def finish(scene: Scene) -> None:
    """The rest of the round at once, and its result."""
    table = scene.visit.table
    if table.state.is_setting_up:
        scene.play.start()
    if not table.state.seated.round.is_over:
        table.play_out()
    table.show_result()
    scene.visit.show_table()
    scene.pass_time(WINNERS_SECONDS)


def finish_as(scene: Scene, *, wins: bool, is_ruined: bool = False) -> None:
    for _ in deals(scene):
        finish(scene)
        table = scene.exhibit.table
        if (0 in table.crowned, table.seated.all_ruined) == (wins, is_ruined):
            return


def finish_evening(scene: Scene, rounds: int) -> None:
    finish(scene)
    for _ in range(min(rounds, scene.exhibit.offer.settings.evening_rounds) - 1):
        scene.play.another_round()
        finish(scene)


def be_ruined(scene: Scene) -> None:
    """With the archivist's offer, if a few deals bring one. Some rules ruin nobody."""
    exhibit = scene.exhibit
    for count, _ in enumerate(deals(scene)):
        scene.play.start()
        while exhibit.table.in_round and not exhibit.table.is_lost:
            draw_balls(scene)
        if exhibit.table.is_lost and (
            scene.is_flat or scene.play.second_chance or count > DEALS_FOR_AN_OFFER
        ):
            return


def play_until_said(scene: Scene, role: str, key: str) -> None:
    """Until a character says this line, if it ever does."""
    for view in _moments_with(scene, role, in_motion=False, at_start=key.endswith(".hoping_you")):
        narrator = view.narrator
        said = winners_remark(narrator, view.winners) if view.winners else remark(narrator, view.position)
        if said and said.key == key:
            return


def play_until_posed(scene: Scene, role: str, pose: str) -> None:
    for view in _moments_with(scene, role, in_motion=pose in ("paying", "collecting", "ruin")):
        seats = (seat for seat in view.position.seats if not view.narrator.is_person(seat))
        seat = next(seat for seat in seats if view.narrator.role(seat) == role)
        if view.pose(seat, scene.robot.now)[0] == pose:
            return


def seat_character(scene: Scene, role: str) -> bool:
    """At the usual table if that has a seat for them, and else at the smallest that does."""
    offer = scene.exhibit.offer
    tables = [(size, variant) for variant in (offer.variant, *offer.variants) for size in variant.players]
    usual: tuple[int, Variant] = offer.variant.nearest_size(offer.players), offer.variant
    for players, variant in (usual, *tables):
        scene.reset()
        scene.sit(variant, players, visitors=1)
        narrator = _narrator(scene)
        if any(narrator.role(seat) == role for seat in range(players) if not narrator.is_person(seat)):
            return True
    return False


def _narrator(scene: Scene) -> Narrator:
    if scene.is_flat:
        return Narrator(scene.place.words, scene.content.seats, scene.exhibit.table.people)
    return scene.exhibit.narrator


def _moments_with(scene: Scene, role: str, *, in_motion: bool, at_start: bool = False) -> Iterator[RoundView]:
    exhibit = scene.exhibit

    def view() -> RoundView:
        return RoundView.of(exhibit.table, _narrator(scene))

    for _ in deals(scene) if seat_character(scene, role) else ():
        scene.play.start()
        yield view()
        if at_start:
            continue
        while exhibit.table.in_round:
            begin_ball(scene)
            for beat in beats(scene) if in_motion else ():
                wait_for_beat(scene, beat)
                yield view()
            scene.play.skip()
            yield view()
        finish(scene)
        yield view()


def play_at_random(scene: Scene, seed: int) -> None:
    """Some moment of some game. Enough of these bring up the sentences that depend on how the balls fall."""
    random = Random(seed)
    scene.reset(seed)
    variant = random.choice(scene.exhibit.offer.variants)
    scene.sit(variant, random.choice(variant.players[:2]), random.choice((1, 1, 2)))
    draw_balls(scene, random.choice((0, 0, 1, 2, 4)))
    if scene.exhibit.table.seated.round.is_over or seed % 6 == 0:
        finish_evening(scene, random.choice((1, 1, 20)))
        return
    begin_ball(scene, teaches=seed % 12 == 1)
    if seed % 6 == 1:
        wait_for_beat(scene, random.choice(beats(scene)[2:] or beats(scene)))
        return
    scene.play.skip()
    scene.visit.table.update(ruin_told=True)
    position = scene.exhibit.table.seated.round
    if seed % 6 == 2:
        scene.place.open(Overlay.PAYMENTS)
    elif seed % 12 == 3 and position.bag:
        scene.place.ask_forecast(0, random.choice(position.bag))
