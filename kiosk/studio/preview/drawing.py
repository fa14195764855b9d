"""Answers the studio's requests for pictures of the draft. Import it only once the window is open."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kiosk.authoring.changeset import ChangeSet
from kiosk.authoring.translation.text_groups import place_of
from kiosk.content import Content
from kiosk.content.listing import Listing
from kiosk.content.readers.languages import tidied
from kiosk.errors import KioskError
from kiosk.settings.model import Settings
from kiosk.storage.file_stamp import stamp
from kiosk.studio.preview import camera
from kiosk.studio.preview.inputs import drawable, kiosk_settings
from kiosk.studio.preview.messages import PreviewFrame, PreviewOptions, PreviewResult
from kiosk.studio.preview.scene import Scene
from kiosk.studio.preview.search import likely_screens, own_screens, searched_screens
from kiosk.studio.preview.states import NamedState, named_states

TRIES_AT_ONCE = 6
_SLOW_AT_FIRST = ("home", "table", "desk", "desk-changed", "class-outcome")
_ANY = ("", "home", "history", "sources")  # these ask for any of their kind
_STAND_INS = {
    "page": "history",
    "hotspot": "history",
    "zoom": "history",
    "begun": "history",
    "done": "history",
}
_OF_A_PAGE = ("chapter.", "page.", "hotspot.", "pictures/chapters/", "pictures/pages/")
_NOT_SEEN_AT_REST = ("pictures/layers/", "recordings/", "films/", "credits.yaml:")
# The files that decide which screen has which text.
_STRUCTURE = ("exhibit.yaml", "history.yaml", "hotspots.yaml", "variants.yaml", "facts.yaml", "credits.yaml")


class PreviewDrawing:
    """Each request says all that it needs, so that several tabs can share one kiosk."""

    def __init__(self, folder: Path, state: Path) -> None:
        self._folder, self._state = folder, state
        self._scene: Scene | None = None
        self._fingerprint = ""
        self._content: Content | None = None
        self._structure: object = None
        self._sources: dict[str, str] = {}
        self._prepared: tuple[PreviewOptions, Content, Settings] | None = None
        self._states: dict[str, NamedState] = {}
        self._sightings: dict[tuple[object, ...], dict[str, camera.Sighting]] = {}  # by options, and screen
        self._ever_seen: dict[tuple[str, str], camera.Sighting] = {}  # by layout and screen: a hint only
        self._playing: tuple[tuple[str, str], camera.Motion, float] | None = None

    def draw(
        self, options: PreviewOptions, screen: str, subject: str, text_page: int, audited: bool
    ) -> Iterator[PreviewResult]:
        """That screen, or the one that has `subject`. Nothing if the draft is too broken to be drawn."""
        if not (scene := self._prepare(options)):
            return
        self._playing, note = None, "" if screen in self._states or screen in _ANY else "no_screen"
        own = own_screens(subject, scene.content, self._sources) if subject and not screen else None
        screen = self._nearest(own[0] if own else screen)
        if subject:
            screen, text_page, note = self._find(scene, subject, screen)
        camera.enter(scene, self._states[screen])
        result = self._result(scene, screen, audited=audited)
        if text_page := min(text_page, result.text_page_count - 1):
            camera.turn_to(scene, text_page)
        picture = b"" if audited else camera.photograph(scene)
        regions = [] if audited else camera.regions(scene, self._sources)[0]
        yield result._replace(text_page=text_page, regions=regions, note=note, picture=picture)

    def play(self, options: PreviewOptions, screen: str, motion: str, at: float) -> Iterator[PreviewFrame]:
        """Nothing if that screen has no such motion, or no longer has."""
        if not (scene := self._prepare(options)) or screen not in self._states:
            return
        if not (self._playing and self._playing[0] == (screen, motion) and self._playing[2] <= at):
            self._playing = None
            camera.enter(scene, self._states[screen])
            if motion not in camera.motions(scene):
                return
            self._playing = (screen, motion), camera.begin(scene, motion), at
        self._playing = *self._playing[:2], at
        yield camera.frame(scene, self._playing[1], at)

    def audit(self, options: PreviewOptions) -> Iterator[tuple[int, int, PreviewResult]]:
        """Every screen that is listed, and the staff's others, without their pictures."""
        if scene := self._prepare(options):
            states = [one for one in self._states.values() if one.title.group or one.title.kind == "staff"]
            for at, state in enumerate(states):
                camera.enter(scene, state)
                yield at, len(states), self._result(scene, state.name, audited=True)

    def look_ahead(self) -> bool:
        """Lays out one more screen, so that it and its texts come at once. False if there is none left."""
        usual = PreviewOptions("", layout=kiosk_settings(self._state).layout)
        if not (scene := self._prepare(self._prepared[0] if self._prepared else usual)):
            return False
        names = sorted(searched_screens(self._states), key=lambda name: name not in _SLOW_AT_FIRST)
        if name := next(
            (name for name in names if (scene.options.layout, name) not in self._ever_seen), None
        ):
            self._playing = None
            self._look_at(scene, name)
        return name is not None

    def close(self) -> None:
        if self._scene:
            self._scene.close()
        self._scene = None

    def _prepare(self, options: PreviewOptions) -> Scene | None:
        self._read_draft()
        if (content := self._content) is None:
            return None
        if options.language not in content.languages:
            options = options._replace(language=content.default_language)
        scene, wanted = self._scene, (options, content, kiosk_settings(self._state))
        if scene and wanted == self._prepared:
            return scene
        if not scene or (scene.options.orientation, scene.options.layout) != options[1:3]:
            self.close()
            scene = self._scene = Scene(options)
        scene.show(content, wanted[2], options)
        self._prepared, self._states, self._playing = wanted, named_states(scene), None
        return scene

    def _read_draft(self) -> None:
        listing = Listing.of(self._folder)
        if (fingerprint := listing.fingerprint()) == self._fingerprint:
            return
        self._fingerprint, self._content = fingerprint, drawable(listing)
        media = [name for name in listing.files if not name.startswith("languages/")]
        structure = media, [stamp(self._folder / name) for name in _STRUCTURE if name in listing.files]
        if structure != self._structure:
            self._structure, self._sightings, self._sources = structure, {}, _source_titles(self._folder)

    def _nearest(self, screen: str) -> str:
        """One of its kind, if it does not exist here."""
        kind = screen.partition("-")[0]
        alike = (name for name in self._states if name.startswith(f"{_STAND_INS.get(kind, kind)}-"))
        first = "home" if "home" in self._states else "setup"
        return screen if screen in self._states else next(alike, first)

    def _known(self, scene: Scene) -> dict[str, camera.Sighting]:
        assert self._prepared
        return self._sightings.setdefault((*scene.options[1:], self._prepared[2]), {})

    def _look_at(self, scene: Scene, screen: str) -> camera.Sighting:
        camera.enter(scene, self._states[screen])
        found = self._known(scene)[screen] = camera.sighting(scene, self._sources)
        self._ever_seen[scene.options.layout, screen] = found
        camera.findings(scene, audited=False)  # a failure is told when that screen is asked for
        return found

    def _find(self, scene: Scene, subject: str, present: str) -> tuple[str, int, str]:
        """The screen and the text page that show it, or else a note. The present screen goes first."""
        if place_of(subject) == "print":
            return present, 0, "on_paper"
        own = own_screens(subject, scene.content, self._sources)
        if own is None:
            return self._search(scene, subject, present)
        names = [name for name in own if name in self._states]
        if names and subject.startswith(_NOT_SEEN_AT_REST):
            return names[0], 0, ""
        if subject.startswith("line.") and not scene.place.words.has(subject):
            names = []
        is_of_a_page, spoken = subject.startswith(_OF_A_PAGE), ""  # a title is also on the timeline
        for name in dict.fromkeys(names if is_of_a_page else [present, *names]):
            found = self._look_at(scene, name)
            if subject in found.shown:
                return name, found.shown[subject], ""
            spoken = name if subject in found.asked else spoken
        return (
            spoken or (names[0] if names and is_of_a_page else present),
            0,
            "spoken" if spoken else "nowhere",
        )

    def _search(self, scene: Scene, subject: str, present: str) -> tuple[str, int, str]:
        """It tries only a few new screens at a time, so that the picture is never late."""
        known, layout = self._known(scene), scene.options.layout

        def rank(name: str) -> int:
            hint = self._ever_seen.get((layout, name))
            return 2 if hint is None else 0 if subject in hint.shown else 1 if subject in hint.asked else 3

        if subject in (found := self._look_at(scene, present)).shown:
            return present, found.shown[subject], ""
        names, tries = sorted(likely_screens(subject, self._states), key=rank), 0
        for name in names:
            if name in known and subject not in known[name].shown:
                continue
            if (tries := tries + 1) > TRIES_AT_ONCE:
                break
            if subject in (found := self._look_at(scene, name)).shown:
                return name, found.shown[subject], ""
        if spoken := [name for name in (present, *names) if name in known and subject in known[name].asked]:
            return spoken[0], 0, "spoken"
        return present, 0, "looking" if tries > TRIES_AT_ONCE else "nowhere"

    def _result(self, scene: Scene, screen: str, *, audited: bool) -> PreviewResult:
        texts, count, motions = dict(scene.asked), camera.text_page_count(scene), camera.motions(scene)
        titles = {
            name: each.title for name, each in self._states.items() if each.title.group or name == screen
        }
        findings = camera.findings(scene, audited=audited)
        return PreviewResult(screen, titles, texts, 0, count, [], motions, findings)


def _source_titles(folder: Path) -> dict[str, str]:
    """By subject, such as "history.yaml:sources.bnf"."""
    titles = {}
    for file in ("history.yaml", "facts.yaml"):
        with suppress(KioskError):
            sources = ChangeSet(folder).get(file, ["sources"])
            for name, source in sources.items() if isinstance(sources, dict) else ():
                if isinstance(source, dict):
                    titles[f"{file}:sources.{name}"] = tidied(str(source.get("title", "")))
    return titles
