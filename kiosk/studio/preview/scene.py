"""A scratch kiosk that shows the draft with the staff's settings, and notes what each page is made of."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

from PIL import Image

from kiosk import paths
from kiosk.content import Content, Words
from kiosk.content.live.watcher import LiveContent
from kiosk.faults import Fault
from kiosk.game.variant import Variant
from kiosk.settings.model import Settings
from kiosk.studio.preview.messages import PreviewOptions
from kiosk.tour.audit import SIZES
from kiosk.tour.routes.upright import scratch_kiosk
from kiosk.ui.graphics.texture import Bitmap
from kiosk.ui.graphics.texture_cache import TextureCache
from kiosk.ui.kit.theme import Colour
from kiosk.ui.system.window import Size
from kiosk.visit.attract import AttractRound
from kiosk.visit.state import Comfort, Screen

# The staff's settings that change what a visitor sees. The others would close the kiosk, or open a port.
SHOWN_SETTINGS = (
    "languages",
    "variant",
    "variants",
    "players",
    "evening_rounds",
    "idle",
    "volume",
    "sums",
    "lessons",
)
FLAT_PLAYERS = (0, 2, 3, 5)  # the stations that are taken


class _RecordingWords(Words):
    """Notes the texts that are asked for, and shows a gap for one that is not written yet."""

    def __init__(self, words: Words, asked: list[tuple[str, str]]) -> None:
        vars(self).update(vars(words))
        self._asked = asked

    def __call__(self, key: str, /, **values: object) -> str:
        text = super().__call__(key, **values) if self.has(key) else "…"
        self._asked.append((key, text))
        return text


class _RecordingTextures(TextureCache):
    """Notes which pictures of the content each bitmap is made of."""

    def __init__(self, screen: Size, names: WeakKeyDictionary[Bitmap, Sequence[str]]) -> None:
        super().__init__(screen)
        self._names = names

    def _noted(self, bitmap: Bitmap, *names: str) -> Bitmap:
        self._names[bitmap] = names
        return bitmap

    def named(self, content: Content, name: str, size: Size, *, fills: bool = False) -> Bitmap:
        return self._noted(super().named(content, name, size, fills=fills), name)

    def uncached(self, content: Content, name: str, size: Size) -> Bitmap:
        return self._noted(super().uncached(content, name, size), name)

    def logo(self, path: Path, size: Size, paper: Colour) -> Bitmap:
        return self._noted(super().logo(path, size, paper), "logo")

    def composed(
        self,
        make: Callable[..., Image.Image],
        content: Content,
        names: Sequence[str],
        size: Size,
        *args: Hashable,
    ) -> Bitmap:
        return self._noted(super().composed(make, content, names, size, *args), *names)


class _FixedContent(LiveContent):
    """Shows what it is given, at once, and keeps no copies."""

    shown: Content

    @property
    def content(self) -> Content:
        return self.shown

    def refresh(self) -> bool:
        return False

    def roll_back(self, draws: object) -> bool:
        return False


class Scene:
    """Open the window first. A named state begins with `reset`, and then calls the actions of the visit."""

    def __init__(self, options: PreviewOptions) -> None:
        self.options, self.is_flat = options, options.layout == "flat"
        self.asked: list[tuple[str, str]] = []  # each text's key and wording, since the latest `lay_out`
        self.pictures: WeakKeyDictionary[Bitmap, Sequence[str]] = WeakKeyDictionary()
        self._exit_stack, size = ExitStack(), SIZES[options.orientation]
        kiosk = scratch_kiosk(paths.PACKAGED_CONTENT, size, options.layout)
        self.robot = self._exit_stack.enter_context(kiosk)
        self.robot.root.textures = _RecordingTextures(size, self.pictures)
        self.exhibit = exhibit = self.robot.exhibit
        self.visit, self.place, self.play = exhibit.visit, exhibit.place, exhibit.play
        self._fixed = _FixedContent(paths.PACKAGED_CONTENT, exhibit.services.launch.state)
        self._given: Content | None = None
        self._settings: dict[str, Any] = {}

    @property
    def content(self) -> Content:
        return self.exhibit.offer.content

    def show(self, content: Content, settings: Settings, options: PreviewOptions) -> None:
        """Only the language and the text size may differ from the options that it was made with."""
        if content is not self._given:
            languages = {code: _RecordingWords(each, self.asked) for code, each in content.languages.items()}
            self._fixed.shown = replace(content, languages=languages)
            if self._given is None:
                self.exhibit.services.use_content(self._fixed, paths.PACKAGED_CONTENT)
        self._given, self.options = content, options
        self._settings = {name: getattr(settings, name) for name in SHOWN_SETTINGS}
        self._settings |= {"language": options.language, "reader": Settings.reader, "out_of_service": False}
        self.reset()

    def reset(self, seed: int = 1) -> None:
        """Nobody is there, and the same deal comes as last time."""
        if self.robot.root.staff:
            self.visit.leave_staff()
            self.robot.wait()
            for kind in Fault:
                self.exhibit.services.faults.clear(kind, source="example")
        self.visit.end()
        self.exhibit.guide.stop()
        self.exhibit.film_player.close()
        self.change_settings(**self._settings)
        self.visit.random.seed(seed)
        self.exhibit.attract_round = AttractRound(Random(seed))

    def change_settings(self, **settings: Any) -> None:
        store = self.exhibit.services.store
        if store.current != replace(store.current, **settings):
            store.change(**settings)
        self.exhibit.do_housekeeping()

    def show_fault(self, kind: Fault) -> None:
        """As an example, until the next `reset`."""
        self.exhibit.services.faults.report(kind, "…", source="example")

    def arrive(self, screen: Screen = Screen.HOME, step: int = 0, chapter_page: int = 0) -> None:
        """One visitor. At a flat table they take a seat, unless they come to read."""
        if not self.is_flat:
            self.place.wake()
        elif screen is Screen.HISTORY:
            self.exhibit.stations[0].read()
        elif screen is Screen.GALLERY:
            self.exhibit.stations[0].browse()
        else:
            self.exhibit.stations[0].sit()
        if not (self.is_flat and screen is Screen.HOME):
            self.place.go(screen, step, chapter_page)
        self._give_comfort()

    def sit(self, variant: Variant | None = None, players: int = 0, visitors: int = 0) -> None:
        """Boards are dealt: by default as for whoever walks up and plays."""
        offer = self.exhibit.offer
        variant, players = variant or offer.variant, players or offer.players
        self.arrive()
        self.visit.deal(variant, players)
        if self.is_flat:
            for number in FLAT_PLAYERS[1 : visitors or None]:
                self.exhibit.stations[number].sit()
            self._give_comfort()
        elif visitors > 1:
            self.place.arranging.choose_visitors(min(visitors, self.exhibit.table.seated.players))

    def _give_comfort(self) -> None:
        for place in self.visit.places:
            if place.state.has_visitor:
                place.update(comfort=Comfort(text_size=self.options.text_size))

    def pass_time(self, seconds: float) -> None:
        """Nobody leaves meanwhile, and no page is drawn."""
        self.robot.now += seconds
        for place in self.visit.places:
            place.note_activity()
        self.visit.table.tick()

    def lay_out(self) -> None:
        """Draw the page anew, with whatever is worked out for it in the background."""
        robot = self.robot
        for _ in range(2):  # the desk asks for a second result once it has the first
            self.exhibit.tick()
            self.exhibit.analysis.wait()
        self.asked.clear()
        robot.root.force_layout()
        robot.root.renderer.cut()
        robot.wait()

    def close(self) -> None:
        self._exit_stack.close()
