"""Draws the draft as the kiosk would, in a process of its own: it walks to a stop of the tour and stays."""

import base64
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from io import BytesIO
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kiosk import paths
from kiosk.content import Content, LiveContent, Words
from kiosk.content.listing import Listing
from kiosk.content.loading import assemble
from kiosk.content.parsed import DOCUMENTS
from kiosk.errors import KioskError
from kiosk.faults import Fault
from kiosk.tour.audit import SIZES, examine
from kiosk.ui.system.window import open_window
from kiosk.visit.state import Comfort, PlaceState, Screen
from kiosk.visit.table.state import TableState
from kiosk.visit.table.stations import STATIONS
from kiosk.yamlfile import Problem, Problems, Sentence

if TYPE_CHECKING:
    from kiosk.tour.robot import Robot
    from kiosk.tour.routes.upright import ScreenNames

log = logging.getLogger(__name__)

# Where to look first for a kind of stop, until the whole tour is known.
_LEGS = {
    "reading": "history sources gallery tableau zoom film",
    "tables": "setup table payments result",
    "setting_up": "choices",
}


class PreviewOptions(NamedTuple):
    """How the kiosk is to be seen. `rules` changes with whatever gives the walk another course."""

    language: str
    orientation: str = "landscape"
    layout: str = "upright"
    text_size: int = 100
    rules: str = ""


class PreviewResult(NamedTuple):
    """One stop. `texts` has each key that the page asked for, and `findings` what the audit says of it."""

    stop: str
    leg: int
    legs: int
    texts: dict[str, str]
    findings: list[Sentence]
    leaves: int
    rules: str
    moment: tuple[
        PlaceState, TableState, float
    ]  # to which the easel can jump back, while the rules stay the same
    picture: str = ""  # a JPEG, in base 64


class _NotingWords(Words):
    """Notes the texts that are asked for, and shows a gap for one that is not written yet."""

    def __init__(self, words: Words, asked: dict[str, str]) -> None:
        vars(self).update(vars(words))
        self._asked = asked

    def __call__(self, key: str, /, **values: object) -> str:
        self._asked[key] = super().__call__(key, **values) if self.has(key) else "…"
        return self._asked[key]


class _Pinned(LiveContent):
    """Shows what the easel gives it, at once, and keeps no copies."""

    shown: Content

    @property
    def content(self) -> Content:
        return self.shown

    def refresh(self) -> bool:
        return False

    def go_back(self, draws: object) -> bool:
        return False


class _Forgiving(Problems):
    """Without its rules, chapters and seats there is no kiosk. Anything else can be drawn as it is."""

    def add(self, problem: Problem) -> None:
        if problem.file.name in DOCUMENTS and problem.file.parent.parent.name != "languages":
            super().add(problem)


def drawable(listing: Listing) -> Content | None:
    return assemble(listing, _Forgiving(), trusted=True)


