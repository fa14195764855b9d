"""Puts the scratch kiosk in a named state, and looks at it: what it shows, its picture, and its motions."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kiosk.content.motions import moving_layers
from kiosk.faults import Fault
from kiosk.media.audio import effect_file, recording_file, recording_seconds
from kiosk.media.errors import MediaError
from kiosk.problems import Sentence
from kiosk.studio.preview import rounds
from kiosk.studio.preview.messages import PreviewFrame, Region
from kiosk.studio.preview.regions import picture_regions, text_regions
from kiosk.studio.preview.scene import Scene
from kiosk.studio.preview.states import NamedState
from kiosk.tour.audit import examine, text_page_counts
from kiosk.tour.silence import SilentEffects, SilentSpeaker
from kiosk.ui.kit.widgets import Button
from kiosk.visit.state import Overlay, Screen
from kiosk.visit.table.timeline import PICTURE_ARRIVES, PICTURE_MOVES, Phase

SOUND_STEP = 0.2  # seconds: the kiosk drops effects that are much more overdue than this
AFTERWARDS = 0.5  # seconds for which a motion's last frame stays


class Sighting(NamedTuple):
    """What a screen has. `shown` gives the first text page on which each subject can be seen."""

    shown: dict[str, int]
    asked: frozenset[str]  # these keys are shown, or else spoken


class Motion(NamedTuple):
    began: float
    seconds: float
    track: Path | None = None


def enter(scene: Scene, state: NamedState) -> None:
    scene.reset()
    for step in state.steps:
        step()
    scene.lay_out()


def text_page_count(scene: Scene) -> int:
    return max(text_page_counts(scene.robot).values(), default=1)


def turn_to(scene: Scene, text_page: int) -> None:
    for name in text_page_counts(scene.robot):
        scene.robot.page.draw_context.turn_text_page(name, text_page)
    scene.lay_out()


def regions(scene: Scene, sources: dict[str, str]) -> tuple[list[Region], set[str]]:
    """Back to front, and all the subjects that show. `sources` has their titles, by subject."""
    page, asked = scene.robot.page, list(scene.asked)
    credits = [
        (f"credits.yaml:{name.replace('/', '.', 1)}", credit.line(page.words))
        for name, credit in page.content.credits.items()
    ]
    scene.asked[:] = asked
    document = "facts" if Overlay.TABLEAU in scene.place.state.overlays else "history"
    cited = [each for each in sources.items() if each[0].startswith(document)]
    has_sources = scene.place.state.overlay in (Overlay.SOURCES, Overlay.TABLEAU)
    own = [each for each in asked if not each[0].startswith(("credits.of.", "credits.next"))]
    texts, read = text_regions(page, [*credits, *(cited if has_sources else ()), *own])
    pictures, seen = picture_regions(page, scene.pictures)
    if any(subject.startswith("credits.yaml") for subject in read):
        read |= {key for key, _ in asked if key.startswith("credits.of.")}
    return [*pictures, *texts], read | seen


def sighting(scene: Scene, sources: dict[str, str]) -> Sighting:
    """Goes through its text pages, and stays at the last."""
    shown: dict[str, int] = {}
    asked = frozenset(key for key, _ in scene.asked)
    for text_page in range(text_page_count(scene)):
        if text_page:
            turn_to(scene, text_page)
        shown = dict.fromkeys(regions(scene, sources)[1], text_page) | shown
    return Sighting(shown, asked)


def findings(scene: Scene, *, audited: bool) -> list[Sentence]:
    """A screen that failed is always one."""
    faults = scene.exhibit.services.faults
    if scene.robot.screen is not Screen.STAFF and (failure := faults.current.get(Fault.SCREEN)):
        faults.clear(Fault.SCREEN)
        return [Sentence("screen_failed", detail=failure)]
    return list(dict.fromkeys(examine(scene.robot))) if audited else []


def photograph(scene: Scene) -> bytes:
    scene.exhibit.film_player.wait()
    return _jpeg(scene.robot.screenshot(), 90)


def motions(scene: Scene) -> list[str]:
    page, table, state = scene.robot.page, scene.exhibit.table, scene.place.state
    shows_round = state.screen in (Screen.SETUP, Screen.TABLE, Screen.CLASS) and not state.overlay
    shows_round &= not table.lesson or scene.exhibit.classroom.wants_ball
    is_open = state.overlay is Overlay.TABLEAU
    offered = {
        "ball": shows_round and (table.is_setting_up or table.in_round) and state.countdown is None,
        "picture": is_open and moving_layers(page.content, f"tableaus/{state.tableau}"),
        "recording": _listen_button(scene),
        "film": page.film,
    }
    return [name for name, is_offered in offered.items() if is_offered]


def begin(scene: Scene, motion: str) -> Motion:
    """One of `motions`."""
    exhibit, page, now = scene.exhibit, scene.robot.page, scene.robot.now
    _effects(scene).heard.clear()
    if motion == "ball":
        if (timeline := exhibit.table.timeline) and exhibit.table.phase is not Phase.SETTLED:
            scene.visit.table.show(timeline)  # the one that was on its way, from its start
        else:
            rounds.begin_ball(scene)
        return Motion(now, rounds.beats(scene)[-1].end + AFTERWARDS)
    if motion == "picture":
        scene.place.open_tableau(scene.place.state.tableau)
        return Motion(now, PICTURE_ARRIVES + PICTURE_MOVES + AFTERWARDS)
    if motion == "recording" and (listen := _listen_button(scene)):
        listen.action()
        speaker = exhibit.guide.speaker
        assert isinstance(speaker, SilentSpeaker) and speaker.recording
        return Motion(now, recording_seconds(speaker.recording), recording_file(speaker.recording))
    exhibit.film_player.wait()
    exhibit.film_player.play()
    try:
        track = recording_file(page.content.films[page.film].path)
    except MediaError:  # it has no sound
        track = None
    return Motion(now, exhibit.film_player.progress(now)[1], track)


def frame(scene: Scene, motion: Motion, at: float) -> PreviewFrame:
    """`at` seconds after it began. Time does not go back."""
    robot, exhibit = scene.robot, scene.exhibit
    until = motion.began + min(at, motion.seconds)
    while not motion.track and robot.now + SOUND_STEP < until:
        scene.pass_time(SOUND_STEP)
        robot.wait()
    scene.pass_time(max(until - robot.now, 0))
    robot.wait()
    exhibit.film_player.wait()
    heard = _effects(scene).heard
    effects = [effect_file(path) for path in heard]
    heard.clear()
    picture = _jpeg(robot.capture_frame(), 75)
    return PreviewFrame(picture, motion.seconds, effects, motion.track, exhibit.offer.settings.volume)


def _listen_button(scene: Scene) -> Button | None:
    """At a flat table its key begins with that of its station."""
    controls = scene.robot.page.controls
    return next((each.button for each in controls if each.key.rpartition(".")[2] == "listen"), None)


def _effects(scene: Scene) -> SilentEffects:
    assert isinstance(scene.robot.root.sounds, SilentEffects)
    return scene.robot.root.sounds


def _jpeg(picture: Image.Image, quality: int) -> bytes:
    picture.save(saved := BytesIO(), "JPEG", quality=quality)
    return saved.getvalue()
