"""The named states: every screen that the preview can show, and the visit's actions that lead to it."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kiosk.content.characters import LINES, POSES
from kiosk.content.model import Hotspot
from kiosk.content.readers.languages import REFERENCE, packaged
from kiosk.game.variant import TABLEAUS, Look, Variant
from kiosk.studio.preview import rounds
from kiosk.studio.preview.messages import ScreenTitle
from kiosk.studio.preview.scene import Scene
from kiosk.studio.preview.staff_states import staff_pages
from kiosk.ui.parts.picture_view import zoom_target
from kiosk.ui.screens.howto import STEPS
from kiosk.visit.activity import BANKER_SECONDS, COURT_CARD
from kiosk.visit.attract import BEAT_SECONDS
from kiosk.visit.classroom import class_rules
from kiosk.visit.state import Overlay, Screen, Tool
from kiosk.visit.table.lesson import LessonPart
from kiosk.visit.table.timeline import Act
from kiosk.visit.zoom import GLIDE_SECONDS

RANDOM_MOMENTS = 72
LONGEST_LESSON = 100  # steps

_HINT = re.compile(r"hint\..*|flat\.no_new|class\.(not_now|guess\.first)")

Step = Callable[[], object]


class NamedState(NamedTuple):
    name: str
    title: ScreenTitle
    steps: tuple[Step, ...]  # from a kiosk at which nobody stands


def named_states(scene: Scene) -> dict[str, NamedState]:
    """Those that this layout, content and settings have, in the order in which a visitor meets them."""
    parts = (_welcome, _story, _tableaus, _game, _endings, _desk, _class, _staff, _characters, _rare)
    return {state.name: state for part in parts for state in part(scene)}


def _state(group: str, name: str, *steps: Step, kind: str = "", of: str = "", players: int = 0) -> NamedState:
    return NamedState(name, ScreenTitle(group, kind or name, of, players), steps)


def _welcome(scene: Scene) -> Iterator[NamedState]:
    state, place, sections = partial(_state, "welcome"), scene.place, scene.content.sections

    def attract() -> None:
        _ = scene.exhibit.attract_frame  # which draws its ball
        scene.pass_time(BEAT_SECONDS - 0.5)

    def stand_idle() -> None:
        scene.robot.now += scene.exhibit.offer.settings.idle + 5

    yield state("attract", attract)
    if not scene.is_flat:
        yield state("home", scene.arrive)
        yield state("credits", scene.arrive, partial(place.open, Overlay.CREDITS))
        if "takehome" in sections:
            yield state("takehome", partial(scene.arrive, Screen.TAKEHOME))
    if "howto" in sections:
        yield state("howto", partial(scene.arrive, Screen.HOWTO))
        for step in () if scene.is_flat else range(1, STEPS):
            explain = partial(scene.play.explain, step)
            yield state(f"howto-{step + 1}", scene.arrive, explain, scene.play.skip)
    yield state("comfort", scene.arrive, partial(place.open, Overlay.COMFORT))
    speak = partial(place.adjust, speech=True)
    yield state("comfort-speech", scene.arrive, speak, partial(place.open, Overlay.COMFORT))
    yield state("languages", scene.arrive, partial(place.open, Overlay.LANGUAGES))
    yield state("still-there", scene.arrive, stand_idle)
    yield state("out-of-service", partial(scene.change_settings, out_of_service=True))


def _story(scene: Scene) -> Iterator[NamedState]:
    state, place, content = partial(_state, "story"), scene.place, scene.content
    for step, chapter in enumerate(content.chapters if "history" in content.sections else ()):
        for number, page in enumerate(chapter.pages):
            name = page.key.replace("chapter.", "history-", 1) if number == 0 else page.key.replace(".", "-")
            read, title = partial(scene.arrive, Screen.HISTORY, step, number), f"{page.key}.title"
            yield state(name, read, kind="history", of=title)
            if scene.is_flat:  # which shows every page with its picture
                yield from _zooms(scene, "story", name, read, page.picture, title, is_listed=False)
                continue
            if chapter.sources and number == 0:
                sources = partial(place.open, Overlay.SOURCES)
                yield state(f"sources-{chapter.id}", read, sources, kind="sources", of=title)
            if page.name in content.films:
                continue
            if page.activity:
                draw, wait = place.advance_olive_draw, partial(scene.pass_time, BANKER_SECONDS + 1)
                first = partial(place.stake_at_court, COURT_CARD[0]) if page.activity == "court" else draw
                yield state(f"begun-{name}", read, first, wait, kind="activity-begun", of=title)
                yield state(f"done-{name}", read, first, draw, wait, kind="activity-done", of=title)
            else:
                is_listed = any(each.has(f"{page.key}.transcription") for each in content.languages.values())
                yield from _zooms(scene, "story", name, read, page.picture, title, is_listed=is_listed)


def _tableaus(scene: Scene) -> Iterator[NamedState]:
    """Without the gallery, one can still be opened at the table."""
    state, has_gallery = partial(_state, "tableaus"), "gallery" in scene.content.sections
    arrive = partial(scene.arrive, Screen.GALLERY) if has_gallery else scene.sit

    def look_at(tableau: int) -> None:
        arrive()
        scene.place.open_tableau(tableau)
        scene.pass_time(10)  # it has moved

    if has_gallery and not scene.is_flat:
        yield state("gallery", arrive)
    for tableau in TABLEAUS:
        name, look, title = f"tableau-{tableau}", partial(look_at, tableau), f"tableau.{tableau}.name"
        yield state(name, look, kind="tableau", of=title)
        yield from _zooms(scene, "tableaus", name, look, f"tableaus/{tableau}", title, is_listed=tableau == 1)


def _zooms(
    scene: Scene, group: str, name: str, arrive: Step, picture: str, title: str, *, is_listed: bool
) -> Iterator[NamedState]:
    def zoom(spot: Hotspot) -> None:
        scene.place.zoom_into(picture, zoom_target(spot), spot.id)
        scene.pass_time(GLIDE_SECONDS)

    if is_listed:
        whole, wait = partial(scene.place.zoom_into, picture), partial(scene.pass_time, GLIDE_SECONDS)
        yield _state(group, f"zoom-{name}", arrive, whole, wait, kind="zoom", of=title)
    for spot in scene.content.hotspots.get(picture, ()):
        title = f"hotspot.{spot.id}.title"
        yield _state(group, f"hotspot-{spot.id}", arrive, partial(zoom, spot), kind="zoom", of=title)


def _game(scene: Scene) -> Iterator[NamedState]:
    state, place, sit = partial(_state, "game"), scene.place, scene.sit
    ball, rest = partial(rounds.draw_balls, scene), partial(scene.pass_time, rounds.FACT_SECONDS)
    winning_ball = partial(rounds.draw_such, scene, lambda settlement: settlement.gain(0) > 0)

    def until(act: Act) -> Step:
        return partial(rounds.wait_for_act, scene, act)

    def ask_forecast() -> None:
        place.ask_forecast(0, scene.exhibit.table.seated.round.bag[0])

    yield state("setup", sit)
    for tool in Tool:
        yield state(f"setup.{tool}", sit, partial(place.arranging.take, tool), kind=f"setup-{tool}")
    yield state("choices", sit, partial(place.open, Overlay.CHOICES), kind="menu" if scene.is_flat else "")
    yield state("ball", sit, winning_ball, until(Act.REVEAL))
    yield state("paying", sit, winning_ball, until(Act.PAY))
    yield state("table", sit, winning_ball, scene.play.skip, rest)
    yield state("payments", sit, winning_ball, scene.play.skip, partial(place.open, Overlay.PAYMENTS))
    yield state("box", partial(scene.change_settings, reader="keyboard"), sit, ball, rest)
    beaten = partial(rounds.draw_such, scene, lambda one: one.claims[0] and one.gain(0) < 0, teaches=True)
    favour, show_sums = partial(place.arranging.favour, 0, 7), partial(place.show_sums, is_on=True)
    yield state("favourite", sit, favour, rest)
    yield state("teaching", sit, beaten, until(Act.CLAIM))
    yield state("comparing", sit, beaten, until(Act.COMPARE))
    yield state("forecast", sit, winning_ball, scene.play.skip, ask_forecast, rest)
    if scene.exhibit.offer.settings.sums != "hidden":
        yield state("sums", sit, winning_ball, scene.play.skip, show_sums, rest)
    if not scene.is_flat:
        yield state("other-board", sit, ball, partial(place.look_at, 1), rest)
        yield state("friends", partial(sit, visitors=3), ball, rest)
        yield state("leave", sit, winning_ball, scene.play.skip, place.home)
    for variant in scene.content.variants.values():
        yield from _variant(scene, variant)


def _variant(scene: Scene, variant: Variant) -> Iterator[NamedState]:
    title = f"variant.{variant.name}.name"
    state = partial(_state, "variants", of=title)
    sit, ball = partial(scene.sit, variant), partial(rounds.draw_balls, scene)
    yield state(f"setup-{variant.name}", sit, kind="setup")
    if not scene.is_flat:
        choices = partial(scene.place.open, Overlay.CHOICES)
        yield _state("", f"choices-{variant.name}", sit, choices, kind="choices", of=title)
    for players in variant.players:
        name, sit_with = f"table-{variant.name}.{players}", partial(sit, players)
        yield state(name, sit_with, ball, kind="table", players=players)
    yield state(f"result-{variant.name}", sit, partial(rounds.finish, scene), kind="result")
    if variant.look is Look.CARDS and not scene.is_flat:  # each seat has a suit of its own
        for seat in range(1, 4):
            look = partial(scene.place.look_at, seat)
            yield _state("", f"board-{variant.name}.{seat}", sit, scene.play.start, look, kind="other-board")


def _endings(scene: Scene) -> Iterator[NamedState]:
    state, play, table = partial(_state, "endings"), scene.play, scene.visit.table
    sit, finish = partial(scene.sit, visitors=1), partial(rounds.finish, scene)
    be_ruined = partial(rounds.be_ruined, scene)
    yield state("win", sit, partial(rounds.finish_as, scene, wins=True))
    yield state("loss", sit, partial(rounds.finish_as, scene, wins=False))
    yield state("ruined", sit, be_ruined, *(() if scene.is_flat else (finish,)))
    yield state("evening", scene.sit, partial(rounds.finish_evening, scene, 2))
    yield state("evening-winner", scene.sit, partial(rounds.finish_evening, scene, 100))
    if scene.is_flat:
        yield state("replay", scene.sit, finish, play.take_second_chance, play.skip)
    else:
        told = partial(table.update, ruin_told=True)
        yield state("ruin", sit, be_ruined, play.proceed)
        yield state("neutral-hand", sit, be_ruined, told, partial(rounds.draw_balls, scene))
        yield state("replay", sit, be_ruined, play.take_second_chance, play.skip)
        yield state("replayed", sit, be_ruined, play.take_second_chance, finish)
        if scene.exhibit.offer.variant.counterpart:
            yield state("compare", sit, finish, play.compare)


def _desk(scene: Scene) -> Iterator[NamedState]:
    if "desk" in scene.content.sections and not scene.is_flat:
        arrive = partial(scene.arrive, Screen.DESK)
        yield _state("desk", "desk", arrive)
        both = partial(scene.place.set_desk, new_points=True, neighbours=True)
        yield _state("desk", "desk-changed", arrive, both)


def _class(scene: Scene) -> Iterator[NamedState]:
    classroom = scene.exhibit.classroom

    def teach_until(part: LessonPart) -> None:
        scene.arrive()
        classroom.begin()
        for _ in range(LONGEST_LESSON):
            lesson = scene.exhibit.table.lesson
            if lesson is None or lesson.part is part:
                break
            for team in range(len(lesson.guesses)) if lesson.part is LessonPart.GUESS else ():
                classroom.guess(team % 3)
            classroom.proceed()
            scene.play.skip()
        if classroom.next_part is part and part is not LessonPart.BOARDS:  # its first ball
            classroom.proceed()
            scene.play.skip()
        scene.pass_time(60)

    def end(part: LessonPart) -> None:
        for _ in range(LONGEST_LESSON):
            if classroom.next_part is part:
                classroom.proceed()
                scene.play.skip()

    if scene.exhibit.offer.settings.lessons and not scene.is_flat:
        for part in LessonPart:
            if part is not LessonPart.REPLAY or class_rules(scene.exhibit.offer)[1:]:
                yield _state("desk", f"class-{part}", partial(teach_until, part))
        for part in (LessonPart.PLAY, LessonPart.PLAY_ON, LessonPart.REPLAY):
            yield _state(
                "", f"class-{part}-end", partial(teach_until, part), partial(end, part), kind="class"
            )


def _staff(scene: Scene) -> Iterator[NamedState]:
    for name, title, is_listed, show in staff_pages(scene):
        yield _state("staff" if is_listed else "", f"staff-{name}", show, kind="staff", of=title)


def _characters(scene: Scene) -> Iterator[NamedState]:
    for role in scene.content.seats:
        state = partial(_state, "", kind="table", of=f"seat.{role}")
        yield state(f"seat.{role}", partial(rounds.seat_character, scene, role), scene.play.start)
        for line in LINES:
            key = f"line.{role}.{line}"
            yield state(key, partial(rounds.play_until_said, scene, role, key))
        for pose in POSES:
            yield state(f"pictures/people/{role}-{pose}", partial(rounds.play_until_posed, scene, role, pose))
    for tableau in TABLEAUS:
        draw = partial(rounds.draw_balls, scene, ball=tableau)
        rest = partial(scene.pass_time, rounds.FACT_SECONDS)
        yield _state("", f"fact.{tableau}", scene.sit, draw, rest, kind="table", of=f"tableau.{tableau}.name")


def _rare(scene: Scene) -> Iterator[NamedState]:
    """These are not listed. They are there for the texts that no other state has."""
    state, place, play, sit = partial(_state, "", kind="moment"), scene.place, scene.play, scene.sit
    box, finish = partial(scene.change_settings, reader="keyboard"), partial(rounds.finish, scene)
    ruined, told = partial(rounds.be_ruined, scene), partial(scene.visit.table.update, ruin_told=True)
    for key in filter(_HINT.fullmatch, packaged(REFERENCE)):
        yield state(f"hint-{key}", sit, partial(place.hint, key, 7))
    yield state("box-result", box, sit, finish)
    yield state("box-setup", box, sit)
    yield state("box-attract", box, kind="attract")
    yield state(
        "setup-held", sit, partial(place.arranging.take, Tool.SWAP), partial(place.arranging.tap, 0, 7)
    )
    yield state("table-ready", sit, play.start)
    if "history" in scene.content.sections:
        yield state("history.from-table", sit, partial(place.go, Screen.HISTORY), kind="history")
    if scene.is_flat:
        yield from _random_moments(scene)
        return
    own_rules = scene.exhibit.offer.desk_rules(new_points=True)
    unstaked = partial(rounds.draw_such, scene, lambda one: not one.claims[0], teaches=True)
    drawing = partial(rounds.begin_ball, scene), partial(rounds.wait_for_act, scene, Act.ROLL)
    yield state("choices-own", partial(sit, own_rules), partial(place.open, Overlay.CHOICES), kind="choices")
    yield state("teaching-unstaked", sit, unstaked, partial(rounds.wait_for_act, scene, Act.CLAIM))
    yield state("replay-rewind", sit, ruined, play.take_second_chance, partial(scene.pass_time, 1))
    yield state("ruin-friends", partial(sit, visitors=2), ruined, play.proceed, kind="ruin")
    yield state("ruin-box", box, sit, ruined, play.proceed, kind="ruin")
    yield state("neutral-hand-drawing", sit, ruined, told, *drawing, kind="neutral-hand")
    album = partial(place.go, Screen.RESULT, 1)
    yield state("evening-album", sit, partial(rounds.finish_evening, scene, 2), album, kind="evening")
    yield from _random_moments(scene)


def _random_moments(scene: Scene) -> Iterator[NamedState]:
    for seed in range(RANDOM_MOMENTS):
        yield _state("", f"moment-{seed}", partial(rounds.play_at_random, scene, seed), kind="moment")
