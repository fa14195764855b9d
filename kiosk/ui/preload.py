"""Prepares the pictures of the usual screens while nobody is there, so that no tap waits for one.

It lays those screens out unseen, one at a time, to learn which pictures they need at which size.
"""

import logging
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

from kiosk.app.exhibit import Exhibit
from kiosk.app.scratch import scratch_copy
from kiosk.game.variant import TABLEAUS
from kiosk.ui import screens
from kiosk.ui.kit.page import DrawContext, Page
from kiosk.visit.offer import Offer
from kiosk.visit.state import Overlay, PlaceState, Screen
from kiosk.visit.table.laying import LAID
from kiosk.visit.table.lesson import Lesson, LessonPart
from kiosk.visit.table.party import Party, first_seats
from kiosk.visit.table.state import Stage, TableState
from kiosk.visit.table.timeline import Phase

Drawing = Callable[[Page], object]
States = tuple[TableState, PlaceState]

log = logging.getLogger(__name__)


class Preloader:
    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit = exhibit
        self._worker = ThreadPoolExecutor(1, "pictures")
        self._key: object = None
        self._pending: Iterator[Drawing] = iter(())
        self._submitted: set[Hashable] = set()

    def step(self, draw_context: DrawContext) -> None:
        """Call it when there is time to spare, with the draw context of the page that is up."""
        offer = self._exhibit.offer
        key = (offer.content, offer.variant, offer.players, draw_context.pixels)
        if key != self._key:
            self._key, self._pending = key, self._usual_pages(offer)
            self._submitted.clear()
        if draw := next(self._pending, None):
            textures = draw_context.textures.for_preloading(self._submit, partial(_related_pictures, offer))
            words = offer.content.languages[offer.language]
            page = Page(replace(draw_context, textures=textures, words=words))
            _log_errors(partial(draw, page))
            page.release()

    def _usual_pages(self, offer: Offer) -> Iterator[Drawing]:
        if self._exhibit.layout == "flat":
            from kiosk.ui.flat.preload import usual_tables  # an upright kiosk never loads it

            return usual_tables(self._exhibit)
        return self._pages(usual_states(offer))

    def _pages(self, states: Iterator[States]) -> Iterator[Drawing]:
        for table, place in states:
            exhibit = scratch_copy(self._exhibit)
            exhibit.visit.resume(table, {0: place})
            yield partial(screens.draw, context=exhibit)

    def _submit(self, key: Hashable, work: Callable[[], object]) -> None:
        if key not in self._submitted:
            self._submitted.add(key)
            self._worker.submit(_log_errors, work)

    def finish(self) -> None:
        """Wait for the pictures that have been submitted."""
        self._worker.submit(int).result()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)


def _first_states(offer: Offer) -> Iterator[States]:
    """The plain path with each first ball, and where each section opens."""

    def at(table: TableState, *overlays: Overlay) -> States:
        return table, PlaceState(offer.language, table.screen, overlays)

    random, home = Random(0), PlaceState(offer.language, Screen.HOME)
    party = Party.seated(offer.variant, offer.players, first_seats(1), offer.new_evening(), random)
    yield at(TableState(party))
    yield at(TableState(party, layings=(LAID,) * party.players))
    for ball in TABLEAUS:
        table = TableState(party.advanced(party.round.draw(ball), "touch"), Stage.PLAYING)
        yield from (at(replace(table, phase=phase)) for phase in (Phase if ball == 1 else [Phase.PAYING]))
    yield at(table, Overlay.RUIN)
    yield at(TableState(party.advanced(party.round.play_out(random), "touch"), Stage.RESULT))
    yield at(TableState(party), Overlay.CHOICES)
    yield TableState(), home
    yield from ((TableState(), replace(home, screen=Screen(section))) for section in offer.content.sections)
    yield TableState(), replace(home, overlays=(Overlay.COMFORT,))


def usual_states(offer: Offer) -> Iterator[States]:
    yield from _first_states(offer)
    if "history" in offer.content.sections:
        for step in range(len(offer.content.chapters)):
            yield TableState(), PlaceState(offer.language, Screen.HISTORY, step=step)
    yield TableState(), PlaceState(offer.language, Screen.HOME, overlays=(Overlay.TABLEAU,))
    yield TableState(), PlaceState(offer.language, Screen.ATTRACT)
    if offer.settings.lessons:  # a class sees its pictures at a size of its own
        party = Party.seated(offer.variant, offer.players, first_seats(2), offer.new_evening(), Random(0))
        table = TableState(party.advanced(party.round.draw(1), "touch"), phase=Phase.PAYING)
        yield replace(table, lesson=Lesson((0, 0), LessonPart.PLAY)), PlaceState(offer.language, Screen.CLASS)


def _related_pictures(offer: Offer, picture: str) -> list[str]:
    """Whoever is seen in one pose will be seen in all, and where one of a set is seen, any may be."""
    if picture.startswith("people/"):
        prefix = picture.rpartition("-")[0] + "-"
    elif picture.startswith(("tableaus/", "cards/", "seats/")):
        prefix = picture.partition("/")[0] + "/"
    else:
        return [picture]
    return [name for name in offer.content.pictures if name.startswith(prefix)] or [picture]


def _log_errors(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception:  # the real screen will meet it too, and tell the staff
        log.info("A picture could not be prepared ahead.", exc_info=True)
