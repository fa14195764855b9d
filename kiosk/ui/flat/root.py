"""The root widget of a flat table. The staff panel and the dark screen are those of an upright one."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

from kiosk.app.exhibit import House
from kiosk.settings.keys import Key
from kiosk.ui.flat.layout import band
from kiosk.ui.flat.table import draw_table, lengthwise, scene_at, station_key
from kiosk.ui.kit.geometry import Point
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.transform import Placing
from kiosk.ui.render.transitions import CUT, DISSOLVE, travellers
from kiosk.ui.root import Exhibit
from kiosk.visit.flat.seating import KEYPAD_STATION
from kiosk.visit.flat.visit import SharedVisit
from kiosk.visit.state import Phase, Screen

if TYPE_CHECKING:
    from kiosk.ui.flat.pin_pad import SidePad


class FlatExhibit(Exhibit):
    def __init__(self, house: House, pixels: tuple[int, int]) -> None:
        self.table = cast(SharedVisit, house.visit)
        self.pad: SidePad | None = None
        self._keyed: Page | None = None  # the keypad's station, while the table shows
        self._pages: list[Hashable] = [None] * len(self.table.guests)  # what each station has open
        super().__init__(house, pixels)

    @property
    def _shows_table(self) -> bool:
        return self.table.state.screen not in (Screen.STAFF, Screen.CLOSED)

    @property
    def scene(self) -> Hashable:
        """The table is one scene, whatever goes on: each station is a zone with its own."""
        return "table" if self._shows_table else super().scene

    @property
    def _keyed_scene(self) -> Hashable:
        return scene_at(self.table.keypad_guest.presence, self.table.state.screen)

    # Input

    def _touched(self, point: Point) -> None:
        """A touch speaks only for the station where it lands."""
        if not self._shows_table:
            super()._touched(point)
            return
        control = self.page.control_at(point)
        if self.pad and control and control.key.startswith("pad."):
            self.pad.office.stir()
        elif control and control.key == "bag":
            self.table.stir()
        for guest, (area, _) in zip(self.table.guests, self.page.backstops, strict=False):
            if area.contains(point) and guest.state.countdown is None:
                guest.stir()
                if guest.station == KEYPAD_STATION:
                    self.keypad.put_down()

    def _press(self, key: Key) -> None:
        guest = self.table.keypad_guest
        if self._keyed is None:
            super()._press(key)
            return
        only_answers = guest.state.countdown is not None
        guest.stir()
        if not only_answers:
            self.keypad.press(key, self._keyed, self._keyed_scene, guest)

    def _heed_staff(self) -> None:
        """Whoever sits or reads at the table is left in peace until the PIN is right."""
        between = self.pointer.take_two_corners(self.page)
        if self.pad and (self.pad.is_over or not self._shows_table):
            self.pad = None
        if between is None or self.staff or self.pad:
            return
        if self.table.state.has_visitor:
            from kiosk.ui.flat.pin_pad import SidePad

            is_beyond = between[self.page.portrait] > max(self.page.rect.w, self.page.rect.h) * 0.6
            self.pad = SidePad(self.house, self._play_sound, self._admit, angle=180 * is_beyond)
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
        topic = self._pages[KEYPAD_STATION], self._keyed_scene, game
        self._attend(self._keyed, self._keyed_scene, topic, f"{station_key(KEYPAD_STATION)}.")

    def _follow_stations(self) -> None:
        """A station that opens something else starts at its first leaf. The others keep their place."""
        for guest in self.table.guests:
            state = guest.state
            opened = (
                state.screen,
                state.overlay,
                state.step,
                state.folio,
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
        self.house.services.content.drawing(self.table.offer.pack)
        with self._watch.reading(self.house) as house:
            state, offer = house.visit.state, house.visit.offer
            page = self._new_page(offer.language if state.party else house.moment.language)
            self._keyed = draw_table(page, house)
            if self.pad:
                self._lay_pad(page, self.pad)
        place: Hashable = tuple(page.zones), tuple(self._pages), self.pad
        is_calm = state.phase is Phase.SETTLED and not any(
            each.state.comfort.still for each in self.table.guests
        )
        old = self.stage.page
        is_new = old is None or place != self._place or travellers(old, page)
        self.stage.show(page, (DISSOLVE if is_calm else CUT) if is_new else None)
        self._place = place

    def _lay_pad(self, page: Page, pad: "SidePad") -> None:
        from kiosk.ui.flat.pin_pad import PAD_HEIGHT, PAD_WIDTH

        table, placing = lengthwise(page)
        area = band(table).inset(6, 0).holding(PAD_WIDTH, PAD_HEIGHT, 0)
        with page.unmirrored(), page.group(Placing(angle=placing.angle + pad.angle), table.centre):
            page.cover(area)
            with page.inset("pad", area) as inner:
                pad.draw(inner, inner.rect)