class PreviewWorker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._asked: dict[str, str] = {}
        self._loaded: tuple[str, Content] | None = None
        self._standing: tuple[PreviewOptions, str, int] | None = None
        self._rehearsal = ExitStack()
        self._turns = count()

    def draw(
        self, sitting: PreviewOptions, stop: str, known: PreviewResult | None, leaf: int
    ) -> Iterator[PreviewResult]:
        """That stop, or the nearest that exists. Nothing if the draft is too broken to be drawn."""
        if (content := self._content()) is None:
            return
        sitting = _within(content, sitting)
        if sitting.layout == "flat" and not known:
            stop = _on_the_table(stop, content)
        if not (self._stays(sitting, stop, content) or self._jumps(sitting, stop, known, content)):
            self._seek(sitting, stop, known.leg if known else None, content)
        assert self._standing
        robot, sight = self._robot, self._sight(*self._standing[1:], audited=True)
        for name in _leaves(robot):
            robot.page.draw_context.turn_text_page(name, leaf)
        robot.screenshot().save(saved := BytesIO(), "JPEG", quality=90)
        yield sight._replace(picture=base64.b64encode(saved.getvalue()).decode())

    def survey(self, sitting: PreviewOptions, audited: bool) -> Iterator[PreviewResult]:
        """Every stop, without its picture."""
        if (content := self._content()) is None:
            return
        if hasattr(os, "nice"):
            os.nice(5)  # it gives way to the preview
        sitting = _within(content, sitting)
        self._begin(sitting, content)
        for leg in range(len(self._legs)):
            for stop in self._walk(sitting, leg):
                yield self._sight(stop, leg, audited=audited)

    def close(self) -> None:
        self._walking: ScreenNames = iter(())  # a leg that stands halfway tidies up now
        self._rehearsal.close()

    def _content(self) -> Content | None:
        listing = Listing.of(self._folder)
        if not self._loaded or self._loaded[0] != listing.fingerprint():
            fingerprint = listing.fingerprint()
            if (content := drawable(listing)) is None:
                return None
            noting = {code: _NotingWords(words, self._asked) for code, words in content.languages.items()}
            self._loaded = fingerprint, replace(content, languages=noting)
        return self._loaded[1]

    def _stays(self, sitting: PreviewOptions, stop: str, content: Content) -> bool:
        """Other words, colours and pictures need no new walk, and nor does a visitor's other language."""
        if not (self._standing and _answers_to(self._standing[1], stop)):
            return False
        was, exhibit = self._standing[0], self._robot.exhibit
        can_switch = exhibit.visit.has_visitor and sitting.layout == "upright"
        if sitting != (was._replace(language=sitting.language) if can_switch else was):
            return False
        self._pinned.shown = content
        exhibit.do_housekeeping()
        if can_switch:
            exhibit.place.update(language=sitting.language)
        self._standing = sitting, *self._standing[1:]
        return True

    def _jumps(
        self, sitting: PreviewOptions, stop: str, known: PreviewResult | None, content: Content
    ) -> bool:
        """A long leg takes seconds. A state met before will do, if it gives a page with the same texts."""
        if sitting.layout != "upright":
            return False
        self._begin(sitting, content)

        from kiosk.studio.preview.shortcuts import shortcuts  # needs the window

        robot, leg = self._robot, known.leg if known else self._likely_leg(stop)
        with suppress(KioskError):
            self._walker.start_afresh()
            if way := dict(shortcuts(self._walker)).get(stop):
                way()
                self._standing = sitting, stop, leg
            elif known and known.rules == sitting.rules and known.moment[0].has_visitor:
                state, table, robot.now = known.moment
                state = replace(state, language=sitting.language, comfort=self._walker.comfort)
                robot.exhibit.visit.resume(table, {0: state})
                robot.wait_for_analysis()
                if self._sight(stop, leg, audited=False).texts.keys() == known.texts.keys():
                    self._standing = sitting, stop, leg
        return self._standing is not None

    def _likely_leg(self, stop: str) -> int:
        kind = stop.partition("-")[0]
        name = next((leg for leg, kinds in _LEGS.items() if kind in kinds.split()), kind)
        return next((at for at, leg in enumerate(self._legs) if leg.__name__ == name), 0)

    def _seek(self, sitting: PreviewOptions, stop: str, guess: int | None, content: Content) -> None:
        self._begin(sitting, content)
        kind = stop.partition("-")[0]
        first = self._likely_leg(stop) if guess is None else guess
        met: list[tuple[str, int]] = []
        for leg in sorted(range(len(self._legs)), key=lambda leg: leg != first):
            self._walking = self._walk(sitting, leg)  # kept, or the leg would tidy up after itself
            for here in self._walking:
                met.append((here, leg))
                if _answers_to(here, stop):
                    self._standing = sitting, here, leg
                    return
            if any(here.startswith(kind) for here, _ in met) and leg == first:
                break  # it would have been among its kin
        if not met:
            raise KioskError("No screen could be drawn.")
        kin = (each for wanted in (kind, "") for each in met if each[0].startswith(wanted))
        nearest, leg = next(kin)
        self._seek(sitting, nearest, leg, content)

    def _begin(self, sitting: PreviewOptions, content: Content) -> None:
        """A new kiosk, since a leg that was left halfway may have changed its settings."""
        size, self._standing, self._rules = SIZES[sitting.orientation], None, sitting.rules
        open_window(size, offscreen=sys.platform == "linux")

        from kiosk.tour.routes.flat import FlatRoute, flat_scratch_kiosk
        from kiosk.tour.routes.upright import Route, scratch_kiosk

        opening, walking = (
            (flat_scratch_kiosk, FlatRoute) if sitting.layout == "flat" else (scratch_kiosk, Route)
        )
        self.close()
        robot = self._robot = self._rehearsal.enter_context(opening(paths.PACKAGED_CONTENT, size))
        services = robot.exhibit.services
        self._pinned = _Pinned(paths.PACKAGED_CONTENT, services.launch.state)
        self._pinned.shown = content
        services.use_content(self._pinned, paths.PACKAGED_CONTENT)
        robot.exhibit.do_housekeeping()
        walk = self._walker = walking(robot, sitting.language, Comfort(text_size=sitting.text_size))
        self._legs: list[Callable[[], ScreenNames]] = [
            *walk.sections(),
            walk.attract,
            walk.staff,
            walk.closed,
        ]

    def _walk(self, sitting: PreviewOptions, leg: int) -> "ScreenNames":
        """A leg that the draft does not allow to be walked ends early."""
        try:
            self._walker.start_afresh()
            for named in self._legs[leg]():
                stop = named.removeprefix("flat-")
                if (
                    any(stop.startswith(f"{name}-") for name in self._pinned.content.variants)
                    and stop != named
                ):
                    yield f"table-{stop}"
                elif stop in ("attract", f"attract-{sitting.language}"):
                    yield "attract"
                elif not stop.startswith("attract-"):
                    yield stop
        except (KioskError, LookupError) as error:
            log.info("A leg of the preview ended early: %s", error)

    def _sight(self, stop: str, leg: int, *, audited: bool) -> PreviewResult:
        robot, faults = self._robot, self._robot.exhibit.services.faults
        self._asked.clear()
        robot.page.draw_context.turn_text_page("easel", next(self._turns))  # has the page laid out once more
        robot.wait()
        texts, leaves = dict(self._asked), max(_leaves(robot).values(), default=1)
        findings = list(dict.fromkeys(examine(robot))) if audited else []
        is_staff = robot.screen is Screen.STAFF  # whose walk shows an example of every fault
        if not is_staff and (failure := faults.current.get(Fault.SCREEN)):
            findings.append(Sentence("screen_failed", detail=failure))
            faults.clear(Fault.SCREEN)
            self._standing = None
        return PreviewResult(
            stop,
            leg,
            len(self._legs),
            texts,
            findings,
            leaves,
            self._rules,
            (robot.state, robot.table, robot.now),
        )


