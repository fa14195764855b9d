"""The root widget of a flat table. The staff panel and the dark screen are those of an upright one."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

from kiosk.app.exhibit import Exhibit
from kiosk.settings.keys import Key
from kiosk.ui.flat.layout import band
from kiosk.ui.flat.table import draw_table, lengthwise, station_key, station_screen_id
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.transform import Transform
from kiosk.ui.render.transitions import CUT, DISSOLVE, travellers
from kiosk.ui.root import RootWidget
from kiosk.visit.flat.seating import KEYPAD_STATION
from kiosk.visit.flat.visit import SharedVisit
from kiosk.visit.state import Phase, Screen

if TYPE_CHECKING:
    from kiosk.ui.flat.pin_pad import TablePinPad


class FlatRootWidget(RootWidget):
    def __init__(self, exhibit: Exhibit, pixels: tuple[int, int]) -> None:
        self.table = cast(SharedVisit, exhibit.visit)
        self.pad: TablePinPad | None = None
        self._keyed: Page | None = None  # the keypad's station, while the table shows
        self._pages: list[Hashable] = [None] * len(self.table.stations)  # what each station has open
        super().__init__(exhibit, pixels)

    @property
    def _shows_table(self) -> bool:
        return self.table.state.screen not in (Screen.STAFF, Screen.CLOSED)

    @property
    def screen_id(self) -> Hashable:
        """The table is one scene, whatever goes on: each station is a zone with its own."""
        return "table" if self._shows_table else super().screen_id

    @property
    def _keyed_screen_id(self) -> Hashable:
        return station_screen_id(self.table.keypad_guest.presence, self.table.state.screen)

    # Input

    def _touched(self, point: Point) -> None:
        """A touch speaks only for the station where it lands."""
        if not self._shows_table:
            super()._touched(point)
            return
        control = self.page.control_at(point)
        if self.pad and control and control.key.startswith("pad."):
            self.pad.navigator.note_activity()
        elif control and control.key == "bag":
            self.table.note_activity()
        for guest, (area, _) in zip(self.table.stations, self.page.backstops, strict=False):
            if area.contains(point) and guest.state.countdown is None:
                guest.note_activity()
                if guest.station == KEYPAD_STATION:
                    self.keypad.put_down()

    def _press(self, key: Key) -> None:
        guest = self.table.keypad_guest
        if self._keyed is None:
            super()._press(key)
            return
        only_answers = guest.state.countdown is not None
        guest.note_activity()
        if not only_answers:
            self.keypad.press(key, self._keyed, self._keyed_screen_id, guest)

    def _heed_staff(self) -> None:
        """Whoever sits or reads at the table is left in peace until the PIN is right."""
        between = self.pointer.take_two_corners(self.page)
        if self.pad and (self.pad.is_over or not self._shows_table):
            self.pad = None
        if between is None or self.staff or self.pad:
            return
        if self.table.state.has_visitor:
            from kiosk.ui.flat.pin_pad import TablePinPad

            is_beyond = between[self.page.portrait] > max(self.page.rect.w, self.page.rect.h) * 0.6
            self.pad = TablePinPad(self.exhibit, self._play_sound, self._admit, angle=180 * is_beyond)
        else:
            self._open_staff()

    def _admit(self) -> None:
        self.pad = None
        self._open_staff().unlock()

    # Output

    def _draw(self) -> None:
        if not self._shows_table:
            self._keyed = None
            super()._draw()
            return
        self._follow_stations()
        own = dict(self._leaves), self.pad and self.pad.showing()
        if self._watch.is_stale or own != self._shown:
            self._lay_out()
            self._shown = own
        assert self._keyed is not None
        state, listener = self.table.state, self.table.keypad_guest.state
        game = (
            (state.phase, state.party and state.party.round.balls) if listener.screen is Screen.HOME else None
        )
        topic = self._pages[KEYPAD_STATION], self._keyed_screen_id, game
        self._attend(self._keyed, self._keyed_screen_id, topic, f"{station_key(KEYPAD_STATION)}.")

    def _follow_stations(self) -> None:
        """A station that opens something else starts at its first leaf. The others keep their place."""
        for guest in self.table.stations:
            state = guest.state
            opened = (
                state.screen,
                state.overlay,
                state.step,
                state.chapter_page,
                state.language,
                state.comfort.text_size,
            )
            if opened != self._pages[guest.station]:
                self._pages[guest.station] = opened
                self._leaves.pop(f"{station_key(guest.station)}.text", None)
                if guest.station == KEYPAD_STATION and not state.has_visitor:
                    self.keypad.forget_visitor()

    def _lay_out(self) -> None:
        if not self._shows_table:
            super()._lay_out()
            return
        self.exhibit.services.live_content.drawing(self.table.offer.content)
        with self._watch.reading(self.exhibit) as exhibit:
            state, offer = exhibit.visit.state, exhibit.visit.offer
            page = self._new_page(offer.language if state.party else exhibit.attract_frame.language)
            self._keyed = draw_table(page, exhibit)
            if self.pad:
                self._lay_pad(page, self.pad)
        place: Hashable = tuple(page.zones), tuple(self._pages), self.pad
        is_calm = state.phase is Phase.SETTLED and not any(
            each.state.comfort.still for each in self.table.stations
        )
        old = self.renderer.page
        is_new = old is None or place != self._place or travellers(old, page)
        self.renderer.show(page, (DISSOLVE if is_calm else CUT) if is_new else None)
        self._place = place

    def _lay_pad(self, page: Page, pad: "TablePinPad") -> None:
        from kiosk.ui.flat.pin_pad import PAD_HEIGHT, PAD_WIDTH

        table, transform = lengthwise(page)
        area = band(table).inset(6, 0).holding(PAD_WIDTH, PAD_HEIGHT, 0)
        with page.unmirrored(), page.group(Transform(angle=transform.angle + pad.angle), table.centre):
            page.cover(area)
            with page.inset("pad", area) as inner:
                pad.draw(inner, inner.rect)