def _within(content: Content, sitting: PreviewOptions) -> PreviewOptions:
    return (
        sitting
        if sitting.language in content.languages
        else sitting._replace(language=content.default_language)
    )


def _answers_to(stop: str, wanted: str) -> bool:
    """A kind of stop, such as "table", is answered by any of them."""
    return wanted in (stop, stop.partition("-")[0])


def _on_the_table(stop: str, content: Content) -> str:
    """The flat table's nearest to a stop of the upright screen. There, each place reads one chapter."""
    kind, _, rest = stop.partition("-")
    if kind in ("history", "sources", "zoom"):
        at = next((at for at, each in enumerate(content.chapters) if f"{rest}-".startswith(f"{each.id}-")), 0)
        return f"history-{at - at % len(STATIONS) + 1}"
    return kind if kind in ("attract", "howto", "table") else "setup"


def _leaves(robot: "Robot") -> dict[str, int]:
    return {name: leaves for name, leaves in robot.page.text_pages.items() if name != "tray"}


def serve_easel(folder: Path, line: Connection) -> None:
    """Each order is answered with its sights and then None, or an error. It ends when the studio does."""
    os.environ["KCFG_GRAPHICS_WINDOW_STATE"] = "hidden"  # where there is no off-screen surface
    logging.getLogger("kiosk.content").setLevel(logging.ERROR)  # the page itself says what the draft lacks
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(PreviewWorker(folder)) as easel, suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            order: tuple[str, tuple[Any, ...]] = line.recv()
            try:
                for sight in getattr(easel, order[0])(*order[1]):
                    line.send(sight)
                line.send(None)
            except KioskError as error:
                line.send(str(error))
